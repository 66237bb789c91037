"""What a Word file holds besides runs of text: text boxes, pictures, imported text and embedded objects."""

import io
import re
import struct
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from redhibit.files.limits import OLE_SIGNATURE
from redhibit.word import Element, R, W, children, integer, local_name
from redhibit.word.legibility import POINTS_IN, WHITE, alike, colour_of, could_hold_text
from redhibit.word.package import Package, Relationship

DRAWINGS = (W + "drawing", W + "pict", W + "object")

_EMU_PER_POINT = 12700
_IMAGES = {"blip", "imagedata", "chart", "relIds"}
_SHAPES = {"wsp", "shape", "rect", "roundrect", "oval"}
_GROUPS = {"wgp", "wpc", "group"}


def text_boxes(drawing: Element) -> Iterator[Element]:
    return (item for item in _shown(drawing) if item.tag == W + "txbxContent")


def unread_kind(drawing: Element) -> str | None:
    """ "embedded object" or "picture" if the drawing may hold words that are not in the markup."""
    parts = set(map(local_name, _shown(drawing)))
    if "OLEObject" in parts or "objectEmbed" in parts or "control" in parts:
        return "embedded object"
    if not _IMAGES & parts:
        return None
    width, height = _size(drawing)
    return "picture" if not (width and height) or could_hold_text(width, height) else None


def fill_of(box: Element) -> str:
    """The colour of the shape around a `w:txbxContent`: a name, hex digits, "none", or "" if it cannot be told."""
    inner = box.getparent()
    shape = None if inner is None else inner.getparent()
    if shape is None:
        return ""
    fill = _fill(shape)
    grouped = any(local_name(item) in _GROUPS for item in shape.iterancestors())
    return "" if fill == "none" and grouped else fill


def is_backdrop(drawing: Element) -> bool:
    """Whether it floats, and is large and dark enough that white text might stand on it."""
    items = list(_shown(drawing))
    names = set(map(local_name, items))
    floats = "anchor" in names or any("absolute" in item.get("style", "") for item in items)
    width, height = _size(drawing)
    if not floats or "textpath" in names or width < 2 * 72 or height < 14:
        return False
    # A filled text box is behind its own words only.
    shapes = (item for item in items if local_name(item) in _SHAPES and item.find(f".//{W}t") is None)
    fills = (colour_of(fill) for fill in map(_fill, shapes) if fill != "none")
    return bool(_IMAGES & names) or any(fill is None or not alike(fill, WHITE) for fill in fills)


def _fill(shape: Element) -> str:
    if local_name(shape) != "wsp":
        if shape.get("filled") in ("f", "false"):
            return "none"
        return "" if shape.find("{*}fill[@type]") is not None else shape.get("fillcolor", "white")
    for fill in shape.iterfind("{*}spPr/*"):
        if local_name(fill) == "noFill":
            return "none"
        if local_name(fill).endswith("Fill"):
            plain = local_name(fill) == "solidFill" and len(fill) == 1 and len(fill[0]) == 0
            return fill[0].get("val", "") if plain else ""
    themed = shape.find("{*}style/{*}fillRef")
    return "none" if themed is None or themed.get("idx") == "0" else ""


def _size(drawing: Element) -> tuple[float, float]:
    if (extent := next((item for item in _shown(drawing) if local_name(item) == "extent"), None)) is not None:
        width, height = ((integer(extent.get(side)) or 0) / _EMU_PER_POINT for side in ("cx", "cy"))
        return width, height
    style = next((item.get("style", "") for item in _shown(drawing) if item.get("style")), "")
    return _length(style, "width"), _length(style, "height")


def _length(style: str, side: str) -> float:
    match = re.search(rf"(?:^|;)\s*{side}:\s*(\d*\.?\d+)(pt|in|cm|mm|px)", style)
    return float(match[1]) * POINTS_IN[match[2]] if match else 0.0


def _shown(parent: Element) -> Iterator[Element]:
    for item in children(parent):
        yield item
        if item.tag != W + "txbxContent":
            yield from _shown(item)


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
        suffix = "xlsx" if b"xl/workbook" in content else "pptx" if b"ppt/" in content else "docx"
        return f"{name.stem}.{suffix}", content
    if stream == "\x01Ole10Native" and (header := _PACKAGED.match(content)):
        label = "".join(filter(str.isprintable, re.split(r"[/\\]", header[1].decode("cp1252", "replace"))[-1]))
        size = struct.unpack("<I", header[2])[0]
        return label.strip(". ")[-150:] or name.stem, content[header.end() : header.end() + size]
    return None
