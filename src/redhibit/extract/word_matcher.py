"""Finds the vocabulary's words and token shapes, with spaCy's matchers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress, count, pairwise
from typing import Any, NamedTuple

from spacy.attrs import LIKE_NUM, NORM, PREFIX, SHAPE
from spacy.lang.lex_attrs import prefix, word_shape
from spacy.matcher import Matcher, PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from redhibit.extract import words
from redhibit.model.statement import Tag, Token

tag_at = cache(Tag)
"""A long contract has a million tags, and only a few thousand different ones."""

_START, _END = frozenset(["START"]), frozenset(["END"])
_SHAPES: dict[str, list[list[dict[str, Any]]]] = {
    "NUMBER": [[{"LIKE_NUM": True}]],
    "CODE": [[{"PREFIX": words.CODE_MARK}]],
    "DOTTED_DATE": [[{"SHAPE": {"IN": ["dd.dd.dddd", "d.d.dddd", "dd.d.dddd"]}}]],
}
_MARKS = {
    "NUMBER": words.REDACTED,
    "PROVIDER": words.PROVIDER,
    "CUSTOMER": words.CUSTOMER,
    "REDACTED": words.REDACTED,
    "PLACEHOLDER": words.PLACEHOLDER,
    "URL": words.URL,
    "EMAIL": words.EMAIL,
    "REFERENCE": words.REFERENCE,
    "EXHIBIT": words.EXHIBIT,
    "ITEM": words.ITEM,
    "COMMA": ",",
}


class _Phrase(NamedTuple):
    name: str
    forms: tuple[str, ...]
    endings: tuple[tuple[int, str], ...]
    """The place of each participle, and the letters that must end the word there."""
    exact: bool

    def fits(self, forms: Sequence[str]) -> bool:
        """For forms that have its stems."""
        if self.exact:
            return tuple(forms) == self.forms
        return all(forms[place].endswith(ending) for place, ending in self.endings)


class WordMatcher:
    """A Doc is slow to make, so the matchers see each word, and each run of words that may be a phrase, only once."""

    def __init__(self, phrases: Iterable[str]) -> None:
        getters: dict[Any, Any] = {NORM: words.stem, LIKE_NUM: words.is_number, SHAPE: _shape, PREFIX: prefix}
        self._vocab = Vocab(lex_attr_getters=getters)
        self._shapes = Matcher(self._vocab, validate=False)
        self._several = PhraseMatcher(self._vocab, attr="NORM")
        self._by_key: dict[int, _Phrase] = {}
        self._by_stem: dict[str, list[_Phrase]] = {}
        self._openings: set[tuple[str, ...]] = set()
        """The first two or more stems of each phrase."""
        self._phrases_opening = cache(self._opening)
        self._names_of = cache(self._alone)
        for name, shapes in _SHAPES.items():
            self._shapes.add(name, shapes)
        for name, form in _MARKS.items():
            self._add(_Phrase(name, (form,), (), exact=True))
        for phrase in phrases:
            self._add(_parsed(phrase))

    def _add(self, phrase: _Phrase) -> None:
        if len(phrase.forms) == 1:
            self._by_stem.setdefault(words.stem(phrase.forms[0]), []).append(phrase)
        elif phrase.forms:
            stems = tuple(map(words.stem, phrase.forms))
            self._openings.update(stems[:end] for end in range(2, len(stems) + 1))
            # As hashes: making a Doc of each phrase would be slow.
            hashes: Any = [*map(self._vocab.strings.add, stems)]
            self._several.add(phrase.name, [hashes])
            self._by_key[self._vocab.strings[phrase.name]] = phrase

    def _alone(self, form: str, capital: bool) -> frozenset[str]:
        fitting = (phrase.name for phrase in self._by_stem.get(words.stem(form), ()) if phrase.fits([form]))
        shapes = () if form.isalpha() else self._shapes(Doc(self._vocab, words=[form]))
        names = [*(self._vocab.strings[key] for key, _, _ in shapes), *fitting]
        return frozenset([*names, "CAPITALIZED"] if capital else (name for name in names if name[0] != "^"))

    def find(self, tokens: list[Token]) -> dict[frozenset[str], list[Tag]]:
        """By the names of all that stands at the same place."""
        found: dict[frozenset[str], list[Tag]] = {}
        names_of = self._names_of
        for place, (form, _, _, capital) in enumerate(tokens):
            if (names := names_of(form, capital)) in found:
                found[names].append(tag_at(place, place + 1, place))
            elif names:
                found[names] = [tag_at(place, place + 1, place)]
        for name, tag in self._phrases_in(tuple([token.form for token in tokens])):
            if name[0] != "^" or tokens[tag.start].capital:
                found.setdefault(frozenset([name]), []).append(tag)
        own = next((place for place, token in enumerate(tokens) if token.start >= 0), 0)
        found[_START] = [tag_at(place, place, place) for place in sorted({0, own})]
        found[_END] = [tag_at(len(tokens), len(tokens), len(tokens) - 1)]
        return found

    def _phrases_in(self, forms: tuple[str, ...]) -> Iterator[tuple[str, Tag]]:
        stems = tuple(map(words.stem, forms))
        for start in compress(count(), map(self._openings.__contains__, pairwise(stems))):
            end = start + 2
            while end < len(stems) and stems[start : end + 1] in self._openings:
                end += 1
            for phrase in self._phrases_opening(forms[start:end]):
                yield phrase.name, tag_at(start, start + len(phrase.forms), start)

    def _opening(self, forms: tuple[str, ...]) -> list[_Phrase]:
        matches = self._several(Doc(self._vocab, words=list(forms)))
        return [self._by_key[key] for key, start, end in matches if not start and self._by_key[key].fits(forms[:end])]


def _parsed(phrase: str) -> _Phrase:
    exact = phrase[0] in "=^" and phrase != "="
    spelling = phrase[exact:].replace("_", " ")
    forms = [spelling] if spelling == words.POSSESSIVE else words.forms_of(spelling)
    participles = ((place, form) for place, form in enumerate(forms) if words.is_participle(form))
    endings = ((place, form[-2:]) for place, form in participles if not words.stem(form).endswith(form[-2:]))
    return _Phrase(phrase, tuple(forms), tuple(endings), exact)


def _shape(form: str) -> str:
    """No rule asks for the shape of a plain word."""
    return "" if form.isalpha() else word_shape(form)
