"""The comments, strike-outs and insertion marks that a PDF viewer's review tools lay on a page."""

import io
from collections.abc import Callable
from contextlib import closing
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.model.marks import Mark, author_name
from redhibit.read.pdf.annotations import pen_runs, string_of
from redhibit.read.pdf.graphics import straight_strokes

# A stamp or a curved stroke is a signature as often as not, and taking a shape away would bare what it covers.
_CHANGES = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_CARET)
_PENS = (raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_POLYLINE)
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
    # A straight line of a pen can strike words out.
    if kind in _CHANGES or (kind in _PENS and any(any(straight_strokes(run)) for run in pen_runs(annotation) if run)):
        return Mark(author_name(string_of(annotation, b"T")), "tracked change")
    if kind in _COMMENTS or (kind in _MAY_BEAR_COMMENTS and string_of(annotation, b"Contents")):
        return Mark(author_name(string_of(annotation, b"T")), "comment")
    return None
