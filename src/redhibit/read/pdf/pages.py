"""A PDF's pages out of PDFium, as plain values."""

import io
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from statistics import median
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.errors import InputError
from redhibit.files import find_program
from redhibit.files.limits import within
from redhibit.model.document import Attached
from redhibit.model.marks import Mark
from redhibit.read.builder import web_addresses
from redhibit.read.pdf import integrity
from redhibit.read.pdf.annotations import attached_files, pinned_files, read_overlay, sift_page, web_links
from redhibit.read.pdf.arranging import arrange, even_sizes
from redhibit.read.pdf.layout import Page
from redhibit.read.pdf.ligatures import mend_ligatures
from redhibit.read.pdf.seeing import see_page
from redhibit.read.pdf.unread import NO_TESSERACT, needs_ocr

if TYPE_CHECKING:
    from redhibit.read.pdf.ocr.tesseract import Pixels

PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even across documents."""


def load_pages(name: str, data: bytes) -> tuple[list[Page], list[str], list[Attached]]:
    """The pages, the web addresses that they link to, and the files that come with them."""
    integrity.check_ending(name, data)
    if b"/Encrypt" not in data:
        integrity.check_streams(name, data)
    with PDFIUM:
        document = _open(name, data)
    try:
        with PDFIUM:
            pages, links, attached = _load_all(name, document)
        for page in mend_ligatures(pages):
            arrange(page)
        _recognise(name, document, [page for page in pages if needs_ocr(page)])
    finally:
        with PDFIUM:
            document.close()
    _match_sizes(pages)
    return pages, web_addresses(links), attached


def sift_pdf(data: bytes, unwanted: Callable[[str], bool]) -> tuple[list[Mark], bytes | None]:
    """Every review mark, and the file without those of the unwanted authors if it has any."""
    marks: list[Mark] = []
    with PDFIUM, closing(pdfium.PdfDocument(data)) as document:
        for number in range(len(document)):
            # The reader has reported a damaged page, and took nothing from it.
            with suppress(pdfium.PdfiumError), closing(document[number]) as page:
                marks += sift_page(page, unwanted)
        if not any(unwanted(mark.author) for mark in marks):
            return marks, None
        document.save(output := io.BytesIO())
    return marks, output.getvalue()


def _open(name: str, data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise InputError(f"{name}: is password-protected; save a copy without the password") from error
        raise InputError(f"{name}: is not a PDF, or is damaged") from error


def _load_all(name: str, document: pdfium.PdfDocument) -> tuple[list[Page], list[str], list[Attached]]:
    within(name, len(document), integrity.PAGES, "pages")
    pages: list[Page] = []
    links: list[str] = []
    pinned: list[pdfium.PdfAttachment] = []
    try:
        document.init_forms()
        for index in range(len(document)):
            with ExitStack() as opened:
                source = opened.enter_context(closing(document[index]))
                links += web_links(document, source)
                pinned += pinned_files(document, source)
                marks = read_overlay(document, source)
                if document.formenv and _flatten(source):
                    source.close()
                    source = opened.enter_context(closing(document[index]))
                pages.append(see_page(name, source, index + 1, marks))
    except pdfium.PdfiumError as error:
        raise InputError(f"{name}: is damaged: page {len(pages) + 1} cannot be read") from error
    try:
        return pages, links, attached_files(name, document, pinned)
    except (pdfium.PdfiumError, UnicodeError) as error:
        raise InputError(f"{name}: is damaged: its attachments cannot be read") from error


def _flatten(page: pdfium.PdfPage) -> bool:
    """What was typed into a form is page text once the page is flattened, in memory, and reloaded."""
    return bool(raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS)


def _recognise(name: str, document: pdfium.PdfDocument, pages: list[Page]) -> None:
    if not pages or not find_program("tesseract"):
        for page in pages:
            page.ocr_failure = NO_TESSERACT
        return
    within(name, len(pages), integrity.PAGES_TO_OCR, "pages that need OCR")
    for page in pages:
        within(name, page.pixels, integrity.PIXELS_ON_A_PAGE, f"pixels on page {page.number}")
    # NumPy and Pillow are slow to import, and most PDFs have no scan.
    from redhibit.read.pdf.ocr import read_scans
    from redhibit.read.pdf.ocr.picture import render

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
