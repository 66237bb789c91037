"""Fields, whose code is skipped and whose result is read. They nest, and may run over many paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from redhibit.word import REMOVED, Element, W, ancestor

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
    """The complex fields that are open at the walker's place in one part."""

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
