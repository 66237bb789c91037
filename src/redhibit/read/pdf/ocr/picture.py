"""A scan made fit to read: level, dark on light, and with its rules lifted off. Distances are pixels at 300 dpi."""

import math
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image

from redhibit.read.pdf.layout import Box

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]

_SHORTEST_RULE = 90
_SHORTEST_POST = 40
_THICKEST_RULE = 16
_MOST_RUNS = 20_000
"""More long strokes than this are a photograph, not a table."""
SCALE = 300 / 72
"""Pixels to a point."""
_A3, _A4, _A6 = 842 * 1191, 595 * 842, 298 * 420


def even_out(pixels: Pixels) -> Pixels:
    """Grey paper becomes white and faint print black."""
    sample = pixels[::3, ::3]
    paper = float(np.percentile(sample, 70))
    marks = sample[sample < paper - 50]
    if not marks.size:
        marks = sample[sample < paper - 15]
    if paper < 100 or not marks.size:
        return pixels if paper < 100 else np.full_like(pixels, 255)
    dark = float(np.percentile(marks, 10))
    levels = np.clip((np.arange(256) - dark) * 255 / (paper - dark), 0, 255).astype(np.uint8)
    return levels[pixels]


def ink(pixels: Pixels) -> Mask:
    return pixels < 150


def slant(pixels: Pixels) -> tuple[float, float]:
    """The turn in degrees that makes the lines level, and how sharply they then stand out."""
    down, across = np.nonzero(ink(pixels[::2, ::4]))
    step = len(down) // 60_000 + 1
    down, across = down[::step], across[::step] * 2

    def sharpness(degrees: float) -> float:
        rows = np.rint(down - across * np.tan(np.radians(degrees))).astype(np.int64)
        return float(np.square(np.diff(np.bincount(rows - rows.min()))).sum())

    if len(down) < 100:
        return 0.0, 0.0
    best = 0.0
    for spacing, reach in ((0.2, 30), (0.025, 8)):
        best = max((best + spacing * n for n in sorted(range(-reach, reach + 1), key=abs)), key=sharpness)
    return best, sharpness(best)


def level(pixels: Pixels, degrees: float) -> Pixels:
    if abs(degrees) < 0.06:
        return pixels
    return np.asarray(Image.fromarray(pixels).rotate(degrees, Image.Resampling.BICUBIC, fillcolor=255))


def lift_rules(pixels: Pixels) -> tuple[Pixels, list[Box]]:
    """The picture without its rules, which Tesseract would read as letters, and the rules."""
    pixels = pixels.copy()
    rules = []
    panels = [box for box in _dark_panels(ink(pixels)) if _is_flat(pixels, box)]
    for box in panels:
        left, top, right, bottom = box
        part(pixels, box)[:] = even_out(255 - part(pixels, box))
        sides = [Box(left, y, right, y) for y in (top, bottom)] + [Box(x, top, x, bottom) for x in (left, right)]
        for side in sides:
            erase(pixels, side, 6)
        rules += sides
    # A hairline is fainter than print.
    marks = pixels < 190
    across = _strokes(marks, _SHORTEST_RULE)
    down = [Box(top, left, bottom, right) for left, top, right, bottom in _strokes(marks.T.copy(), _SHORTEST_POST)]
    # The stem of a large letter is as long as a row is high, but does not run from one rule to another.
    ends = across + panels
    down = [post for post in down if post.height > 200 or sum(_meet(post, rule) for rule in ends) > 1]
    for box in (*across, *down):
        erase(pixels, box, 1)
    return pixels, rules + [box.as_rule() for box in (*across, *(_through(post, panels) for post in down))]


def part(pixels: Pixels, box: Box) -> Pixels:
    """A view of what lies in the box."""
    left, top, right, bottom = (max(int(side), 0) for side in box)
    return pixels[top:bottom, left:right]


def erase(pixels: Pixels, box: Box, margin: int) -> None:
    part(pixels, box.grown(margin))[:] = 255


def inked_area(pixels: Pixels) -> int:
    """How many squares of about a letter's size hold more than a speck."""
    return int((_density(ink(pixels), 24) > 0.08).sum())


def longest_print(pixels: Pixels) -> int:
    """The most such squares in one row, with only spaces between them."""
    inked = _density(ink(pixels), 24) > 0.08
    inked[:, 1:] |= inked[:, :-1]
    return max((end - start for _, start, end in _runs(inked)), default=0)


def _density(marks: Mask, side: int) -> NDArray[np.float64]:
    return np.asarray(Image.fromarray(marks.view(np.uint8) * np.uint8(255)).reduce(side), dtype=np.float64) / 255


def _dark_panels(marks: Mask) -> list[Box]:
    """Filled cells, as in a header row set in white on a dark ground."""
    solid = _long(_density(marks, 4) > 0.9, 25)
    filled = ~_long(~solid.T, 12).T
    panels = []
    for _, top, bottom in _runs(filled.any(axis=1).reshape(1, -1)):
        edge = np.flatnonzero(solid[top:bottom].any(axis=1))
        if not len(edge) or edge[-1] - edge[0] < 9:
            continue
        first, last = top + int(edge[0]), top + int(edge[-1]) + 1
        for _, left, right in _runs(solid[first:last].any(axis=0).reshape(1, -1)):
            if marks[4 * first : 4 * last, 4 * left : 4 * right].mean() > 0.65:
                panels.append(Box(4 * left, 4 * first, 4 * right, 4 * last))
    return panels


def _is_flat(pixels: Pixels, box: Box) -> bool:
    """A fill is of one shade, and smudged print is not."""
    shades = part(pixels, box)
    return bool((np.abs(shades - np.median(shades)) < 20).mean() > 0.65)


def _long(marks: Mask, length: int) -> Mask:
    """Only the marks that are part of an unbroken run of this length along a row."""
    steps = []
    covered = 1
    while covered < length:
        steps.append(min(covered, length - covered))
        covered += steps[-1]
    kept = marks.copy()
    for step in steps:
        kept[:, :-step] &= kept[:, step:]
        kept[:, -step:] = False
    for step in steps:
        kept[:, step:] |= kept[:, :-step]
    return kept


def _runs(marks: Mask) -> list[tuple[int, int, int]]:
    """The row, start and end of each run."""
    used = np.flatnonzero(marks.any(axis=1))
    rows, columns = np.nonzero(np.diff(marks[used], axis=1, prepend=False, append=False))
    return list(zip(used[rows[::2]].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True))


def _strokes(marks: Mask, length: int) -> list[Box]:
    runs = _runs(_long(marks, length))
    if len(runs) > _MOST_RUNS:
        return []
    done: list[Box] = []
    growing: list[Box] = []
    for row, left, right in runs:
        stroke = Box(left, row, right, row + 1)
        others = []
        for box in growing:
            if box.bottom < row:
                done.append(box)
            elif box.left <= right and left <= box.right:
                top = min(box.top, stroke.top)
                stroke = Box(min(box.left, stroke.left), top, max(box.right, stroke.right), row + 1)
            else:
                others.append(box)
        growing = [*others, stroke]
    return [box for box in done + growing if box.height <= _THICKEST_RULE]


def _through(post: Box, panels: list[Box]) -> Box:
    """A black rule does not show on a black row, but the columns go on."""
    for panel in panels:
        if _meet(post, panel):
            post = post._replace(top=min(post.top, panel.top), bottom=max(post.bottom, panel.bottom))
    return post


def _meet(post: Box, rule: Box) -> bool:
    return rule.grown(6, 10).meets(post)


def render(page: pdfium.PdfPage, quarters: int | None) -> tuple[Pixels, float]:
    """The pixels and their number to a point. `quarters` turns the page clockwise in place of its own rotation."""
    width, height = page.get_size()
    area = max(width * height, 1)
    # A photograph is often placed at one point to the pixel, on a page a yard wide.
    scale = SCALE if _A6 <= area <= 1.05 * _A3 else SCALE * math.sqrt(_A4 / area)
    scale = min(scale, 10_000 / max(width, height, 1))
    rotation = 0 if quarters is None else (90 * quarters - page.get_rotation()) % 360
    with closing(page.render(scale=scale, rotation=rotation, grayscale=True)) as bitmap:
        return np.array(bitmap.to_numpy(), dtype=np.uint8).reshape(bitmap.height, bitmap.width), scale
