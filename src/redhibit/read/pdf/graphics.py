"""What is drawn on a page besides its text, from PDFium's page objects, in the page's own coordinates."""

import math
import threading
from collections.abc import Iterable
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.read.pdf.layout import Box, Point, Stroke

PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even across documents."""
_THICKEST_RULE = 3.0
_SHORTEST_STROKE = 8.0
UNMOVED = pdfium.PdfMatrix()
PALE = 0.25
"""A line with less darkness than this is a highlighter's, or a guide."""


class Cover(NamedTuple):
    """Something with an area, which may hide text."""

    box: Box
    order: float
    """How many text objects were drawn before it."""
    darkness: float | None = None
    """Of a plain, opaque fill, from 0 to 1."""
    picture: bool = False


@dataclass(slots=True)
class Graphics:
    rules: list[Box] = field(default_factory=list)
    """Horizontal and vertical lines, as boxes without thickness."""
    strokes: list[Stroke] = field(default_factory=list)
    """Other lines that are more or less straight."""
    outlines: list[tuple[Box, bool]] = field(default_factory=list)
    """Closed shapes, and whether each is curved."""
    covers: list[Cover] = field(default_factory=list)
    texts: list[tuple[Any, pdfium.PdfMatrix]] = field(default_factory=list)
    """The text objects in the order of drawing, each with the matrix of the form that holds it."""
    curves: int = 0
    pixels: int = 0


def read_graphics(page: pdfium.PdfPage) -> Graphics:
    graphics = Graphics()
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    _collect(objects, UNMOVED, graphics)
    return graphics


def darkness_of(getter: Any, *arguments: Any) -> tuple[float, float]:
    """The darkness and the opacity, from 0 to 1, of the colour that one of PDFium's functions gives."""
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    if not getter(*arguments, red, green, blue, alpha):
        return 1.0, 1.0
    return 1 - (30 * red.value + 59 * green.value + 11 * blue.value) / 25500, alpha.value / 255


def straight_strokes(points: list[Point]) -> list[Stroke]:
    """One line, even if drawn by hand, or the three of a Z. A signature has too many turns to be either."""
    (x, y), (last_x, last_y) = points[0], points[-1]
    length = math.dist(points[0], points[-1])
    if length < _SHORTEST_STROKE:
        return []
    if all(abs((last_x - x) * (down - y) - (last_y - y) * (across - x)) < 0.08 * length**2 for across, down in points):
        return [(points[0], points[-1])]
    return [(points[1], points[2])] if len(points) == 4 and Box.around(points[1:3]).width > 100 else []


def _collect(objects: Iterable[Any], outer: pdfium.PdfMatrix, graphics: Graphics) -> None:
    own = raw.FS_MATRIX()
    for item in objects:
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            graphics.texts.append((item, outer))
            continue
        if not raw.FPDFPageObj_GetMatrix(item, own):
            continue
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            graphics.covers.append(Cover(Box(0, 0, 1, 1).under(matrix), len(graphics.texts), picture=True))
            width, height = c_uint(), c_uint()
            raw.FPDFImageObj_GetImagePixelSize(item, width, height)
            graphics.pixels += width.value * height.value
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(item, matrix, graphics)
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            inner = [raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item))]
            _collect(inner, matrix, graphics)


def _add_path(path: Any, matrix: pdfium.PdfMatrix, graphics: Graphics) -> None:
    filled, stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    darkness, opacity = darkness_of(raw.FPDFPageObj_GetFillColor, path) if filled.value else (0.0, 0.0)
    inked = bool(stroked.value or (darkness and opacity))
    figures = _figures(path, matrix)
    for points, curves in figures:
        box = Box.around(points)
        broad = min(box.width, box.height) > _THICKEST_RULE
        if opacity and broad:
            plain = len(figures) == 1 and not raw.FPDFPageObj_HasTransparency(path)
            graphics.covers.append(Cover(box, len(graphics.texts), darkness if plain else None))
        if not inked:
            continue
        graphics.curves += len(curves)
        if broad and len(points) > 4 and math.dist(points[0], points[-1]) < 1:
            graphics.outlines.append((box, bool(curves)))
        if stroked.value:
            _add_line(path, matrix, points, graphics)
            sides = [Box.around(ends) for end, ends in enumerate(pairwise(points), 1) if end not in curves]
        else:
            sides = [box] if len(points) >= 4 and not curves else []
        for side in sides:
            if min(side.width, side.height) <= _THICKEST_RULE < max(side.width, side.height):
                graphics.rules.append(side.as_rule())


def _figures(path: Any, matrix: pdfium.PdfMatrix) -> list[tuple[list[Point], set[int]]]:
    """Each run of the pen, and which of its points belong to curves. No rule ends at one of those."""
    x, y = c_float(), c_float()
    figures: list[tuple[list[Point], set[int]]] = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO or not figures:
            figures.append(([], set()))
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points, curves = figures[-1]
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            curves.add(len(points))
        points.append(matrix.on_point(x.value, y.value))
    return figures


def _add_line(path: Any, matrix: pdfium.PdfMatrix, points: list[Point], graphics: Graphics) -> None:
    box, width = Box.around(points), c_float()
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    thickness = width.value * math.hypot(matrix.a, matrix.b)
    if thickness > _THICKEST_RULE:  # A marker pen.
        graphics.covers.append(Cover(box.grown(thickness / 2), len(graphics.texts)))
    if min(box.width, box.height) > 0.5 and (strokes := straight_strokes(points)):
        darkness, opacity = darkness_of(raw.FPDFPageObj_GetStrokeColor, path)
        graphics.strokes += strokes if darkness * opacity > PALE else []
