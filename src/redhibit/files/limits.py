"""How much input is read before it is refused, and the guarded ways to open a file, a zip and XML.

Each limit is well above real use. docs/formats.md states them.
"""

import copy
import io
import re
import warnings
import zipfile
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from redhibit.errors import InputError
from redhibit.files import reading

if TYPE_CHECKING:
    from lxml.etree import _Element
    from openpyxl import Workbook

MAX_FILE_BYTES = 300_000_000
MAX_TEXT_FILE_BYTES = 60_000_000
"""Text, HTML and email, which may carry encoded pictures and attachments."""
MAX_YAML_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_PART_BYTES = 150_000_000
MAX_PARTS = 10_000
MAX_ZIPPED_FILES = 200
MAX_ATTACHMENTS = 50
MAX_XML_NODES = 6_000_000
"""Tags and attributes in all the parsed parts of one file. Each takes up to 250 bytes as a tree."""
MAX_CHARACTERS = 8_000_000
MAX_WORD = 10_000
MAX_SENTENCE = 50_000
MAX_HEADER = 50_000
"""Characters in one header of an email."""
MAX_PARAGRAPHS = 200_000
MAX_CELLS = 500_000
MAX_COLUMNS = 1_000
MAX_NESTING = 100
MAX_YAML_VALUES = 100_000
"""With every alias expanded."""
MAX_LINES = 1_000_000

OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_RANGE = re.compile(
    rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?ref=["']([A-Z]{1,3})(\d{0,9}):([A-Z]{1,3})(\d{0,9})"""
)
_ENCODED = re.compile(r"base64,[A-Za-z0-9+/=]+")
_BLANK_LINES = re.compile(r"\n\n+")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


def within(name: object, count: int, limit: int, what: str) -> None:
    """Refuse the file `name` if it has more than `limit` of `what`, a plural such as "table cells"."""
    if count > limit:
        raise InputError(f"{name}: is too large to read: it has more than {limit:,} {what}")


def bound_source(name: str, text: str) -> None:
    """For text that is about to be read line by line. Pictures embedded in it are not text."""
    within(name, text.count("\n"), MAX_LINES, "lines")
    text = _ENCODED.sub("", text)
    within(name, len(text), MAX_CHARACTERS, "characters")
    for line in text.split("\n"):
        if len(line) > MAX_WORD:
            bound_words(name, line)
    within(name, len(_BLANK_LINES.findall(text)), MAX_PARAGRAPHS, "paragraphs")
    within(name, text.count("|"), MAX_CELLS, "table cells")


def bound_words(name: str, text: str) -> None:
    within(name, max(map(len, text.split()), default=0), MAX_WORD, "characters without a space")


def too_deep(name: object) -> InputError:
    return InputError(f"{name}: is nested too deeply to read")


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with reading(path):
        if path.is_dir():
            raise InputError(f"{path}: is a folder, not a file")
        try:
            size = path.stat().st_size
        except FileNotFoundError as error:
            raise InputError(f"{path}: no such file or folder") from error
        within(path, size, limit, "bytes")
        with path.open("rb") as file:
            # A pipe or a device states no size.
            data = file.read() if size else file.read(limit + 1)
    within(path, len(data), limit, "bytes")
    return data


class Archive:
    """An Office file. Part names match in any case and with either slash, as they do in Office."""

    def __init__(self, name: str, data: bytes, kind: str) -> None:
        """`kind` is what the file should be: "a Word file"."""
        self.name, self._data = name, data
        if data.startswith(OLE_SIGNATURE) and "EncryptedPackage".encode("utf-16-le") in data:
            raise self._locked()
        # Counted in the bytes, since zipfile builds its whole index before it can be asked.
        within(name, data.count(b"PK\x01\x02"), MAX_PARTS, "parts")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS as error:
            raise InputError(f"{name}: is not {kind}, or is damaged") from error
        entries = [entry for entry in self._zip.infolist() if not entry.filename.endswith("/")]
        self.unpacked_bytes = sum(entry.file_size for entry in entries)
        within(name, self.unpacked_bytes, MAX_UNPACKED_BYTES, "bytes when unpacked")
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in entries}
        self._nodes, self._vetted = 0, False

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._entries

    def names(self) -> list[str]:
        return [entry.filename.replace("\\", "/") for entry in self._entries.values()]

    def read(self, part: str) -> bytes:
        entry = self._entries.get(part.lower())
        if entry and entry.flag_bits & 1:
            raise self._locked()
        # Office writes no other method, and zipfile unpacks the others without a bound.
        if entry is None or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._damaged(part)
        within(self.name, entry.file_size, MAX_PART_BYTES, f"bytes in {part} when unpacked")
        # Room for one byte more shows a part that is larger than it claims.
        roomy = copy.copy(entry)
        roomy.file_size += 1
        try:
            with self._zip.open(roomy) as stream:
                content = stream.read(roomy.file_size)
        except _ZIP_ERRORS as error:
            raise self._damaged(part) from error
        if len(content) != entry.file_size:
            raise self._damaged(part)
        return content

    def xml(self, part: str, content: bytes | None = None) -> "_Element":
        """The root of a part. Pass `content` if the part has been read already."""
        content = self.read(part) if content is None else content
        self._nodes += content.count(b"<") + content.count(b"=")
        within(self.name, self._nodes, MAX_XML_NODES, "XML tags and attributes")
        return _parse_xml(self.name, part, content)

    def vet(self) -> None:
        """Put every XML part through the guards, before a library with a parser of its own gets the file."""
        if self._vetted:
            return
        self._vetted = True
        for part in self.names():
            content = self.read(part)
            if part.lower().endswith((".xml", ".rels")):
                self.xml(part, content)

    def workbook(self, *, values: bool = True, rich_text: bool = False) -> "Workbook":
        """With `values`, a formula's cell holds the result that was last saved."""
        from openpyxl import load_workbook
        from openpyxl.utils import column_index_from_string

        self.vet()
        cells = 0
        for content in (self.read(part) for part in self.names() if part.lower().endswith(".xml")):
            cells += sum(1 for _ in _CELL.finditer(content))
            # openpyxl makes an object for every cell of a merged or linked range, however few the file holds.
            for first, top, last, bottom in _RANGE.findall(content):
                columns = column_index_from_string(last.decode()) - column_index_from_string(first.decode())
                cells += (abs(columns) + 1) * (abs(int(bottom or 2**20) - int(top or 1)) + 1)
            within(self.name, cells, MAX_CELLS, "table cells")
        try:
            with warnings.catch_warnings(action="ignore"):
                return load_workbook(io.BytesIO(self._data), data_only=values, keep_links=False, rich_text=rich_text)
        except Exception as error:  # openpyxl has no error of its own for a damaged part.
            raise InputError(f"{self.name}: is damaged, or is not an Excel workbook") from error

    def _locked(self) -> InputError:
        return InputError(f"{self.name}: is password-protected; save a copy without the password")

    def _damaged(self, part: str) -> InputError:
        return InputError(f"{self.name}: is damaged: {part} cannot be read")


def _parse_xml(name: str, part: str, content: bytes) -> "_Element":
    """No entity is resolved and nothing is fetched. libxml2 itself refuses more than 256 levels."""
    from lxml import etree

    try:
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True, remove_pis=True
        )
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise too_deep(name) from error
        raise InputError(f"{name}: is damaged: {part} cannot be read") from error
    # An unresolved entity would drop words in silence. Only a document type can declare one.
    if root.getroottree().docinfo.internalDTD is not None:
        raise InputError(f"{name}: is damaged: {part} uses XML entities or a DTD, which Office does not allow")
    return root
