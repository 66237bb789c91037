"""The words of a paragraph that count, each still in its place, so that a quote stays a slice of the source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from redhibit.extract.words import LOWERED
from redhibit.model.document import Document
from redhibit.read.structure.wording import NOTE_MARK

_GONE = "\0"
_GAP = re.compile(rf"\s*{_GONE}[\s{_GONE}]*")
_AREA = re.compile(r"(?<![A-Za-z])(?:[ckm]?m|ft|yd)$|(?:metre|meter|feet|foot|inch)(?:e?s)?$")
_MILLIONS = re.compile(r"[$£€]\s?[\d.,]+\s?mm?$")
_BASE = re.compile(r"(?P<times>(?:[×x*·]|\bin)\s?)?(?<![\d.,$£€])(?P<base>10|2)$")
_PERIOD = re.compile(r"(?i)\)?\s?(?:%|percent|(?:business |working |calendar )?(?:minute|hour|day|week|month|year))")
_NOTE_OPENING = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+|\d{1,2}(?= [A-Z])")


@dataclass(slots=True)
class Wording:
    masked: str
    """The block's text, with what does not count overwritten."""
    undecided: list[tuple[int, int]] = field(default_factory=list)
    """Stretches that may or may not have been chosen."""

    def drop(self, stretches: Iterable[tuple[int, int]]) -> None:
        for start, end in stretches:
            self.masked = self.masked[:start] + _GONE * (end - start) + self.masked[end:]

    def clear(self) -> None:
        self.masked = _GONE * len(self.masked)

    def doubt(self) -> None:
        self.undecided.append((0, len(self.masked)))

    def is_undecided(self, start: int, end: int) -> bool:
        return any(start < last and first < end for first, last in self.undecided)

    @property
    def spaced(self) -> str:
        """With every offset kept."""
        return self.masked.replace(_GONE, " ")

    def text(self, start: int = 0, end: int | None = None) -> str:
        """As it would have been written without what does not count."""
        text = self.masked[start:end]
        if _GONE not in text:
            return text
        text = _GAP.sub(_closed_up, text).strip()
        return text if any(map(str.isalnum, text)) else ""


def _closed_up(gap: re.Match[str]) -> str:
    before, after = gap.string[gap.start() - 1 : gap.start()], gap.string[gap.end() : gap.end() + 1]
    if after in ".,;:)%" or before in "($£€":
        return ""
    return " " if gap[0].strip(_GONE) or after.isalnum() else ""


def without_note_marks(document: Document) -> list[Wording]:
    """One for each block. An exponent stays, and so does the "²" of "m²"."""
    openings = (_NOTE_OPENING.match(block.text) for block in document.blocks if not block.cell)
    notes = {opening[0].translate(LOWERED) for opening in openings if opening}
    notes.update(block.number for block in document.blocks if block.kind == "footnote" and block.number)
    wordings = [Wording(block.text) for block in document.blocks]
    for wording in wordings:
        wording.drop([mark.span() for mark in NOTE_MARK.finditer(wording.masked) if not _is_exponent(mark, notes)])
    return wordings


def _is_exponent(mark: re.Match[str], notes: set[str]) -> bool:
    power, before = mark[0].translate(LOWERED), mark.string[max(0, mark.start() - 16) : mark.start()]
    if re.fullmatch(r"[-+]\d+", power):
        return True
    if power in ("2", "3") and _AREA.search(before):
        return not _MILLIONS.search(before)
    base = _BASE.search(before)
    if not base or not power.isdecimal() or "⁽" in mark[0] or (base["base"] == "2" and int(power) < 10):
        return False
    return not _PERIOD.match(mark.string, mark.end()) and (bool(base["times"]) or power not in notes)
