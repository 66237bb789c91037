"""The word-level differences of two passages, less those that change nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from redhibit.model.comparison import Segment
from redhibit.negotiate.align import Gap, gaps, matches
from redhibit.negotiate.references import Renumbering, references
from redhibit.negotiate.units import CELL_BREAK, Passage, words_of

_BULLETS = set("•·▪◦●○■")
_IN_A_FIGURE = re.compile(r"(?<=\d)[ -]+(?=\d)")


@dataclass(frozen=True, slots=True)
class Tolerance:
    renumbered: Renumbering = field(default_factory=set)
    printed: bool = False
    """One side is a PDF, whose line-end hyphens and table columns are only inferred."""


def edits(old: Passage, new: Passage, tolerance: Tolerance) -> list[Gap]:
    if old.words == new.words:
        return []
    found = _differences(old.words, new.words)
    found = _without_renumbering(found, old, new, tolerance.renumbered)
    old_labels, new_labels = _labels(old), _labels(new)
    same_grid = not tolerance.printed and all(len(side.units) == 1 and side.units[0].cells for side in (old, new))
    ignored = _BULLETS if same_grid else {*_BULLETS, CELL_BREAK}
    signs = [_is_a_sign(old, *gap[:2]) != _is_a_sign(new, *gap[2:]) for gap in found]
    if not any(signs) and _joined(old.words, ignored, tolerance) == _joined(new.words, ignored, tolerance):
        return []
    real = []
    for gap, sign in zip(found, signs, strict=True):
        gone, come = old.words[gap.start : gap.end], new.words[gap.new_start : gap.new_end]
        a, b = _joined(gone, ignored, tolerance), _joined(come, ignored, tolerance)
        # "(a)" is a label in one version and part of the running text in the other.
        is_label = (not b and a == new_labels.get(gap.new_start)) or (not a and b == old_labels.get(gap.start))
        if (a != b or sign) and not is_label:
            real.append(gap)
    return real


def segments(old: Passage, new: Passage, found: Sequence[Gap]) -> tuple[Segment, ...]:
    """The new text, with what was taken out shown where it stood."""
    if not (old.words and new.words):
        return tuple(part for part in (Segment("removed", old.text), Segment("added", new.text)) if part.text)
    parts, done = [], 0
    for gap in found:
        start = new.spans[gap.new_start][0] if gap.new_start < len(new.spans) else len(new.text)
        gone, come = old.quote(gap.start, gap.end), new.quote(gap.new_start, gap.new_end)
        if gone and not come:
            start = new.spans[gap.new_start - 1][1] if gap.new_start else 0
            gone = old.text[old.spans[gap.start - 1][1] if gap.start else 0 : old.spans[gap.end - 1][1]]
            gone += "" if gap.new_start else " "
        parts += [Segment("same", new.text[done:start]), Segment("removed", gone), Segment("added", come)]
        done = max(done, start + len(come))
    return tuple(part for part in (*parts, Segment("same", new.text[done:])) if part.text)


def _differences(old: list[str], new: list[str]) -> list[Gap]:
    """A stray "the" or comma that two rewritten stretches share does not make them two edits."""
    found: list[Gap] = []
    for gap in gaps(matches(old, new), len(old), len(new)):
        between = old[found[-1].end : gap.start] if found else [CELL_BREAK]
        if len(between) <= 2 and CELL_BREAK not in between and min(_size(found[-1]), _size(gap)) > len(between):
            found[-1] = found[-1]._replace(end=gap.end, new_end=gap.new_end)
        else:
            found.append(gap)
    return [_slid(gap, old, new) for gap in found]


def _size(gap: Gap) -> int:
    return max(gap.end - gap.start, gap.new_end - gap.new_start)


def _slid(gap: Gap, old: list[str], new: list[str]) -> Gap:
    """Without the words that both sides of a joined gap begin or end with."""
    start, end, new_start, new_end = gap
    while start < end and new_start < new_end and old[start] == new[new_start]:
        start, new_start = start + 1, new_start + 1
    while start < end and new_start < new_end and old[end - 1] == new[new_end - 1]:
        end, new_end = end - 1, new_end - 1
    return Gap(start, end, new_start, new_end)


def _without_renumbering(found: list[Gap], old: Passage, new: Passage, renumbered: Renumbering) -> list[Gap]:
    if not renumbered or not (before := references(old)):
        return found
    after = references(new)
    cited = {(reference.exhibit, reference.number) for reference in after.values()}
    numbers = {number for _, number in cited}
    words = list(old.words)
    for place, reference in before.items():
        # Diffing again copes with "7.2 and 7.3" becoming "7.3 and 7.4", where one number seems to stay.
        heirs = sorted(number for number in numbers if (reference.exhibit, reference.number, number) in renumbered)
        words[place] = next((number for number in heirs if (reference.exhibit, number) in cited), words[place])
    followed = _differences(words, new.words)
    return followed if sum(map(_size, followed)) < sum(map(_size, found)) else found


def _joined(words: Sequence[str], ignored: set[str], tolerance: Tolerance) -> str:
    text = " ".join(word for word in words if word not in ignored)
    # Spaces and hyphens between digits are part of the figure.
    text = _IN_A_FIGURE.sub(lambda found: found[0].replace(" ", "\0").replace("-", "\1"), text)
    return (text.replace("-", "") if tolerance.printed else text).replace(" ", "")


def _is_a_sign(passage: Passage, start: int, end: int) -> bool:
    """A dash that makes a figure negative or a range, or subtracts, is no hyphen left by a line break."""
    if passage.words[start:end] != ["-"]:
        return False
    first, last = passage.spans[start]
    around = passage.text[max(0, first - 1) : last + 1]
    return bool(re.search(r"−|\W[-–][\d$£€.]|\d[-–]\d", around) or "=" in passage.words[:start])


def _labels(passage: Passage) -> dict[int, str]:
    labels, place = {}, 0
    for unit in passage.units:
        labels[place] = "".join(words_of(unit.label))
        place += len(unit.words)
    return labels
