"""A photograph or a scan in a picture file, read as a PDF with a page for each frame."""

import io
import math
import warnings
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image, ImageOps, ImageSequence

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.model.document import Document
from redhibit.read.pdf import integrity, read_pdf
from redhibit.read.pdf.graphics import PDFIUM

_FORMATS = ("PNG", "JPEG", "TIFF")
_A4 = 595 * 842
_MOST_KEPT = 12_000_000
"""Pixels of a page. OCR gains nothing from more."""
_MOST_PAGES = 100
"""Every page is held unpacked until the PDF is written."""


def read_image(name: str, data: bytes) -> Document:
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
    return read_pdf(name, saved.getvalue())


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
