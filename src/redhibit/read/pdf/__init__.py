"""A PDF as a Document: words into lines, lines into paragraphs and table rows, without the page furniture."""

from collections import Counter
from contextlib import ExitStack, closing
from statistics import median

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.errors import InputError
from redhibit.files import find_program
from redhibit.files.limits import within
from redhibit.model.document import Attached, Document
from redhibit.read.builder import web_addresses
from redhibit.read.pdf import integrity
from redhibit.read.pdf.annotations import attached_files, pinned_files, read_overlay, web_links
from redhibit.read.pdf.arranging import arrange, even_sizes, reading_order
from redhibit.read.pdf.blocks import Hyphens, Typography, build_blocks
from redhibit.read.pdf.furniture import drop_floating_furniture, drop_furniture, set_notes_aside
from redhibit.read.pdf.graphics import PDFIUM
from redhibit.read.pdf.layout import Line, Page
from redhibit.read.pdf.ligatures import mend_ligatures
from redhibit.read.pdf.seeing import see_page
from redhibit.read.pdf.tables import take_banded_tables
from redhibit.read.pdf.unread import NO_TESSERACT, is_scan, reading_warnings, unread_pictures, unread_warnings


def read_pdf(name: str, data: bytes) -> Document:
    pages, links, attached = _load_pages(name, data)
    for page in pages:
        arrange(page)
    furniture = drop_furniture(pages)
    unread = unread_warnings(name, pages)
    size = _body_size(pages)
    furniture += drop_floating_furniture(pages, size)
    for page in pages:
        set_notes_aside(page, size)
        take_banded_tables(page)
    items = reading_order(pages)
    lines = [item for item in items if isinstance(item, Line)]
    in_cells = [line for item in items if not isinstance(item, Line) for line in item.lines]
    notes = [line for page in pages for line in page.notes]
    blocks = build_blocks(items, notes, Typography.of(size, lines + in_cells), Hyphens(lines + in_cells + notes))
    if unread and not attached and not any(map(str.isalpha, "".join(block.text for block in blocks))):
        raise InputError(unread[0])
    warnings = unread + reading_warnings(name, pages)
    ocr = frozenset(page.number for page in pages if page.ocr)
    document = Document(name, "pdf", blocks, warnings=warnings, unread=bool(unread), links=links, ocr_pages=ocr)
    document.attached, document.margins = attached, list(dict.fromkeys(filter(None, furniture)))
    document.printed_markup = any(page.balloons for page in pages)
    return document


def _body_size(pages: list[Page]) -> float:
    """Tables are often set smaller, so they count only where there is little else."""
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page.all_lines():
            sizes[round(line.size, 1)] += len(line.words)
        for line in page.lines:
            sizes[round(line.size, 1)] += 9 * len(line.words) * (not line.bold)
    return sizes.most_common(1)[0][0] if sizes else 10.0


def _load_pages(name: str, data: bytes) -> tuple[list[Page], list[str], list[Attached]]:
    """The pages, the web addresses that they link to, and the files that come with them."""
    integrity.check(name, data)
    try:
        with PDFIUM:
            document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise InputError(f"{name}: is password-protected; save a copy without the password") from error
        raise InputError(f"{name}: is not a PDF, or is damaged") from error
    try:
        with PDFIUM:
            pages, links, attached = _load_all(name, document)
        mend_ligatures(pages)
        _recognise(name, document, pages)
    finally:
        with PDFIUM:
            document.close()
    return pages, web_addresses(links), attached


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
                # What was typed into a form is page text once the page is flattened, in memory, and reloaded.
                if document.formenv and raw.FPDFPage_Flatten(source.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
                    source.close()
                    source = opened.enter_context(closing(document[index]))
                pages.append(see_page(name, source, index + 1, marks))
    except pdfium.PdfiumError as error:
        raise InputError(f"{name}: is damaged: page {len(pages) + 1} cannot be read") from error
    try:
        return pages, links, attached_files(name, document, pinned)
    except (pdfium.PdfiumError, UnicodeError) as error:
        raise InputError(f"{name}: is damaged: its attachments cannot be read") from error


def _recognise(name: str, document: pdfium.PdfDocument, pages: list[Page]) -> None:
    scans = [page for page in pages if page.garbled or is_scan(page) or unread_pictures(page)]
    if scans and find_program("tesseract"):
        from redhibit.read.pdf.ocr import read_scans  # NumPy and Pillow are slow to import, and most PDFs have no scan.

        read_scans(name, document, scans)
    else:
        for page in scans:
            page.ocr_failure = NO_TESSERACT
    # A paragraph runs on from one scanned page to the next only if both have the same size of type.
    if recognised := [word for page in pages if page.ocr for word in page.words]:
        even_sizes(recognised, median(word.size for page in pages for word in page.words))
