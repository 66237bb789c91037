"""Where one paragraph ends and the next starts."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from redhibit.model.symbols import BOXES
from redhibit.read.pdf.layout import EXHIBIT, LABEL, Line
from redhibit.vocabulary import Words

CONTENTS_LINE = re.compile(r"(?:[.…·_] ?){5,}\s*(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,5})$")

_BOXES = frozenset(BOXES)
_STOP = re.compile(r"""[.:;!?]["'”’)\]]*$""")
_ITEM_END = re.compile(r"""(?:[.:;!?—]["'”’)\]]*|[;,] (?:and|or|and/or|but|plus))$""")
_UNFINISHED = re.compile(r"[a-z’,] (?:to|the|of|an?|by|for|with|in|from|under)$")
_CITING = Words(r"(?i)\b<cites>$|§$")
_WORDED_LABEL = re.compile(r"(?:ARTICLE|Article|SECTION|Section|PART|Part) [\dIVX]+[\d.]*(?:$| ?[-–—:]| [A-Z])")
_DEFINITION = re.compile(r"""["“][^"”]{1,60}["”] (?:means|has the|shall mean|is defined)""")


@dataclass(frozen=True, slots=True)
class Typography:
    size: float
    """Of the body text."""
    leading: float
    """From baseline to baseline within a paragraph, in font sizes."""
    spaced: bool
    """Paragraphs are set apart by extra space."""

    @classmethod
    def of(cls, size: float, lines: list[Line]) -> "Typography":
        steps = [
            (round((after.baseline - before.baseline) / after.size, 2), _runs_on(before, after))
            for before, after in pairwise(lines)
            if _same_column(before, after) and abs(after.size - size) < 0.5
        ]
        within = Counter(step for step, runs_on in steps if runs_on and not step > 3)
        leading = within.most_common(1)[0][0] if within else 1.2
        between = [step for step, runs_on in steps if not runs_on]
        return cls(size, leading, sum(step > leading + 0.18 for step in between) > 0.25 * len(between))


def continues(paragraph: list[Line], line: Line, typography: Typography) -> bool:
    last = paragraph[-1]
    same_column = _same_column(last, line)
    if line.bulleted or abs(line.size - last.size) > 0.09 * line.size or CONTENTS_LINE.search(last.text):
        return False
    if line.words[0].text in _BOXES and (paragraph[0].words[0].text in _BOXES or _ITEM_END.search(last.text)):
        return False
    if same_column and line.baseline - last.baseline > (typography.leading + 0.18) * max(line.size, last.size):
        return False
    if _runs_on(last, line) or (_UNFINISHED.search(last.text) and same_column and not line.labelled):
        return True
    if _is_short(last, line):
        return False
    # Where paragraphs are spaced, the lack of a gap already says that this one goes on.
    gapless = same_column and typography.spaced
    stopped = bool(_STOP.search(last.text))
    shifted = abs(_indent(line) - _indent(last)) > 0.6 * line.size
    if line.labelled or _WORDED_LABEL.match(line.text):
        return not _opens_clause(paragraph, line, gapless, shifted)
    if last.bold and not line.bold and len(paragraph) == 1 and not gapless:
        return False
    if not gapless and (
        (line.bold and not last.bold and stopped)
        or (stopped and _DEFINITION.match(line.text))
        or (line.page != last.page and EXHIBIT.match(line.text) and len(line.words) < 10 and (stopped or line.bold))
    ):
        return False
    if stopped and shifted and not _is_centred(line):
        return len(paragraph) == 1 and (gapless or paragraph[0].labelled or _indent(line) < _indent(last))
    return True


def _opens_clause(paragraph: list[Line], line: Line, gapless: bool, shifted: bool) -> bool:
    """Tell a label from "Section / 7.2" or an inline "(b)" that happens to start a line."""
    first, last = paragraph[0], paragraph[-1]
    if line.tabbed or (shifted and len(paragraph) > 1):
        return True
    if _CITING.search(last.text):
        return False
    shape = _shape(line.words[0].text)
    sibling = first.labelled and _shape(first.words[0].text) == shape and abs(_indent(first) - _indent(line)) < 2
    if not _ITEM_END.search(last.text):
        return sibling and len(paragraph) == 1 and not gapless
    words = [word.text for each in paragraph for word in each.words][1:]
    inline = shape[0] == "(" and any(LABEL.fullmatch(word) and _shape(word) == shape for word in words)
    return sibling or not (gapless or (inline and not last.text.endswith(".")))


def _shape(label: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", label)))


def _runs_on(last: Line, line: Line) -> bool:
    return line.words[0].text[0].islower() and not line.labelled and not _ITEM_END.search(last.text)


def _same_column(last: Line, line: Line) -> bool:
    return line.page == last.page and line.baseline > last.baseline


def _indent(line: Line) -> float:
    return line.left - line.frame[0]


def _is_centred(line: Line) -> bool:
    return _indent(line) > 3 * line.size and abs(_indent(line) - (line.frame[1] - line.right)) < line.size


def _is_short(last: Line, line: Line) -> bool:
    """Whether the next line's first word would have fitted, with room to spare."""
    room = last.frame[1] - last.right
    if _is_centred(last) and not _STOP.search(last.text):
        room *= 2
    # A no-break space may tie the first word to the second, as in "Section 4".
    tied = len(line.words) > 1 and not line.labelled and not _ITEM_END.search(last.text)
    return room > line.words[tied].right - line.left + 0.6 * line.size
