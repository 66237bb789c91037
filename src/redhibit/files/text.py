"""Bytes become text, however the file was saved: documents, CSV, the parts of an email, and YAML."""

import codecs
import re
from contextlib import suppress

from redhibit.errors import InputError

# Left to choose freely, the library reads a short clause as Baltic or Chinese.
_NARROW = ["utf_8", "cp1252", "utf_16", "utf_32"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_ANY_MESS = 100
"""A contract's blanks, boxes and symbols are mess to the library, and must not rule an encoding out."""
_DEFAULT_LABELS = ("iso8859-1", "cp1252", "utf-16")
"""Programs write these on text of any kind."""
_PAGE_CHARSET = re.compile(rb"<meta[^>]{0,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def decode(name: object, data: bytes, charset: str | None = None) -> str:
    """The text of the file `name`, with \\n line ends and no control characters.

    `charset` is what the email around the bytes declares. A binary file is an InputError.
    """
    text = _as_declared(data, charset) or _as_detected(name, data)
    text, controls = _CONTROL.subn("", _COLOUR_CODE.sub("", text.lstrip("\ufeff").rstrip("\x00\x1a")))
    if controls > len(text) // 100 + 1:
        raise InputError(f"{name}: is a binary file, not a document")
    return re.sub(r"(?<!\r)\r++\n|\r", "\n", text)


def unfenced(text: str) -> str:
    """Without the code fences that come with text pasted from a chat. Every line keeps its number."""
    return re.sub(r"(?m)^```\w*", "", text)


def _as_declared(data: bytes, charset: str | None) -> str | None:
    with suppress(LookupError, ValueError):
        if charset and codecs.lookup(charset).name not in _DEFAULT_LABELS:
            return data.decode(charset)
    return None


def _as_detected(name: object, data: bytes) -> str:
    from charset_normalizer import from_bytes

    encodings = _WIDE if data.rstrip(b"\0").count(0) > len(data) // 4 else _NARROW
    readings = from_bytes(data, cp_isolation=encodings, threshold=_ANY_MESS, preemptive_behaviour=False)
    # Text is never valid UTF-8 by chance, but the library may rank it second. It also outranks a page's stale label.
    if unicode := [reading for reading in readings if "utf_8" in reading.could_be_from_charset]:
        return str(unicode[0])
    page = _PAGE_CHARSET.search(data[:2000])
    if (text := _as_declared(data, page and page[1].decode()) or readings.best()) is None:
        raise InputError(f"{name}: is a binary file, or text in a mix of encodings; save it as UTF-8")
    return str(text)
