"""Finds the vocabulary's words and token shapes, with spaCy's matchers."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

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
_MARKS = [words.PROVIDER, words.CUSTOMER, words.REFERENCE, words.EXHIBIT, words.ITEM]
_MARKS += [words.REDACTED, words.PLACEHOLDER, words.URL, words.EMAIL]
_SHAPES: dict[str, list[dict[str, Any]]] = {
    "NUMBER": [{"LIKE_NUM": True}, {"ORTH": words.REDACTED}],
    "CODE": [{"PREFIX": words.CODE_MARK}],
    "DOTTED_DATE": [{"SHAPE": {"IN": ["dd.dd.dddd", "d.d.dddd", "dd.d.dddd"]}}],
    "COMMA": [{"ORTH": ","}],
    **{mark.removeprefix("§").upper(): [{"ORTH": mark}] for mark in _MARKS},
}


class WordMatcher:
    def __init__(self, phrases: Iterable[str]) -> None:
        getters: dict[Any, Any] = {NORM: words.stem, LIKE_NUM: words.is_number, SHAPE: _shape, PREFIX: prefix}
        self._vocab = Vocab(lex_attr_getters=getters)
        self._shapes = Matcher(self._vocab, validate=False)
        for name, shapes in _SHAPES.items():
            self._shapes.add(name, [[shape] for shape in shapes])
        self._by_stems: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for phrase in filter(_forms, phrases):
            self._by_stems[tuple(map(words.stem, _forms(phrase)))].append(phrase)
        self._phrases = PhraseMatcher(self._vocab, attr="NORM")
        # As hashes: making a Doc of each phrase would be slow.
        hashes: Any = [[*map(self._vocab.strings.add, stems)] for stems in self._by_stems if len(stems) > 1]
        self._phrases.add("phrase", hashes)
        self._names_of = cache(self._names)

    def find(self, tokens: list[Token]) -> dict[frozenset[str], list[Tag]]:
        """By all the phrases, as the library spells them, and the built-in concepts that stand at the same place."""
        found: dict[frozenset[str], list[Tag]] = defaultdict(list)
        names_of, forms = self._names_of, [token.form for token in tokens]
        for place, (form, _, _, capital) in enumerate(tokens):
            if names := names_of(capital, form):
                found[names].append(tag_at(place, place + 1, place))
        for _, start, end in self._phrases(Doc(self._vocab, words=forms)):
            found[names_of(tokens[start].capital, *forms[start:end])].append(tag_at(start, end, start))
        own = next((place for place, token in enumerate(tokens) if token.start >= 0), 0)
        found[_START] = [tag_at(place, place, place) for place in sorted({0, own})]
        found[_END] = [tag_at(len(tokens), len(tokens), len(tokens) - 1)]
        return found

    def _names(self, capital: bool, *forms: str) -> frozenset[str]:
        """Worked out once for each form: `Matcher` is slow over whole statements."""
        names = [each for each in self._by_stems.get(tuple(map(words.stem, forms)), ()) if _fits(each, forms, capital)]
        if len(forms) == 1:
            shapes = () if forms[0].isalpha() else self._shapes(Doc(self._vocab, words=list(forms)))
            names += [self._vocab.strings[key] for key, _, _ in shapes] + ["CAPITALIZED"] * capital
        return frozenset(names)


def _is_exact(phrase: str) -> bool:
    return phrase[0] in "=^" and phrase != "="


@cache
def _forms(phrase: str) -> tuple[str, ...]:
    spelling = phrase[_is_exact(phrase) :].replace("_", " ")
    return (spelling,) if spelling == words.POSSESSIVE else tuple(words.forms_of(spelling))


def _fits(phrase: str, forms: tuple[str, ...], capital: bool) -> bool:
    """For forms that have the phrase's stems. A participle asks for its own ending too."""
    if _is_exact(phrase):
        return forms == _forms(phrase) and (capital or phrase[0] != "^")
    return all(
        form.endswith(wanted[-2:])
        for wanted, form in zip(_forms(phrase), forms, strict=True)
        if words.is_participle(wanted) and not words.stem(wanted).endswith(wanted[-2:])
    )


def _shape(form: str) -> str:
    """No rule asks for the shape of a plain word."""
    return "" if form.isalpha() else word_shape(form)
