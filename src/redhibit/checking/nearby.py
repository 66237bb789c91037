"""The closest passages for what was not found, so that a person can confirm it in seconds. No status changes here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from redhibit.checking.hits import Passages
from redhibit.checking.ranker import Ranker, Scores
from redhibit.library import Library
from redhibit.library.schema import UNRELATED, Entry
from redhibit.model.finding import Evidence, Finding
from redhibit.model.statement import Deal, Statement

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
