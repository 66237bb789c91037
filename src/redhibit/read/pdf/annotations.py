"""What lies on top of a page or travels with it: links, tick boxes, a viewer's comment marks, and attached files."""

import io
import math
import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from ctypes import c_float, c_int, c_ushort, create_string_buffer
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.files.limits import MAX_UNPACKED_BYTES, within
from redhibit.model.document import Attached
from redhibit.model.marks import Mark, author_name
from redhibit.read.pdf.graphics import PALE, PDFIUM, Cover, darkness_of, straight_strokes
from redhibit.read.pdf.layout import Box, Point, Stroke

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PENS = (raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_POLYLINE)
_PAINTS = (
    *(raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_CIRCLE, raw.FPDF_ANNOT_POLYGON, raw.FPDF_ANNOT_STAMP),
    *(raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_INK),
)
# A stamp or a curved stroke is a signature as often as not, and taking a shape away would bare what it covers.
_CHANGES = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_CARET)
_COMMENTS = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_FREETEXT)
_MAY_BEAR_COMMENTS = (raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_UNDERLINE, raw.FPDF_ANNOT_SQUIGGLY)
_SOFTWARE_FILE = re.compile(r"\.(?:joboptions|c2pa)$|^content credentials$", re.IGNORECASE)


@dataclass(slots=True)
class Overlay:
    """In the page's own coordinates."""

    struck_out: list[Box] = field(default_factory=list)
    redacted: list[Box] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    covers: list[Cover] = field(default_factory=list)
    tick_boxes: list[tuple[Box, bool]] = field(default_factory=list)
    text_boxes: list[tuple[Box, str]] = field(default_factory=list)
    """Each may be a filled blank or a reviewer's remark."""


def read_overlay(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> Overlay:
    marks, rect = Overlay(), raw.FS_RECTF()
    for _, annotation, kind in _annotations(page):
        if raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN or not raw.FPDFAnnot_GetRect(annotation, rect):
            continue
        box = Box.around([(rect.left, rect.bottom), (rect.right, rect.top)])
        if kind == raw.FPDF_ANNOT_STRIKEOUT:
            marks.struck_out += _marked_areas(annotation) or [box]
        elif kind == raw.FPDF_ANNOT_REDACT:
            marks.redacted += _marked_areas(annotation) or [box]
        elif kind == raw.FPDF_ANNOT_FREETEXT and (text := _string_of(annotation, b"Contents")):
            marks.text_boxes.append((box, text))
        elif kind == raw.FPDF_ANNOT_WIDGET and (ticked := _is_ticked(document, annotation)) is not None:
            marks.tick_boxes.append((box, ticked))
        elif kind in _PENS and not _is_highlighter(annotation):
            marks.strokes += _pen_strokes(annotation)
        if kind in _PAINTS:
            marks.covers += [Cover(area, math.inf) for area in _marked_areas(annotation) or [box]]
    return marks


def sift_pdf(data: bytes, unwanted: Callable[[str], bool]) -> tuple[list[Mark], bytes | None]:
    """Every review mark, and the file without those of the unwanted authors if it has any."""
    marks: list[Mark] = []
    with PDFIUM, closing(pdfium.PdfDocument(data)) as document:
        for number in range(len(document)):
            # The reader has reported a damaged page, and took nothing from it.
            with suppress(pdfium.PdfiumError), closing(document[number]) as page:
                found = {index: mark for index, each, kind in _annotations(page) if (mark := _mark(each, kind))}
                for index in reversed(found):
                    if unwanted(found[index].author):
                        raw.FPDFPage_RemoveAnnot(page.raw, index)
                marks += found.values()
        if not any(unwanted(mark.author) for mark in marks):
            return marks, None
        document.save(output := io.BytesIO())
    return marks, output.getvalue()


def _mark(annotation: Any, kind: int) -> Mark | None:
    # A straight line of a pen can strike words out.
    if kind in _CHANGES or (kind in _PENS and _pen_strokes(annotation)):
        return Mark(author_name(_string_of(annotation, b"T")), "tracked change")
    if kind in _COMMENTS or (kind in _MAY_BEAR_COMMENTS and _string_of(annotation, b"Contents")):
        return Mark(author_name(_string_of(annotation, b"T")), "comment")
    return None


def _is_ticked(document: pdfium.PdfDocument, widget: Any) -> bool | None:
    """None for a field of another kind. The state that is drawn counts, whatever value the form holds."""
    state = _string_of(widget, b"AS")
    if not document.formenv:
        return state != "Off" if state else None
    kind = raw.FPDFAnnot_GetFormFieldType(document.formenv.raw, widget)
    if kind not in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return None
    return state != "Off" if state else bool(raw.FPDFAnnot_IsChecked(document.formenv.raw, widget))


def _is_highlighter(annotation: Any) -> bool:
    if raw.FPDFAnnot_GetObjectCount(annotation):
        darkness, opacity = darkness_of(raw.FPDFPageObj_GetStrokeColor, raw.FPDFAnnot_GetObject(annotation, 0))
    else:
        darkness, opacity = darkness_of(raw.FPDFAnnot_GetColor, annotation, raw.FPDFANNOT_COLORTYPE_Color)
    stated = c_float(1)
    raw.FPDFAnnot_GetNumberValue(annotation, b"CA", stated)
    return darkness < PALE or min(opacity, stated.value) < 0.7


def _pen_strokes(annotation: Any) -> list[Stroke]:
    start, end = raw.FS_POINTF(), raw.FS_POINTF()
    runs = [[(start.x, start.y), (end.x, end.y)]] if raw.FPDFAnnot_GetLine(annotation, start, end) else []
    runs.append(_points(raw.FPDFAnnot_GetVertices, annotation))
    inks = range(raw.FPDFAnnot_GetInkListCount(annotation))
    runs += (_points(raw.FPDFAnnot_GetInkListPath, annotation, index) for index in inks)
    return [stroke for run in runs if run for stroke in straight_strokes(run)]


def _points(getter: Any, *arguments: Any) -> list[Point]:
    points = (raw.FS_POINTF * getter(*arguments, None, 0))()
    getter(*arguments, points, len(points))
    return [(point.x, point.y) for point in points]


def _marked_areas(annotation: Any) -> list[Box]:
    quad = raw.FS_QUADPOINTSF()
    return [
        Box.around([(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)])
        for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation))
        if raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
    ]


def _string_of(annotation: Any, key: bytes) -> str:
    length = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    units = (c_ushort * (length // 2 + 1))()
    raw.FPDFAnnot_GetStringValue(annotation, key, units, length)
    return " ".join(bytes(units).decode("utf-16-le", "replace").rstrip("\0").split())


def _annotations(page: pdfium.PdfPage) -> Iterator[tuple[int, Any, int]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        if annotation := raw.FPDFPage_GetAnnot(page.raw, index):
            yield index, annotation, raw.FPDFAnnot_GetSubtype(annotation)
            raw.FPDFPage_CloseAnnot(annotation)


def web_links(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> list[str]:
    links = []
    position, link = c_int(), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page.raw, position, link):
        action = raw.FPDFLink_GetAction(link)
        if action and (length := raw.FPDFAction_GetURIPath(document.raw, action, None, 0)):
            address = create_string_buffer(length)
            raw.FPDFAction_GetURIPath(document.raw, action, address, length)
            links.append(address.value.decode(errors="replace"))
    return links


def pinned_files(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> list[pdfium.PdfAttachment]:
    """Those behind a paper clip on the page. The document's own list leaves them out."""
    clips = (annotation for _, annotation, kind in _annotations(page) if kind == raw.FPDF_ANNOT_FILEATTACHMENT)
    return [pdfium.PdfAttachment(file, document) for file in map(raw.FPDFAnnot_GetFileAttachment, clips) if file]


def attached_files(name: str, document: pdfium.PdfDocument, pinned: list[pdfium.PdfAttachment]) -> list[Attached]:
    attached, total = [], 0
    for file in [*map(document.get_attachment, range(document.count_attachments())), *pinned]:
        own_name = re.split(r"[/\\]", file.get_name())[-1] or "attachment"
        if _SOFTWARE_FILE.search(own_name):
            continue
        try:
            data = bytes(file.get_data())
        except pdfium.PdfiumError:
            data = b""  # Only a link to a file. It is then named as not read.
        total += len(data)
        within(name, total, MAX_UNPACKED_BYTES, "bytes in its attachments")
        attached.append(Attached(f"{name}/{own_name}", data))
    return attached
