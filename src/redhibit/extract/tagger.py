"""Tags concepts: patterns combine the words that spaCy's matchers found, and each other.

`Matcher` cannot do this part: a concept of any length may fill a slot, and it would try thousands of patterns at every
word. Here a pattern is tried only when all of its slots can be filled.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from redhibit.extract.word_matcher import WordMatcher, tag_at
from redhibit.library import Library
from redhibit.library.patterns import BUILT_IN, GAPS, Pattern, concepts_in, is_concept, parse
from redhibit.model.statement import Tag, Token

Tags = dict[str, list[Tag]]
"""Each list is sorted. Lists are shared between names and statements, so none is ever changed in place."""
_Effects = tuple[list[str], int]
"""What follows from finding something: the words and rules that it stands for, and the bits of the slots they fill."""

_CROSSES_SEMICOLONS = GAPS["...."]


class Tagger:
    """A statement's tags are keyed by concept name, and by the text of each pattern that a rule spells out.

    One integer says which patterns are worth trying. Each has a bit for each slot that it needs, and a top bit above
    those. Adding 1 at its lowest bit carries into the top bit just when all of those slots are filled.
    """

    def __init__(self, library: Library) -> None:
        self._settles: dict[str, list[str]] = defaultdict(list)
        """By word or concept: the rules that it is enough for."""
        self._fills: dict[str, int] = defaultdict(int)
        self._by_top: dict[int, tuple[int, str, Pattern, bool]] = {}
        self._lowest = self._width = 0
        self._in_slots: set[str] = set()
        self._tops: dict[int, int] = defaultdict(int)
        """By level: a rule is built only from words, and from concepts of lower levels."""
        self._of_words = cache(self._effects)
        self._of_rule = cache(lambda rule: self._effects([rule]))
        rules = {name: (concept.say, concept.but_not or "") for name, concept in library.concepts.items()}
        rules |= {text: (text, "") for text in library.rule_phrases() if not is_concept(text)}
        self._rules = BUILT_IN.union(rules)
        exceptions = library.exceptions()
        levels: dict[str, int] = {}
        for rule, (say, but_not) in rules.items():
            # An exception is worth looking for only after a rule that it qualifies has matched.
            after = [] if is_concept(rule) else exceptions.get(rule, [])
            below = (levels.get(name, -1) for name in concepts_in(f"{say}, {but_not}"))
            level = levels[rule] = len(rules) if after else 1 + max(below, default=-1)
            for pattern in parse(but_not):  # First, since patterns are tried from the highest bit down.
                self._add(level, rule, pattern, after, veto=True)
            for pattern in parse(say):
                if len(pattern) > 1 or but_not or after:
                    self._add(level, rule, pattern, after, veto=False)
                else:
                    for choice in pattern[0].choices:
                        self._settles[choice].append(rule)
        self._tops = dict(sorted(self._tops.items()))
        self._words = WordMatcher(name for name in {*self._in_slots, *self._settles} if not is_concept(name))

    def _add(self, level: int, rule: str, pattern: Pattern, after: list[str], *, veto: bool) -> None:
        bit = 1 << self._width
        self._lowest |= bit
        for choices in filter(None, (after, *(slot.choices for slot in pattern if not slot.optional))):
            for choice in choices:
                self._fills[choice] |= bit
            bit <<= 1
        self._tops[level] |= bit
        self._width = bit.bit_length()
        self._in_slots.update(*(slot.choices for slot in pattern))
        self._by_top[self._width] = bit, rule, pattern, veto

    def _effects(self, names: Iterable[str]) -> _Effects:
        implied, fills = list(names), 0
        for name in implied:
            fills |= self._fills.get(name, 0)
            implied += (rule for rule in self._settles.get(name, ()) if rule not in implied)
        return [name for name in implied if name in self._in_slots or name in self._rules], fills

    def tag(self, tokens: list[Token], given: Mapping[str, Iterable[Tag]] | None = None) -> Tags:
        """`given` holds the concepts that defined terms and cross-references bring with them."""
        found = _Found(tokens)
        found.add([(self._of_words(names), tags) for names, tags in self._words.find(tokens).items()])
        found.add([(self._of_rule(name), sorted(set(tags))) for name, tags in (given or {}).items()])
        for tops in self._tops.values():
            matches: Tags = {}
            ready = (found.filled + self._lowest) & tops
            while ready:
                top, rule, pattern, veto = self._by_top[ready.bit_length()]
                ready -= top
                if not veto:
                    if tags := found.match(pattern):
                        matches[rule] = sorted({*tags, *matches.get(rule, ())})
                elif rule in matches:
                    for false in found.match(pattern):
                        matches[rule] = [tag for tag in matches[rule] if not false.start <= tag.head < false.end]
            if matches:
                found.add([(self._of_rule(rule), tags) for rule, tags in matches.items() if tags])
        return {name: tags for name, tags in found.known.items() if name in self._rules}


@cache
def tagger_for(library: Library) -> Tagger:
    return Tagger(library)


class _Found(dict[frozenset[str], list[Tag]]):
    """Where each slot is filled in one statement. A slot is first asked for once its concepts are all known."""

    __slots__ = ("_stops", "filled", "known")

    def __init__(self, tokens: list[Token]) -> None:
        self.known: Tags = {}
        self.filled = 0
        self._stops = [place for place, token in enumerate(tokens) if token.form == ";"]

    def add(self, fresh: list[tuple[_Effects, list[Tag]]]) -> None:
        known = self.known
        for (names, fills), tags in fresh:
            self.filled |= fills
            for name in names:
                if (old := known.setdefault(name, tags)) is not tags:
                    known[name] = old + tags if old[-1] < tags[0] else sorted({*old, *tags})

    def __missing__(self, choices: frozenset[str]) -> list[Tag]:
        known = self.known
        tags: list[Tag] = []
        for choice in choices:
            if choice in known:
                tags += known[choice]
        self[choices] = tags
        return tags

    def match(self, pattern: Pattern) -> list[Tag]:
        partial, stops, reach = self[pattern[0].choices], self._stops, 0
        for choices, gap, optional, heads in pattern[1:]:
            reach = gap if gap > reach else reach
            free = not stops or reach == _CROSSES_SEMICOLONS
            extended = set()
            for right_start, right_end, right_head in self[choices]:
                for start, end, head in partial:
                    if 0 <= right_start - end <= reach and (free or not any(end <= s < right_start for s in stops)):
                        extended.add(tag_at(start, right_end, right_head if heads else head))
            # A gap before an optional slot still applies to the next one when that slot is absent.
            if optional:
                partial = [*partial, *extended]
            elif extended:
                partial, reach = list(extended), 0
            else:
                return []
        return partial
