"""Names and small accessors for WordprocessingML."""

from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"

REMOVED = (W + "del", W + "moveFrom")
"""What accepting all tracked changes takes away."""

_UNDERSTOOD = {"wps", "wpg", "wpc", "wp14", "w14", "a14", "v"}


def child(parent: Element | None, *names: str) -> Element | None:
    """The first `w:` element down a path of names."""
    for name in names:
        if parent is None:
            break
        parent = next(parent.iterchildren(W + name), None)
    return parent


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
    return None if found is None else found.get(W + "val") not in ("0", "false", "off")


def is_removed(properties: Element | None) -> bool:
    """Whether the properties of a row or a paragraph mark say that a tracked change removes it."""
    return properties is not None and next(properties.iterchildren(*REMOVED), None) is not None


def shown_branch(alternatives: Element) -> Element | None:
    """The one branch of `mc:AlternateContent` to read. The others repeat it."""
    for choice in alternatives.iterchildren(MC + "Choice"):
        if set(choice.get("Requires", "").split()) <= _UNDERSTOOD:
            return choice
    fallback = alternatives.find(MC + "Fallback")
    return alternatives.find(MC + "Choice") if fallback is None else fallback
