"""The library's patterns, indexed by the words and concepts that they wait for.

A pattern is tried only when its rarest slot is filled, and the bit of each other slot that it needs is set.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from redhibit.library import Library
from redhibit.library.patterns import Pattern, Slot, is_concept, parse

_COMMON = frozenset(
    "START END CAPITALIZED COMMA NUMBER PROVIDER CUSTOMER PARTY BE SUPPLY NODE GPU HARDWARE FEE DURATION the a an of "
    "to in and or for any its shall will may is are be by on at with as not no that this each all if 's : ; (".split()
)
"""Poor words to index a pattern by, since so many statements have them."""
_RESULT = "\0"


@dataclass(frozen=True, slots=True, eq=False)
class Choices:
    words: tuple[str, ...]
    concepts: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Compiled:
    first: Choices
    rest: tuple[tuple[Choices, int, bool, bool], ...]
    """The fields of each later `Slot`."""
    needs: int
    rule: str


class Consequences(NamedTuple):
    """All that follows from finding something, with no look at the words around it."""

    words: tuple[str, ...]
    """Those that a longer pattern may ask for."""
    rules: tuple[str, ...]
    doubted: tuple[tuple[int, str], ...]
    """The level and name of each rule that it satisfies unless a veto applies."""
    fills: int
    wakes: tuple[tuple[int, list[Compiled]], ...]


class Grammar:
    def __init__(self, library: Library) -> None:
        self.vetoes: dict[str, list[Compiled]] = {}
        self._levels: dict[str, int] = {}
        """A rule is built only from concepts of a lower level."""
        self._bits: dict[frozenset[str], int] = {}
        self._settles: dict[str, list[str]] = defaultdict(list)
        self._wakes: dict[str, list[Compiled]] = defaultdict(list)
        self._choices = cache(self._split)
        self._in_slots: set[str] = set()
        self.of_words = cache(self._of_words)
        self.of_rule = cache(self._of_rule)
        rules = {name: (concept.say, concept.but_not or "") for name, concept in library.concepts.items()}
        rules |= {text: (text, "") for text in library.rule_phrases() if not is_concept(text)}
        exceptions = library.exceptions()
        for name, (say, but_not) in sorted(rules.items(), key=lambda rule: rule[0] in exceptions):
            self._add(name, _patterns(say), _patterns(but_not), frozenset(map(_result, exceptions.get(name, ()))))
        self._fills: dict[str, int] = defaultdict(int)
        for choices, bit in self._bits.items():
            for choice in choices:
                self._fills[choice] |= bit
        self.depth = max(self._levels.values(), default=0) + 1
        self.phrases = self._in_slots | {name for name in self._settles if not is_concept(name)}

    def _add(self, rule: str, patterns: list[Pattern], vetoes: list[Pattern], after: frozenset[str]) -> None:
        """An exception is worth looking for only `after` the rules that it qualifies have matched."""
        used = after.union(*(slot.choices for pattern in (*patterns, *vetoes) for slot in pattern))
        below = (self._levels.get(name.removeprefix(_RESULT), -1) for name in used if name in after or is_concept(name))
        self._levels[rule] = 1 + max(below, default=-1)
        if vetoes:
            self.vetoes[rule] = [self._compile(rule, veto, frozenset(), frozenset()) for veto in vetoes]
        for pattern in patterns:
            if len(pattern) == 1 and not after:
                for choice in pattern[0].choices:
                    self._settles[choice].append(rule)
                continue
            anchor = min((slot.choices for slot in pattern if not slot.optional), key=_frequency)
            compiled = self._compile(rule, pattern, after, anchor)
            for choice in anchor:
                self._wakes[choice].append(compiled)

    def _compile(self, rule: str, pattern: Pattern, after: frozenset[str], anchor: frozenset[str]) -> Compiled:
        """The `anchor` wakes the pattern, so it needs no bit."""
        needs = 0
        for choices in filter(None, (*(slot.choices for slot in pattern if not slot.optional), after)):
            if choices != anchor:
                if choices not in self._bits:
                    self._bits[choices] = 1 << len(self._bits)
                needs |= self._bits[choices]
        rest = tuple((self._choices(choices), gap, optional, head) for choices, gap, optional, head in pattern[1:])
        return Compiled(self._choices(pattern[0].choices), rest, needs, rule)

    def _split(self, choices: frozenset[str]) -> Choices:
        concepts = tuple(filter(is_concept, choices))
        words = tuple(choices.difference(concepts))
        self._in_slots.update(words)
        return Choices(words, concepts)

    def _of_words(self, names: frozenset[str]) -> Consequences:
        """`names` are phrases of the vocabulary, or concepts that need no rule."""
        words = tuple(names & self._in_slots)
        return self._following(list(names), words, list(filter(is_concept, names)))

    def _of_rule(self, rule: str) -> Consequences:
        return self._following([_result(rule)], (), [rule])

    def _following(self, found: list[str], words: tuple[str, ...], rules: list[str]) -> Consequences:
        fills = 0
        doubted = set()
        wakes: dict[int, list[Compiled]] = defaultdict(list)
        while found:
            name = found.pop()
            fills |= self._fills.get(name, 0)
            for pattern in self._wakes.get(name, ()):
                wakes[self._levels[pattern.rule]].append(pattern)
            for rule in self._settles.get(name, ()):
                if rule in self.vetoes:
                    doubted.add((self._levels[rule], rule))
                elif rule not in rules:
                    rules.append(rule)
                    found.append(_result(rule))
        return Consequences(words, tuple(rules), tuple(doubted), fills, tuple(wakes.items()))


def _patterns(text: str) -> list[Pattern]:
    """With all those of one slot joined in one."""
    patterns = [pattern for pattern in parse(text) if len(pattern) > 1]
    if alone := frozenset().union(*(pattern[0].choices for pattern in parse(text) if len(pattern) == 1)):
        patterns.append((Slot(alone, 0, False, False),))
    return patterns


def _result(rule: str) -> str:
    """The name under which a rule's match fills a bit. A rule may be spelt like a word, and mean less."""
    return rule if is_concept(rule) else _RESULT + rule


@cache
def _frequency(choices: frozenset[str]) -> tuple[int, bool, int]:
    """Least for the slot that is likely to be filled least often. Long words are rarer than short ones."""
    common = sum(choice.removeprefix("=") in _COMMON for choice in choices)
    return common, any(map(is_concept, choices)), -min(map(len, choices))
