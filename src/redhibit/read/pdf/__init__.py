"""A PDF as a Document: words into lines, lines into paragraphs and table rows, without the page furniture."""

from collections import Counter, defaultdict

from redhibit.errors import InputError
from redhibit.model.document import Document
from redhibit.read.pdf.aligned_tables import take_banded_tables
from redhibit.read.pdf.blocks import build_blocks
from redhibit.read.pdf.columns import reading_order
from redhibit.read.pdf.furniture import drop_floating_furniture, drop_furniture, set_notes_aside
from redhibit.read.pdf.hyphens import Hyphens
from redhibit.read.pdf.layout import Line, Page
from redhibit.read.pdf.pages import load_pages
from redhibit.read.pdf.paragraphs import Typography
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
    from redhibit.read.pdf.images import image_as_pdf  # Pillow is slow to import.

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
