"""A PDF's pages out of PDFium, as plain values."""

import math
import threading
from contextlib import ExitStack, closing
from statistics import median
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit._errors import InputError
from redhibit._files import find_program
from redhibit._read.pdf import limits
from redhibit._read.pdf.annotations import strike_comments, text_boxes, web_links
from redhibit._read.pdf.arranging import arrange, even_sizes
from redhibit._read.pdf.garbled import is_garbled
from redhibit._read.pdf.graphics import read_graphics
from redhibit._read.pdf.integrity import check_ending, check_streams
from redhibit._read.pdf.layout import Box, Page
from redhibit._read.pdf.text import TextLayer
from redhibit._read.pdf.unread import NO_TESSERACT, needs_ocr
from redhibit._read.pdf.white_text import Paper

if TYPE_CHECKING:
    from redhibit._read.pdf.ocr.tesseract import Pixels

PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even across documents."""


def load_pages(name: str, data: bytes) -> tuple[list[Page], list[str]]:
    """The pages, and the web addresses that they link to."""
    check_ending(name, data)
    if b"/Encrypt" not in data:
        check_streams(name, data)
    with PDFIUM:
        document = _open(name, data)
    try:
        with PDFIUM:
            pages, links = _load_all(name, document)
        _recognise(name, document, [page for page in pages if needs_ocr(page)])
    finally:
        with PDFIUM:
            document.close()
    _match_sizes(pages)
    return pages, [link for link in dict.fromkeys(links) if link.lower().startswith(("http:", "https:", "www."))]


def _open(name: str, data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise InputError(f"{name}: is password-protected; save a copy without the password") from error
        raise InputError(f"{name}: is not a PDF, or is damaged") from error


def _load_all(name: str, document: pdfium.PdfDocument) -> tuple[list[Page], list[str]]:
    limits.check(name, len(document), limits.PAGES, "pages")
    pages: list[Page] = []
    links: list[str] = []
    try:
        document.init_forms()
        for index in range(len(document)):
            with ExitStack() as opened:
                source = opened.enter_context(closing(document[index]))
                links += web_links(document, source)
                strikes, typed = strike_comments(source), text_boxes(source)
                if document.formenv and _flatten(source):
                    source.close()
                    source = opened.enter_context(closing(document[index]))
                page = _load(name, source, index + 1, strikes)
            if typed:
                shown = " ".join(word.text for word in page.words)
                page.text_boxes = [text for text in typed if text not in shown]
            pages.append(page)
    except pdfium.PdfiumError as error:
        raise InputError(f"{name}: is damaged: page {len(pages) + 1} cannot be read") from error
    return pages, links


def _flatten(page: pdfium.PdfPage) -> bool:
    """What was typed into a form is page text once the page is flattened, in memory, and reloaded."""
    return bool(raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS)


def _load(name: str, source: pdfium.PdfPage, number: int, strikes: list[Box]) -> Page:
    with closing(source.get_textpage()) as text_page:
        limits.check(name, text_page.count_chars(), limits.CHARACTERS_ON_A_PAGE, f"characters on page {number}")
        layer = TextLayer(source, text_page)
        graphics = read_graphics(source, layer.upright)
        paper = Paper(source, text_page) if graphics.pixels <= limits.PIXELS_ON_A_PAGE else None
        words = layer.words(graphics.rules, [Box(*layer.upright.on_rect(*box)) for box in strikes], paper)
    sides = (side for box in (*graphics.rules, *graphics.pictures) for side in box)
    places = (
        word.left + word.right + word.baseline + word.size for word in (*words, *layer.sideways, *layer.invisible)
    )
    if not math.isfinite(layer.width + layer.height + sum(sides) + sum(places)):
        raise InputError(f"{name}: is damaged: page {number} cannot be read")
    page = Page(number, layer.width, layer.height, pictures=graphics.pictures, drawn=graphics.drawn)
    page.struck, page.rules, page.turn, page.pixels = layer.struck, graphics.rules, layer.turn, graphics.pixels
    if layer.invisible:
        # Over a picture, invisible text is what a scanner's own OCR read. Elsewhere it is hidden from the signer.
        recognised = [word for word in layer.invisible if any(box.holds(*word.middle) for box in page.pictures)]
        page.ocr, page.hidden = bool(recognised), len(recognised) < len(layer.invisible)
        even_sizes(recognised)
        words += recognised
    page.hidden |= layer.white_on_white
    page.garbled = is_garbled(words)
    if not page.garbled:
        page.words, page.sideways = words, layer.sideways
        arrange(page)
    return page


def _recognise(name: str, document: pdfium.PdfDocument, pages: list[Page]) -> None:
    if not pages or not find_program("tesseract"):
        for page in pages:
            page.ocr_failure = NO_TESSERACT
        return
    limits.check(name, len(pages), limits.PAGES_TO_OCR, "pages that need OCR")
    for page in pages:
        limits.check(name, page.pixels, limits.PIXELS_ON_A_PAGE, f"pixels on page {page.number}")
    # NumPy and Pillow are slow to import, and most PDFs have no scan.
    from redhibit._read.pdf.ocr.rendering import render
    from redhibit._read.pdf.ocr.scans import read_scans

    def rendered(page: Page, as_text: bool) -> tuple["Pixels", float]:
        try:
            with PDFIUM, closing(document[page.number - 1]) as source:
                return render(source, page.turn if as_text else None)
        except (pdfium.PdfiumError, ValueError) as error:
            raise InputError(f"{name}: is damaged: page {page.number} cannot be drawn") from error

    read_scans(pages, rendered)


def _match_sizes(pages: list[Page]) -> None:
    """A paragraph runs on from one scanned page to the next only if both have the same size of type."""
    if scanned := [page for page in pages if page.ocr and page.words]:
        usual = median(word.size for page in pages for word in page.words)
        for page in scanned:
            even_sizes(page.words, usual)
            arrange(page)
