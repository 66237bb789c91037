"""The rows of a bill of materials, from a workbook or a delimited text file."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from redhibit.errors import InputError
from redhibit.files.limits import MAX_CELLS, MAX_TEXT_FILE_BYTES, Archive, read_file, within
from redhibit.files.text import decode
from redhibit.specs.values import one_line

Role = Literal["name", "detail", "each", "total", "quantity", "basis"]

PER_NODE = r"(?:per|/|each) ?(?:compute |gpu )?(?:node|server|system|host|tray)\b"
_QUANTITY = r"(?:qty|quantity|quantities|count|units|pcs|number)"
# The first that fits. A column with no role is left unread, which keeps prices and notes out of the exhibits.
_ROLES: tuple[tuple[Role | None, str], ...] = (
    (None, r".*\b(?:price|cost|usd|eur|gbp|kw|watts|power|weight|spares?|notes?|sku)\b.*|.*[$€£].*"),
    (None, r"(?:part|item|line|model|serial) (?:no|number|id|code)"),
    ("each", rf"(?:{_QUANTITY} )?{PER_NODE}(?: {_QUANTITY})?"),
    ("total", rf"(?:total|cluster|extended|ext)(?: total)?(?: {_QUANTITY})?|{_QUANTITY} (?:in )?(?:total|per cluster)"),
    ("quantity", _QUANTITY),
    ("basis", r"basis|per|scope|unit|uom"),
    ("name", r"category|type|component|item|part|role|class"),
    ("detail", r"(?:\w+ )?(?:description|specification|spec|details?|model|name)|product|vendor|manufacturer|make"),
)
_MOST_ROWS = 20_000
_MOST_COLUMNS = 100
_LONGEST_HEADING = 200


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    """Such as "row 7", as a spreadsheet numbers it."""
    cells: dict[Role, list[str]]

    def text(self, role: Role) -> str:
        return " ".join(self.cells.get(role, ()))


def read_rows(path: Path) -> list[Row]:
    """The filled rows under the first header that names an item and a quantity."""
    data = read_file(path, MAX_TEXT_FILE_BYTES)
    if not data.strip():
        raise InputError(f"{path}: the file is empty")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path}: is an old or password-protected workbook; save it as .xlsx without a password")
    for sheet, grid in _sheets(path, data) if data.startswith(b"PK") else _delimited(path, data):
        for top, header in enumerate(grid):
            roles = [_role(cell) for cell in header]
            if {"name", "detail"} & set(roles) and {"each", "total", "quantity"} & set(roles):
                body = [
                    (n, cells) for n, cells in enumerate(grid[top + 1 :], top + 2) if any(cells) and cells != header
                ]
                return [_row(f"{sheet}row {number}", roles, cells) for number, cells in body]
    raise InputError(
        f'{path}: has no header row. A bill of materials needs a column such as "Item" or "Description", '
        'and one such as "Qty", "Qty per node" or "Total qty"'
    )


def _role(heading: str) -> Role | None:
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    words = " ".join(re.sub(r"[_().:#-]", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).lower().split())
    return next((role for role, pattern in _ROLES if re.fullmatch(pattern, words)), None)


def _row(place: str, roles: list[Role | None], cells: list[str]) -> Row:
    by_role: dict[Role, list[str]] = {}
    for role, cell in zip(roles, cells, strict=False):
        # An "Item" column often holds only line numbers.
        if role and cell and not (role == "name" and re.fullmatch(r"[\d.]+", cell)):
            by_role.setdefault(role, []).append(cell)
    return Row(place, by_role)


def _delimited(path: Path, data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """One reading for each delimiter. Only the right one shows a header."""
    text = decode(str(path), data)
    within(path, text.count("\n"), _MOST_ROWS, "rows")
    within(path, max(map(text.count, ",;\t|")), MAX_CELLS, "table cells")
    for delimiter in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"{path}: is not valid CSV: {error}. Close every quote") from error
        yield "", [[one_line(cell) for cell in row] for row in rows]


def _sheets(path: Path, data: bytes) -> list[tuple[str, list[list[str]]]]:
    from openpyxl import load_workbook

    Archive(str(path), data, "a readable workbook").vet()
    sheets = []
    try:
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    rows = sheet.iter_rows(1, _MOST_ROWS + 1, 1, _MOST_COLUMNS, values_only=True)
                    grid = [["" if cell is None else one_line(str(cell)) for cell in row] for row in rows]
                    sheets.append((f"sheet {sheet.title}, ", grid))
    # A damaged workbook fails in the zip, XML or openpyxl layer, each with errors of its own.
    except Exception as error:
        raise InputError(f"{path}: is not a readable workbook; save it again as .xlsx or .csv") from error
    for _, grid in sheets:
        within(path, len(grid) if grid and any(grid[-1]) else 0, _MOST_ROWS, "rows")
    return sheets
