"""Matching two sequences in time that grows with their length, however much they repeat."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, LCSseq

_WINDOW = 2000
_SHINGLE = 4


class Gap(NamedTuple):
    """`old[start:end]` gave way to `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


def matches(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Places of equal items, rising on both sides. The most there can be, unless a side is longer than a window."""
    a, b = _numbered(old, new)
    found: list[tuple[int, int]] = []
    i = j = 0
    for x, y in [*(_anchors(a, b) if max(len(a), len(b)) > _WINDOW else ()), (len(a), len(b))]:
        found += ((i + p, j + q) for p, q in _windowed(a[i:x], b[j:y]))
        found.append((x, y))
        i, j = x + 1, y + 1
    return found[:-1]


def gaps(pairs: Sequence[tuple[int, int]], old_length: int, new_length: int) -> Iterator[Gap]:
    i = j = 0
    for x, y in (*pairs, (old_length, new_length)):
        if x > i or y > j:
            yield Gap(i, x, j, y)
        i, j = x + 1, y + 1


def shared(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    if max(len(old), len(new)) > _WINDOW:
        return len(matches(old, new))
    return LCSseq.similarity(*_numbered(old, new))


def likeness(old: Sequence[Hashable], new: Sequence[Hashable]) -> float:
    return 2 * shared(old, new) / (len(old) + len(new) or 1)


def _numbered(old: Sequence[Hashable], new: Sequence[Hashable]) -> tuple[list[int], list[int]]:
    numbers: dict[Hashable, int] = {}
    a, b = ([numbers.setdefault(item, len(numbers)) for item in side] for side in (old, new))
    return a, b


def _anchors(a: list[int], b: list[int]) -> list[tuple[int, int]]:
    """The longest rising chain of stretches that each side has just once."""
    ours, theirs = (list(zip(*(side[n:] for n in range(_SHINGLE)), strict=False)) for side in (a, b))
    here, there = Counter(ours), Counter(theirs)
    place = {shingle: j for j, shingle in enumerate(theirs) if there[shingle] == 1}
    pairs = [(i, place[shingle]) for i, shingle in enumerate(ours) if here[shingle] == 1 and shingle in place]
    ends: list[int] = []
    depths = []
    for _, j in pairs:
        depths.append(depth := bisect_left(ends, j))
        ends[depth : depth + 1] = [j]
    chain: list[tuple[int, int]] = []
    for pair, depth in zip(reversed(pairs), reversed(depths), strict=True):
        if depth == len(ends) - len(chain) - 1:
            chain.append(pair)
    return chain[::-1]


def _windowed(a: list[int], b: list[int]) -> Iterator[tuple[int, int]]:
    i = j = 0
    while i < len(a) and j < len(b):
        blocks = Indel.opcodes(a[i : i + _WINDOW], b[j : j + _WINDOW]).as_matching_blocks()
        pairs = [(i + block.a + n, j + block.b + n) for block in blocks for n in range(block.size)]
        if max(len(a) - i, len(b) - j) <= _WINDOW:
            yield from pairs
            return
        # The far half of a window is matched without seeing what follows, so it is matched again.
        sure = [(x, y) for x, y in pairs if max(x - i, y - j) < _WINDOW // 2] or pairs[: _WINDOW // 2]
        yield from sure
        if sure:
            i, j = sure[-1][0] + 1, sure[-1][1] + 1
        elif len(a) - i > len(b) - j:
            i += _WINDOW // 2
        else:
            j += _WINDOW // 2
