"""The elements of one author's tracked changes, on runs that are cut to fit the changed text."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from lxml import etree

from redhibit.model.document import Span
from redhibit.word import REMOVED, XML_SPACE, Element, W, add, ancestor, child, integer
from redhibit.word.package import Package
from redhibit.word.revisions import CHANGES
from redhibit.word.runs import run_text

_AFTER_HIGHLIGHT = "u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath".split()


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    highlight: str | None = None
    """One of Word's names for a colour, such as "yellow"."""


class Tracker:
    def __init__(self, author: str, when: datetime, parts: Iterable[Element]) -> None:
        self.stamp = {W + "author": author, W + "date": when.strftime("%Y-%m-%dT%H:%M:%SZ")}
        taken = {integer(element.get(W + "id")) for root in parts for element in root.iter(etree.Element)}
        self._ids = (str(number) for number in count(1) if number not in taken)

    def new_id(self) -> str:
        return next(self._ids)

    def mark(self, name: str) -> Element:
        return etree.Element(W + name, {W + "id": self.new_id(), **self.stamp})

    def mark_paragraph(self, paragraph: Element, name: str) -> None:
        """Track the paragraph's mark as inserted ("ins") or deleted ("del")."""
        properties = paragraph_properties(paragraph)
        if (look := child(properties, "rPr")) is None:
            look = etree.Element(W + "rPr")
            insert_before(properties, look, ("sectPr", "pPrChange"))
        look.insert(0 if child(look, "ins") is None else 1, self.mark(name))


def paragraph_properties(paragraph: Element) -> Element:
    if (properties := child(paragraph, "pPr")) is None:
        properties = etree.Element(W + "pPr")
        paragraph.insert(0, properties)
    return properties


def insert_before(parent: Element, element: Element, later: Sequence[str]) -> None:
    """Word rejects properties that are out of the schema's order. Extensions come last."""
    names = {W + name for name in later}
    rivals = (item for item in parent.iterchildren(etree.Element) if item.tag in names or not item.tag.startswith(W))
    if (rival := next(rivals, None)) is None:
        parent.append(element)
    else:
        rival.addprevious(element)


def without_history(properties: Element, *also: str) -> Element:
    copied = deepcopy(properties)
    etree.strip_elements(copied, *CHANGES, *(W + name for name in also), with_tail=False)
    return copied


def new_run(words: Words, like: Element | None) -> Element:
    run = etree.Element(W + "r")
    known = child(like, "rPr")
    look = etree.Element(W + "rPr") if known is None else without_history(known, "highlight", "vertAlign")
    if words.highlight:
        insert_before(look, etree.Element(W + "highlight", {W + "val": words.highlight}), _AFTER_HIGHLIGHT)
    if len(look):
        run.append(look)
    for place, text in enumerate(words.text.split("\t")):
        if place:
            add(run, "tab")
        if text:
            etree.SubElement(run, W + "t", {XML_SPACE: "preserve"}).text = text
    return run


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
            following.append(copied := deepcopy(look))
            for change in copied.iter(*CHANGES):  # Each needs an id of its own.
                change.set(W + "id", self._tracker.new_id())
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
    doomed = set(struck)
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
                        doomed.update(field)
    return [run for p in dict.fromkeys(map(paragraph_of, struck)) for run in p.iter(W + "r") if run in doomed]
