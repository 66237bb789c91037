"""The Word comparison: rejecting every change gives OLD's text, and accepting them all gives NEW's."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import groupby

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from lxml import etree

from redhibit.negotiate.align import Alignment
from redhibit.negotiate.blackline import Fate, Line, Piece, blackline
from redhibit.negotiate.units import OFF_THE_BODY
from redhibit.word.compose import WordDocument
from redhibit.word.compose.text import xml_safe
from redhibit.word.edit.tracking import Tracker
from redhibit.word.markup import XML_SPACE, Element, W, add

AUTHOR = "Redhibit comparison"
_TAG = {"removed": "del", "added": "ins"}
_WIDTH = 9000


def comparison_docx(alignments: Sequence[Alignment]) -> bytes:
    """Each file of a packet starts a new page."""
    document = docx.Document(io.BytesIO(WordDocument("Comparison").to_bytes()))
    section, body = document.sections[0], document.element.body
    files = [list(blackline(alignment)) for alignment in alignments]
    writer = _Writer()
    for number, pieces in enumerate(files):
        if number:
            add(add(add(body, "p"), "r"), "br", type="page")
        writer.story(body, [p for p in pieces if p.unit.place not in OFF_THE_BODY])
    # Word cannot remove the last paragraph mark of a story.
    add(body, "p")
    body.append(body.sectPr)
    for side, margin in (("header", section.header), ("footer", section.footer)):
        own = [piece for pieces in files for piece in pieces if piece.unit.place == side]
        if own:
            margin.is_linked_to_previous = False
        if own or side == "footer":
            # The house page number would be text that neither version has.
            margin._element[:] = []
            writer.story(margin._element, {(piece.fate, piece.cells): piece for piece in own}.values())
            add(margin._element, "p")
    if len(writer.notes):
        xml = etree.tostring(writer.notes, xml_declaration=True, encoding="UTF-8", standalone=True)
        part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package)
        document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


class _Writer:
    def __init__(self) -> None:
        self.notes = etree.Element(W + "footnotes", nsmap={"w": W[1:-1]})
        self._tracker = Tracker(AUTHOR, datetime.now(UTC), ())
        self._last: Element | None = None

    def story(self, parent: Element, pieces: Iterable[Piece]) -> None:
        for is_table, group in groupby(pieces, key=lambda piece: bool(piece.unit.cells)):
            if is_table:
                self._tables(parent, list(group))
                continue
            for piece in group:
                if piece.unit.place == "footnote" and self._last is not None:
                    self._footnote(self._last, piece)
                    continue
                for line in piece.cells[0]:
                    style = {"header": "Header", "footer": "Footer"}.get(piece.unit.place)
                    self._last = self._paragraph(parent, line, "Heading2" if piece.unit.heading else style)

    def _tables(self, parent: Element, rows: list[Piece]) -> None:
        start = 0
        for end in range(1, len(rows) + 1):
            # A removed row carries OLD's table number, which says nothing about NEW's tables.
            pair = rows[end - 1 : end + 1]
            if len(pair) == 1 or (pair[0].unit.table != pair[1].unit.table and pair[0].fate == pair[1].fate):
                self._table(parent, rows[start:end])
                add(add(add(parent, "p"), "pPr"), "pStyle", val="TableGap")
                start = end

    def _table(self, parent: Element, rows: list[Piece]) -> None:
        table, columns = add(parent, "tbl"), max(len(row.cells) for row in rows)
        properties, grid = add(table, "tblPr"), add(table, "tblGrid")
        add(properties, "tblStyle", val="TableGrid")
        add(properties, "tblW", w="5000", type="pct")
        for _ in range(columns):
            add(grid, "gridCol", w=str(_WIDTH // columns))
        for piece in rows:
            row = add(table, "tr")
            add(settings := add(row, "trPr"), "cantSplit", val="off")
            self._tracked(settings, piece.fate)
            for lines in (*piece.cells, *[(Line((), piece.fate),)] * (columns - len(piece.cells))):
                cell = add(row, "tc")
                for line in lines:
                    self._last = self._paragraph(cell, line, "TableText")

    def _footnote(self, paragraph: Element, piece: Piece) -> None:
        is_new = bool(piece.unit.label) or not len(self.notes)
        note = add(self.notes, "footnote", id=self._tracker.new_id()) if is_new else self.notes[-1]
        first, *_ = [self._paragraph(note, line, "Note") for line in piece.cells[0]]
        if is_new:
            add(_superscript(self._tracked(paragraph, piece.fate)), "footnoteReference", id=note.get(W + "id", ""))
            add(mark := _superscript(first), "footnoteRef")
            first.insert(1, mark)

    def _paragraph(self, parent: Element, line: Line, style: str | None) -> Element:
        paragraph = add(parent, "p")
        properties = add(paragraph, "pPr")
        if style:
            add(properties, "pStyle", val=style)
        if line.mark != "same":
            self._tracked(add(properties, "rPr"), line.mark)
        for segment in line.segments:
            run = add(self._tracked(paragraph, segment.kind), "r")
            for text in filter(None, re.split(r"([\t\n])", xml_safe(segment.text))):
                if text in "\t\n":
                    add(run, "tab" if text == "\t" else "br")
                else:
                    item = add(run, "delText" if segment.kind == "removed" else "t")
                    item.text = text
                    item.set(XML_SPACE, "preserve")
        return paragraph

    def _tracked(self, parent: Element, fate: Fate) -> Element:
        if fate == "same":
            return parent
        parent.append(change := self._tracker.mark(_TAG[fate]))
        return change


def _superscript(parent: Element) -> Element:
    run = add(parent, "r")
    add(add(run, "rPr"), "vertAlign", val="superscript")
    return run
