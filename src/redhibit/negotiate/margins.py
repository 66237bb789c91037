"""Headers and footers across formats: a PDF does not say which is which, and breaks their lines where it must."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from redhibit.negotiate.units import MARGINS, OFF_THE_BODY, Unit, words_of

_PAGE_NUMBER = re.compile(r"(?i)\bpage\b\s*\d*\s*(?:(?:of\b|/)\s*\d*)?|^\W*\d{1,3}(?:\s*(?:of|/)\s*\d{1,3})?\W*$")
_ENVELOPE = re.compile(r"(?i)docusign envelope id:? [\w-]+")

_Words = tuple[str, ...]


class Margins:
    """The margins of two files that are not both Word files."""

    def __init__(self, old: Sequence[Unit], new: Sequence[Unit], printed: Iterable[str]) -> None:
        before, after = _in_margins(old), _in_margins(new)
        # A Word file keeps headers that no page shows, such as an even page's once that is switched off.
        shown = {word for text in printed for word in words_of(text)}
        unused = {words for words in before ^ after if any(word.isalpha() and word not in shown for word in words)}
        before, after = before - unused, after - unused
        # On a single page, nothing tells a footer from the last line of the text.
        self._shared = (before & after) | _in_body(new, before - after) | _in_body(old, after - before)
        if _counted(before - self._shared) == _counted(after - self._shared):
            self._shared |= before | after
        self._strayed = self._shared - (before & after)
        self._shared |= unused

    def without_shared(self, units: Iterable[Unit]) -> list[Unit]:
        """The units to compare: the body, and the margins that the other file does not have."""
        kept = []
        for unit in units:
            if unit.place in MARGINS:
                if (words := _words(unit)) and words not in self._shared:
                    kept.append(replace(unit, place="footer", clause="header or footer"))
            elif unit.place not in OFF_THE_BODY and not (self._strayed and _words(unit) in self._strayed):
                kept.append(unit)
        return kept


def _words(unit: Unit) -> _Words:
    text = _PAGE_NUMBER.sub(" ", _ENVELOPE.sub(" ", unit.text))
    return tuple(word for word in words_of(text) if word not in "|•·-")


def _in_margins(units: Iterable[Unit]) -> set[_Words]:
    return {_words(unit) for unit in units if unit.place in MARGINS}


def _in_body(units: Iterable[Unit], wanted: set[_Words]) -> set[_Words]:
    return wanted & {_words(unit) for unit in units if wanted and unit.place == "body"}


def _counted(margins: Iterable[_Words]) -> Counter[str]:
    return Counter(word for words in margins for word in words)
