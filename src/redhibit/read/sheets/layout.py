"""A sheet's cells become titles, notes and tables."""

import re
from itertools import groupby

from redhibit.model.document import Block, Cell
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.lines import continues
from redhibit.read.sheets.grid import Entry
from redhibit.read.structure.wording import has_verb, is_phrase

_FIGURE = re.compile(r"\W*(?:[A-Z]{3} ?)?\d")

Row = list[Entry]


def add_grid(reading: DocumentBuilder, entries: list[Entry]) -> None:
    """`entries` are in reading order."""
    table: list[Row] = []
    loose: list[Row] = []
    reach = 0
    after_gap = False
    for number, group in groupby(entries, lambda entry: entry.row):
        row = list(group)
        after_gap = after_gap or number > reach + 1
        stands_alone = len(row) == 1 and row[0].rows == 1 and number > reach
        reach = max(reach, *(entry.row + entry.rows - 1 for entry in row))
        if stands_alone and (after_gap or not table):
            loose.append(row)
            continue
        if not table or (after_gap and _opens_table(row, table, titled=bool(loose))) or _ends_preface(row, table):
            if len(table) == 1 and _names_columns(table[0]) and not table[0][0].text.endswith(":"):
                table, loose = [], [[entry] for entry in table[0]] + loose
            _flush(reading, table, loose)
            table = []
        else:
            table += loose
        table.append(row)
        loose, after_gap = [], False
    _flush(reading, table, loose)


def _names_columns(row: Row) -> bool:
    return all(len(entry.text) > 1 or entry.text == "#" for entry in row) and not any(
        _FIGURE.match(entry.text) or (has_verb(entry.text) and len(entry.text.split()) > 5) for entry in row
    )


def _opens_table(row: Row, table: list[Row], *, titled: bool) -> bool:
    """People space one table out with empty rows, so a gap alone does not end it."""
    if not _names_columns(row):
        return False
    if titled or all(entry.bold for entry in row) or len(row) > max(map(len, table)):
        return True
    return len(table) > 1 and all(any(_FIGURE.match(entry.text) for entry in each) for each in table[1:])


def _ends_preface(row: Row, table: list[Row]) -> bool:
    """A title with a date beside it, or a few lines of "Customer: …", may stand right on top of the header."""
    spanning = any(entry.columns > 1 for entry in table[-1])
    return len(table) < 8 and len(row) > max(map(len, table)) + 1 and not spanning and _names_columns(row)


def _header_rows(table: list[Row]) -> int:
    first = table[0]
    if len(table) < 2 or first[0].text.endswith(":"):
        return 0
    bold = all(entry.bold for entry in first) and not all(entry.bold for entry in table[-1] + table[1])
    over_figures = all(any(map(str.isdigit, "".join(entry.text for entry in row))) for row in table[1:])
    if not (bold or (_names_columns(first) and (max(map(len, table)) > 2 or over_figures))):
        return 0
    two_tiers = len(table) > 2 and any(entry.columns > 1 for entry in first) and _names_columns(table[1])
    return 2 if two_tiers and len(first) < len(table[2]) else 1


def _flush(reading: DocumentBuilder, table: list[Row], loose: list[Row]) -> None:
    if table:
        _add_table(reading, table)
    for (entry,) in loose:
        for block in _blocks(entry):
            opens = not reading.blocks
            if (opens or entry.bold) and is_phrase(block.text, 14) and not re.search(r"[.:]$|: [\W\d]", block.text):
                block.kind, block.level = "heading", 0 if opens else 1
            reading.blocks.append(block)


def _add_table(reading: DocumentBuilder, table: list[Row]) -> None:
    number, headers = reading.new_table(), _header_rows(table)
    rows = {row[0].row: place for place, row in enumerate(table)}
    columns = {column: place for place, column in enumerate(sorted({entry.column for row in table for entry in row}))}
    for place, row in enumerate(table):
        for entry in row:
            height = sum(each in rows for each in range(entry.row, entry.row + entry.rows))
            width = sum(each in columns for each in range(entry.column, entry.column + entry.columns))
            for block in _blocks(entry):
                block.cell = Cell(number, place, columns[entry.column], height, width, place < headers)
                reading.blocks.append(block)


def _blocks(entry: Entry) -> list[Block]:
    paragraphs: list[Paragraph] = []
    previous = ""
    for line in entry.text.splitlines():
        if not (paragraphs and (continues(previous, line, width=None) or re.match(r"\([^)]{4,}\)$", line))):
            paragraphs.append(Paragraph())
        paragraphs[-1].add(" " + line, entry.row)
        previous = line
    return [paragraph.block() for paragraph in paragraphs if paragraph]
