"""Files inside a Word file: imported text (`w:altChunk`) and embedded objects."""

import io
import re
import struct
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from redhibit.files.limits import OLE_SIGNATURE
from redhibit.word.markup import Element, R, W
from redhibit.word.package import Package, Relationship

_PACKAGED = re.compile(rb".{6}([^\0]*)\0[^\0]*\0.{8}[^\0]*\0(.{4})", re.DOTALL)


class Embedded(NamedTuple):
    part: str
    shown_as: Literal["text", "object", "icon"]


def embedded_in(item: Element, links: dict[str, Relationship]) -> Embedded | None:
    """The part behind a `w:altChunk` or an object, unless it is only linked to."""
    source = next(item.iter(W + "altChunk", "{*}OLEObject", W + "objectEmbed"), None)
    if source is not None and item.find(f".//{W}txbxContent") is not None:
        return None  # It is the text box's own, and is met there.
    link = None if source is None else links.get(source.get(R + "id", ""))
    if source is None or link is None or link.external:
        return None
    aspect = source.get("DrawAspect") or source.get(W + "drawAspect") or ""
    return Embedded(link.target, "text" if source is item else "icon" if aspect.lower() == "icon" else "object")


def unpacked(package: Package, part: str) -> tuple[str, bytes] | None:
    """The name and content of the file, out of any OLE wrapping. None if it is damaged or no document."""
    name, data = PurePosixPath(part), package.read(part)
    if not data:
        return None
    if not data.startswith(OLE_SIGNATURE):
        return name.name, data
    import olefile

    try:
        with olefile.OleFileIO(io.BytesIO(data)) as container:
            if container.exists("WordDocument"):
                return f"{name.stem}.doc", data
            stream = next(filter(container.exists, ("CONTENTS", "Package", "\x01Ole10Native")), None)
            content = container.openstream(stream).read() if stream else b""
    except Exception:  # olefile has no one error for a damaged container.
        return None
    if content.startswith(b"%PDF-"):
        return f"{name.stem}.pdf", content
    if content.startswith(b"PK\x03\x04"):
        return (
            f"{name.stem}.{'xlsx' if b'xl/workbook' in content else 'pptx' if b'ppt/' in content else 'docx'}",
            content,
        )
    if stream == "\x01Ole10Native" and (header := _PACKAGED.match(content)):
        label = "".join(filter(str.isprintable, re.split(r"[/\\]", header[1].decode("cp1252", "replace"))[-1]))
        size = struct.unpack("<I", header[2])[0]
        return label.strip(". ")[-150:] or name.stem, content[header.end() : header.end() + size]
    return None
