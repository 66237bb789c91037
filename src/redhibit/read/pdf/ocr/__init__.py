"""The pages that need OCR, read side by side into words and rules for the layout code of text pages."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from redhibit.read.pdf.arranging import arrange, even_sizes
from redhibit.read.pdf.furniture import leads_to, markup_margin, outside
from redhibit.read.pdf.layout import Box, Page
from redhibit.read.pdf.ocr import picture
from redhibit.read.pdf.ocr.picture import SCALE
from redhibit.read.pdf.ocr.reading import SURE, Recognised, read_picture
from redhibit.read.pdf.ocr.tesseract import Pixels, TesseractError
from redhibit.read.pdf.ocr.words import apply_rules, words_of
from redhibit.read.pdf.unread import is_scan, unread_pictures

_MOST_WORKERS = 6
"""Each holds up to 250 MB."""

Render = Callable[[Page, bool], tuple[Pixels, float]]
"""A page's pixels and their number to a point; turned as its text layer is, or as the file says."""


def read_scans(pages: list[Page], render: Render) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    failures: list[str] = []

    def read(page: Page) -> None:
        try:
            # A Tesseract that is broken or hangs would do so again on every page.
            if len(failures) < 3:
                (_read_page if page.garbled or is_scan(page) else _read_pictures)(page, render)
                return
        except TesseractError as error:
            failures.append(str(error))
        page.ocr_failure = failures[-1]

    pool = ThreadPoolExecutor(min(cores, _MOST_WORKERS))
    try:
        list(pool.map(read, pages))
    finally:
        pool.shutdown(cancel_futures=True)


def _read_page(page: Page, render: Render) -> None:
    pixels, scale = render(page, False)
    reading = read_picture(pixels, may_turn=True)
    if reading is None:
        page.pictures, page.drawn = [], False
    elif reading.legible:
        # The render shows any stamp that the text layer holds, so that layer would only repeat it.
        page.words, page.rules, page.notes, page.sideways = [], [], [], []
        page.pictures, page.drawn, page.garbled = [], False, False
        scale = SCALE
        page.height, page.width = (side / scale for side in reading.pixels.shape)
        _add(page, reading, scale)
    else:
        page.ocr_failure = "OCR found no legible English text"


def _read_pictures(page: Page, render: Render) -> None:
    """A table or a clause pasted as a picture into a page of text."""
    pixels, scale = render(page, True)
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
    words, rules, struck = apply_rules(*words_of(reading, scale))
    if margin := markup_margin(words, [], page.width, page.height):
        words, page.balloons = outside(margin, words), True
        rules = [rule for rule in rules if not leads_to(margin, rule)]
    page.words += words
    page.rules += rules
    page.struck |= struck
    page.ocr, page.poorly_read = True, reading.poor
    unsure = (seen.text for line in reading.lines for seen in line if seen.confidence < SURE)
    page.unsure_figures = [text for text in unsure if sum(map(str.isdigit, text)) > len(text) / 3]
    even_sizes(words)
    arrange(page)
