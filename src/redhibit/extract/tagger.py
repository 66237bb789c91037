"""Tags concepts: patterns combine the words that spaCy's matchers found, and each other."""

from collections.abc import Iterable, Mapping
from functools import cache

from redhibit.extract.grammar import Choices, Compiled, Consequences, Grammar
from redhibit.extract.word_matcher import WordMatcher, tag_at
from redhibit.library import Library
from redhibit.library.patterns import GAPS
from redhibit.model.statement import Tag, Token

Tags = dict[str, list[Tag]]
"""Each list is sorted. Lists are shared between names and statements, so none is ever changed in place."""

_CROSSES_SEMICOLONS = GAPS["...."]


class Tagger:
    """A statement's tags are keyed by concept name, and by the text of each pattern that a rule spells out."""

    def __init__(self, library: Library) -> None:
        self._grammar = Grammar(library)
        self._words = WordMatcher(self._grammar.phrases)

    def tag(self, tokens: list[Token], given: Mapping[str, Iterable[Tag]] | None = None) -> Tags:
        """`given` holds the concepts that defined terms and cross-references bring with them."""
        grammar = self._grammar
        fresh = [(grammar.of_words(names), tags) for names, tags in self._words.find(tokens).items()]
        fresh += [(grammar.of_rule(name), sorted(set(tags))) for name, tags in (given or {}).items()]
        found = _Found(grammar.depth, [place for place, token in enumerate(tokens) if token.form == ";"])
        for due, matches in zip(found.waiting, found.matched, strict=True):
            filled = found.add(fresh)
            for pattern in {each for each in due if each.needs & filled == each.needs}:
                if tags := found.match(pattern):
                    matches[pattern.rule] = sorted({*tags, *matches.get(pattern.rule, ())})
            fresh = []
            for rule, tags in matches.items():
                for veto in grammar.vetoes.get(rule, ()):
                    if veto.needs & filled == veto.needs:
                        for false in found.match(veto):
                            tags = [tag for tag in tags if not false.start <= tag.head < false.end]
                if tags:
                    fresh.append((grammar.of_rule(rule), tags))
        found.add(fresh)
        return found.rules


@cache
def tagger_for(library: Library) -> Tagger:
    return Tagger(library)


def _joined(some: list[Tag], more: list[Tag]) -> list[Tag]:
    return some + more if some[-1] < more[0] else sorted({*some, *more})


class _Found(dict[Choices, list[Tag]]):
    """Where each slot is filled in one statement. A slot is first asked for once its concepts are all known."""

    __slots__ = ("_filled", "_stops", "_words", "matched", "rules", "waiting")

    def __init__(self, depth: int, stops: list[int]) -> None:
        self.rules: Tags = {}
        self.waiting: list[list[Compiled]] = [[] for _ in range(depth)]
        self.matched: list[Tags] = [{} for _ in range(depth)]
        """By level, before vetoes."""
        self._words: Tags = {}
        self._filled = 0
        self._stops = stops

    def add(self, fresh: list[tuple[Consequences, list[Tag]]]) -> int:
        """Returns the bits of all the slots that are filled so far."""
        known_words, known_rules, waiting, filled = self._words, self.rules, self.waiting, self._filled
        for (words, rules, doubted, fills, wakes), tags in fresh:
            filled |= fills
            for word in words:
                known_words[word] = known_words[word] + tags if word in known_words else tags
            for rule in rules:
                known_rules[rule] = _joined(known_rules[rule], tags) if rule in known_rules else tags
            for level, rule in doubted:
                matches = self.matched[level]
                matches[rule] = _joined(matches[rule], tags) if rule in matches else tags
            for level, patterns in wakes:
                waiting[level] += patterns
        self._filled = filled
        return filled

    def __missing__(self, choices: Choices) -> list[Tag]:
        words, rules = self._words, self.rules
        tags: list[Tag] = []
        for word in choices.words:
            if word in words:
                tags += words[word]
        for concept in choices.concepts:
            if concept in rules:
                tags += rules[concept]
        self[choices] = tags
        return tags

    def match(self, pattern: Compiled) -> list[Tag]:
        partial, stops, reach = self[pattern.first], self._stops, 0
        for choices, gap, optional, heads in pattern.rest:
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
