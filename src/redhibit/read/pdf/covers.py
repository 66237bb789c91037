"""Text that is in the file but painted over, or black on black. Places say what may be; drawing the page decides."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import addressof, c_float
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.files.limits import within
from redhibit.read.pdf import integrity
from redhibit.read.pdf.graphics import UNMOVED, Cover, Graphics, darkness_of
from redhibit.read.pdf.layout import SCANNED, Box

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 1_600
"""Pixels."""
_PAPER, _TINT, _BLACK = 245, 205, 70
_MOST_INK = 0.05
"""The letters of a neighbouring line may reach into a word's box."""
_FAINTEST = 16
"""The least difference of grey that shows."""


class Paper:
    """Boxes are in the page's own coordinates. Nothing is drawn until it is asked about."""

    def __init__(self, name: str, page: pdfium.PdfPage, number: int, pixels: int) -> None:
        self._name, self._page, self._number, self._pixels = name, page, number, pixels
        self._sheet = Box(*page.get_bbox())
        self.can_be_drawn = pixels <= integrity.PIXELS_ON_A_PAGE

    def is_blank(self, box: Box) -> bool:
        greys = self._part(self._seen, box).histogram()
        return sum(greys[:_PAPER]) <= _MOST_INK * sum(greys)

    def is_filled(self, box: Box) -> bool:
        return self.is_black(box, _TINT)

    def is_black(self, box: Box, lightest: int = _BLACK) -> bool:
        greys = self._part(self._seen, box).histogram()
        return sum(greys[lightest:]) < _MOST_INK * sum(greys)

    @cached_property
    def is_plain(self) -> bool:
        """Whether the whole page is one colour."""
        return sum(map(bool, self._seen.histogram())) == 1

    def has_mark(self, box: Box) -> bool:
        """Whether anything stands out from the background, which may be shaded."""
        greys = self._part(self._seen, box).tobytes()
        return max(greys) - min(greys) > 4 * _FAINTEST

    def show(self, texts: list[Any], boxes: list[Box]) -> list[bool]:
        """For each box, whether these text objects make any difference to it."""
        from PIL import ImageChops  # Slow to import, and most pages are never drawn.

        seen = self._seen
        modes = [raw.FPDFTextObj_GetTextRenderMode(item) for item in texts]
        for item in texts:
            raw.FPDFTextObj_SetTextRenderMode(item, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        difference = ImageChops.difference(seen, self._draw())
        for item, mode in zip(texts, modes, strict=True):
            raw.FPDFTextObj_SetTextRenderMode(item, mode)
        return [max(self._part(difference, box).tobytes()) >= _FAINTEST for box in boxes]

    @cached_property
    def _seen(self) -> "Image":
        return self._draw()

    def _draw(self) -> "Image":
        within(self._name, self._pixels, integrity.PIXELS_ON_A_PAGE, f"pixels on page {self._number}")
        scale = _LONGEST_SIDE / max(*self._page.get_size(), 1)
        unturned = -self._page.get_rotation() % 360
        with closing(self._page.render(scale, unturned, force_bitmap_format=raw.FPDFBitmap_Gray)) as bitmap:
            image: Image = bitmap.to_pil().copy()
        return image

    def _part(self, image: "Image", box: Box) -> "Image":
        """The whole pixels in the box, and at least one."""
        sheet = self._sheet
        across, down = image.width / max(sheet.width, 1), image.height / max(sheet.height, 1)
        left, right = _pixels((box.left - sheet.left) * across, (box.right - sheet.left) * across, image.width)
        top, bottom = _pixels((sheet.bottom - box.bottom) * down, (sheet.bottom - box.top) * down, image.height)
        return image.crop((left, top, right, bottom))


def _pixels(start: float, end: float, total: int) -> tuple[int, int]:
    start, end = (min(total - 1, max(0, side)) for side in (start, end))
    if end - start < 3:
        return math.floor(start), math.floor(end) + 1
    return math.ceil(start), math.floor(end)


_BAND = 24
_SAME_SHADE = 0.15
_MOST_DEPTHS = 4


class _Suspect(NamedTuple):
    item: Any
    covers: list[Cover]
    depth: int
    """How many of them lie over it. Old text under a patch lies deeper than the new text on the patch."""


class Covers:
    def __init__(self, page: pdfium.PdfPage, graphics: Graphics, added: list[Cover], redacted: list[Box]) -> None:
        """To be made before the page's text layer is."""
        self._redacted = redacted
        self._sheet = Box(*page.get_bbox())
        self._suspects: dict[int, _Suspect] = {}
        pictured = sum(cover.box.area for cover in graphics.covers if cover.picture and cover.order)
        self._scanned = pictured > SCANNED * self._sheet.area
        self._bands: defaultdict[int, list[Cover]] = defaultdict(list)
        for cover in (*graphics.covers, *added):
            if cover.order or (cover.darkness or 0) > _SAME_SHADE:
                for band in self._bands_of(cover.box):
                    self._bands[band].append(cover)
        if self._bands:
            self._find_suspects(graphics)

    def _bands_of(self, box: Box) -> range:
        top, bottom = min(max(0, box.top - self._sheet.top), 15_000), min(max(0, box.bottom - self._sheet.top), 15_000)
        return range(int(top // _BAND), int(bottom // _BAND) + 1)

    def _find_suspects(self, graphics: Graphics) -> None:
        sides = left, low, right, high = c_float(), c_float(), c_float(), c_float()
        patches: set[Cover] = set()
        for order, (item, matrix) in enumerate(graphics.texts):
            raw.FPDFPageObj_GetBounds(item, *sides)
            box = Box(left.value, low.value, right.value, high.value)
            box = box if matrix is UNMOVED else box.under(matrix)
            core = box.grown(-min(box.width, box.height) / 4)
            near = {cover for band in self._bands_of(core) for cover in self._bands[band] if cover.box.meets(core)}
            if not near:
                continue
            if any(cover.order <= order and not cover.picture for cover in near & patches):
                # PDFium drops a character that stands just where its like does, as the 0 of a 60 typed over a 30.
                rise = 0.1 * min(box.width, box.height) / (math.hypot(matrix.c, matrix.d) or 1)
                raw.FPDFPageObj_Transform(item, 1, 0, 0, 1, 0, 1.3 * rise)
            over = [cover for cover in near if cover.order > order]
            patches.update(over)
            ink, _ = darkness_of(raw.FPDFPageObj_GetFillColor, item)
            alike = [cover for cover in near if cover.darkness and abs(cover.darkness - ink) < _SAME_SHADE]
            if over or alike:
                self._suspects[addressof(item.contents)] = _Suspect(item, over + alike, min(len(over), _MOST_DEPTHS))

    def covered(self, layer: pdfium.PdfTextPage, text: str, paper: Paper) -> tuple[dict[int, str], set[int]]:
        """By index: a space or a block for each covered character, and those that a scanner put behind its picture."""
        masks: dict[int, str] = {}
        under_scan: set[int] = set()
        doubts: defaultdict[int, dict[int, Box]] = defaultdict(dict)
        behind_scan: set[int] = set()
        for index, box, suspect in self._characters(layer, text):
            covers = [cover for cover in suspect.covers if cover.box.holds(*box.middle)] if suspect else []
            if any(area.holds(*box.middle) for area in self._redacted):
                masks[index] = "█"
            elif suspect and covers:
                paints = [cover for cover in covers if not (self._scanned and self._is_scan(cover))]
                part = _part_under(box, min(paints or covers, key=lambda cover: cover.darkness is None))
                if raw.FPDFTextObj_GetTextRenderMode(suspect.item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE:
                    doubts[suspect.depth][index] = part
                    behind_scan.update([] if paints else [index])
                elif any(cover.darkness is not None for cover in paints) or (
                    paints and not paper.has_mark(box.grown(1).within(paints[0].box))
                ):
                    # A scanner's invisible text makes no difference anywhere, so only the paint can tell.
                    masks[index] = "█" if paper.is_black(part) else " "
        for depth, parts in doubts.items():
            items = [suspect.item for suspect in self._suspects.values() if suspect.depth == depth]
            for (index, part), shows in zip(parts.items(), paper.show(items, list(parts.values())), strict=True):
                if not shows and index in behind_scan and not paper.is_plain:
                    under_scan.add(index)
                elif not shows:
                    masks[index] = "█" if paper.is_black(part) else " "
        return masks, under_scan

    def _is_scan(self, cover: Cover) -> bool:
        """Scanners often cut a page into strips."""
        return cover.picture and max(cover.box.width / self._sheet.width, cover.box.height / self._sheet.height) > 0.8

    def _characters(self, layer: pdfium.PdfTextPage, text: str) -> Iterator[tuple[int, Box, _Suspect | None]]:
        if not self._suspects and not self._redacted:
            return
        for index, character in enumerate(text):
            if not character.isspace() and (item := raw.FPDFText_GetTextObject(layer.raw, index)):
                suspect = self._suspects.get(addressof(item.contents))
                if suspect or self._redacted:
                    yield index, Box(*layer.get_charbox(index)), suspect


def _part_under(character: Box, cover: Cover) -> Box:
    """A tail that sticks out does not make a letter legible. A mere corner, though, may have had no ink to hide."""
    part = character.within(cover.box.grown(-0.3))
    across = part.width == character.width or part.height == character.height
    return part if across or cover.darkness is not None else character
