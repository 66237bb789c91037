"""Comma-, semicolon- and tab-separated values."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace

from redhibit.errors import InputError
from redhibit.files.limits import MAX_CELLS, within
from redhibit.model.document import Document
from redhibit.read.builder import DocumentBuilder
from redhibit.read.sheets.grid import Entry, add_grid

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([,;|\t])"?[ \t]*(?=\n)', re.IGNORECASE)
_AMOUNT = r"(?:[^\w.,]|[A-Z]{{3}})*{}(?: ?[^\d.,]{{1,12}})?"
_DECIMAL_COMMA = re.compile(_AMOUNT.format(r"(?:\d+,(?:\d\d?|\d{4,})|0,\d+|\d{1,3}(?:[.\s]\d{3})+,\d+)"))
_CONTINENTAL = re.compile(_AMOUNT.format(r"(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,\d+)?"))
_SWAP_MARKS = str.maketrans(",.", ".,")


def read_delimited(name: str, text: str) -> Document:
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    try:
        delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda each: _fit(text[:50_000], each))
        within(name, text.count(delimiter) + text.count("\n"), MAX_CELLS, "cells")
        rows = _rows(text + "\n\n", delimiter)
    except csv.Error as error:
        raise InputError(f"{name}: cannot be read as CSV: {error}") from error
    if rows[-1]:  # The empty line that was added ended up inside a cell.
        raise InputError(f"{name}: row {len(rows)} opens a quotation mark that is never closed")
    entries = [
        Entry(number, column, cell.strip())
        for number, row in enumerate(rows, 1)
        for column, cell in enumerate(row)
        if cell.strip()
    ]
    example = next((entry.text for entry in entries if _DECIMAL_COMMA.fullmatch(entry.text)), None)
    reading = DocumentBuilder(name)
    add_grid(reading, [_with_decimal_point(entry) for entry in entries] if example else entries)
    document = reading.document("csv")
    if example:
        document.warnings.append(
            f"{name}: its numbers have decimal commas, so “{example}” was read as {example.translate(_SWAP_MARKS)}"
        )
    return document


def _rows(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))


def _fit(text: str, delimiter: str) -> int:
    """How many rows agree on a width. `csv.Sniffer` is misled by a title, and by commas in prose."""
    widths = Counter(len(row) for row in _rows(text, delimiter) if len(row) > 1)
    return max(widths.values(), default=0)


def _with_decimal_point(entry: Entry) -> Entry:
    if not _CONTINENTAL.fullmatch(entry.text):
        return entry
    return replace(entry, text=re.sub(r"(?<=\d)\s(?=\d)", ",", entry.text.translate(_SWAP_MARKS)))
