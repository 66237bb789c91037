"""Cuts runs, so that a stretch of text is whole runs and nothing else."""

from collections.abc import Iterator, Sequence

from lxml import etree

from redhibit.model.document import Span
from redhibit.word.edit.tracking import Tracker
from redhibit.word.markup import REMOVED, XML_SPACE, Element, W, ancestor, child
from redhibit.word.package import Package
from redhibit.word.runs import run_text


class Cutter:
    def __init__(self, package: Package, tracker: Tracker) -> None:
        self._package, self._tracker = package, tracker
        self._pieces: dict[Element, list[tuple[int, int, Element]]] = {}

    def runs(self, spans: Sequence[Span], start: int, end: int) -> list[Element]:
        """The runs that hold characters `start:end` of a block."""
        found: list[Element] = []
        for span in spans:
            if span.run and max(start, span.start) < min(end, span.end):
                shift = span.run.offset - span.start
                first, last = max(start, span.start) + shift, min(end, span.end) + shift
                run = self._package.run_at(span.run)
                self._cut(run, first)
                self._cut(run, last)
                found += (piece for left, right, piece in self._pieces[run] if first <= left < right <= last)
        return found

    def run_at(self, spans: Sequence[Span], offset: int) -> Element:
        """The run that held a character, or the nearest one. Good for its formatting and its paragraph."""
        placed = [(span.end, span.run) for span in spans if span.run]
        origin = next((origin for end, origin in placed if end > offset), placed[-1][1])
        return self._package.run_at(origin)

    def _cut(self, run: Element, offset: int) -> None:
        if run not in self._pieces:
            self._pieces[run] = list(self._one_item_each(run))
        pieces = self._pieces[run]
        for place, (left, right, piece) in enumerate(pieces):
            if left < offset < right and (text := next(piece.iterchildren(W + "t", W + "delText"), None)) is not None:
                whole = text.text or ""
                tail = etree.Element(text.tag, {XML_SPACE: "preserve"})
                text.set(XML_SPACE, "preserve")
                text.text, tail.text = whole[: offset - left], whole[offset - left :]
                pieces[place : place + 1] = [(left, offset, piece), (offset, right, self._run_after(piece, tail))]
                return

    def _one_item_each(self, run: Element) -> Iterator[tuple[int, int, Element]]:
        """So that striking words never takes a footnote's mark or a picture with them."""
        pieces = [run]
        for item in [item for item in run if item.tag != W + "rPr"][1:]:
            pieces.append(self._run_after(pieces[-1], item))
        offset = 0
        for piece in pieces:
            length = len(run_text(piece))
            yield offset, offset + length, piece
            offset += length

    def _run_after(self, run: Element, item: Element) -> Element:
        following = etree.Element(W + "r")
        run.addnext(following)
        if (look := child(run, "rPr")) is not None:
            following.append(self._tracker.copy(look))
        following.append(item)
        return following


def paragraph_of(element: Element) -> Element:
    return next(element.iterancestors(W + "p"))


def live_runs(paragraph: Element) -> list[Element]:
    """Those of a text box belong to the box's own paragraphs."""
    own = (run for run in paragraph.iter(W + "r") if paragraph_of(run) is paragraph)
    return [run for run in own if ancestor(run, *REMOVED) is None]


def with_their_fields(struck: list[Element]) -> list[Element]:
    """A field whose whole result is struck goes too, or Word would print it again at the next update."""
    doomed = dict.fromkeys(struck)
    for paragraph in dict.fromkeys(map(paragraph_of, struck)):
        runs = live_runs(paragraph)
        opened: list[int] = []
        for place, run in enumerate(runs):
            for mark in run.iterchildren(W + "fldChar"):
                if mark.get(W + "fldCharType") == "begin":
                    opened.append(place)
                elif mark.get(W + "fldCharType") == "end" and opened:
                    field = runs[opened.pop() : place + 1]
                    shown = [each for each in field if run_text(each)]
                    if shown and all(each in doomed for each in shown):
                        doomed |= dict.fromkeys(field)
    return list(doomed)
