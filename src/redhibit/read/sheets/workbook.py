"""The cells of an Excel workbook, each as it is stored and as its reader sees it."""

import operator
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.colors import Color
from openpyxl.worksheet.worksheet import Worksheet

from redhibit.errors import InputError
from redhibit.files.limits import Archive
from redhibit.model.symbols import raised
from redhibit.read.sheets import Entry, Sheet
from redhibit.values.dates import MONTHS

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[Ee][+-]0+|[#0?.,]*[#0?][#0?.,]*|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>]=?|=|<>)(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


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


def shown(value: object, number_format: str) -> str:
    """openpyxl gives a cell's number format, but does not apply it."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return " ".join(_number(Decimal(f"{value:.15g}"), number_format).split())
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, date):
        return _date(value, number_format)
    return str(value).strip()


def _date(value: date, number_format: str) -> str:
    """Always with the month's name: 03/04/2027 is shown differently from one country to the next."""
    codes = "".join(token for token in _TOKEN.findall(number_format.lower()) if len(token) == 1)
    text = f"{MONTHS[value.month - 1]} {value.year}"
    if "d" in codes or "y" not in codes:
        text = f"{value.day} {text}"
    return f"{text} {value:%H:%M}" if isinstance(value, datetime) and "h" in codes else text


def _number(value: Decimal, number_format: str) -> str:
    tokens, signed = _section(value, number_format)
    digits = [token for token in tokens if _is_digits(token)]
    if len(digits) > 1 or "@" in tokens or any(re.fullmatch(r"[Ee][+-]0+", token) for token in tokens):
        return f"{value:f}"  # Fractions, telephone numbers and exponents: the plain value says the same.
    size = abs(value) * 100 ** tokens.count("%")
    return "-" * (signed and value < 0) + "".join(_piece(token, size) for token in tokens)


def _section(value: Decimal, number_format: str) -> tuple[list[str], bool]:
    """The part of "positive;negative;zero" that applies, and whether it leaves the minus sign to us."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if _CONDITION.search(number_format):
        for section in sections:
            test = _CONDITION.search("".join(section))
            if not test or _TESTS[test[1]](value, Decimal(test[2])):
                return section, not {"-", "\\-", "("} & set(section)
        return ["General"], True
    if value < 0 and len(sections) > 1:
        # Red alone may mark a negative, and text has no colour.
        return sections[1], any(map(_is_digits, sections[1])) and not re.search(r"[-(]", _literals(sections[1]))
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _literals(tokens: list[str]) -> str:
    return "".join(token for token in tokens if token[0] not in "[_")


def _is_digits(token: str) -> bool:
    return token[0] in "#0?.," and bool(token.strip(".,"))


def _piece(token: str, size: Decimal) -> str:
    if token.lower() == "general":
        return f"{size.normalize():f}"
    if _is_digits(token):
        return _digits(token, size)
    if token.startswith("[$"):
        return token[2:-1].split("-")[0]
    if token[0] in "[_*":
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]


def _digits(pattern: str, size: Decimal) -> str:
    bare = pattern.rstrip(",")
    whole, _, fraction = bare.partition(".")
    scaled = size.scaleb(-3 * (len(pattern) - len(bare)))
    rounded = scaled.quantize(Decimal(1).scaleb(-len(fraction)), context=_EXACT)
    if not rounded and "0" not in bare:
        return ""
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
