"""A PDF as a Document: words into lines, lines into paragraphs and table rows, without the page furniture."""

import io
import math
import warnings
from collections import Counter, defaultdict
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image, ImageOps, ImageSequence

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.model.document import Document
from redhibit.read.pdf import integrity
from redhibit.read.pdf.blocks import Hyphens, Typography, build_blocks
from redhibit.read.pdf.columns import reading_order
from redhibit.read.pdf.furniture import drop_floating_furniture, drop_furniture, set_notes_aside
from redhibit.read.pdf.layout import Line, Page
from redhibit.read.pdf.pages import PDFIUM, load_pages
from redhibit.read.pdf.tables import take_banded_tables
from redhibit.read.pdf.unread import reading_warnings, unread_warnings


def read_pdf(name: str, data: bytes) -> Document:
    pages, links, attached = load_pages(name, data)
    furniture = drop_furniture(pages)
    unread = unread_warnings(name, pages)
    size = _body_size(pages)
    furniture += drop_floating_furniture(pages, size)
    for page in pages:
        set_notes_aside(page, size)
        take_banded_tables(page)
    margins = _margins(pages)
    items = [item for page in pages for item in reading_order(page, margins[page.number])]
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


def read_image(name: str, data: bytes) -> Document:
    from redhibit.read.pdf import image_as_pdf  # Pillow is slow to import.

    return read_pdf(name, image_as_pdf(name, data))


def _body_size(pages: list[Page]) -> float:
    """Tables are often set smaller, so they count only where there is little else."""
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page.all_lines():
            sizes[round(line.size, 1)] += len(line.words)
        for line in page.lines:
            sizes[round(line.size, 1)] += 9 * len(line.words) * (not line.bold)
    return sizes.most_common(1)[0][0] if sizes else 10.0


def _margins(pages: list[Page]) -> dict[int, tuple[float, float]]:
    """Each page's text area. A page without full lines takes that of the other pages of its size."""
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    for page in pages:
        lines[round(page.width)] += page.lines
    usual = {width: _text_area(found, width) for width, found in lines.items()}
    margins = {}
    for page in pages:
        left, right = usual[round(page.width)]
        own_left, own_right = _text_area(page.lines, page.width)
        full = sum(line.right > own_right - 2 * line.size for line in page.lines)
        margins[page.number] = (left, right) if full < 5 or abs(own_right - right) < 12 else (own_left, own_right)
    return margins


def _text_area(lines: list[Line], width: float) -> tuple[float, float]:
    if not lines:
        return 0.0, max(width, 1.0)
    stray = len(lines) // 50
    left = sorted(line.left for line in lines)[stray]
    right = sorted(line.right for line in lines)[-1 - stray]
    if sum(line.right > right - 3 * line.size for line in lines) < 3:
        right = max(right, width - left)
    return left, max(right, left + 1)


_FORMATS = ("PNG", "JPEG", "TIFF")
_A4 = 595 * 842
_MOST_KEPT = 12_000_000
"""Pixels of a page. OCR gains nothing from more."""
_MOST_PAGES = 100
"""Every page is held unpacked until the PDF is written."""


def image_as_pdf(name: str, data: bytes) -> bytes:
    too_large = f"{name}: is too large a picture: the limit is {integrity.PIXELS_ON_A_PAGE:,} pixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            # A camera's JPEG may hold a preview as a second frame.
            total = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            within(name, total, _MOST_PAGES, "pages")
            with PDFIUM, closing(pdfium.PdfDocument.new()) as document:
                for _, frame in zip(range(total), ImageSequence.Iterator(image), strict=False):
                    if frame.width * frame.height > integrity.PIXELS_ON_A_PAGE:
                        raise InputError(too_large)
                    _add_page(document, _grey(frame), frame.info.get("dpi", (1, 1)))
                document.save(saved := io.BytesIO())
    except Image.DecompressionBombError as error:
        raise InputError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError) as error:
        raise InputError(f"{name}: is a damaged image") from error
    return saved.getvalue()


def _grey(frame: Image.Image) -> Image.Image:
    if frame.mode.startswith("I;16"):
        frame = frame.point(lambda value: value / 256)
    grey = frame.convert("L")
    if frame.has_transparency_data:
        grey.paste(255, mask=ImageOps.invert(frame.convert("LA").getchannel("A")))
    ImageOps.exif_transpose(grey, in_place=True)
    return grey.reduce(math.ceil(math.sqrt(grey.width * grey.height / _MOST_KEPT)))


def _add_page(document: pdfium.PdfDocument, grey: Image.Image, dpi: tuple[float, float]) -> None:
    across, down = map(float, dpi)
    if min(across, down) >= 96 and across != down:  # A fax's pixels are not square.
        width, height = grey.width / across, grey.height / down
    else:
        width, height = grey.size
    # Cameras and screenshots state no true size. A strip is taken to be as wide as a page.
    scale = min(math.sqrt(_A4 / (width * height)), 842 / width)
    with closing(document.new_page(width * scale, height * scale)) as page:
        picture = pdfium.PdfImage.new(document)
        with closing(pdfium.PdfBitmap.from_pil(grey)) as bitmap:
            picture.set_bitmap(bitmap)
        picture.set_matrix(pdfium.PdfMatrix().scale(width * scale, height * scale))
        page.insert_obj(picture)
        page.gen_content()
