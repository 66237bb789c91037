"""Takes elements out of a Word file, and mends what that leaves half there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lxml import etree

from redhibit.word.markup import Element, W

_CODE = (W + "instrText", W + "delInstrText")


def drop(*elements: Element | None) -> None:
    for element in elements:
        if element is not None and (parent := element.getparent()) is not None:
            parent.remove(element)


def unwrap(element: Element) -> None:
    for item in list(element):
        element.addprevious(item)
    drop(element)


def drop_from_runs(items: Iterable[Element]) -> None:
    """A run goes with the last thing in it."""
    for item in list(items):
        run = item.getparent()
        drop(item)
        if run is not None and run.tag == W + "r" and all(rest.tag == W + "rPr" for rest in run):
            drop(run)


@dataclass(slots=True)
class Field:
    workings: list[Element] = field(default_factory=list)
    """Its marks and all that stands in its code. Without them, its result is plain text."""
    code: str = ""
    in_result: bool = False


def complex_fields(root: Element) -> Iterator[Field]:
    opened: list[Field] = []
    for item in list(root.iter(W + "fldChar", W + "t", W + "delText", *_CODE)):
        kind = item.get(W + "fldCharType")
        if kind == "begin":
            opened.append(Field())
        for each in opened:
            if not each.in_result or (kind and each is opened[-1]):
                each.workings.append(item)
        if not opened:
            if item.tag in _CODE:
                yield Field([item], item.text or "")
        elif item.tag in _CODE:
            opened[-1].code += item.text or ""
        elif kind == "separate":
            opened[-1].in_result = True
        elif kind == "end":
            yield opened.pop()
    # What follows a field that never ends is the contract's text, and not its code.
    for each in opened:
        yield Field(each.workings[:1], each.code)


def mend(root: Element) -> None:
    starts, ends = (list(root.iter(W + name)) for name in ("bookmarkStart", "bookmarkEnd"))
    whole = {start.get(W + "id") for start in starts} & {end.get(W + "id") for end in ends}
    drop(*(item for item in (*starts, *ends) if item.get(W + "id") not in whole))
    # A link or a field with no text left would still hold its address.
    drop(*(link for link in root.iter(W + "hyperlink") if not len(link)))
    for holder in root.iter(W + "tc", W + "txbxContent", W + "hdr", W + "ftr", W + "footnote", W + "endnote"):
        if holder.find(f".//{W}p") is None:
            etree.SubElement(holder, W + "p")
