"""Tesseract's boxes as words with a size and a weight, which it does not give."""

import re
from statistics import median

import numpy as np

from redhibit.read.pdf.layout import Box, Word
from redhibit.read.pdf.ocr.reading import Recognised
from redhibit.read.pdf.ocr.spelling import is_dust, mend_row_labels, respaced, respelled
from redhibit.read.pdf.ocr.tesseract import Pixels, Seen

_TALL = re.compile(r"[A-Z0-9bdfhkl]")
_LETTER_HEIGHT, _X_HEIGHT = 0.72, 0.5
"""In font sizes."""
_LOWER = ((set("ij()"), _LETTER_HEIGHT), (set("t"), 0.62))
_BOLD = 1.22
"""How much thicker than the page's usual stroke."""


def words_of(reading: Recognised, scale: float) -> tuple[list[Word], list[Box]]:
    """The words and rules, in points."""
    mend_row_labels([line[0] for line in reading.lines])
    stretches = [stretch for line in reading.lines for stretch in _stretches(line)]
    stretches = [kept for stretch in stretches if (kept := [seen for seen in stretch if not is_dust(seen)])]
    sizes = [_size(stretch) for stretch in stretches]
    stretches = [respaced(reading.pixels, stretch, size) for stretch, size in zip(stretches, sizes, strict=True)]
    weights = [[_stroke(reading.pixels, seen) for seen in stretch] for stretch in stretches]
    usual = median([weight for row in weights for weight in row] or [1])
    words = []
    for stretch, size, row in zip(stretches, sizes, weights, strict=True):
        lengths = [len(seen.text) for seen in stretch]
        thin = any(weight < 1.1 * usual and length > 3 for weight, length in zip(row, lengths, strict=True))
        all_bold = not thin and float(np.average(row, weights=lengths)) > _BOLD * usual
        for index, (seen, weight) in enumerate(zip(stretch, row, strict=True)):
            text = "•" if not index and _is_bullet(reading.pixels, seen, size) else respelled(seen.text)
            right = min([seen.right, *(after.left - 0.2 * size for after in stretch[index + 1 : index + 2])])
            place = (value / scale for value in (seen.left, max(right, seen.left + 1), seen.baseline, size))
            left, right, baseline, points = place
            words.append(Word(text, left, right, baseline, points, all_bold or weight > _BOLD * usual))
    return words, [rule.scaled(1 / scale) for rule in reading.rules]


def _stretches(line: list[Seen]) -> list[list[Seen]]:
    """Cells and columns share a line, but not always a font."""
    stretches = [[line[0]]]
    for seen in line[1:]:
        if seen.left - stretches[-1][-1].right > 120:
            stretches.append([])
        stretches[-1].append(seen)
    return stretches


def _size(stretch: list[Seen]) -> float:
    tall = [(seen.baseline - seen.top) / _LETTER_HEIGHT for seen in stretch if _TALL.search(seen.text)]
    short = [
        (seen.baseline - seen.top) / next((height for letters, height in _LOWER if letters & set(seen.text)), _X_HEIGHT)
        for seen in stretch
        if any(map(str.isalpha, seen.text))
    ]
    return max(median(tall or short or [44.0]), 16.0)


def _stroke(pixels: Pixels, seen: Seen) -> float:
    """The mean thickness of the strokes: their area over their outline."""
    dark = 255 - pixels[max(seen.top - 2, 0) : seen.bottom + 2, max(seen.left - 2, 0) : seen.right + 2].astype(np.int32)
    outline = np.abs(np.diff(dark, axis=0)).sum() + np.abs(np.diff(dark, axis=1)).sum()
    return float(2 * dark.sum() / max(outline, 1))


def _is_bullet(pixels: Pixels, seen: Seen, size: float) -> bool:
    """Tesseract has no bullet, and gives "e", "¢" or "*" for one. No letter is a solid blob."""
    down, across = np.nonzero(pixels[seen.top : seen.bottom, seen.left : seen.right] < 150)
    if len(seen.text) > 2 or not len(down):
        return False
    height, width = int(np.ptp(down)) + 1, int(np.ptp(across)) + 1
    return 0.18 * size < height < 0.6 * size and 0.75 < width / height < 1.33 and len(down) > 0.68 * width * height


def apply_rules(words: list[Word], rules: list[Box]) -> tuple[list[Word], list[Box], bool]:
    """The live words and the blanks, the rules that are left for tables, and whether anything was struck."""
    posts = [rule for rule in rules if rule.height]
    kept = list(posts)
    struck = False
    for rule in rules:
        if rule.height:
            continue
        if any(post.meets(rule.grown(3)) for post in posts):
            kept.append(rule)
            continue
        near = [word for word in words if -0.45 * word.size < rule.top - word.baseline < 0.3 * word.size]
        over = [word for word in near if rule.left < word.middle[0] < rule.right]
        if near and all(rule.top < word.baseline - 0.15 * word.size for word in near):
            struck = True
            words = [word for word in words if word not in over]
        elif near and not over:
            words = [*words, Word("_" * 8, rule.left, rule.right, near[0].baseline, near[0].size)]
        elif not near and words and _is_in_cell(rule, posts):
            words = [*words, Word("_" * 8, rule.left, rule.right, rule.top - 1, median(word.size for word in words))]
        else:
            kept.append(rule)
    return words, kept, struck


def _is_in_cell(rule: Box, posts: list[Box]) -> bool:
    return len({post.left < rule.left for post in posts if post.top < rule.top < post.bottom}) == 2
