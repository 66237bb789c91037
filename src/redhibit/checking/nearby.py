"""The closest passages for what was not found, so that a person can confirm it in seconds. No status changes here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, repeat
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from redhibit.checking.hits import Passages
from redhibit.library import Library
from redhibit.library.schema import UNRELATED, Entry
from redhibit.model.finding import Evidence, Finding
from redhibit.model.statement import Deal, Statement

Scores = NDArray[np.float32]
Places = NDArray[np.intp]

_RIDGE = 2.0
_SHORTEST = 4.0
"""Added to the length of a text, in typical words, so that a stray word or two does not score like a clause."""
_WORDS_AT_ONCE = 250
_WORD = re.compile(r"[^\W_]{1,30}|[$£€%]")
_DIGITS = re.compile(r"\d+")


class Ranker:
    """Scores text against labelled wordings: TF-IDF over the character 3-5-grams of words, and ridge regression.

    A text is the sum of its words, so each distinct word is scored once and the work grows linearly with the deal.
    """

    def __init__(self, wordings: Sequence[tuple[str | None, str]]) -> None:
        """Each wording is a label and a text. A label of None teaches what is close to nothing."""
        self.labels = list(dict.fromkeys(label for label, _ in wordings if label))
        texts = [_words(text) for _, text in wordings]
        self._columns: dict[str, int] = {}
        columns = {
            word: [self._columns.setdefault(gram, len(self._columns)) for gram in _grams(word)]
            for word in dict.fromkeys(chain.from_iterable(texts))
        }
        # The last column stands for every n-gram that no wording has.
        features = np.zeros((len(texts), len(self._columns) + 1), np.float32)
        for row, text in zip(features, texts, strict=True):
            sizes = np.array([len(columns[word]) for word in text], np.intp)
            own = np.fromiter(chain.from_iterable(map(columns.__getitem__, text)), np.intp)
            # A long word has more n-grams, but says no more.
            np.add.at(row, own, np.repeat(sizes**-0.5, sizes).astype(np.float32))
        self._unseen = log(1 + len(texts))
        self._idf = (self._unseen - np.log(np.count_nonzero(features, axis=0).clip(1))).astype(np.float32)
        lengths = dict(zip(columns, self._lengths(*self._spell([*columns])).tolist(), strict=True))
        norms = np.array([sqrt(sum(map(lengths.__getitem__, text))) or 1 for text in texts], np.float32)
        features *= self._idf
        features /= norms[:, None]
        wanted = np.array([[label == own for label in self.labels] for own, _ in wordings], np.float32)
        # There are far fewer wordings than features, so the dual form is the small one.
        kernel = features @ features.T + _RIDGE * np.eye(len(texts), dtype=np.float32)
        self._weights = features.T @ np.linalg.solve(kernel, wanted) * self._idf[:, None]

    def _spell(self, words: Sequence[str]) -> tuple[Places, Places]:
        """The columns of the words' n-grams, end to end, and how many each word has."""
        grams = [*map(_grams, words)]
        columns = map(self._columns.get, chain.from_iterable(grams), repeat(len(self._columns)))
        return np.fromiter(columns, np.intp), np.fromiter(map(len, grams), np.intp)

    def _lengths(self, columns: Places, sizes: Places) -> Scores:
        """Squared, for each word."""
        return (np.add.reduceat(self._idf[columns] ** 2, sizes.cumsum() - sizes) / sizes).astype(np.float32)

    def scores(self, texts: Iterable[str]) -> Scores:
        """A row for each text and a column for each label. Unrelated text scores about 0."""
        places: dict[str, int] = {}
        rows = [[places.setdefault(word, len(places)) for word in _words(text)] for text in texts]
        by_word = np.zeros((len(places), len(self.labels)), np.float32)
        lengths = np.zeros(len(places), np.float32)
        words = [*places]
        for first in range(0, len(words), _WORDS_AT_ONCE):
            batch = slice(first, first + _WORDS_AT_ONCE)
            columns, sizes = self._spell(words[batch])
            by_word[batch] = np.add.reduceat(self._weights[columns], sizes.cumsum() - sizes) / np.sqrt(sizes)[:, None]
            lengths[batch] = self._lengths(columns, sizes)
        scores = np.zeros((len(rows), len(self.labels)), np.float32)
        alike: dict[int, list[int]] = {}
        for place, row in enumerate(rows):
            alike.setdefault(len(row), []).append(place)
        # Texts with the same number of words are summed in one step.
        for group in alike.values():
            table = np.array([rows[place] for place in group], np.intp)
            norms = np.sqrt(lengths[table].sum(axis=1, keepdims=True) + _SHORTEST * self._unseen**2)
            scores[group] = by_word[table].sum(axis=1) / norms
        return scores


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(map(_words_in, text.split()))))


@lru_cache(maxsize=20_000)
def _words_in(unspaced: str) -> list[str]:
    return _WORD.findall(_DIGITS.sub("0", unspaced.casefold()))


@lru_cache(maxsize=20_000)
def _grams(word: str) -> list[str]:
    padded = f" {word} "
    return list({padded[i : i + size]: None for size in (3, 4, 5) for i in range(len(padded) - size + 1)})


MOST_NEARBY = 3
_HEADING_SHARE = 0.3
_FOR_A_RULES_WORDS = 0.02
_FOR_ITS_COMPANIONS_TOO = 0.06
_RELATED = 0.10
_CLOSE_CALL = 0.21
CLOSE_CALL_NOTE = "A passage comes close, although no rule counted it. Read it before relying on “missing”."


class Neighbours:
    def __init__(self, deal: Deal, library: Library, tagged: Passages) -> None:
        """With nothing in `tagged` the order is the ranker's alone, as it is for wording that the vocabulary lacks."""
        self._statements = deal.statements
        self._library = library
        self._ranker = _trained(library)
        self._tagged = tagged
        self._rows = {statement: row for row, statement in enumerate(deal.statements)}

    @cached_property
    def _scores(self) -> Scores:
        scores = self._ranker.scores(statement.text for statement in self._statements)
        headings: dict[str, int] = {}
        rows = [headings.setdefault(_heading(statement), len(headings)) for statement in self._statements]
        return scores + np.float32(_HEADING_SHARE) * self._ranker.scores(headings)[rows]

    def closest(self, entry: Entry, floor: float = _RELATED) -> Iterator[tuple[Statement, float]]:
        """Best first, down to the last that is related at all."""
        if entry.id not in self._ranker.labels:
            return
        scores = self._scores[:, self._ranker.labels.index(entry.id)] + self._bonus(entry)
        related = np.flatnonzero(scores >= floor)
        # Rounded, so that equal passages keep the document's order on every machine.
        for row in related[np.argsort(-scores[related].round(4), kind="stable")]:
            yield self._statements[row], float(scores[row])

    def _bonus(self, entry: Entry) -> Scores:
        bonus = np.zeros(len(self._statements), np.float32)
        decisive = (finder for element in entry.core if element.enough_for_partial for finder in element.find)
        for finder in (*decisive, *entry.trigger, *entry.partial_if):
            for statement in self._tagged.tagged(finder.say):
                whole = all(needed in statement.tags for needed in finder.with_)
                row = self._rows[statement]
                bonus[row] = max(bonus[row], _FOR_ITS_COMPANIONS_TOO if whole else _FOR_A_RULES_WORDS)
        return bonus

    def added_to(self, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        done = {finding.id: self._with_nearby(finding) for finding in findings}
        return tuple(self._with_its_members(finding, done) for finding in done.values())

    def _with_nearby(self, finding: Finding) -> Finding:
        if finding.status not in ("missing", "partial"):
            return finding
        entry = self._library.entries[finding.id]
        shown: dict[str, Evidence] = {}
        counted = {evidence.quote for evidence in finding.evidence}
        close = False
        for statement, score in self.closest(entry):
            if statement.quote not in counted:
                shown.setdefault(statement.text, statement.evidence)
                close |= score >= _CLOSE_CALL and _is_live(statement, entry, finding)
            if len(shown) == MOST_NEARBY:
                break
        finding = replace(finding, nearby=tuple(shown.values()))
        return _doubted(finding) if close else finding

    def _with_its_members(self, finding: Finding, done: dict[str, Finding]) -> Finding:
        members = [done[id] for id in self._library.entries[finding.id].members if id in done]
        if not members or finding.status == "met":
            return finding
        members.sort(key=lambda member: CLOSE_CALL_NOTE not in member.note)
        nearby = dict.fromkeys(e for member in members for e in member.nearby[:1] if e not in finding.evidence)
        finding = replace(finding, nearby=tuple(nearby)[:MOST_NEARBY])
        return _doubted(finding) if CLOSE_CALL_NOTE in members[0].note else finding


def _doubted(finding: Finding) -> Finding:
    if finding.status != "missing":
        return finding
    return replace(finding, review=True, note=f"{finding.note} {CLOSE_CALL_NOTE}".strip())


def _is_live(statement: Statement, entry: Entry, finding: Finding) -> bool:
    binds = statement.standing == "contract" or (statement.standing == "privacy" and entry.privacy_counts)
    denied = any(stance.force in ("denied", "barred", "deferred") for stance in statement.stances)
    return binds and not denied and not statement.overridden_by and statement.evidence not in finding.against


def _heading(statement: Statement) -> str:
    index: int | None = statement.block
    while index is not None:
        block = statement.document.blocks[index]
        if caption := block.text if block.kind == "heading" else block.text[: block.caption_end]:
            return caption
        index = block.parent
    return ""


@lru_cache(maxsize=2)
def _trained(library: Library) -> Ranker:
    wordings: list[tuple[str | None, str]] = [(None, text) for text in library.passages.get(UNRELATED, ())]
    for entry in library.entries.values():
        if not entry.is_flag and not entry.members:
            elements = "; ".join(element.name for element in (*entry.core, *entry.further))
            examples = (*entry.examples.met, *entry.examples.partial, *library.passages.get(entry.id, ()))
            wordings += [(entry.id, text) for text in (entry.title, entry.ask, elements, *examples) if text]
    return Ranker(wordings)
