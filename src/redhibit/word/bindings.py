"""Content controls that are bound to data. On opening, Word puts the data in place of the text stored in them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from lxml import etree

from redhibit.model.document import TICKED, UNTICKED
from redhibit.word.markup import ADDED, REMOVED, W14, XML_SPACE, Element, W, add, child, contains, switch, value

CORE_PROPERTIES = "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}"
EXTENDED_PROPERTIES = "{6668398D-A668-4E3E-A5EB-62B293D839F1}"

_PREFIX = re.compile(r"""xmlns:([\w.-]+)\s*=\s*['"]([^'"]+)['"]""")
# Nested searches could be made to run for hours.
_PLAIN_PATH = re.compile(r"/?(?:/[^/\[\]|]+(?:\[[^\[\]/]+\])*)+")
_DATE_PART = re.compile(r"d{1,4}|M{1,4}|y{2,4}|'[^']*'")
_EMPTY = "[________]"


def refresh_controls(root: Element, stores: dict[str, Element]) -> None:
    """`stores` are the file's data by their ids. No run is removed, and one is added only to an empty control."""
    for binding in list(root.iter("{*}dataBinding")):
        settings = binding.getparent()
        content = None if settings is None else child(settings.getparent(), "sdtContent")
        if settings is None or content is None or child(settings, "picture") is not None:
            continue
        if contains(content, *REMOVED, *ADDED, W + "sdt"):
            continue
        named = stores.get(binding.get(W + "storeItemID", "").upper())
        data = _look_up(binding, stores.values() if named is None else [named])
        # Rich text is stored as a whole package, of which the control holds a true copy.
        if data is None or data.lstrip().startswith(("<?xml", "<pkg:")):
            continue
        if not data.strip() and switch(settings, "showingPlcHdr"):
            continue
        if (shown := _shown(settings, data)) is not None:
            _put(settings, content, shown)


def _look_up(binding: Element, stores: Iterable[Element]) -> str | None:
    path = binding.get(W + "xpath", "")
    prefixes = dict(_PREFIX.findall(binding.get(W + "prefixMappings", "")))
    if "::" in path or not _PLAIN_PATH.fullmatch(path):
        return None
    for store in stores:
        with suppress(etree.XPathError):
            found = store.xpath(path, namespaces=prefixes)
            for node in found[:1] if isinstance(found, list) else ():
                if isinstance(node, Element):
                    return None if len(node) else node.text or ""
                return str(node)
    return None


def _shown(settings: Element, data: str) -> str | None:
    """None where the stored text already stands for the data."""
    if (box := settings.find(W14 + "checkbox")) is not None:
        ticked = data.strip() in ("true", "1")
        state = box.find(W14 + "checked")
        if state is not None:
            if (state.get(W14 + "val") in ("true", "1")) == ticked:
                return None
            state.set(W14 + "val", str(int(ticked)))
        return TICKED if ticked else UNTICKED
    if (date := child(settings, "date")) is not None:
        with suppress(ValueError):
            day = datetime.fromisoformat(data.strip())
            if date.get(W + "fullDate", "")[:10] == day.date().isoformat():
                return None
            date.set(W + "fullDate", f"{day.date().isoformat()}T00:00:00Z")
            return _DATE_PART.sub(lambda part: _date_part(part[0], day), value(date, "dateFormat") or "d MMMM yyyy")
    for choice in settings.iter(W + "listItem"):
        if data and choice.get(W + "value") == data:
            return choice.get(W + "displayText") or data
    return data if data.strip() else _EMPTY


def _date_part(code: str, day: datetime) -> str:
    plain = {"d": str(day.day), "M": str(day.month)}
    formats = {"dd": "%d", "ddd": "%a", "dddd": "%A", "MM": "%m", "MMM": "%b", "MMMM": "%B", "yy": "%y"}
    return code.strip("'") if code[0] == "'" else plain.get(code) or day.strftime(formats.get(code, "%Y"))


def _put(settings: Element, content: Element, shown: str) -> None:
    texts = list(content.iter(W + "t"))
    stored = "".join(text.text or "" for text in texts)
    if "".join(stored.split()) == "".join(shown.split()) or (shown == _EMPTY and not stored):
        return
    if not texts:
        texts = [add(add(next(content.iter(W + "p"), content), "r"), "t")]
    for text in texts:
        text.text = ""
    texts[0].text = shown
    texts[0].set(XML_SPACE, "preserve")
    etree.strip_elements(settings, W + "showingPlcHdr", with_tail=False)
