"""Tables typed as lines of text: cells between pipes, tabs or aligned runs of spaces."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from redhibit.model.document import Block, Cell
from redhibit.read.builder import DocumentBuilder
from redhibit.read.structure.labels import BULLET, is_label

_RULE = re.compile(r"[\s|+:=-]+")
_PIPE = re.compile(r"(?<!\\)\|")
_ALIGNED_CELL = re.compile(r"\S+(?: {1,2}\S+)*")


@dataclass(frozen=True)
class TypedTable:
    rows: dict[int, list[str]]
    """The cells of each row, by the index of its line."""
    has_header: bool
    end: int

    def add_to(self, reading: DocumentBuilder, read_cell: Callable[[str, int], list[Block]]) -> None:
        table = reading.new_table()
        filled = [(index, cells) for index, cells in self.rows.items() if any(cells)]
        for row, (index, cells) in enumerate(filled):
            header = self.has_header and index == next(iter(self.rows))
            for column, text in enumerate(cells):
                for block in read_cell(text, index + 1):
                    block.cell = Cell(table, row, column, header=header)
                    reading.blocks.append(block)


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line)) and ("-" in line or "=" in line)


def table_at(lines: Sequence[str], start: int) -> TypedTable | None:
    if is_rule(lines[start]):
        return None
    return _pipe_table(lines, start) or _tab_table(lines, start) or _aligned_table(lines, start)


def _pipe_table(lines: Sequence[str], start: int) -> TypedTable | None:
    if "|" not in lines[start]:
        return None
    width = len(_pipe_cells(lines[start]))
    fenced = lines[start].lstrip().startswith("|")
    ruled = start + 1 < len(lines) and is_rule(lines[start + 1]) and (width > 1 or fenced)
    rows = {}
    end = start
    while end < len(lines) and ("|" in lines[end] or (is_rule(lines[end]) and ("+" in lines[end] or end == start + 1))):
        if end == start or not _is_row_rule(lines[end]):
            cells = _pipe_cells(lines[end])
            if not (ruled or fenced) and len(cells) != width:
                break
            rows[end] = cells
        end += 1
    if len(rows) < 2 and not (fenced or (ruled and "|" in lines[start + 1])):
        return None
    return TypedTable(rows, ruled or _looks_headed(list(rows.values())), end)


def _is_row_rule(line: str) -> bool:
    return is_rule(line) and all(_pipe_cells(line))


def _pipe_cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    if line.endswith("|") and not line.endswith("\\|"):
        line = line[:-1]
    return [cell.strip().replace("\\|", "|") for cell in _PIPE.split(line)]


def _tab_table(lines: Sequence[str], start: int) -> TypedTable | None:
    rows: dict[int, list[str]] = {}
    end = start
    while end < len(lines) and "\t" in lines[end].strip():
        cells = [cell.strip() for cell in lines[end].rstrip().split("\t")]
        if _is_clause(cells) and not rows:
            break
        if _is_clause(cells) and len(next(iter(rows.values()))) > 2:
            break
        rows[end] = cells
        end += 1
    return TypedTable(rows, _looks_headed(list(rows.values())), end) if len(rows) > 1 else None


def _aligned_table(lines: Sequence[str], start: int) -> TypedTable | None:
    """Columns must line up with the first row's, so that justified prose is never taken for a table."""
    columns = list(_ALIGNED_CELL.finditer(lines[start])) if len(lines[start]) < 400 else []
    if len(columns) < 2 or _is_clause([column[0] for column in columns]):
        return None
    rows = {start: [column[0] for column in columns]}
    end = start + 1
    ruled = end < len(lines) and is_rule(lines[end])
    end += ruled
    while end < len(lines):
        found = list(_ALIGNED_CELL.finditer(lines[end]))
        cells = [""] * len(columns)
        for cell in found:
            for place, column in enumerate(columns):
                if cell.start() == column.start() or cell.end() == column.end():
                    cells[place] = cell[0]
                    break
        if len(found) < 2 or sum(map(bool, cells)) != len(found):
            break
        rows[end] = cells
        end += 1
    if len(rows) < (2 if ruled else 3):
        return None
    return TypedTable(rows, ruled or _looks_headed(list(rows.values())), end)


def _is_clause(cells: list[str]) -> bool:
    """A label, a gap and the text is how clauses are typed."""
    filled = [cell for cell in cells if cell]
    labelled = is_label(filled[0]) or filled[0].isdigit() or BULLET.match(filled[0] + " ")
    return bool(labelled) and (len(filled) == 2 or filled[1].endswith(".") or is_label(filled[1]))


def _looks_headed(rows: list[list[str]]) -> bool:
    """Without a rule to say so, a first row of plain words heads a wide table or a column of figures."""
    has_figure = [any(character.isdigit() for cell in row for character in cell) for row in rows]
    return len(rows) > 1 and not has_figure[0] and (len(rows[0]) > 2 or all(has_figure[1:]))
