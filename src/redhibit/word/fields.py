"""Fields and content controls: the places whose text Word works out, where the rest is typed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from lxml import etree

from redhibit.model.document import TICKED, UNTICKED
from redhibit.word import ADDED, REMOVED, W14, XML_SPACE, Element, W, add, ancestor, child, contains, switch, value

_HYPERLINK = re.compile(r'\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]+))', re.IGNORECASE)
_COUNTER = re.compile(r"\s*(?:LISTNUM|AUTONUM(?:LGL|OUT)?)(?![^\s\\])", re.IGNORECASE)
_RUNNING = re.compile(r"\s*(?:PAGE|NUMPAGES|SECTIONPAGES|DATE|TIME|SAVEDATE|PRINTDATE|FILENAME|STYLEREF)\b", re.I)
_CODE = (W + "instrText", W + "delInstrText")


@dataclass(slots=True)
class Field:
    workings: list[Element] = field(default_factory=list)
    """Its marks and all that stands in its code. Without them, its result is plain text."""
    code: str = ""
    result: list[Element] = field(default_factory=list)
    in_result: bool = False


def link_of(code: str) -> str | None:
    match = _HYPERLINK.match(code)
    return (match[1] or match[2]) if match else None


def is_counter(code: str) -> bool:
    """Whether the field is one of those that Word numbers afresh on opening, and stores no result for."""
    return bool(_COUNTER.match(code))


class Fields:
    """The complex fields that are open at the walker's place in one part. They nest, and may span paragraphs."""

    def __init__(self, root: Element) -> None:
        self._open: list[Field] = []
        # A field that never ends must not swallow the rest of the contract.
        self._unclosed: list[Element] = []
        for mark in root.iter(W + "fldChar"):
            if ancestor(mark, *REMOVED) is None:
                kind = mark.get(W + "fldCharType")
                if kind == "begin":
                    self._unclosed.append(mark)
                elif kind == "end" and self._unclosed:
                    self._unclosed.pop()

    @property
    def in_code(self) -> bool:
        return bool(self._open) and any(not each.in_result for each in self._open)

    @property
    def in_contents(self) -> bool:
        return bool(self._open) and any(each.code.upper().split()[:1] == ["TOC"] for each in self._open)

    @property
    def hide_text(self) -> bool:
        """In a field's code, and in what is stored for a counter."""
        return bool(self._open) and any(not each.in_result or is_counter(each.code) for each in self._open)

    def add_code(self, text: str) -> None:
        if self._open:
            self._open[-1].code += text

    def pass_mark(self, mark: Element) -> str | None:
        """Step over a `w:fldChar`. Gives the code of the field that it ends."""
        kind = mark.get(W + "fldCharType")
        if kind == "begin" and mark not in self._unclosed:
            self._open.append(Field())
        elif kind == "separate" and self._open:
            self._open[-1].in_result = True
        elif kind == "end" and self._open:
            return self._open.pop().code
        return None


def complex_fields(root: Element) -> Iterator[Field]:
    opened: list[Field] = []
    for item in list(root.iter(W + "fldChar", W + "t", W + "delText", *_CODE)):
        kind = item.get(W + "fldCharType")
        if kind == "begin":
            opened.append(Field())
        for each in opened:
            is_working = not each.in_result or (kind and each is opened[-1])
            (each.workings if is_working else each.result).append(item)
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


def blank_running_fields(root: Element) -> None:
    """Empty the page numbers and the like. Word works them out afresh, so what is stored is nobody's wording."""
    results = [(each.code, each.result) for each in complex_fields(root)]
    results += [(simple.get(W + "instr", ""), list(simple.iter())) for simple in root.iter(W + "fldSimple")]
    for item in (item for code, result in results if _RUNNING.match(code) for item in result if item.tag == W + "t"):
        item.text = ""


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


def box_of(control: Element, shown: str) -> str | None:
    """The state of a tick box control, whichever one sign it is set to show. None for other controls."""
    box = control.find(f"{W}sdtPr/{W14}checkbox")
    if box is None or (len(shown) != 1 and contains(control, W + "t", W + "delText", W + "sym")):
        return None
    if shown in (TICKED, UNTICKED):
        return shown
    state = box.find(W14 + "checked")
    return TICKED if state is not None and state.get(W14 + "val", "1") in ("1", "true") else UNTICKED
