"""An Excel workbook: each visible sheet as its reader sees it."""

import io
import re
import warnings
from collections.abc import Iterator

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.colors import Color
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from redhibit.errors import InputError
from redhibit.files.limits import MAX_CELLS, Archive, within
from redhibit.model.document import Block, Document, Span
from redhibit.read.builder import DocumentBuilder
from redhibit.read.sheets.grid import Entry, add_grid
from redhibit.read.sheets.shown import shown
from redhibit.word.runs import raised

_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad|foglio|table) ?\d*", re.IGNORECASE)
_DRAWN = re.compile(rb"<(?:\w+:)?(?:graphicFrame|t)[ >]")
_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_AREA = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^>]*?ref=["']([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)""")
_WINDOW = re.compile(rb"""oleSize\s+ref=["']([A-Z]{1,2}[1-9]\d{0,4}(?::[A-Z]{1,2}[1-9]\d{0,4})?)["']""")
_SMALLEST_PICTURE_BYTES = 30_000


def read_workbook(name: str, data: bytes, archive: Archive, *, embedded: bool = False) -> Document:
    """A workbook that is `embedded` in a page shows one stretch of one sheet, and no tabs."""
    archive.vet()
    within(name, _cell_count(archive), MAX_CELLS, "cells")
    book = _load(name, data, values=True)
    if not book.worksheets:
        raise InputError(f"{name}: holds no sheet that can be read; save it as an ordinary Excel workbook")
    window = _WINDOW.search(archive.read("xl/workbook.xml")) if embedded else None
    reader = _WorkbookReader(name, range_boundaries(window[1].decode()) if window else None)
    front = book.active if book.active in book.worksheets else book.worksheets[0]
    for sheet, formulas in zip(book.worksheets, _load(name, data, values=False).worksheets, strict=True):
        if sheet.sheet_state != "visible" or (embedded and sheet is not front):
            reader.hidden += [f"the sheet “{sheet.title}”"] * (not embedded or any(_cells(sheet)))
        else:
            reader.add(sheet, formulas, named=not embedded)
    document = reader.reading.document("xlsx")
    if reader.hidden:
        document.warnings.append(f"{name}: what is hidden was left out: {_listed(reader.hidden)}")
    if reader.valueless:
        document.warnings.append(
            f"{name}: formulas with an error or no stored value were not read ({_listed(reader.valueless)}); "
            "open it in a spreadsheet program and save it again"
        )
    if drawn := _has_drawings(archive):
        document.warnings.append(f"{name}: its pictures, charts and text boxes were not read")
    document.unread = drawn or bool(reader.valueless)
    return document


def _load(name: str, data: bytes, *, values: bool) -> Workbook:
    try:
        with warnings.catch_warnings(action="ignore"):
            return load_workbook(io.BytesIO(data), data_only=values, keep_links=False, rich_text=values)
    except Exception as error:  # openpyxl has no error of its own for a damaged part.
        raise InputError(f"{name}: is damaged, or is not an Excel workbook") from error


def _listed(places: list[str]) -> str:
    distinct = list(dict.fromkeys(places))
    return "; ".join(distinct[:6]) + (f"; and {len(distinct) - 6} more" if len(distinct) > 6 else "")


def _cell_count(archive: Archive) -> int:
    """openpyxl makes an object of every cell in a merged or linked area, however empty."""
    count = 0
    for xml in (archive.read(part) for part in archive.names() if part.endswith(".xml")):
        count += sum(1 for _ in _CELL.finditer(xml))
        for area in _AREA.findall(xml):
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(area.decode()))
            count += (abs(right - left) + 1) * (abs(bottom - top) + 1)
    return count


def _has_drawings(archive: Archive) -> bool:
    return any(
        len(archive.read(part)) > _SMALLEST_PICTURE_BYTES
        if part.startswith("xl/media/")
        else part.startswith("xl/drawings/drawing") and _DRAWN.search(archive.read(part))
        for part in archive.names()
    )


def _cells(sheet: Worksheet) -> Iterator[Cell]:
    # `iter_rows` would make every cell up to the furthest one that was ever formatted.
    return (cell for _, cell in sorted(sheet._cells.items()) if isinstance(cell, Cell))


def _is_white_on_white(cell: Cell) -> bool:
    def is_white(colour: Color | None) -> bool:
        if colour is None or colour.tint < 0:
            return False
        return (colour.type, colour.value) == ("theme", 0) or str(colour.value).upper().endswith("FFFFFF")

    if not is_white(cell.font.color) or isinstance(cell.value, CellRichText):
        return False
    return cell.fill.tagname == "patternFill" and (cell.fill.fill_type is None or is_white(cell.fill.fgColor))


class _WorkbookReader:
    def __init__(self, name: str, window: tuple[int | None, ...] | None) -> None:
        self.reading = DocumentBuilder(name)
        self._window = [edge or 0 for edge in window or ()]
        self.hidden: list[str] = []
        self.valueless: list[str] = []

    def add(self, sheet: Worksheet, formulas: Worksheet, *, named: bool) -> None:
        entries = list(self._entries(sheet, {cell.coordinate for cell in _cells(formulas) if cell.data_type == "f"}))
        if not entries:
            return
        top = [entry.text for entry in entries if entry.row == entries[0].row]
        titled = len(top) == 1 and (sheet.title.casefold() in top[0].casefold() or not self.reading.blocks)
        if named and not (titled or _UNNAMED.fullmatch(sheet.title)):
            self.reading.blocks.append(Block(sheet.title, [Span(0, len(sheet.title))], "heading", level=0))
        add_grid(self.reading, entries)

    def _entries(self, sheet: Worksheet, formulas: set[str]) -> Iterator[Entry]:
        merged = {(area.min_row, area.min_col): area.size for area in sheet.merged_cells.ranges}
        rows = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
        groups = (group for group in sheet.column_dimensions.values() if group.hidden)
        columns = {number for group in groups for number in range(group.min or 0, (group.max or 0) + 1)}
        # A table style or a rule may paint a cell that has no fill of its own.
        unpainted = not (sheet.tables or sheet.conditional_formatting)
        for cell in _cells(sheet):
            size = merged.get((cell.row, cell.column), {"rows": 1, "columns": 1})
            text, place = self._text(cell), f"{sheet.title}!{cell.coordinate}"
            if rows.issuperset(range(cell.row, cell.row + size["rows"])):
                self.hidden += [f"row {cell.row} of “{sheet.title}”"] * bool(text)
            elif columns.issuperset(range(cell.column, cell.column + size["columns"])):
                self.hidden += [f"column {cell.column_letter} of “{sheet.title}”"] * bool(text)
            elif cell.number_format == ";;;" or (unpainted and _is_white_on_white(cell)) or not self._in_window(cell):
                self.hidden += [place] * bool(text)
            elif cell.data_type == "e" or (
                cell.value is None and cell.data_type == "n" and cell.coordinate in formulas
            ):
                self.valueless.append(place)
            elif text:
                if cell.hyperlink:
                    self.reading.note_link(cell.hyperlink.target or "")
                yield Entry(cell.row, cell.column, text, size["rows"], size["columns"], bool(cell.font.b))

    def _in_window(self, cell: Cell) -> bool:
        left, top, right, bottom = self._window or (cell.column, cell.row) * 2
        return left <= cell.column <= right and top <= cell.row <= bottom

    def _text(self, cell: Cell) -> str:
        value = cell.value
        if value is None:
            return ""
        pieces = list(value) if isinstance(value, CellRichText) else [value]
        live = [piece for piece in pieces if not (piece.font if isinstance(piece, TextBlock) else cell.font).strike]
        self.reading.struck_text |= len(live) < len(pieces)
        if isinstance(value, CellRichText):
            lifted = (isinstance(piece, TextBlock) and piece.font.vertAlign == "superscript" for piece in live)
            return "".join(raised(str(p)) if up else str(p) for p, up in zip(live, lifted, strict=True)).strip()
        return shown(value, cell.number_format) if live else ""
