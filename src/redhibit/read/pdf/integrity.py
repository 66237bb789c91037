"""Damage that PDFium would pass over, giving an earlier version of the file or half a page without a word."""

import base64
import re
import zlib
from contextlib import suppress

from redhibit.errors import InputError
from redhibit.files.limits import MAX_PART_BYTES, MAX_UNPACKED_BYTES, within

PAGES = 5_000
PAGES_TO_OCR = 500
PIXELS_ON_A_PAGE = 150_000_000
"""A Letter page scanned at 1,200 dpi has 135 million."""
CHARACTERS_ON_A_PAGE = 200_000
BYTES_IN_A_STREAM = 16_000_000
"""Unpacked, and not counting pictures and fonts. PDFium needs many times this to hold a page's drawing commands."""

_OBJECT = re.compile(rb"\d \d{1,5} obj\b")
_STREAM = re.compile(rb">>\s{0,9}stream\r?\n")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_DEFLATED_AS_TEXT = re.compile(rb"/Filter\s*\[\s*/ASCII85Decode\s*/FlateDecode")
_NOT_DRAWING = re.compile(rb"/Subtype\s*/(?:Image|Type1C|CIDFontType0C|OpenType)\b|/Length1\b|/EmbeddedFile\b")
_STEP = 16_384
_LONGEST_DICTIONARY = 4096


def check(name: str, data: bytes) -> None:
    if b"%PDF-" not in data[:1024] and not data.lstrip().startswith(b"%PDF-"):
        raise InputError(f"{name}: is not a PDF")
    # Edits and signatures are appended to a PDF, so one cut short may still open, as it was before them.
    end = data.rfind(b"%%EOF")
    if end < 0 or _OBJECT.search(data, end):
        raise InputError(f"{name}: is damaged: the file is cut short; download it or ask for it again")
    if b"/Encrypt" in data:
        return
    total = position = 0
    view = memoryview(data)
    while stream := _STREAM.search(data, position):
        dictionary = data[max(position, stream.start() - _LONGEST_DICTIONARY) : stream.start()].rpartition(b" obj")[2]
        position = data.find(b"endstream", stream.end())
        if position < 0:
            return
        content = view[stream.end() : position]
        if b"/EmbeddedFile" in dictionary and _DEFLATED.search(dictionary):
            # PDFium would unpack it whole before saying how large it is. A damaged one is named as unread.
            total += _unpacked_size(name, content, MAX_PART_BYTES, "bytes in an attachment")[0]
        elif not _NOT_DRAWING.search(dictionary):
            total += _drawing_size(name, dictionary, content)
        within(name, total, MAX_UNPACKED_BYTES, "bytes when unpacked")


def _drawing_size(name: str, dictionary: bytes, content: memoryview) -> int:
    what = "bytes on a page when unpacked"
    as_text = _DEFLATED_AS_TEXT.search(dictionary)
    if as_text or not _DEFLATED.search(dictionary):
        within(name, len(content), BYTES_IN_A_STREAM, what)
    # An empty stream holds only its line end, which no filter can unpack.
    if len(content) <= len(b"\r\n") or not (as_text or _DEFLATED.search(dictionary)):
        return len(content)
    size, sound = _unpacked_size(name, _from_text(content) if as_text else content, BYTES_IN_A_STREAM, what)
    if not sound:
        raise InputError(f"{name}: is damaged: part of it cannot be unpacked; ask for it again")
    return size


def _from_text(text: memoryview) -> bytes:
    """What is not ASCII85 is passed on as it is, and then fails to unpack."""
    try:
        return base64.a85decode(bytes(text).rstrip(), adobe=True)
    except ValueError:
        return bytes(text)


def _unpacked_size(name: str, packed: bytes | memoryview, limit: int, what: str) -> tuple[int, bool]:
    """As far as it can be unpacked, and whether that met no damage."""
    size, start, unpacker = 0, 0, zlib.decompressobj()
    with suppress(zlib.error):
        while start < len(packed) and not unpacker.eof:
            size += len(unpacker.decompress(packed[start : (start := start + _STEP)]))
            within(name, size, limit, what)
        return size, True
    return size, False
