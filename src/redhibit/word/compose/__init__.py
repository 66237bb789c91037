"""A small kit for writing Word documents: real styles, automatic numbering, and text that stays text."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count, islice
from typing import TypeVar, cast

import docx
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.oxml.table import CT_Tbl
from docx.oxml.text.paragraph import CT_P
from docx.shared import Cm, Pt, Twips
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from redhibit.word.compose.figure import Box, Figure, Line, figure_run
from redhibit.word.compose.reference import (
    CLAUSE_LEVELS,
    Paper,
    Reference,
    add_margin,
    empty_document,
    load_reference,
    plain_house,
)
from redhibit.word.compose.text import Run, Text, add_text, xml_safe

__all__ = ["Box", "Cell", "Figure", "Line", "Paper", "Reference", "Run", "Text", "WordDocument", "load_reference"]

_Block = TypeVar("_Block", CT_P, CT_Tbl)

_PROPERTY_LIMIT = 255
_PAGE_FIELD = re.compile(rb'(?:instrText[^>]*>|instr=")\s*PAGE\b')
_HEADER_FILL = "E5E8EC"


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    fill: str | None = None
    """Six hex digits, such as "FDECEA"."""


Row = Sequence[Text | Cell]


class WordDocument:
    """Each method appends. Levels count from 1. A newline in any text is a line break."""

    def __init__(
        self,
        title: str,
        *,
        paper: Paper = "Letter",
        header: Text = "",
        footer: Text = "",
        reference: Reference | None = None,
        in_parts: bool = False,
        landscape: bool = False,
    ) -> None:
        """`title` goes to the file's properties only. The page number stands to the right of `footer`.

        A `reference` decides the paper. `in_parts` is for a document that will call `start_part`.
        """
        house = reference.house if reference else plain_house(paper, landscape=landscape)
        self._document = docx.Document(empty_document(house))
        self._width = house.page.text_width
        self._reference = reference
        self._in_parts = in_parts
        self._drawing_ids = count(1)
        self._clause_list: int | None = None
        self._bookmarks = 0
        self._break_pending = False
        properties = self._document.core_properties
        properties.title = xml_safe(title)[:_PROPERTY_LIMIT]
        properties.last_modified_by = ""
        properties.created = properties.modified = datetime.now(UTC)
        section = self._document.sections[0]
        for margin in reference.margins if reference else ():
            if margin.side == "header":
                add_margin(section, margin, self._drawing_ids, pages_restart=in_parts)
        if header:
            add_text(section.header.paragraphs[0], header)
        self._add_footer(footer)

    def start_part(self, heading: Text, *, bookmark: str, footer: Text) -> None:
        """A new page with its own footer, from which pages and clauses count from 1 again."""
        last = self._document.element.body.sectPr.getprevious()
        section = self._document.add_section()
        # The paragraph that carries the break could spill onto a page of its own.
        carrier = section._sectPr.getprevious()
        if last is not None and last.tag == qn("w:p"):
            last.get_or_add_pPr()._insert_sectPr(carrier.pPr.sectPr)
            carrier.getparent().remove(carrier)
        if section._sectPr.find(qn("w:pgNumType")) is None:
            section._sectPr.pgMar.addnext(OxmlElement("w:pgNumType", {qn("w:start"): "1"}))
        self._add_footer(footer)
        restarted = self._document.part.numbering_part.element.add_num(1)
        restarted.add_lvlOverride(0).add_startOverride(1)
        self._clause_list = restarted.numId
        self._mark(self._add("Heading1", heading), bookmark)

    def contents(self, heading: str, entries: Mapping[str, str]) -> None:
        """A contents field over the parts, which already shows `entries`: the heading at each bookmark."""
        self._add("TOCHeading", heading)
        lines = [self._add("TOC1", text) for text in entries.values()]
        for line, bookmark in zip(lines, entries, strict=True):
            link = OxmlElement("w:hyperlink", {qn("w:anchor"): bookmark})
            link.extend(line._p.r_lst)
            line._p.append(link)
        instruction = OxmlElement("w:instrText", {qn("xml:space"): "preserve"})
        instruction.text = r' TOC \o "1-1" \n \h \z '
        begin, separate, end = (
            OxmlElement("w:fldChar", {qn("w:fldCharType"): mark}) for mark in ("begin", "separate", "end")
        )
        for place, item in enumerate((begin, instruction, separate), 1):
            run = OxmlElement("w:r")
            run.append(item)
            lines[0]._p.insert(place, run)
        # In a paragraph of its own, so that updating the field cannot take the section break with it.
        self._add("TableGap", "").add_run()._r.append(end)

    def figure(self, figure: Figure, caption: Text) -> None:
        first_id, *_ = islice(self._drawing_ids, len(figure.shapes) + 1)
        paragraph = self._add("FigureText", "", keep_with_next=True)
        paragraph._p.append(parse_xml(figure_run(figure, first_id, self._width / 20)))
        self._add("Caption", caption)

    def title(self, text: Text) -> None:
        self._add("Title", text)

    def subtitle(self, text: Text) -> None:
        self._add("Subtitle", text)

    def heading(self, text: Text, level: int = 1) -> None:
        self._add(_level_style("Heading", level, 3), text)

    def paragraph(self, text: Text, *, keep_with_next: bool = False, inset: bool = False) -> None:
        paragraph = self._add(None, text, keep_with_next)
        if inset:
            paragraph.paragraph_format.left_indent = Cm(1)

    def note(self, text: Text, *, keep_with_next: bool = False) -> None:
        """Small grey print."""
        self._add("Note", text, keep_with_next)

    def quote(self, text: Text) -> None:
        self._add("Quote", text)

    def bullet(self, text: Text) -> None:
        self._add("Bullet1", text)

    def clause(self, text: Text, level: int = 1, *, bookmark: str | None = None, keep_with_next: bool = False) -> None:
        """Word numbers the levels 1., 1.1, (a) and (i). Level 1 is a heading. A REF field can cite `bookmark`."""
        paragraph = self._add(_level_style("Clause", level, CLAUSE_LEVELS), text, keep_with_next)
        if self._clause_list:
            numbering = OxmlElement("w:numPr")
            for name, number in (("w:ilvl", level - 1), ("w:numId", self._clause_list)):
                numbering.append(OxmlElement(name, {qn("w:val"): str(number)}))
            paragraph._p.get_or_add_pPr().append(numbering)
        if bookmark:
            self._mark(paragraph, bookmark)

    def table(
        self,
        header: Row | None,
        rows: Sequence[Row],
        widths: Sequence[float] | None = None,
        *,
        keep_together: bool = False,
        row_height: int | None = None,
    ) -> None:
        """`widths` are shares of the page's width, such as (1, 3). `row_height` is a minimum, in points."""
        if not header and not rows:
            return
        if self._break_pending:
            self._add("TableGap", "")
        columns = len(header or rows[0])
        table = Table(self._append(CT_Tbl.new_tbl(0, columns, Twips(self._width))), self._document)
        table._tbl.tblStyle_val = "TableGrid"
        table.autofit = False
        shares = widths or [1] * columns
        for column, share in zip(table.columns, shares, strict=True):
            column.width = Twips(int(self._width * share / sum(shares)))
        for width in table._tbl.tblPr.findall(qn("w:tblW")):
            width.attrib.update({qn("w:type"): "dxa", qn("w:w"): str(self._width)})
        if header:
            _add_row(table, header, header=True)
        for number, row in enumerate(rows, 1):
            _add_row(table, row, keep_with_next=keep_together and number < len(rows), height=row_height)
        # Word joins tables that touch, and a table has no space after it.
        self._add("TableGap", "")

    def page_break(self) -> None:
        """Starts what comes next on a new page, and so never leaves an empty one."""
        self._break_pending = True

    def to_bytes(self) -> bytes:
        output = io.BytesIO()
        self._document.save(output)
        return output.getvalue()

    def _add_footer(self, text: Text) -> None:
        section = self._document.sections[-1]
        margins = self._reference.margins if self._reference else ()
        for margin in margins:
            if margin.side == "footer":
                add_margin(section, margin, self._drawing_ids, pages_restart=self._in_parts)
        usual = [margin for margin in margins if margin.pages == "default"]
        if any(margin.side == "footer" for margin in usual):
            line = section.footer.add_paragraph()
        else:
            section.footer.is_linked_to_previous = False
            line = section.footer.paragraphs[0]
        if self._reference:
            line._p.style = "PageLine"
        add_text(line, text)
        if not any(_PAGE_FIELD.search(margin.xml) for margin in usual):
            total: list[str | Run] = [] if self._in_parts else [" of ", Run("1", field="NUMPAGES")]
            add_text(line, ["\tPage ", Run("1", field="PAGE"), *total])

    def _mark(self, paragraph: Paragraph, bookmark: str) -> None:
        self._bookmarks += 1
        key = {qn("w:id"): str(self._bookmarks)}
        paragraph._p.insert(1, OxmlElement("w:bookmarkStart", {**key, qn("w:name"): bookmark}))
        paragraph._p.append(OxmlElement("w:bookmarkEnd", key))

    def _append(self, element: _Block) -> _Block:
        """python-docx looks for the end from the start each time, which is slow in a long document."""
        self._document.element.body[-1].addprevious(element)
        return element

    def _add(self, style_id: str | None, text: Text, keep_with_next: bool = False) -> Paragraph:
        paragraph = Paragraph(self._append(cast(CT_P, OxmlElement("w:p"))), self._document)
        if style_id:
            paragraph._p.style = style_id
        if keep_with_next:
            paragraph.paragraph_format.keep_with_next = True
        if self._break_pending:
            paragraph.paragraph_format.page_break_before = True
            self._break_pending = False
        add_text(paragraph, text)
        return paragraph


def _level_style(family: str, level: int, deepest: int) -> str:
    if not 1 <= level <= deepest:
        raise ValueError(f"{family} levels run from 1 to {deepest}, not {level}")
    return f"{family}{level}"


def _add_row(
    table: Table, cells: Row, *, header: bool = False, keep_with_next: bool = False, height: int | None = None
) -> None:
    """A row stays whole, and a header repeats on every page."""
    row = table.add_row()  # type: ignore[no-untyped-call]
    properties = row._tr.get_or_add_trPr()
    properties.append(OxmlElement("w:cantSplit"))
    if height:
        row.height = Pt(height)
    if header:
        properties.append(OxmlElement("w:tblHeader"))
    for element, content in zip(row._tr.tc_lst, cells, strict=True):
        cell = content if isinstance(content, Cell) else Cell(content)
        if fill := cell.fill or (_HEADER_FILL if header else None):
            shading = {qn("w:val"): "clear", qn("w:color"): "auto", qn("w:fill"): fill}
            element.get_or_add_tcPr().append(OxmlElement("w:shd", shading))
        paragraph = _Cell(element, table).paragraphs[0]
        paragraph._p.style = "TableHeading" if header else "TableText"
        if keep_with_next:
            paragraph.paragraph_format.keep_with_next = True
        add_text(paragraph, cell.text)
