"""Tables with fixed columns, a header that repeats on every page, and rows that stay whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, Twips
from docx.table import Table, _Cell

from redhibit.word.compose.text import Text, add_text

_HEADER_FILL = "E5E8EC"


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    fill: str | None = None
    """Six hex digits, such as "FDECEA"."""


Row = Sequence[Text | Cell]


def lay_out(table: Table, widths: Sequence[float], total_twips: int) -> None:
    table._tbl.tblStyle_val = "TableGrid"
    table.autofit = False
    for column, share in zip(table.columns, widths, strict=True):
        column.width = Twips(int(total_twips * share / sum(widths)))
    for width in table._tbl.tblPr.findall(qn("w:tblW")):
        width.set(qn("w:type"), "dxa")
        width.set(qn("w:w"), str(total_twips))


def add_row(
    table: Table, cells: Row, *, header: bool = False, keep_with_next: bool = False, height: int | None = None
) -> None:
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
