"""Which paragraphs of one version are which of the next."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Indel, LCSseq

from redhibit.negotiate.units import CELL_BREAK, OFF_THE_BODY, Passage, Unit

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


_PHRASE = 3
_FEWEST_MOVED = 4
_ALIKE_IN_PLACE = 0.4
_ALIKE_ELSEWHERE = 0.65
_REACH = 8
"""How many candidates are tried for a paragraph, which keeps the work linear."""

_Group = tuple[list[int], list[int]]


@dataclass(eq=False)
class Link:
    """Units that answer to each other. One side is empty for an addition or a removal."""

    old: Passage
    new: Passage
    moved: bool = False


@dataclass(eq=False)
class Alignment:
    old: Sequence[Unit]
    new: Sequence[Unit]
    links: list[Link]
    """In the order of `new`, with each removal where it stood."""

    @cached_property
    def link_of(self) -> dict[Unit, Link]:
        return {unit: link for link in self.links for unit in (*link.old.units, *link.new.units)}


class Lookalikes:
    """Finds the unit most like a given one, through the phrases that they share."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self._units = units
        self._taken: set[int] = set()
        self._holders: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for index, unit in enumerate(units):
            for phrase in _phrases(unit):
                self._holders[phrase].append(index)

    def take(self, unit: Unit) -> int | None:
        votes: Counter[int] = Counter()
        for phrase in _phrases(unit):
            holders = self._holders.get(phrase, deque())
            while holders and holders[0] in self._taken:
                holders.popleft()
            votes.update(index for index, _ in zip(holders, range(_REACH), strict=False) if index not in self._taken)
        scores = [(likeness(unit.words, self._units[index].words), -index) for index, _ in votes.most_common(_REACH)]
        if not scores or max(scores)[0] < _ALIKE_ELSEWHERE:
            return None
        self._taken.add(best := -max(scores)[1])
        return best


def align(old: Sequence[Unit], new: Sequence[Unit], *, notes_apart: bool = True) -> Alignment:
    """`notes_apart` is for two files that both tell footnotes from the body."""
    return _Aligner(old, new, notes_apart).run()


class _Aligner:
    def __init__(self, old: Sequence[Unit], new: Sequence[Unit], notes_apart: bool) -> None:
        self._old, self._new = old, new
        self._apart = {*OFF_THE_BODY, *(["footnote"] if notes_apart else [])}
        self._in_order: list[_Group] = []
        self._moved: list[_Group] = []
        self._old_free, self._new_free = set(range(len(old))), set(range(len(new)))

    def run(self) -> Alignment:
        old_keys, new_keys = ([(self._story(unit), unit.words) for unit in side] for side in (self._old, self._new))
        for i, j in matches(old_keys, new_keys):
            self._link([i], [j], self._in_order)
        waiting = defaultdict(list)
        for j in sorted(self._new_free, reverse=True):
            waiting[new_keys[j]].append(j)
        for i in sorted(self._old_free):
            if len(self._old[i].words) >= _FEWEST_MOVED and waiting[old_keys[i]]:
                self._link([i], [waiting[old_keys[i]].pop()], self._moved)
        for olds, news in self._open_gaps():
            self._by_flow(olds, news)
        for olds, news in self._open_gaps():
            self._by_likeness(olds, news)
        self._moved_and_edited()
        for olds, news in self._open_gaps():
            self._by_place(olds, news)
        return Alignment(self._old, self._new, list(self._links()))

    def _story(self, unit: Unit) -> str:
        return unit.place if unit.place in self._apart else ""

    def _link(self, olds: list[int], news: list[int], groups: list[_Group]) -> None:
        groups.append((olds, news))
        self._old_free.difference_update(olds)
        self._new_free.difference_update(news)

    def _open_gaps(self) -> Iterator[_Group]:
        i = j = 0
        for olds, news in [*sorted(self._in_order), ([len(self._old)], [len(self._new)])]:
            free_old = [index for index in range(i, olds[0]) if index in self._old_free]
            free_new = [index for index in range(j, news[0]) if index in self._new_free]
            if free_old and free_new:
                yield free_old, free_new
            i, j = olds[-1] + 1, news[-1] + 1

    def _by_flow(self, olds: list[int], news: list[int]) -> None:
        """Match the words with no regard to paragraphs, which finds splits and merges as well as edits."""
        a, b = (
            [(index, (self._story(side[index]), word)) for index in indexes for word in _content(side[index])]
            for side, indexes in ((self._old, olds), (self._new, news))
        )
        common = Counter((a[x][0], b[y][0]) for x, y in matches([word for _, word in a], [word for _, word in b]))
        groups: list[_Group] = []
        for (i, j), count in common.items():
            if 2 * count < min(len(_content(self._old[i])), len(_content(self._new[j]))):
                continue
            if groups and i == groups[-1][0][-1]:
                groups[-1][1].append(j)
            elif groups and j == groups[-1][1][-1]:
                groups[-1][0].append(i)
            else:
                groups.append(([i], [j]))
        for group in groups:
            if self._holds(group):
                self._link(*group, self._in_order)

    def _holds(self, group: _Group) -> bool:
        """Shed the units that only lend stray words, and say whether what is left is one passage on both sides."""

        def words(side: int, without: int = -1) -> list[str]:
            units = (self._old, self._new)[side]
            return [word for index in group[side] if index != without for word in _content(units[index])]

        for side, units in enumerate((self._old, self._new)):
            for index in list(group[side]) if 1 < len(group[side]) <= _REACH else ():
                other, own = words(1 - side), _content(units[index])
                gain = shared(words(side), other) - shared(words(side, index), other)
                in_one_piece = len(own) > 2 * _PHRASE or " ".join(own) in " ".join(other)
                if len(group[side]) > 1 and (gain < _ALIKE_ELSEWHERE * len(own) or not in_one_piece):
                    group[side].remove(index)
        a, b = words(0), words(1)
        shorter, longer = sorted((a, b), key=len)
        is_kept_whole = len(shorter) > _PHRASE and " ".join(shorter[:-1]) in " ".join(longer)
        return is_kept_whole or likeness(a, b) >= _ALIKE_IN_PLACE

    def _by_likeness(self, olds: list[int], news: list[int]) -> None:
        start = 0
        for i in olds:
            near = enumerate(news[start : start + _REACH], start)
            scores = [
                (likeness(_content(self._old[i]), _content(self._new[j])), -place)
                for place, j in near
                if self._story(self._old[i]) == self._story(self._new[j])
            ]
            if scores and max(scores)[0] >= _ALIKE_IN_PLACE:
                start = 1 - max(scores)[1]
                self._link([i], [news[start - 1]], self._in_order)

    def _moved_and_edited(self) -> None:
        free = sorted(self._new_free)
        lookalikes = Lookalikes([self._new[j] for j in free])
        for i in sorted(self._old_free):
            if len(self._old[i].words) >= _FEWEST_MOVED and (found := lookalikes.take(self._old[i])) is not None:
                self._link([i], [free[found]], self._moved)

    def _by_place(self, olds: list[int], news: list[int]) -> None:
        """A paragraph that is rewritten where it stood."""
        if len(olds) != len(news):
            for x, y in matches([_name(self._old[i]) for i in olds], [_name(self._new[j]) for j in news]):
                self._link([olds[x]], [news[y]], self._in_order)
        else:
            for i, j in zip(olds, news, strict=True):
                a, b = self._old[i], self._new[j]
                is_same_slot = len(olds) == 1 or a.label == b.label != "" or _name(a) == _name(b)
                if is_same_slot and (a.place, a.heading) == (b.place, b.heading):
                    self._link([i], [j], self._in_order)

    def _links(self) -> Iterator[Link]:
        def link(olds: list[int], news: list[int], moved: bool = False) -> Link:
            return Link(Passage([self._old[i] for i in olds]), Passage([self._new[j] for j in news]), moved)

        came_from = {news[0]: olds for olds, news in self._moved}
        i = j = 0
        for olds, news in [*sorted(self._in_order), ([len(self._old)], [len(self._new)])]:
            old_end, new_end = min(olds[-1] + 1, len(self._old)), min(news[-1] + 1, len(self._new))
            yield from (link([index], []) for index in range(i, old_end) if index in self._old_free)
            for index in range(j, new_end):
                if index in self._new_free or index in came_from:
                    yield link(came_from.get(index, []), [index], index in came_from)
            if olds[0] < len(self._old):
                yield link(olds, news)
            i, j = old_end, new_end


def _content(unit: Unit) -> Sequence[str]:
    return [word for word in unit.words if word != CELL_BREAK] if unit.cells else unit.words


def _name(unit: Unit) -> str | Unit:
    """A row is known by its first cell. Anything else equals only itself."""
    return unit.cells[0] if len(unit.cells) > 1 and unit.cells[0] else unit


def _phrases(unit: Unit) -> list[tuple[str, ...]]:
    words = unit.words
    return list(dict.fromkeys(words[n : n + _PHRASE] for n in range(max(1, len(words) - _PHRASE + 1))))
