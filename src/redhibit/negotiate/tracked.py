"""The Word comparison: rejecting every change gives OLD's text, and accepting them all gives NEW's."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import groupby

from redhibit.negotiate.align import Alignment
from redhibit.negotiate.blackline import Fate, Line, Piece, blackline
from redhibit.negotiate.units import OFF_THE_BODY
from redhibit.word.compose import WordDocument
from redhibit.word.compose.text import xml_safe
from redhibit.word.edit.tracking import Tracker
from redhibit.word.markup import XML_SPACE, Element, W, add
from redhibit.word.package import Package

AUTHOR = "Redhibit comparison"
_TAG = {"removed": "del", "added": "ins"}
_WIDTH = 9000


def comparison_docx(alignments: Sequence[Alignment]) -> bytes:
    """Each file of a packet starts a new page."""
    files = [list(blackline(alignment)) for alignment in alignments]
    has_header = any(piece.unit.place == "header" for pieces in files for piece in pieces)
    package = Package("comparison", WordDocument("Comparison", header=" " * has_header).to_bytes())
    body, writer = package.body, _Writer(package)
    section = body[-1]
    for number, pieces in enumerate(files):
        if number:
            add(add(add(body, "p"), "r"), "br", type="page")
        writer.story(body, [p for p in pieces if p.unit.place not in OFF_THE_BODY])
    # Word cannot remove the last paragraph mark of a story.
    add(body, "p")
    body.append(section)
    for part, side in package.margins().items():
        own = {(piece.fate, piece.cells): piece for pieces in files for piece in pieces if piece.unit.place == side}
        # The house page number would be text that neither version has.
        (margin := package.root(part))[:] = []
        writer.story(margin, own.values())
        add(margin, "p")
    return package.to_bytes()


class _Writer:
    def __init__(self, package: Package) -> None:
        self._package = package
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
        notes = self._package.ensure_companion("footnotes")
        is_new = bool(piece.unit.label) or not len(notes)
        note = add(notes, "footnote", id=self._tracker.new_id()) if is_new else notes[-1]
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
