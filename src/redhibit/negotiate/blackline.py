"""Two versions as one text, exact to the character, in which each stretch is kept, removed or added."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from redhibit.model.comparison import Segment
from redhibit.negotiate.align import Alignment
from redhibit.negotiate.sequences import gaps, matches
from redhibit.negotiate.units import Unit

Fate = Literal["same", "removed", "added"]

_END = "\u2029"
_TOKEN = re.compile(rf"{_END}|[^\S{_END}]*(?:\w+(?:[.,'’]\w+)*|\S)|[^\S{_END}]+")


@dataclass(frozen=True, slots=True)
class Line:
    segments: tuple[Segment, ...]
    mark: Fate
    """What happens to its paragraph mark."""


@dataclass(frozen=True, slots=True)
class Piece:
    """Paragraphs, or the cells of one row."""

    unit: Unit
    fate: Fate
    cells: tuple[tuple[Line, ...], ...]


def blackline(alignment: Alignment) -> Iterator[Piece]:
    old, new = alignment.old, alignment.new
    place = {unit: index for side in (old, new) for index, unit in enumerate(side)}
    i = j = 0
    for link in alignment.links:
        a, b = link.old.units, link.new.units
        if link.moved or not (a and b) or any(place[s[-1]] - place[s[0]] >= len(s) for s in (a, b)):
            continue
        shapes = {(bool(unit.cells), unit.place == "footnote") for unit in (*a, *b)}
        if len(shapes) > 1 or (a[0].cells and len(a) + len(b) > 2):
            continue
        yield from _unmatched(old[i : place[a[0]]], new[j : place[b[0]]])
        cells = zip_longest(_texts(a), _texts(b), fillvalue=_END)
        yield Piece(b[0], "same", tuple(_lines(_difference(before, after)) for before, after in cells))
        i, j = place[a[-1]] + 1, place[b[-1]] + 1
    yield from _unmatched(old[i:], new[j:])


def _unmatched(old: Sequence[Unit], new: Sequence[Unit]) -> Iterator[Piece]:
    sides: tuple[tuple[Fate, Sequence[Unit]], ...] = (("removed", old), ("added", new))
    for fate, units in sides:
        for unit in units:
            yield Piece(unit, fate, tuple(_lines([Segment(fate, text)]) for text in _texts([unit])))


def _texts(units: Sequence[Unit]) -> list[str]:
    def labelled(unit: Unit, text: str) -> str:
        label = "" if unit.place == "footnote" else unit.label or ("•" if unit.bullet else "")
        return f"{label} {text}" if label else text

    if cells := units[0].cells:
        first = next((index for index, cell in enumerate(cells) if cell), 0)
        return [(labelled(units[0], c) if n == first else c).replace("\n", _END) + _END for n, c in enumerate(cells)]
    return ["".join(labelled(unit, unit.text) + _END for unit in units)]


def _difference(old: str, new: str) -> Iterator[Segment]:
    # The last marks always answer to each other, so that no paragraph runs into the next.
    a, b = _TOKEN.findall(old[:-1]), _TOKEN.findall(new[:-1])
    pairs = matches(a, b)
    kept = {(-1, -1), *pairs, (len(a), len(b))}
    # A lone word in the midst of a rewriting is easier to read as rewritten too.
    pairs = [(x, y) for x, y in pairs if (x - 1, y - 1) in kept or (x + 1, y + 1) in kept]
    done = 0
    for gap in gaps(pairs, len(a), len(b)):
        yield Segment("same", "".join(a[done : gap.start]))
        yield Segment("removed", "".join(a[gap.start : gap.end]))
        yield Segment("added", "".join(b[gap.new_start : gap.new_end]))
        done = gap.end
    yield Segment("same", "".join(a[done:]) + _END)


def _lines(segments: Iterable[Segment]) -> tuple[Line, ...]:
    lines = []
    held: list[Segment] = []
    for segment in segments:
        *ended, rest = segment.text.split(_END)
        for text in ended:
            lines.append(Line(tuple(part for part in (*held, Segment(segment.kind, text)) if part.text), segment.kind))
            held = []
        held.append(Segment(segment.kind, rest))
    return tuple(lines)
