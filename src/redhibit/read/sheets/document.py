"""A spreadsheet as contract paper: only what its reader sees counts, and what is left out is named."""

import re
from dataclasses import replace

from redhibit.files.limits import Archive
from redhibit.model.document import Block, Document, Span
from redhibit.read.builder import DocumentBuilder
from redhibit.read.sheets.grid import Entry, delimited_sheet
from redhibit.read.sheets.layout import add_grid

_AMOUNT = r"(?:[^\w.,]|[A-Z]{{3}})*{}(?: ?[^\d.,]{{1,12}})?"
_DECIMAL_COMMA = re.compile(_AMOUNT.format(r"(?:\d+,(?:\d\d?|\d{4,})|0,\d+|\d{1,3}(?:[.\s]\d{3})+,\d+)"))
_CONTINENTAL = re.compile(_AMOUNT.format(r"(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,\d+)?"))
_SWAP_MARKS = str.maketrans(",.", ".,")
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad|foglio|table) ?\d*", re.IGNORECASE)
_DRAWN = re.compile(rb"<(?:\w+:)?(?:graphicFrame|t)[ >]")
_WINDOW = re.compile(rb"""oleSize\s+ref=["']([A-Z]{1,2}[1-9]\d{0,4}(?::[A-Z]{1,2}[1-9]\d{0,4})?)["']""")
_SMALLEST_PICTURE_BYTES = 30_000


def read_delimited(name: str, text: str) -> Document:
    entries = delimited_sheet(name, text).entries
    example = next((entry.text for entry in entries if _DECIMAL_COMMA.fullmatch(entry.text)), None)
    reading = DocumentBuilder(name)
    add_grid(reading, [_with_decimal_point(entry) for entry in entries] if example else entries)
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
        add_grid(reading, in_sight)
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
    distinct = list(dict.fromkeys(places))
    return "; ".join(distinct[:6]) + (f"; and {len(distinct) - 6} more" if len(distinct) > 6 else "")


def _has_drawings(archive: Archive) -> bool:
    return any(
        len(archive.read(part)) > _SMALLEST_PICTURE_BYTES
        if part.startswith("xl/media/")
        else part.startswith("xl/drawings/drawing") and _DRAWN.search(archive.read(part))
        for part in archive.names()
    )
