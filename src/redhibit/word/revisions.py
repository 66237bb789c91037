"""The tracked changes of a Word file, and reading it with some of them rejected."""

from collections.abc import Iterable
from dataclasses import dataclass

from redhibit.word.margins import margin_parts
from redhibit.word.markup import Element, W
from redhibit.word.package import Package

_ADDING = (W + "ins", W + "moveTo", W + "cellIns")
_REMOVING = (W + "del", W + "moveFrom", W + "cellDel")
_OPPOSITE = dict(zip(_ADDING + _REMOVING, _REMOVING + _ADDING, strict=True))
# Formats matter because they can hide text, strike it out, number it or merge its cells.
_FORMATS = (W + "rPrChange", W + "pPrChange", W + "tcPrChange")
_NOT_FORMAT = {*_OPPOSITE, W + "rPr", W + "sectPr"}
_RESTORED = {W + "delText": W + "t", W + "delInstrText": W + "instrText"}
_HOLDERS = (W + "p", W + "tc", W + "tr")


@dataclass(frozen=True, slots=True)
class Revision:
    element: Element
    author: str
    date: str
    holder: Element | None
    """The paragraph, cell or row that it stands in."""

    @property
    def is_format(self) -> bool:
        return self.element.tag in _FORMATS

    @property
    def adds(self) -> bool:
        return self.element.tag in _ADDING


def text_parts(package: Package) -> dict[str, Element]:
    notes = (package.related(package.main, kind) for kind in ("footnotes", "endnotes"))
    names = (package.main, *notes, *margin_parts(package))
    return {name: root for name in names if name and (root := package.tree(name)) is not None}


def revisions(package: Package) -> list[Revision]:
    """In the same order each time that a file is opened."""
    return [
        Revision(item, item.get(W + "author", ""), item.get(W + "date", ""), next(item.iterancestors(*_HOLDERS), None))
        for root in text_parts(package).values()
        for item in root.iter(*_OPPOSITE, *_FORMATS)
        if next(item.iterancestors(*_FORMATS), None) is None
    ]


def reject(package: Package, chosen: Iterable[Revision]) -> None:
    """Turn each into its opposite, for the walker to accept. Runs keep their places; the markup is unfit to save."""
    for revision in chosen:
        item = revision.element
        if not revision.is_format:
            item.tag = _OPPOSITE[item.tag]
        elif (properties := item.getparent()) is not None:
            earlier = [old for holder in item for old in holder if old.tag not in (*_NOT_FORMAT, W + "cellMerge")]
            properties[:] = earlier + [setting for setting in properties if setting.tag in _NOT_FORMAT]
    for root in text_parts(package).values():
        for item in list(root.iter(*_RESTORED)):
            item.tag = _RESTORED[item.tag]


def all_text(element: Element) -> str:
    return "".join(item.text or "" for item in element.iter(W + "t", W + "delText"))


def original_text(element: Element) -> str:
    """What it said before any tracked change."""
    items = element.iter(W + "t", W + "delText")
    return "".join(item.text or "" for item in items if next(item.iterancestors(*_ADDING), None) is None)
