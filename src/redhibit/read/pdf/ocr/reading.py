"""A picture read by Tesseract: turned until it makes sense, then checked for print passed over. Units are pixels."""

import html
import os
import re
import subprocess
from dataclasses import dataclass

import numpy as np

from redhibit.files import find_program
from redhibit.read.pdf.layout import Box
from redhibit.read.pdf.ocr import picture
from redhibit.read.pdf.ocr.picture import Pixels

_TIMEOUT = 180
"""Seconds for one page, which takes about two."""
_BLOCK, _COLUMNS = 6, 3
"""Page segmentation modes. _BLOCK skips nothing; _COLUMNS may, but copes with lines that are out of step."""
SURE = 60
"""Tesseract's confidence in a word, out of 100, below which it is wrong about as often as right."""
_GOOD, _FAIR, _UPRIGHT = 0.95, 0.85, 0.55
"""Shares of a page's characters that are in sure words."""
_STRAY_INK = 700
"""In letter-sized squares: more than a few signatures and a logo take."""
_STRAY_LINE = 36
"""In the same squares: nearly three inches."""
_SPAN = re.compile(r"""<span class=['"](ocr\w+)['"][^>]*?title=['"]([^'"]*)['"][^>]*>(?:<(?:strong|em)>)*([^<]*)""")


class TesseractError(Exception):
    pass


@dataclass(slots=True)
class Seen:
    text: str
    left: int
    top: int
    right: int
    bottom: int
    baseline: float
    confidence: float


def _recognise(pixels: Pixels, mode: int) -> list[list[Seen]]:
    lines: list[list[Seen]] = []
    start, base, slope, turned = 0.0, 0.0, 0.0, False
    for kind, title, text in _SPAN.findall(_run(pixels, mode)):
        fields = {name: values for name, *values in map(str.split, title.split(";"))}
        left, top, right, bottom = map(int, fields["bbox"])
        if kind != "ocrx_word":
            slope, offset = map(float, fields.get("baseline", (0, 0)))
            start, base, turned = left, bottom + offset, "textangle" in fields
            lines.append([])
        elif lines and not turned and (word := "".join(html.unescape(text).split())):
            baseline = base + slope * ((left + right) / 2 - start)
            lines[-1].append(Seen(word, left, top, right, bottom, baseline, float(fields["x_wconf"][0])))
    return [line for line in lines if line]


def _run(pixels: Pixels, mode: int) -> str:
    command = [find_program("tesseract") or "tesseract", "stdin", "stdout"]
    command += ["-l", "eng", "--dpi", "300", "--psm", str(mode)]
    command += ["-c", "tessedit_create_hocr=1", "-c", "tessedit_do_invert=0"]
    image = b"P5 %d %d 255\n" % pixels.shape[::-1] + pixels.tobytes()
    # Pages run side by side, and Tesseract's own threads would only fight over the same cores.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(command, input=image, capture_output=True, timeout=_TIMEOUT, env=environment)
    except subprocess.TimeoutExpired as error:
        raise TesseractError(f"Tesseract took more than {_TIMEOUT} seconds") from error
    except OSError as error:
        raise TesseractError(f"Tesseract could not be started ({error.strerror})") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0][:200]
        raise TesseractError(f"Tesseract failed ({said or f'exit status {done.returncode}'})")
    return done.stdout.decode(errors="replace")


@dataclass(slots=True)
class Recognised:
    pixels: Pixels
    lines: list[list[Seen]]
    rules: list[Box]
    passed_over: bool = False
    """Some ink that looks like print gave no words."""

    def sure_characters(self) -> int:
        return sum(len(word.text) for line in self.lines for word in line if word.confidence >= SURE)

    @property
    def sure(self) -> float:
        return self.sure_characters() / max(sum(len(word.text) for line in self.lines for word in line), 1)

    @property
    def legible(self) -> bool:
        return self.sure >= _UPRIGHT and (self.sure_characters() > 10 or not self.passed_over)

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
        by_columns = Recognised(best.pixels, _recognise(best.pixels, _COLUMNS), best.rules)
        best = max(best, by_columns, key=Recognised.sure_characters)
    if best.legible:
        _read_leftovers(best)
        # Blurred lines of print can pass for rules, and so leave no ink behind.
        best.passed_over |= picture.inked_area(pixels) > 100 + 20 * best.sure_characters()
    return best


def _upright(pixels: Pixels) -> Recognised:
    slants = [picture.slant(pixels), picture.slant(np.rot90(pixels))]
    tried = []
    for quarters in (1, 3, 0, 2) if slants[1][1] > 1.5 * slants[0][1] else (0, 2, 1, 3):
        turned = np.ascontiguousarray(np.rot90(pixels, quarters))
        tried.append(_read(picture.level(turned, slants[quarters % 2][0])))
        if tried[-1].legible:
            return tried[-1]
    return max(tried, key=Recognised.sure_characters)


def _read(pixels: Pixels) -> Recognised:
    pixels, rules = picture.lift_rules(pixels)
    return Recognised(pixels, _recognise(pixels, _BLOCK), rules)


def _read_leftovers(reading: Recognised) -> None:
    """Tesseract drops what does not fit its idea of the page, such as a lone figure in a cell, and does not say so."""
    rest = reading.pixels.copy()
    _erase_words(rest, reading.lines)
    if picture.inked_area(rest) >= 2:
        found = ([word for word in line if _is_print(word)] for line in _recognise(rest, _BLOCK))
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
