"""Damage that PDFium would pass over, giving an earlier version of the file or half a page without a word."""

import base64
import re
import zlib
from contextlib import suppress

from redhibit.errors import InputError
from redhibit.files.limits import MAX_PART_BYTES, within
from redhibit.read.pdf import integrity as limits

PAGES = 5_000
PAGES_TO_OCR = 500
PIXELS_ON_A_PAGE = 150_000_000
"""A Letter page scanned at 1,200 dpi has 135 million."""
CHARACTERS_ON_A_PAGE = 200_000
BYTES_IN_A_STREAM = 16_000_000
"""Unpacked, and not counting pictures and fonts. PDFium needs many times this to hold a page's drawing commands."""
BYTES_IN_ALL_STREAMS = 500_000_000


def check(name: str, found: int, most: int, things: str) -> None:
    if found > most:
        raise InputError(f"{name}: has {found:,} {things}, and the limit is {most:,}")


_OBJECT = re.compile(rb"\d \d{1,5} obj\b")
_STREAM = re.compile(rb">>\s{0,9}stream\r?\n")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_DEFLATED_AS_TEXT = re.compile(rb"/Filter\s*\[\s*/ASCII85Decode\s*/FlateDecode")
_NOT_DRAWING = re.compile(rb"/Subtype\s*/(?:Image|Type1C|CIDFontType0C|OpenType)\b|/Length1\b|/EmbeddedFile\b")
_STEP = 16_384
_LONGEST_DICTIONARY = 4096


def check_ending(name: str, data: bytes) -> None:
    """Edits and signatures are appended to a PDF, so one cut short may still open, as it was before them."""
    if b"%PDF-" not in data[:1024] and not data.lstrip().startswith(b"%PDF-"):
        raise InputError(f"{name}: is not a PDF")
    end = data.rfind(b"%%EOF")
    if end < 0 or _OBJECT.search(data, end):
        raise InputError(f"{name}: is damaged: the file is cut short; download it or ask for it again")


def check_streams(name: str, data: bytes) -> None:
    total = position = 0
    view = memoryview(data)
    while stream := _STREAM.search(data, position):
        dictionary = data[max(position, stream.start() - _LONGEST_DICTIONARY) : stream.start()].rpartition(b" obj")[2]
        position = data.find(b"endstream", stream.end())
        if position < 0:
            return
        if b"/EmbeddedFile" in dictionary and _DEFLATED.search(dictionary):
            total += _attachment_size(name, view[stream.end() : position], total)
        if _NOT_DRAWING.search(dictionary):
            continue
        size = _stream_size(name, dictionary, view[stream.end() : position])
        total += size
        if size > limits.BYTES_IN_A_STREAM or total > limits.BYTES_IN_ALL_STREAMS:
            one, every = limits.BYTES_IN_A_STREAM // 10**6, limits.BYTES_IN_ALL_STREAMS // 10**6
            raise InputError(f"{name}: is too large unpacked: the limit is {one} MB for a page and {every} MB in all")


def _attachment_size(name: str, packed: memoryview, before: int) -> int:
    """PDFium would unpack it whole before saying how large it is."""
    size, unpacker = 0, zlib.decompressobj()
    with suppress(zlib.error):  # The attachment is then named as unread, and the pages still count.
        for start in range(0, len(packed), _STEP):
            size += len(unpacker.decompress(packed[start : start + _STEP]))
            within(name, size, MAX_PART_BYTES, "bytes in an attachment")
            within(name, before + size, limits.BYTES_IN_ALL_STREAMS, "bytes when unpacked")
    return size


def _stream_size(name: str, dictionary: bytes, content: memoryview) -> int:
    size = len(content)
    # An empty stream holds only its line end, which no filter can unpack.
    if size <= len(b"\r\n"):
        return size
    if _DEFLATED.search(dictionary):
        return _unpacked_size(name, content)
    if _DEFLATED_AS_TEXT.search(dictionary) and size <= limits.BYTES_IN_A_STREAM:
        return _unpacked_size(name, _from_text(content))
    return size


def _from_text(text: memoryview) -> bytes:
    """What is not ASCII85 is passed on as it is, and then fails to unpack."""
    try:
        return base64.a85decode(bytes(text).rstrip(), adobe=True)
    except ValueError:
        return bytes(text)


def _unpacked_size(name: str, packed: bytes | memoryview) -> int:
    try:
        return len(zlib.decompressobj().decompress(packed, limits.BYTES_IN_A_STREAM + 1))
    except zlib.error as error:
        raise InputError(f"{name}: is damaged: part of it cannot be unpacked; ask for it again") from error
