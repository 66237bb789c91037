"""Whether a hyphen at the end of a line belongs to the word. The rest of the document is the dictionary."""

import re
from collections.abc import Iterable
from itertools import pairwise

from redhibit.read.pdf.layout import Line

_TOKEN = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
_HEAD = re.compile(r"([^\W\d]+)-$")
_WHOLE_ADDRESS = re.compile(r"(?:\.(?:com|org|net|gov|io|ai|uk|html|pdf)|/)[.,;)]?$")
_CUT_FIGURE = re.compile(r"\D*[\d,]*\d(?: ,\d{3}|,\d \d\d|,\d\d \d)(?:,\d{3})*(?:\.\d+)?")
_PREFIXES = {"non", "self", "cross", "multi", "co", "post", "anti", "third", "well"}
_ENDINGS = re.compile(
    r"(?:[ts]ion|ment|ing|[aei]nce|[ai]ble|ity|ities|ty|ties|ly|ness|tive|ture|ous|ful|ate|ated|ed|er|ant|ent|cal|al)s?"
)


class Hyphens:
    def __init__(self, lines: Iterable[Line]) -> None:
        texts = [line.text.lower() for line in lines]
        self._known: set[str] = set()
        broken_before = False
        for text in texts:
            broken = text.endswith(("-", "\xad"))
            tokens = _TOKEN.findall(text)
            self._known.update(tokens[broken_before : len(tokens) - broken])
            broken_before = broken
        self._known |= {"-".join(pair) for token in self._known for pair in pairwise(token.split("-"))}
        votes = [self._evidence(*halves) for pair in pairwise(texts) if (halves := _halves(*pair))]
        self._typeset = votes.count(False) > votes.count(True)
        """Word processors break lines only at real hyphens, unless told to hyphenate."""

    def join(self, before: str, after: str) -> str:
        """`before`, ending as it should where `after` follows it."""
        if before.endswith("\xad"):
            return before[:-1]
        if len(before) < 2 or before[-2] == " " or before[-1] not in "-–—/":
            return before + " "
        halves = _halves(before[-40:].lower(), after.lower())
        if halves is None:
            return before
        head, tail = halves
        keep = self._evidence(head, tail)
        if keep is None and tail in ("and", "or"):
            return before + " "  # "pre- and post-acceptance"
        if keep is None:
            new_word = after[0].isupper() != before[-2].isupper()
            compound = new_word or head in _PREFIXES or {head, tail} <= self._known
            keep = compound or not (self._typeset or _ENDINGS.fullmatch(tail))
        return before if keep else before[:-1]

    def is_cut(self, above: Line, below: Line) -> bool:
        """Whether a word too long for its cell or column was cut in two without a hyphen, as "US$364,4 / 16"."""
        if len(above.words) > 1 or above.frame[1] - above.right > above.size:
            return False
        head, tail = above.text.lower(), below.words[0].text.rstrip(".,;:)")
        if "@" in head or "://" in head:
            return not _WHOLE_ADDRESS.search(head)
        return bool(tail) and (head + tail in self._known or bool(_CUT_FIGURE.fullmatch(f"{head} {tail}")))

    def _evidence(self, head: str, tail: str) -> bool | None:
        if f"{head}-{tail}" in self._known:
            return True
        return False if head + tail in self._known else None


def _halves(before: str, after: str) -> tuple[str, str] | None:
    head = _HEAD.search(before[-40:]) if before.endswith("-") else None
    tail = _TOKEN.match(after) if head else None
    return (head[1], tail[0].partition("-")[0]) if head and tail else None
