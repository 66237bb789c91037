"""Fields, whose code is skipped and whose result is read. They nest, and may run over many paragraphs."""

import re
from dataclasses import dataclass

from redhibit.word.markup import REMOVED, Element, W

_HYPERLINK = re.compile(r'\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]+))', re.IGNORECASE)
_COUNTER = re.compile(r"\s*(?:LISTNUM|AUTONUM(?:LGL|OUT)?)(?![^\s\\])", re.IGNORECASE)


@dataclass(slots=True)
class _Field:
    code: str = ""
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
        self._open: list[_Field] = []
        # A field that never ends must not swallow the rest of the contract.
        self._unclosed: list[Element] = []
        for mark in root.iter(W + "fldChar"):
            if next(mark.iterancestors(*REMOVED), None) is None:
                kind = mark.get(W + "fldCharType")
                if kind == "begin":
                    self._unclosed.append(mark)
                elif kind == "end" and self._unclosed:
                    self._unclosed.pop()

    @property
    def in_code(self) -> bool:
        return bool(self._open) and any(not field.in_result for field in self._open)

    @property
    def in_contents(self) -> bool:
        return bool(self._open) and any(field.code.upper().split()[:1] == ["TOC"] for field in self._open)

    @property
    def in_counter(self) -> bool:
        return bool(self._open) and any(is_counter(field.code) for field in self._open)

    def add_code(self, text: str) -> None:
        if self._open:
            self._open[-1].code += text

    def pass_mark(self, mark: Element) -> str | None:
        """Step over a `w:fldChar`. Gives the code of the field that it ends."""
        kind = mark.get(W + "fldCharType")
        if kind == "begin" and mark not in self._unclosed:
            self._open.append(_Field())
        elif kind == "separate" and self._open:
            self._open[-1].in_result = True
        elif kind == "end" and self._open:
            return self._open.pop().code
        return None
