"""Where paragraphs begin and end in text that was broken into lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from redhibit.read.structure.boxes import leading_box
from redhibit.read.structure.labels import BULLET, SPELLED, leading_label
from redhibit.read.structure.wording import NOTE_MARK, is_title
from redhibit.vocabulary import Words

_CLOSED = re.compile(r"(?:[.:;!?][\"”’')\]*_]*|[;,] (?:and|or|and/or|plus))$")
_CITING = Words(r"(?i)\b(?:<cites>|version|§)$")
_DANGLING = re.compile(r"(?:\b(?:the|an?|of|to|in|by|for|with|and|or|any|that|than|shall|will|not|under|within)|,)$")
_SPELLED_NUMBER = re.compile(
    rf"\b(?:{'|'.join(SPELLED)}|(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)$", re.IGNORECASE
)
_FIELD = re.compile(r"[A-Z][\w -]{0,20}:(?: |$)")
_ATTACHMENT = Words(r"(?i)<exhibit> \w{1,4}\b")
_WIDEST_WRAP = 135


def wrap_width(lines: Sequence[str]) -> int | None:
    """The column at which the text was hard-wrapped, or None if each line is a paragraph."""
    broken = sorted(
        len(line.rstrip())
        for line, following in pairwise(lines)
        if len(line.strip()) > 25 and following.lstrip()[:1].islower() and not is_closed(line.rstrip())
    )
    if not broken:
        return None
    width = broken[len(broken) * 9 // 10]
    overlong = sum(len(line) > width + 25 and "|" not in line for line in lines)
    return width if width <= _WIDEST_WRAP and overlong * 2 < len(broken) else None


def is_closed(text: str) -> bool:
    return bool(_CLOSED.search(NOTE_MARK.sub("", text[-20:])))


def continues(previous: str, line: str, width: int | None) -> bool:
    """Whether `line` carries on the paragraph whose last line so far is `previous`."""
    before, after = previous.strip().strip("*_"), line.strip()
    if BULLET.match(after) or _opens_an_option(before, after):
        return False
    after = after.lstrip("*_")
    if not before or not after:
        return False
    full = width is not None and len(previous.rstrip()) + 1 + len(after.split(None, 1)[0]) > width * 0.88
    dangling = bool(_DANGLING.search(before[-20:]))
    if label := leading_label(after.replace("**", "")):
        if _CITING.search(before[-20:]) or (_SPELLED_NUMBER.search(before[-20:]) and re.match(r"\(\d", after)):
            return True
        # A wrap can put "(30) days" or the "(b)" of a list inside a sentence at the start of a line.
        rest = after[label.end() :]
        inline = not rest[:1].isupper() or (dangling and label["worded"] is not None)
        return full and inline and not is_closed(before)
    if is_closed(before):
        return full and not (_FIELD.match(after) or _ATTACHMENT.match(after) or _is_banner(after, before))
    if after[0].islower() or after[0] in ",;)":
        return True
    if _FIELD.match(after) and not dangling:
        return False
    if dangling and len(before) > 25:
        return True
    return full and not (is_title(before) and not after.isupper() and before.isupper())


def _opens_an_option(before: str, after: str) -> bool:
    """A wrap can put the blank of "located at [ ] and" at the start of a line."""
    after = after.lstrip("*_")
    return bool(leading_box(after) and not leading_label(after)) and bool(
        leading_box(before) or not _DANGLING.search(before[-20:])
    )


def _is_banner(line: str, before: str) -> bool:
    return line.isupper() and not before.isupper() and is_title(line) and len(line) < 45
