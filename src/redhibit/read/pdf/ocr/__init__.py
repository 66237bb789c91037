"""The pages that need OCR, read side by side into words and rules for the layout code of text pages."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import median

import numpy as np
import pypdfium2 as pdfium

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.read.pdf import integrity
from redhibit.read.pdf.arranging import even_sizes
from redhibit.read.pdf.furniture import leads_to, markup_margin
from redhibit.read.pdf.graphics import PDFIUM
from redhibit.read.pdf.layout import Box, Page, Word
from redhibit.read.pdf.ocr import picture
from redhibit.read.pdf.ocr.picture import SCALE, Pixels
from redhibit.read.pdf.ocr.reading import SURE, Recognised, Seen, TesseractError, read_picture
from redhibit.read.pdf.unread import is_scan, unread_pictures

_MOST_WORKERS = 6
"""Each holds up to 250 MB."""


def read_scans(name: str, document: pdfium.PdfDocument, pages: list[Page]) -> None:
    within(name, len(pages), integrity.PAGES_TO_OCR, "pages that need OCR")
    for page in pages:
        within(name, page.pixels, integrity.PIXELS_ON_A_PAGE, f"pixels on page {page.number}")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    failures: list[str] = []

    def read(page: Page) -> None:
        try:
            # A Tesseract that is broken or hangs would do so again on every page.
            if len(failures) < 3:
                _read(name, document, page)
                return
        except TesseractError as error:
            failures.append(str(error))
        page.ocr_failure = failures[-1]

    pool = ThreadPoolExecutor(min(cores, _MOST_WORKERS))
    try:
        list(pool.map(read, pages))
    finally:
        pool.shutdown(cancel_futures=True)


def _read(name: str, document: pdfium.PdfDocument, page: Page) -> None:
    whole = page.garbled or is_scan(page)
    try:
        with PDFIUM, closing(document[page.number - 1]) as source:
            pixels, scale = picture.render(source, None if whole else page.turn)
    except (pdfium.PdfiumError, ValueError) as error:
        raise InputError(f"{name}: is damaged: page {page.number} cannot be drawn") from error
    if not whole:
        _read_pictures(page, pixels, scale)
    elif (reading := read_picture(pixels, may_turn=True)) is None:
        page.pictures, page.drawn = [], False
    elif reading.legible:
        # The render shows any stamp that the text layer holds, so that layer would only repeat it.
        page.words, page.rules, page.sideways = [], [], []
        page.pictures, page.drawn, page.garbled = [], False, False
        page.height, page.width = (side / SCALE for side in reading.pixels.shape)
        _add(page, reading, SCALE)
    else:
        page.ocr_failure = "OCR found no legible English text"


def _read_pictures(page: Page, pixels: Pixels, scale: float) -> None:
    """A table or a clause pasted as a picture into a page of text."""
    boxes = unread_pictures(page)
    shown = np.full_like(pixels, 255)
    for box in boxes:
        picture.part(shown, box.scaled(scale))[:] = picture.part(pixels, box.scaled(scale))
    for word in page.words:
        box = Box(word.left, word.baseline - 0.8 * word.size, word.right, word.baseline + 0.25 * word.size)
        picture.erase(shown, box.scaled(scale), 2)
    reading = read_picture(shown, may_turn=False)
    if reading is not None and not reading.poor:
        page.pictures = [box for box in page.pictures if box not in boxes]
        _add(page, reading, scale)


def _add(page: Page, reading: Recognised, scale: float) -> None:
    words, rules, struck = _apply_rules(*_words_of(reading, scale))
    if margin := markup_margin(words, [], page):
        words, page.balloons = [word for word in words if not margin.holds(*word.middle)], True
        rules = [rule for rule in rules if not leads_to(margin, rule)]
    page.words += words
    page.rules += rules
    page.struck |= struck
    page.ocr, page.poorly_read = True, reading.poor
    unsure = (seen.text for line in reading.lines for seen in line if seen.confidence < SURE)
    page.unsure_figures = [text for text in unsure if sum(map(str.isdigit, text)) > len(text) / 3]
    even_sizes(words)


_SLIPS = [
    (re.compile(pattern), mended)
    for pattern, mended in (
        (r"^\|$", "I"),
        (r"^(?:xX|Xx)$", "X"),
        (r"(?<=[A-Za-z])\?(?=\d)", ""),
        (r"^[{\[]([a-z]{1,4})\)|^\(([a-z]{1,4})[}\]]", r"(\1\2)"),
        (r"(?<=\d)[Oo](?=[\d%])|(?<=\d[,.])O(?=[\dO])|(?<=\d0)O\b", "0"),
        (r"(?<=\b[ABH])[Il](?=00\b)|(?<=\d\.)l(?=\d|$)|^l(?=[.,]\d)|(?<=^[MPT])l\b", "1"),
        (r"^Al\b(?!-[A-Z][a-z])", "AI"),
        (r"\[[*“”\"'‘’°+«]*\*[*“”\"'‘’°+«]*[\]|)J]", "[***]"),
    )
]
_ROW_LABEL = re.compile(r"[A-Z]\d{1,2}")
_AS_LETTER, _AS_DIGIT = str.maketrans("$", "S"), str.maketrans("lISO", "1150")
_DUST = re.compile(r"[_—‘’'`~|.,:;=-]+")
_SHORT = frozenset("a an and as at be by if in is it no of on or to".split())
_WIDTHS = dict.fromkeys("ijltfrI", 0.6) | dict.fromkeys("mwMW", 1.6)
"""Against an ordinary small letter."""


def respelled(text: str) -> str:
    for slip, mended in _SLIPS:
        text = slip.sub(mended, text)
    return text


def mend_row_labels(firsts: list[Seen]) -> None:
    """Among "S1" and "S3" at the start of lines, "$2" is "S2"."""
    labels = [seen for seen in firsts if _ROW_LABEL.fullmatch(seen.text)]
    for seen in firsts:
        meant = seen.text[0].translate(_AS_LETTER).upper() + seen.text[1:].translate(_AS_DIGIT)
        if len(meant) == 2 and _ROW_LABEL.fullmatch(meant):
            siblings = sum(label.text[0] == meant[0] and abs(label.left - seen.left) < 20 for label in labels)
            if siblings > 1:
                seen.text = meant


def _is_dust(seen: Seen) -> bool:
    tiny = max(seen.right - seen.left, seen.bottom - seen.top) < 8
    return tiny or (seen.confidence < SURE and len(seen.text) > 1 and bool(_DUST.fullmatch(seen.text)))


def _respaced(pixels: Pixels, stretch: list[Seen], size: float) -> list[Seen]:
    space = median([after.left - before.right for before, after in pairwise(stretch)] or [0.3 * size])
    words: list[Seen] = []
    for seen in stretch:
        last = words[-1] if words else None
        if last and len(last.text) > 1 and last.text[-1] in "-@/" and seen.left - last.right < 0.6 * space:
            words[-1] = replace(last, text=last.text + seen.text, right=seen.right)
        else:
            words += _parted(pixels, seen, max(0.65 * space, 0.17 * size))
    return words


def _parted(pixels: Pixels, seen: Seen, space: float) -> list[Seen]:
    """ "Atleast" is two words if the ink has one gap as wide as a space, after or before a very short word."""
    if len(seen.text) < 3 or not seen.text.isalpha():
        return [seen]
    inked = np.flatnonzero(picture.ink(pixels[seen.top : seen.bottom, seen.left : seen.right]).any(axis=0))
    gaps = np.diff(inked) - 1
    if len(gaps) < 2 or gaps.max() < max(space, 1.6 * np.sort(gaps)[-2]):
        return [seen]
    end, start = (int(inked[gaps.argmax() + step]) for step in (0, 1))
    share = (end - inked[0]) / (inked[-1] - inked[0] - gaps.max())
    edges = list(accumulate(_WIDTHS.get(letter, 1.35 if letter.isupper() else 1.0) for letter in seen.text))
    cut = min(range(1, len(edges)), key=lambda at: abs(edges[at - 1] / edges[-1] - share))
    head, tail = seen.text[:cut], seen.text[cut:]
    # A loose box may take in a neighbour's letter, so the gap alone proves nothing.
    short = head.lower() in _SHORT or tail in _SHORT or (len(tail) == 1 and tail.isupper() and head[-1].islower())
    if not short or abs(edges[cut - 1] - share * edges[-1]) > 0.4:
        return [seen]
    return [replace(seen, text=head, right=seen.left + end), replace(seen, text=tail, left=seen.left + start)]


_TALL = re.compile(r"[A-Z0-9bdfhkl]")
_LETTER_HEIGHT, _X_HEIGHT = 0.72, 0.5
"""In font sizes."""
_LOWER = ((set("ij()"), _LETTER_HEIGHT), (set("t"), 0.62))
_BOLD = 1.22
"""How much thicker than the page's usual stroke."""


def _words_of(reading: Recognised, scale: float) -> tuple[list[Word], list[Box]]:
    """The words and rules, in points."""
    mend_row_labels([line[0] for line in reading.lines])
    stretches = [stretch for line in reading.lines for stretch in _stretches(line)]
    stretches = [kept for stretch in stretches if (kept := [seen for seen in stretch if not _is_dust(seen)])]
    sizes = [_size(stretch) for stretch in stretches]
    stretches = [_respaced(reading.pixels, stretch, size) for stretch, size in zip(stretches, sizes, strict=True)]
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
    down, across = np.nonzero(picture.ink(pixels[seen.top : seen.bottom, seen.left : seen.right]))
    if len(seen.text) > 2 or not len(down):
        return False
    height, width = int(np.ptp(down)) + 1, int(np.ptp(across)) + 1
    return 0.18 * size < height < 0.6 * size and 0.75 < width / height < 1.33 and len(down) > 0.68 * width * height


def _apply_rules(words: list[Word], rules: list[Box]) -> tuple[list[Word], list[Box], bool]:
    """The live words and the blanks, the rules that are left for tables, and whether anything was struck."""
    posts = [rule for rule in rules if rule.height]
    kept = list(posts)
    struck = False
    for rule in (rule for rule in rules if not rule.height):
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
