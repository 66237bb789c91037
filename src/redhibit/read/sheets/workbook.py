"""The cells of an Excel workbook, each as it is stored and as its reader sees it."""

from collections.abc import Iterator
from datetime import date

from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.colors import Color
from openpyxl.worksheet.worksheet import Worksheet

from redhibit.errors import InputError
from redhibit.files.limits import Archive
from redhibit.model.symbols import raised
from redhibit.read.sheets.grid import Entry, Sheet
from redhibit.read.sheets.shown import shown


def workbook_sheets(archive: Archive) -> list[Sheet]:
    book = archive.workbook(rich_text=True)
    if not book.worksheets:
        raise InputError(f"{archive.name}: holds no sheet that can be read; save it as an ordinary Excel workbook")
    front = book.active if book.active in book.worksheets else book.worksheets[0]
    return [
        Sheet(list(_entries(sheet, formulas)), sheet.title, sheet.sheet_state != "visible", sheet is front)
        for sheet, formulas in zip(book.worksheets, archive.workbook(values=False).worksheets, strict=True)
    ]


def _cells(sheet: Worksheet) -> Iterator[Cell]:
    # `iter_rows` would make every cell up to the furthest one that was ever formatted.
    return (cell for _, cell in sorted(sheet._cells.items()) if isinstance(cell, Cell))


def _entries(sheet: Worksheet, with_formulas: Worksheet) -> Iterator[Entry]:
    formulas = {cell.coordinate for cell in _cells(with_formulas) if cell.data_type == "f"}
    merged = {(area.min_row, area.min_col): area.size for area in sheet.merged_cells.ranges}
    rows = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
    groups = (group for group in sheet.column_dimensions.values() if group.hidden)
    columns = {number for group in groups for number in range(group.min or 0, (group.max or 0) + 1)}
    # A table style or a rule may paint a cell that has no fill of its own.
    unpainted = not (sheet.tables or sheet.conditional_formatting)
    for cell in _cells(sheet):
        if cell.value is None and cell.coordinate not in formulas:
            continue
        size = merged.get((cell.row, cell.column), {"rows": 1, "columns": 1})
        hidden = ""
        if rows.issuperset(range(cell.row, cell.row + size["rows"])):
            hidden = f"row {cell.row} of “{sheet.title}”"
        elif columns.issuperset(range(cell.column, cell.column + size["columns"])):
            hidden = f"column {cell.column_letter} of “{sheet.title}”"
        elif cell.number_format == ";;;" or (unpainted and _is_white_on_white(cell)):
            hidden = f"{sheet.title}!{cell.coordinate}"
        text, struck = _text(cell)
        yield Entry(
            cell.row,
            cell.column,
            text,
            stored=shown(cell.value, "d" if isinstance(cell.value, date) else "General"),
            rows=size["rows"],
            columns=size["columns"],
            bold=bool(cell.font.b),
            struck=struck,
            link=(cell.hyperlink.target or "") if cell.hyperlink else "",
            hidden=hidden,
            formula=cell.coordinate in formulas,
            valueless=cell.data_type == "e" or (cell.value is None and cell.data_type == "n"),
        )


def _is_white_on_white(cell: Cell) -> bool:
    def is_white(colour: Color | None) -> bool:
        if colour is None or colour.tint < 0:
            return False
        return (colour.type, colour.value) == ("theme", 0) or str(colour.value).upper().endswith("FFFFFF")

    if not is_white(cell.font.color) or isinstance(cell.value, CellRichText):
        return False
    return cell.fill.tagname == "patternFill" and (cell.fill.fill_type is None or is_white(cell.fill.fgColor))


def _text(cell: Cell) -> tuple[str, bool]:
    """What is shown, and whether more is struck out."""
    if not isinstance(cell.value, CellRichText):
        return ("", True) if cell.font.strike else (shown(cell.value, cell.number_format), False)
    live = [piece for piece in cell.value if not (piece.font if isinstance(piece, TextBlock) else cell.font).strike]
    lifted = (isinstance(piece, TextBlock) and piece.font.vertAlign == "superscript" for piece in live)
    text = "".join(raised(str(piece)) if up else str(piece) for piece, up in zip(live, lifted, strict=True))
    return text.strip(), len(live) < len(cell.value)
