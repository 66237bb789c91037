"""Which pages need OCR, and warnings about what could not be read, in whole or in part."""

import re
from collections import defaultdict
from itertools import groupby
from textwrap import shorten

from redhibit.read.builder import abridged
from redhibit.read.pdf.layout import SCANNED, Box, Page, Word
from redhibit.word.legibility import could_hold_text

NO_TESSERACT = "install Tesseract for OCR (apt install tesseract-ocr, brew install tesseract, or its Windows installer)"

_FEW_WORDS = 25
"""A scan may still carry a stamp, a Bates number or a heading as text."""
_MARGIN = 0.1
_MOST_FIGURES = 12
_MOST_BOXES = 5
_COMMON = re.compile(r"\b(?:the|of|and|to|in|or|for|is|by|de|la|der|und|di|en|och|og|na|ve|ja)\b", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"(?<!\S)[^\s\d]{4,}(?!\S)")
_LATIN = re.compile(r"[a-zà-ɏ]")
_FREQUENT = "etaoinsr"
"""About six letters in ten, in any language written in this alphabet; three in ten by chance."""


def unread_warnings(name: str, pages: list[Page]) -> list[str]:
    causes: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for page in pages:
        if page.garbled:
            message = "{} could not be read: the text is garbled"
        elif is_scan(page):
            message = "{} could not be read: no text layer (a scan or an image)"
        elif unread_pictures(page):
            message = "a picture on {} could not be read; any terms in it were not checked"
        elif page.poorly_read:
            message = "OCR could read only part of {}; get a better scan or the original file"
        elif any("\ufffd" in word.text and len(word.text) > 1 for word in page.words):
            message = "some characters on {} are garbled, and show as \ufffd"
        elif page.misspelt:
            message = "some words on {} are garbled: letter pairs such as ti and ft are lost; ask for the Word file"
        else:
            continue
        causes[message, page.ocr_failure].append(page.number)
    return [
        f"{name}: {message.format(_listed(numbers))}" + (f"; {failure}" if failure else "")
        for (message, failure), numbers in causes.items()
    ]


def reading_warnings(name: str, pages: list[Page]) -> list[str]:
    unsure = abridged(
        [f"{figure} (page {page.number})" for page in pages for figure in page.unsure_figures], _MOST_FIGURES
    )
    typed = abridged(
        [f"“{shorten(text, 120, placeholder='…')}”" for page in pages for text in page.text_boxes], _MOST_BOXES
    )
    advice = "check quotes and figures against the page" + (f", above all {unsure}" if unsure else "")
    causes = (
        ([page.number for page in pages if page.ocr], "text on ", f" was read by OCR; {advice}"),
        ([page.number for page in pages if page.struck], "struck-through text on ", " was left out"),
        ([page.number for page in pages if page.hidden], "hidden text on ", " was left out"),
        ([page.number for page in pages if page.covered], "covered or blacked-out text on ", " was left out"),
        (
            [page.number for page in pages if page.balloons],
            "the markup balloons on ",
            " (deletions and comments) were left out; the insertions are read as text, though they may not be agreed",
        ),
        ([page.number for page in pages if page.text_boxes], "text boxes added on ", f" were not checked: {typed}"),
    )
    return [f"{name}: {before}{_listed(numbers)}{after}" for numbers, before, after in causes if numbers]


def is_garbled(words: list[Word]) -> bool:
    text = " ".join([word.text for word in words])
    characters = len(text) - len(words)
    if characters <= 40:
        return False
    if text.count("\ufffd") > 0.15 * characters:
        return True
    if len(_COMMON.findall(text, 0, 400)) > 2 or len(_COMMON.findall(text)) > len(words) / 50:
        return False
    # A parts list has no little words either, but it has the usual letters.
    letters = _LATIN.findall("".join(_PLAIN_WORD.findall(text)).lower())
    return len(letters) > max(100, characters / 2) and sum(map(letters.count, _FREQUENT)) < 0.42 * len(letters)


def is_scan(page: Page) -> bool:
    covered, sheet = _covered(page), Box(0, 0, page.width, page.height)
    return not page.ocr and (
        (covered > SCANNED and _words_in(sheet, page) < _FEW_WORDS)
        or (page.drawn and not _words_in(sheet, page))
        or (not page.words and covered > 0.05)
    )


def unread_pictures(page: Page) -> list[Box]:
    """Those without text over them, as a background has, or a scan that the scanner recognised."""
    if page.ocr and _covered(page) > SCANNED:
        return []
    large = [box for box in page.pictures if could_hold_text(box.width, box.height)]
    return [box for box in large if _words_in(box, page) < _FEW_WORDS]


def _covered(page: Page) -> float:
    # Scanners often cut a page into strips.
    return sum(picture.area for picture in page.pictures) / max(page.width * page.height, 1)


def _words_in(box: Box, page: Page) -> int:
    """Not counting the margins, where courts and signing services stamp whole sentences on a scan."""
    top, bottom = _MARGIN * page.height, (1 - _MARGIN) * page.height
    return sum(top < word.baseline < bottom and box.holds(*word.middle) for word in page.words)


def _listed(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' if len(numbers) > 1 else ''} {ranges}"
