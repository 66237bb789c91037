"""A spreadsheet as contract paper: only what its reader sees counts, and what is left out is named."""

import re
from dataclasses import replace
from itertools import groupby

from redhibit.files.limits import Archive
from redhibit.model.document import Block, Cell, Document, Span
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.sheets import Entry, delimited_sheet
from redhibit.read.structure.wording import has_verb, is_phrase
from redhibit.read.text import continues
from redhibit.values.numbers import first_few

_AMOUNT = r"(?:[^\w.,]|[A-Z]{{3}})*{}(?: ?[^\d.,]{{1,12}})?"
_DECIMAL_COMMA = re.compile(_AMOUNT.format(r"(?:\d+,(?:\d\d?|\d{4,})|0,\d+|\d{1,3}(?:[.\s]\d{3})+,\d+)"))
_CONTINENTAL = re.compile(_AMOUNT.format(r"(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,\d+)?"))
_SWAP_MARKS = str.maketrans(",.", ".,")
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad|foglio|table) ?\d*", re.IGNORECASE)
_DRAWN = re.compile(rb"<(?:\w+:)?(?:graphicFrame|t)[ >]")
_WINDOW = re.compile(rb"""oleSize\s+ref=["']([A-Z]{1,2}[1-9]\d{0,4}(?::[A-Z]{1,2}[1-9]\d{0,4})?)["']""")
_SMALLEST_PICTURE_BYTES = 30_000
_FIGURE = re.compile(r"\W*(?:[A-Z]{3} ?)?\d")

Row = list[Entry]


def read_delimited(name: str, text: str) -> Document:
    entries = delimited_sheet(name, text).entries
    example = next((entry.text for entry in entries if _DECIMAL_COMMA.fullmatch(entry.text)), None)
    reading = DocumentBuilder(name)
    _add_grid(reading, [_with_decimal_point(entry) for entry in entries] if example else entries)
    document = reading.document("csv")
    if example:
        document.warnings.append(
            f"{name}: its numbers have decimal commas, so “{example}” was read as {example.translate(_SWAP_MARKS)}"
        )
    return document


def _with_decimal_point(entry: Entry) -> Entry:
    if not _CONTINENTAL.fullmatch(entry.text):
        return entry
    return replace(entry, text=re.sub(r"(?<=\d)\s(?=\d)", ",", entry.text.translate(_SWAP_MARKS)))


def read_workbook(archive: Archive, *, embedded: bool = False) -> Document:
    """A workbook that is `embedded` in a page shows one stretch of one sheet, and no tabs."""
    # Only now, as openpyxl is slow to import.
    from openpyxl.utils import get_column_letter, range_boundaries

    from redhibit.read.sheets.workbook import workbook_sheets

    name, reading = archive.name, DocumentBuilder(archive.name)
    window = _WINDOW.search(archive.read("xl/workbook.xml")) if embedded else None
    left, top, right, bottom = (edge or 0 for edge in range_boundaries(window[1].decode() if window else "A1"))
    hidden, valueless = [], []
    for sheet in workbook_sheets(archive):
        if sheet.hidden or (embedded and not sheet.in_front):
            hidden += [f"the sheet “{sheet.title}”"] * (not embedded or bool(sheet.entries))
            continue
        in_sight = []
        for entry in sheet.entries:
            place = f"{sheet.title}!{get_column_letter(entry.column)}{entry.row}"
            reading.struck_text |= entry.struck
            if entry.hidden or (window and not (left <= entry.column <= right and top <= entry.row <= bottom)):
                hidden += [entry.hidden or place] * bool(entry.text)
            elif entry.valueless:
                valueless.append(place)
            elif entry.text:
                reading.note_link(entry.link)
                in_sight.append(entry)
        if in_sight and not embedded:
            _add_tab_name(reading, sheet.title, in_sight)
        _add_grid(reading, in_sight)
    document = reading.document("xlsx")
    if hidden:
        document.warnings.append(f"{name}: what is hidden was left out: {_listed(hidden)}")
    if valueless:
        document.warnings.append(
            f"{name}: formulas with an error or no stored value were not read ({_listed(valueless)}); "
            "open it in a spreadsheet program and save it again"
        )
    if drawn := _has_drawings(archive):
        document.warnings.append(f"{name}: its pictures, charts and text boxes were not read")
    document.unread = drawn or bool(valueless)
    return document


def _add_tab_name(reading: DocumentBuilder, title: str, entries: list[Entry]) -> None:
    top = [entry.text for entry in entries if entry.row == entries[0].row]
    titled = len(top) == 1 and (title.casefold() in top[0].casefold() or not reading.blocks)
    if not (titled or _UNNAMED.fullmatch(title)):
        reading.blocks.append(Block(title, [Span(0, len(title))], "heading", level=0))


def _listed(places: list[str]) -> str:
    return first_few([*dict.fromkeys(places)], 6)


def _has_drawings(archive: Archive) -> bool:
    return any(
        len(archive.read(part)) > _SMALLEST_PICTURE_BYTES
        if part.startswith("xl/media/")
        else part.startswith("xl/drawings/drawing") and _DRAWN.search(archive.read(part))
        for part in archive.names()
    )


def _add_grid(reading: DocumentBuilder, entries: list[Entry]) -> None:
    """Makes titles, notes and tables of `entries`, which are in reading order."""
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
