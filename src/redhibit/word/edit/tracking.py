"""The elements of one author's tracked changes."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from lxml import etree

from redhibit.word.markup import XML_SPACE, Element, W, add, child, integer
from redhibit.word.revisions import CHANGES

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

    def copy(self, element: Element) -> Element:
        """With its earlier revisions, each under an id of its own."""
        copied = deepcopy(element)
        for change in copied.iter(*CHANGES):
            change.set(W + "id", self.new_id())
        return copied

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
