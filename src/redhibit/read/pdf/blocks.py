"""The pages' lines and tables as blocks, rejoined across page breaks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from redhibit.model.document import Block, Cell, Span
from redhibit.read.pdf.hyphens import Hyphens
from redhibit.read.pdf.layout import Line, Table, TableCell
from redhibit.read.pdf.paragraphs import CONTENTS_LINE, Typography, continues

_LONGEST_HEADING = 16
_PROSE = re.compile(r"\b(?:shall|will|must|may|means|is|are|not)\b|[a-z]{2}\. [A-Z].*\.$|[;,]$")
_PROSE_IN_CAPITALS = re.compile(r"\b(?:SHALL|WILL|MUST|MAY|IS|ARE|NOT|NO)\b.*\.$")
_CONTENTS_TITLE = re.compile(r"(?:table of )?contents|index", re.IGNORECASE)
_NOTE = re.compile(r"(\d{1,3})[.)]? ?(?=\D)")


def build_blocks(items: list[Line | Table], notes: list[Line], typography: Typography, hyphens: Hyphens) -> list[Block]:
    blocks: list[Block] = []
    sizes: dict[int, float] = {}
    waiting = _split_notes(notes)
    tables = 0
    for unit in _units(items, typography):
        first_page = min(line.page for line in (unit.lines if isinstance(unit, Table) else unit))
        while waiting and waiting[0][0].page < first_page:
            blocks.append(_note(waiting.pop(0), hyphens))
        if isinstance(unit, Table) and blocks and _is_contents(unit, blocks[-1]):
            blocks += _contents_blocks(unit, hyphens)
            continue
        if isinstance(unit, Table):
            blocks += _table_blocks(unit, tables, typography, hyphens)
            tables += 1
            continue
        block = _block(unit, hyphens)
        if CONTENTS_LINE.search(block.text):
            block.kind = "contents"
        elif _is_heading(unit, block, typography):
            block.kind = "heading"
            sizes[len(blocks)] = round(unit[0].size * 2) / 2
        blocks.append(block)
    ranks = sorted(set(sizes.values()), reverse=True)
    for index, size in sizes.items():
        blocks[index].level = ranks.index(size)
    return blocks + [_note(note, hyphens) for note in waiting]


def _units(items: Iterable[Line | Table], typography: Typography) -> list[list[Line] | Table]:
    units: list[list[Line] | Table] = []
    for item in items:
        last = units[-1] if units else None
        if isinstance(item, Table):
            if isinstance(last, Table) and _is_continuation(last, item):
                _append_rows(last, item)
            else:
                units.append(item)
        elif isinstance(last, list) and continues(last, item, typography):
            last.append(item)
        else:
            units.append([item])
    return units


def _is_continuation(table: Table, more: Table) -> bool:
    turned = more.lines[0].page - max(line.page for line in table.lines)
    next_column = turned == 0 and more.box.left > table.box.right and more.box.top < table.box.top
    if turned != 1 and not next_column:
        return False
    if more.row_text(0) == table.row_text(0):
        return True
    slack = 4 if table.ruled else 20
    shift = more.edges[0] - table.edges[0]
    aligned = all(abs(edge - shift - other) < slack for edge, other in zip(more.edges, table.edges, strict=False))
    new_header = _is_bold_row(more, 0) and _is_bold_row(table, 0) and not _is_bold_row(more, 1)
    return aligned and len(more.edges) == len(table.edges) and not (new_header and all(more.row_text(0)))


def _is_bold_row(table: Table, row: int) -> bool:
    lines = [line for cell in table.cells if cell.row == row for line in cell.lines]
    return bool(lines) and all(line.bold for line in lines)


def _append_rows(table: Table, more: Table) -> None:
    rows = max(cell.row + cell.rows for cell in table.cells)
    skipped = 0
    while skipped < rows and any(more.row_text(skipped)) and more.row_text(skipped) == table.row_text(skipped):
        skipped += 1
    table.header_rows = max(table.header_rows, skipped)
    above = {cell.column: cell for cell in table.cells if cell.row + cell.rows == rows}
    first = [cell for cell in more.cells if cell.row == skipped]
    if rows > table.header_rows and _is_rest_of_row(above, first):
        for cell in first:
            above[cell.column].lines += cell.lines
            above[cell.column].rows += cell.rows - 1
        skipped += 1
    table.cells += [replace(cell, row=cell.row - skipped + rows) for cell in more.cells if cell.row >= skipped]


def _is_rest_of_row(above: dict[int, TableCell], cells: list[TableCell]) -> bool:
    """Whether a page break cut the last row in two."""
    if not cells or any(cell.column not in above for cell in cells):
        return False
    filled = [cell for cell in cells if cell.lines]
    if not filled or not all(above[cell.column].lines for cell in filled):
        return False
    if not cells[0].lines and above[cells[0].column].lines:
        return True
    runs_on = [cell.lines[0].text[0].islower() and not above[cell.column].lines[0].text[0].islower() for cell in filled]
    return runs_on[0] or (any(runs_on) and len(filled) < sum(bool(cell.lines) for cell in above.values()))


def _is_contents(table: Table, before: Block) -> bool:
    """A contents page without dot leaders lines up as a table does."""
    last_column = [cell.lines[-1].text for cell in table.cells if cell.column == len(table.edges) - 1 and cell.lines]
    announced = before.kind == "contents" or _CONTENTS_TITLE.fullmatch(before.text)
    return bool(announced) and sum(map(str.isdigit, last_column)) > len(last_column) / 2


def _contents_blocks(table: Table, hyphens: Hyphens) -> list[Block]:
    rows = ([line for cell in row for line in cell.lines] for _, row in groupby(table.cells, lambda cell: cell.row))
    return [replace(_block(lines, hyphens), kind="contents") for lines in rows if lines]


def _table_blocks(table: Table, number: int, typography: Typography, hyphens: Hyphens) -> list[Block]:
    header_rows = table.header_rows or int(_is_bold_row(table, 0) and not _is_bold_row(table, 1))
    blocks = []
    for cell in table.cells:
        for paragraph in (unit for unit in _units(cell.lines, typography) if isinstance(unit, list)):
            block = _block(paragraph, hyphens)
            block.cell = Cell(number, cell.row, cell.column, cell.rows, cell.columns, header=cell.row < header_rows)
            blocks.append(block)
    return blocks


def _block(lines: list[Line], hyphens: Hyphens, skip: int = 0) -> Block:
    """`skip` characters at the start are a mark, not text."""
    bullet = lines[0].bulleted
    text = ""
    starts: dict[int, int] = {}
    for index, line in enumerate(lines):
        words = line.text
        if not text:
            words = words[2 if bullet else skip :]
        elif not hyphens.is_cut(lines[index - 1], line):
            text = hyphens.join(text, words)
        starts.setdefault(line.page, len(text))
        text += words[:-1].replace("\xad", "") + words[-1:]
    ends = [*list(starts.values())[1:], len(text)]
    spans = [Span(start, end, page=page) for (page, start), end in zip(starts.items(), ends, strict=True)]
    return Block(text.replace("\xad", "-"), spans, bullet=bullet)


def _is_heading(lines: list[Line], block: Block, typography: Typography) -> bool:
    text = block.text
    if block.bullet or len(lines) > 3 or len(text.split()) > _LONGEST_HEADING or not any(map(str.isalpha, text)):
        return False
    if text.endswith((".", ":", ";", ",")) and (_PROSE.search(text) or _PROSE_IN_CAPITALS.search(text)):
        return False
    if all(line.size > typography.size * 1.12 for line in lines):
        return True
    sentence = text.endswith(".") and len(text.split()) > 8
    return all(line.bold and line.size > typography.size * 0.9 for line in lines) and not sentence


def _split_notes(lines: list[Line]) -> list[list[Line]]:
    notes: list[list[Line]] = []
    for line in lines:
        mark = _NOTE.match(line.text)
        previous = _NOTE.match(notes[-1][0].text) if notes else None
        follows = mark and previous and int(mark[1]) == int(previous[1]) + 1
        if notes and notes[-1][0].page == line.page and previous and not follows:
            notes[-1].append(line)
        else:
            notes.append([line])
    return notes


def _note(lines: list[Line], hyphens: Hyphens) -> Block:
    mark = _NOTE.match(lines[0].text)
    block = _block(lines, hyphens, mark.end() if mark else 0)
    block.kind, block.number = "footnote", mark[1] if mark else None
    return block
