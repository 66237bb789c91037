"""CSV, TSV and Excel files as rows of cells: the one reader for contract sheets, bills of materials and trackers."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from redhibit.errors import InputError
from redhibit.files.limits import MAX_CELLS, MAX_TEXT_FILE_BYTES, OLE_SIGNATURE, Archive, read_file, within
from redhibit.files.text import decode, unfenced

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([,;|\t])"?[ \t]*(?=\n)', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell that holds something. Rows and columns count from 1."""

    row: int
    column: int
    text: str
    """As it is shown: in its number format, and without what is struck out."""
    stored: str
    rows: int = 1
    columns: int = 1
    bold: bool = False
    struck: bool = False
    link: str = ""
    hidden: str = ""
    """What is out of sight, if this cell is: "row 3 of “Fees”"."""
    formula: bool = False
    valueless: bool = False
    """An error, or a formula that was never worked out."""


@dataclass(frozen=True, slots=True)
class Sheet:
    entries: list[Entry]
    """In reading order."""
    title: str = ""
    hidden: bool = False
    in_front: bool = True

    def rows(self) -> dict[int, dict[int, Entry]]:
        """By row number, then by column number. Empty rows and cells are absent."""
        grouped = groupby(self.entries, lambda entry: entry.row)
        return {number: {entry.column: entry for entry in row} for number, row in grouped}


def read_grid(path: Path) -> list[Sheet]:
    data = read_file(path, MAX_TEXT_FILE_BYTES)
    if not data.strip():
        raise InputError(f"{path}: the file is empty")
    if data.startswith(OLE_SIGNATURE):
        raise InputError(f"{path}: is an old or password-protected workbook; save it as .xlsx without a password")
    if not data.startswith(b"PK\x03\x04"):
        return [delimited_sheet(str(path), decode(path, data))]
    from redhibit.read.sheets.workbook import workbook_sheets

    return workbook_sheets(Archive(str(path), data, "a readable workbook"))


def delimited_sheet(name: str, text: str) -> Sheet:
    text = unfenced(text)
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    try:
        delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda each: _fit(text[:50_000], each))
        within(name, text.count(delimiter) + text.count("\n"), MAX_CELLS, "table cells")
        rows = _split(text + "\n\n", delimiter)
    except csv.Error as error:
        raise InputError(f"{name}: cannot be read as CSV: {error}") from error
    if rows[-1]:  # The empty line that was added ended up inside a cell.
        raise InputError(f"{name}: row {len(rows)} opens a quotation mark that is never closed")
    cells = ((row, column, cell.strip()) for row, line in enumerate(rows, 1) for column, cell in enumerate(line, 1))
    return Sheet([Entry(row, column, cell, cell) for row, column, cell in cells if cell])


def _split(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))


def _fit(text: str, delimiter: str) -> int:
    """How many rows agree on a width. `csv.Sniffer` is misled by a title, and by commas in prose."""
    widths = Counter(len(row) for row in _split(text, delimiter) if len(row) > 1)
    return max(widths.values(), default=0)
