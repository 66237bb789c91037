"""A PowerPoint deck: slide by slide, with its tables and speaker's notes. A deck binds nobody."""

import io
import re
from collections.abc import Iterable
from typing import Any

from pptx import Presentation
from pptx.oxml.ns import qn
from pptx.shapes.group import GroupShape
from pptx.slide import Slide

from redhibit.errors import InputError
from redhibit.model.document import Block, Cell, Document, Span
from redhibit.model.symbols import raised
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.word import MC

_FURNITURE = {"sldNum", "dt", "sldImg", "hdr"}
_TITLES = {"title", "ctrTitle"}
_SMALLEST_PICTURE = 2 * 914_400
"""Two inches. Anything smaller both ways is a logo or an icon."""


def read_slides(name: str, data: bytes) -> Document:
    reading = DocumentBuilder(name)
    hidden = []
    try:
        for page, slide in enumerate(Presentation(io.BytesIO(data)).slides, 1):
            if slide.element.get("show") in ("0", "false"):
                hidden.append(str(page))
            else:
                _SlideReader(reading, slide, page).read()
    except Exception as error:  # python-pptx has no error of its own for a damaged part.
        raise InputError(f"{name}: is damaged, or is not a PowerPoint deck; save it as .pptx or .pdf") from error
    document = reading.document("pptx")
    document.informal = True
    if hidden:
        document.warnings.append(f"{name}: hidden slides were left out: {', '.join(hidden)}")
    return document


def _role(shape: Any) -> str | None:
    return next(iter(shape.element.xpath("./*/p:nvPr/p:ph/@type")), None)


class _SlideReader:
    def __init__(self, reading: DocumentBuilder, slide: Slide, page: int) -> None:
        self.reading, self.slide, self.page = reading, slide, page

    def read(self) -> None:
        self._add_shapes(self.slide.shapes)
        # python-pptx does not list a shape that holds an equation.
        for choice in self.slide.element.iter(MC + "Choice"):
            self._add_text(choice)
        if self.slide.has_notes_slide:
            self._add_shapes(self.slide.notes_slide.shapes)
        for link in self.slide.part.rels.values():
            if link.is_external and link.reltype.endswith("/hyperlink"):
                self.reading.note_link(link.target_ref)

    def _add_shapes(self, shapes: Iterable[Any]) -> None:
        """Shapes are stored in the order they were drawn, which is seldom the order they are read in."""
        for shape in sorted(shapes, key=lambda each: (_role(each) not in _TITLES, each.top or 0, each.left or 0)):
            if _role(shape) in _FURNITURE:
                continue
            if shape.element.xpath("./*/p:cNvPr[@hidden='1' or @hidden='true']"):
                self.reading.hidden_text = True
            elif isinstance(shape, GroupShape):
                self._add_shapes(shape.shapes)
            elif getattr(shape, "has_table", False):
                self._add_table(shape.table)
            elif shape.has_text_frame:
                for block in self._add_text(shape.element):
                    if _role(shape) in _TITLES:
                        block.kind, block.level = "heading", 0
            elif shape.element.tag != qn("p:cxnSp") and max(shape.width or 0, shape.height or 0) > _SMALLEST_PICTURE:
                self.reading.note_image("", f"{shape.name} on slide {self.page}")

    def _add_table(self, table: Any) -> None:
        number = self.reading.new_table()
        for row, cells in enumerate(table.rows):
            for column, cell in enumerate(cells.cells):
                if not cell.is_spanned:
                    place = Cell(number, row, column, cell.span_height, cell.span_width, table.first_row and not row)
                    for block in self._add_text(cell._tc):
                        block.cell = place

    def _add_text(self, holder: Any) -> list[Block]:
        blocks = []
        for element in holder.iter(qn("a:p")):
            paragraph = Paragraph()
            for piece in element.iter(qn("a:t"), qn("a:br")):
                look = piece.getparent().find(qn("a:rPr"))
                if look is not None and look.get("strike", "noStrike") != "noStrike":
                    self.reading.struck_text = True
                elif look is not None and re.match("[1-9]", look.get("baseline", "")):
                    paragraph.add(raised(piece.text or " "), None)
                else:
                    paragraph.add(piece.text or "" if piece.tag == qn("a:t") else " ", None)
            if paragraph:
                text = paragraph.block().text
                blocks.append(Block(text, [Span(0, len(text), page=self.page)]))
        self.reading.blocks += blocks
        return blocks
