"""Names in WordprocessingML, and the small steps of finding, adding and removing its elements."""

from collections.abc import Container, Iterable, Iterator
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

ADDED = (W + "ins", W + "moveTo")
REMOVED = (W + "del", W + "moveFrom")
"""What accepting all tracked changes takes away."""

ON, OFF = ("1", "true", "on"), ("0", "false", "off")

_ALTERNATIVES = MC + "AlternateContent"
_UNDERSTOOD = {"wps", "wpg", "wpc", "wp14", "w14", "a14", "v"}


def child(parent: Element | None, *names: str) -> Element | None:
    """The first `w:` element down a path of names. Among a few children, a loop is faster than lxml's search."""
    for name in names:
        tag = W + name
        for item in () if parent is None else parent:
            if item.tag == tag:
                parent = item
                break
        else:
            return None
    return parent


def ancestor(item: Element, *tags: str) -> Element | None:
    return next(item.iterancestors(*tags), None)


def contains(parent: Element, *tags: str) -> bool:
    return next(parent.iter(*tags), None) is not None


def local_name(item: Element) -> str:
    return str(item.tag).rpartition("}")[2]


def value(parent: Element | None, *names: str) -> str | None:
    found = child(parent, *names)
    return None if found is None else found.get(W + "val")


def integer(text: str | None) -> int | None:
    try:
        return int(text) if text else None
    except ValueError:
        return None


def switch(parent: Element | None, name: str) -> bool | None:
    """An on/off property, or None where it is not stated."""
    found = child(parent, name)
    return None if found is None else found.get(W + "val") not in OFF


def is_removed(properties: Element | None) -> bool:
    """Whether the properties of a row or a paragraph mark say that a tracked change removes it."""
    return properties is not None and next(properties.iterchildren(*REMOVED), None) is not None


def children(parent: Element, skipped: Container[str] = ()) -> Iterator[Element]:
    """In place of an `mc:AlternateContent` come those of its one branch that is read. The others repeat it."""
    for item in parent:
        if (tag := item.tag) == _ALTERNATIVES:
            choices = item.findall(MC + "Choice")
            understood = [choice for choice in choices if set(choice.get("Requires", "").split()) <= _UNDERSTOOD]
            for branch in (understood or item.findall(MC + "Fallback") or choices)[:1]:
                yield from children(branch, skipped)
        elif tag not in skipped:
            yield item


def add(parent: Element, name: str, /, **attributes: str) -> Element:
    return etree.SubElement(parent, W + name, {W + key: text for key, text in attributes.items()})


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
