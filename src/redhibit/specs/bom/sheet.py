"""The rows of a bill of materials, from a workbook or a delimited text file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.read.sheets import read_grid
from redhibit.specs.kinds import one_line
from redhibit.vocabulary import Words

Role = Literal["name", "detail", "each", "total", "quantity", "basis"]

_PER_NODE = r"(?:per|/|each) ?(?:compute |gpu )?<per-node>\b"
PER_NODE = Words(f"(?i){_PER_NODE}")
# The first that fits. A column with no role is left unread, which keeps prices and notes out of the exhibits.
_ROLES: tuple[tuple[Role | None, Words], ...] = (
    (None, Words(r".*(?:\b<bom-unread>\b|[$€£]).*|<bom-number>")),
    ("each", Words(f"(?:<bom-quantity> )?{_PER_NODE}(?: <bom-quantity>)?")),
    ("total", Words("<bom-total>(?: <bom-quantity>)?|<bom-quantity> (?:in )?(?:total|per cluster)")),
    ("quantity", Words("<bom-quantity>")),
    ("basis", Words("<bom-basis>")),
    ("name", Words("<bom-name>")),
    ("detail", Words("<bom-detail>")),
)
_MOST_ROWS = 20_000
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
    for sheet in (sheet for sheet in read_grid(path) if not sheet.hidden):
        rows = {
            number: {column: one_line(entry.stored) for column, entry in row.items() if entry.text}
            for number, row in sheet.rows().items()
        }
        within(path, max(rows, default=0), _MOST_ROWS, "rows")
        where = f"sheet {sheet.title}, " if sheet.title else ""
        for top, header in rows.items():
            roles = {column: _role(cell) for column, cell in header.items()}
            if {"name", "detail"} & {*roles.values()} and {"each", "total", "quantity"} & {*roles.values()}:
                body = {number: cells for number, cells in rows.items() if number > top and cells and cells != header}
                return [_row(f"{where}row {number}", roles, cells) for number, cells in body.items()]
    raise InputError(
        f'{path}: has no header row. A bill of materials needs a column such as "Item" or "Description", '
        'and one such as "Qty", "Qty per node" or "Total qty"'
    )


def _role(heading: str) -> Role | None:
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    words = " ".join(re.sub(r"[_().:#-]", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).lower().split())
    return next((role for role, headings in _ROLES if words in headings), None)


def _row(place: str, roles: dict[int, Role | None], cells: dict[int, str]) -> Row:
    by_role: dict[Role, list[str]] = {}
    for column, cell in cells.items():
        # An "Item" column often holds only line numbers.
        if (role := roles.get(column)) and cell and not (role == "name" and re.fullmatch(r"[\d.]+", cell)):
            by_role.setdefault(role, []).append(cell)
    return Row(place, by_role)
