"""The Word comparison: rejecting every change gives OLD's text, and accepting them all gives NEW's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, zip_longest
from typing import Literal

from redhibit.model.comparison import Segment
from redhibit.negotiate.align import Alignment, gaps, matches
from redhibit.negotiate.units import OFF_THE_BODY, Unit
from redhibit.word import XML_SPACE, Element, W, add
from redhibit.word.compose import WordDocument
from redhibit.word.compose.text import xml_safe
from redhibit.word.edit.tracking import Tracker
from redhibit.word.package import Package

Fate = Literal["same", "removed", "added"]

_END = "\u2029"
_TOKEN = re.compile(rf"{_END}|[^\S{_END}]*(?:\w+(?:[.,'’]\w+)*|\S)|[^\S{_END}]+")


@dataclass(frozen=True, slots=True)
class Line:
    segments: tuple[Segment, ...]
    mark: Fate
    """What happens to its paragraph mark."""


@dataclass(frozen=True, slots=True)
class Piece:
    """Paragraphs, or the cells of one row."""

    unit: Unit
    fate: Fate
    cells: tuple[tuple[Line, ...], ...]


def _blackline(alignment: Alignment) -> Iterator[Piece]:
    old, new = alignment.old, alignment.new
    place = {unit: index for side in (old, new) for index, unit in enumerate(side)}
    i = j = 0
    for link in alignment.links:
        a, b = link.old.units, link.new.units
        if link.moved or not (a and b) or any(place[s[-1]] - place[s[0]] >= len(s) for s in (a, b)):
            continue
        shapes = {(bool(unit.cells), unit.place == "footnote") for unit in (*a, *b)}
        if len(shapes) > 1 or (a[0].cells and len(a) + len(b) > 2):
            continue
        yield from _unmatched(old[i : place[a[0]]], new[j : place[b[0]]])
        cells = zip_longest(_texts(a), _texts(b), fillvalue=_END)
        yield Piece(b[0], "same", tuple(_lines(_difference(before, after)) for before, after in cells))
        i, j = place[a[-1]] + 1, place[b[-1]] + 1
    yield from _unmatched(old[i:], new[j:])


def _unmatched(old: Sequence[Unit], new: Sequence[Unit]) -> Iterator[Piece]:
    sides: tuple[tuple[Fate, Sequence[Unit]], ...] = (("removed", old), ("added", new))
    for fate, units in sides:
        for unit in units:
            yield Piece(unit, fate, tuple(_lines([Segment(fate, text)]) for text in _texts([unit])))


def _texts(units: Sequence[Unit]) -> list[str]:
    def labelled(unit: Unit, text: str) -> str:
        label = "" if unit.place == "footnote" else unit.label or ("•" if unit.bullet else "")
        return f"{label} {text}" if label else text

    if cells := units[0].cells:
        first = next((index for index, cell in enumerate(cells) if cell), 0)
        return [(labelled(units[0], c) if n == first else c).replace("\n", _END) + _END for n, c in enumerate(cells)]
    return ["".join(labelled(unit, unit.text) + _END for unit in units)]


def _difference(old: str, new: str) -> Iterator[Segment]:
    # The last marks always answer to each other, so that no paragraph runs into the next.
    a, b = _TOKEN.findall(old[:-1]), _TOKEN.findall(new[:-1])
    pairs = matches(a, b)
    kept = {(-1, -1), *pairs, (len(a), len(b))}
    # A lone word in the midst of a rewriting is easier to read as rewritten too.
    pairs = [(x, y) for x, y in pairs if (x - 1, y - 1) in kept or (x + 1, y + 1) in kept]
    done = 0
    for gap in gaps(pairs, len(a), len(b)):
        yield Segment("same", "".join(a[done : gap.start]))
        yield Segment("removed", "".join(a[gap.start : gap.end]))
        yield Segment("added", "".join(b[gap.new_start : gap.new_end]))
        done = gap.end
    yield Segment("same", "".join(a[done:]) + _END)


def _lines(segments: Iterable[Segment]) -> tuple[Line, ...]:
    lines = []
    held: list[Segment] = []
    for segment in segments:
        *ended, rest = segment.text.split(_END)
        for text in ended:
            lines.append(Line(tuple(part for part in (*held, Segment(segment.kind, text)) if part.text), segment.kind))
            held = []
        held.append(Segment(segment.kind, rest))
    return tuple(lines)


AUTHOR = "Redhibit comparison"
_TAG = {"removed": "del", "added": "ins"}
_WIDTH = 9000


def comparison_docx(alignments: Sequence[Alignment]) -> bytes:
    """Each file of a packet starts a new page."""
    files = [list(_blackline(alignment)) for alignment in alignments]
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
