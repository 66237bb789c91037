"""One picture read: turned until it makes sense, then checked for print that Tesseract passed over."""

from dataclasses import dataclass

import numpy as np

from redhibit.read.pdf.layout import Box
from redhibit.read.pdf.ocr import picture
from redhibit.read.pdf.ocr.tesseract import BLOCK, COLUMNS, Pixels, Seen, recognise

SURE = 60
"""Tesseract's confidence in a word, out of 100, below which it is wrong about as often as right."""
_GOOD, _FAIR, _UPRIGHT = 0.95, 0.85, 0.55
"""Shares of a page's characters that are in sure words."""
_STRAY_INK = 700
"""In letter-sized squares: more than a few signatures and a logo take."""
_STRAY_LINE = 36
"""In the same squares: nearly three inches."""


@dataclass(slots=True)
class Recognised:
    pixels: Pixels
    lines: list[list[Seen]]
    rules: list[Box]
    passed_over: bool = False
    """Some ink that looks like print gave no words."""

    @property
    def sure(self) -> float:
        words = [word for line in self.lines for word in line]
        return _sure_characters(self) / max(sum(len(word.text) for word in words), 1)

    @property
    def legible(self) -> bool:
        return self.sure >= _UPRIGHT and (_sure_characters(self) > 10 or not self.passed_over)

    @property
    def poor(self) -> bool:
        return self.sure < _FAIR or self.passed_over or any(map(_is_smudged, self.lines))


def read_picture(pixels: Pixels, *, may_turn: bool) -> Recognised | None:
    """None if the picture is blank."""
    pixels = picture.even_out(pixels)
    if picture.inked_area(pixels) < 4:
        return None
    best = _upright(pixels) if may_turn else _read(pixels)
    if best.legible and best.sure < _GOOD:
        best = max(best, Recognised(best.pixels, recognise(best.pixels, COLUMNS), best.rules), key=_sure_characters)
    if best.legible:
        _read_leftovers(best)
        # Blurred lines of print can pass for rules, and so leave no ink behind.
        best.passed_over |= picture.inked_area(pixels) > 100 + 20 * _sure_characters(best)
    return best


def _upright(pixels: Pixels) -> Recognised:
    slants = [picture.slant(pixels), picture.slant(np.rot90(pixels))]
    tried = []
    for quarters in (1, 3, 0, 2) if slants[1][1] > 1.5 * slants[0][1] else (0, 2, 1, 3):
        turned = np.ascontiguousarray(np.rot90(pixels, quarters))
        tried.append(_read(picture.level(turned, slants[quarters % 2][0])))
        if tried[-1].legible:
            return tried[-1]
    return max(tried, key=_sure_characters)


def _read(pixels: Pixels) -> Recognised:
    pixels, rules = picture.lift_rules(pixels)
    return Recognised(pixels, recognise(pixels, BLOCK), rules)


def _sure_characters(reading: Recognised) -> int:
    return sum(len(word.text) for line in reading.lines for word in line if word.confidence >= SURE)


def _read_leftovers(reading: Recognised) -> None:
    """Tesseract drops what does not fit its idea of the page, such as a lone figure in a cell, and does not say so."""
    rest = reading.pixels.copy()
    _erase_words(rest, reading.lines)
    if picture.inked_area(rest) >= 2:
        found = ([word for word in line if _is_print(word)] for line in recognise(rest, BLOCK))
        lines = [line for line in found if line]
        _erase_words(rest, lines)
        reading.lines += lines
    reading.passed_over = picture.inked_area(rest) > _STRAY_INK or picture.longest_print(rest) > _STRAY_LINE


def _is_smudged(line: list[Seen]) -> bool:
    """One lost line may be the one that matters, however well the rest of the page reads."""
    letters = [word.confidence < SURE for word in line for letter in word.text if letter.isalnum()]
    return sum(letters) > max(24, len(letters) / 2)


def _is_print(word: Seen) -> bool:
    return word.confidence >= 80 and word.bottom - word.top > 14 and any(map(str.isalnum, word.text))


def _erase_words(pixels: Pixels, lines: list[list[Seen]]) -> None:
    for line in lines:
        for word, after in zip(line, [*line[1:], line[-1]], strict=True):
            # Boxes are loose about where one word ends and the next starts.
            right = max(word.right, after.left) if after.left - word.right < 120 else word.right
            picture.erase(pixels, Box(word.left, word.top, right, word.bottom), 8)
