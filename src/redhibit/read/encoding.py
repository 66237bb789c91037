"""Bytes become text, however the file was saved."""

import codecs
import re

from redhibit.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"<meta[^>]{0,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(name: str, data: bytes) -> str:
    """The text with \\n line ends and no control characters. A binary file is an InputError."""
    text = _characters(data).lstrip("\ufeff").rstrip("\x00\x1a")
    text, controls = _CONTROL.subn("", _COLOUR_CODE.sub("", text))
    if controls > len(text) // 100 + 1:
        raise InputError(f"{name}: is a binary file, not a document")
    return re.sub(r"(?<!\r)\r++\n|\r", "\n", text)


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:2000]
    for zeros, others, encoding in ((head[1::2], head[::2], "utf-16-le"), (head[::2], head[1::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.7 and others.count(0) < len(others) * 0.1:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        declared = _DECLARED.search(head)
        return decode_as(data, declared[1].decode() if declared else None)


def decode_as(data: bytes, charset: str | None) -> str:
    """Trust a declared charset if it fits; else read UTF-8, and any byte that is not UTF-8 as Windows-1252."""
    try:
        # Files that claim Latin-1 are Windows-1252 in practice: that is where their curly quotes are.
        if charset and codecs.lookup(charset).name not in ("iso8859-1", "utf-16"):
            return data.decode(charset)
    except (LookupError, ValueError):
        pass
    text = data.decode(errors="surrogateescape")
    return _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", "replace"), text)
