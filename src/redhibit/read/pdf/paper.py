"""The page as it is seen. Only drawing it shows what gradients, masks, blends and pictures do to a word."""

import math
from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.files.limits import within
from redhibit.read.pdf import integrity
from redhibit.read.pdf.layout import Box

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

    def is_black(self, box: Box) -> bool:
        return self._is_darker(box, _BLACK)

    def is_filled(self, box: Box) -> bool:
        return self._is_darker(box, _TINT)

    def _is_darker(self, box: Box, grey: int) -> bool:
        greys = self._part(self._seen, box).histogram()
        return sum(greys[grey:]) < _MOST_INK * sum(greys)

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
