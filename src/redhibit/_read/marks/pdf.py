"""The comments, strike-outs and insertion marks that a PDF viewer's review tools lay on a page."""

import io
from collections.abc import Callable
from contextlib import closing
from ctypes import c_ushort
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit._model.marks import Mark, author_name

# Stamps and ink are signatures as often as not, and taking a shape away would bare what it covers.
_CHANGES = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_CARET)
_COMMENTS = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_FREETEXT)
_MAY_BEAR_COMMENTS = (raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_UNDERLINE, raw.FPDF_ANNOT_SQUIGGLY)


def sift_pdf(data: bytes, unwanted: Callable[[str], bool]) -> tuple[list[Mark], bytes | None]:
    """Every mark, and the file without those of the unwanted authors if it has any."""
    marks: list[Mark] = []
    with closing(pdfium.PdfDocument(data)) as document:
        for number in range(len(document)):
            try:
                page = document[number]
            except pdfium.PdfiumError:
                continue  # The reader has reported it, and took nothing from it.
            for index in reversed(range(raw.FPDFPage_GetAnnotCount(page.raw))):
                annotation = raw.FPDFPage_GetAnnot(page.raw, index)
                mark = _mark(annotation)
                raw.FPDFPage_CloseAnnot(annotation)
                if mark:
                    marks.append(mark)
                    if unwanted(mark.author):
                        raw.FPDFPage_RemoveAnnot(page.raw, index)
            page.close()
        if not any(unwanted(mark.author) for mark in marks):
            return marks, None
        output = io.BytesIO()
        document.save(output)
    return marks, output.getvalue()


def _mark(annotation: Any) -> Mark | None:
    kind = raw.FPDFAnnot_GetSubtype(annotation)
    if kind in _CHANGES:
        return Mark(author_name(_string(annotation, b"T")), "tracked change")
    if kind in _COMMENTS or (kind in _MAY_BEAR_COMMENTS and _string(annotation, b"Contents").strip()):
        return Mark(author_name(_string(annotation, b"T")), "comment")
    return None


def _string(annotation: Any, key: bytes) -> str:
    length = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    units = (c_ushort * (length // 2 + 1))()
    raw.FPDFAnnot_GetStringValue(annotation, key, units, length)
    return bytes(units).decode("utf-16-le", "replace").rstrip("\0")
