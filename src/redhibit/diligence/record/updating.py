"""An existing record and a new draft → one record that keeps all that people entered.

A record holds a short hash of each value that its draft gave. One that no longer matches was entered by a person.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from redhibit.diligence.record.model import Answer, Approvals, Basis, Earlier, Promise, Record, RedLine, Scoring
from redhibit.diligence.record.questions import questions
from redhibit.values import show_date

_IDENTITY = "record"
_BOM_WORDING = "bom-wording"
_FIELDWISE = ("basis", "chain", "economics")


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:10]


_BLANK = fingerprint(None)


def _of_value(value: object) -> str:
    return _BLANK if value in (None, (), [], {}) else fingerprint(value)


def _of_meaning(value: object) -> str:
    """The same after a change of case, spacing or punctuation."""
    return _of_value(value and re.findall(r"\w+", str(value).casefold()))


def scoring_of(answer: Scoring) -> dict[str, Any]:
    return answer.model_dump(include=set(Scoring.model_fields))


def _of_answer(answer: Answer) -> tuple[str, str, str]:
    """Its scoring, its quotes, and what it says: the last survives a renamed file or a renumbered clause."""
    says = (answer.state, answer.answer, [quote.quote for quote in answer.quotes])
    return fingerprint(scoring_of(answer)), fingerprint([q.model_dump() for q in answer.quotes]), fingerprint(says)


def _of_red_line(line: RedLine) -> str:
    return fingerprint((line.crossed, line.why))


def of_basis(basis: Basis, prefix: str) -> dict[str, str]:
    return {f"{prefix}.{name}": _of_meaning(value) for name, value in basis.model_dump().items()}


def _leaves(data: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


def identity(record: Record) -> str:
    """The same through every update and every change of name."""
    return record.drafted.get(_IDENTITY) or fingerprint(record.offer)


def stamped(fresh: Record, bom_wording: list[str]) -> Record:
    marks = {_IDENTITY: fingerprint([fresh.offer, *(document.sha256 for document in fresh.documents)])}
    marks |= of_basis(fresh.basis, "draft") | of_basis(fresh.basis, "scored")
    marks[_BOM_WORDING] = _of_meaning(bom_wording)
    for section in _FIELDWISE:
        marks |= {key: _of_value(value) for key, value in _leaves(getattr(fresh, section).model_dump(), section)}
    marks |= {f"answers.{id}": " ".join(_of_answer(answer)) for id, answer in fresh.answers.items()}
    marks |= {f"red_lines.{line.id}": _of_red_line(line) for line in fresh.red_lines}
    return fresh.model_copy(update={"drafted": {key: mark for key, mark in marks.items() if mark != _BLANK}})


SENT_BACK = "Sent back for scoring"
_BASIS = {"provider": "the provider", "site": "the site", "delivery_date": "the delivery date", "bom": "the BOM"}


@dataclass(frozen=True, slots=True)
class Update:
    record: Record
    changes: tuple[str, ...]
    """Each state that moved, and each change of basis."""
    warnings: tuple[str, ...]
    sent_back: tuple[str, ...]


def update_record(old: Record, fresh: Record) -> Update:
    return _Merge(old, fresh).run()


class _Merge:
    def __init__(self, old: Record, fresh: Record) -> None:
        self._old, self._fresh = old, fresh
        self._today = f" on {show_date(fresh.date)}" if fresh.date else ""
        self._changes: list[str] = []
        self._warnings: list[str] = []
        self._sent_back: list[str] = []

    def run(self) -> Update:
        old, fresh = self._old, self._fresh
        sections = {name: self._section(name) for name in _FIELDWISE}
        basis = Basis.model_validate(sections["basis"])
        moved = self._moved(basis)
        self._changes += [f"Changed: {what}." for what in moved.values()]
        drafted = fresh.drafted | of_basis(basis, "scored") | {_IDENTITY: identity(old)}
        merged = {
            **sections,
            "date": fresh.date,
            "documents": fresh.documents,
            "figure_sources": fresh.figure_sources,
            "gates": fresh.gates,
            "findings": fresh.findings,
            "answers": {id: self._answer(id, moved) for id in fresh.answers},
            "promises": self._promises(),
            "red_lines": self._red_lines(),
            "approvals": self._approvals(moved),
            "drafted": {key: mark for key, mark in drafted.items() if mark != _BLANK},
        }
        record = old.model_copy(update=merged)
        return Update(record, tuple(self._changes), tuple(self._warnings), tuple(self._sent_back))

    def _was(self, key: str) -> str:
        return self._old.drafted.get(key, _BLANK)

    def _redrafted(self, key: str) -> bool:
        return self._was(key) != self._fresh.drafted.get(key, _BLANK)

    def _section(self, name: str) -> BaseModel:
        ours: BaseModel = getattr(self._old, name)
        data = self._value(name, ours.model_dump(), getattr(self._fresh, name).model_dump())
        try:
            return type(ours).model_validate(data or {})
        except ValidationError:
            self._warnings.append(f"{name}: left as it was, because the new draft's figures do not fit with yours.")
            return ours

    def _value(self, key: str, ours: Any, theirs: Any) -> Any:
        if isinstance(ours, dict) or isinstance(theirs, dict):
            ours, theirs = ours or {}, theirs or {}
            inner = {name: self._value(f"{key}.{name}", ours.get(name), theirs.get(name)) for name in ours | theirs}
            return {name: value for name, value in inner.items() if value is not None} or None
        if _of_value(ours) == self._was(key):
            if key.startswith("economics.") and ours != theirs and not isinstance(ours or theirs, list | tuple):
                self._changes.append(f"{key}: {ours or 'blank'} -> {theirs or 'blank'}")
            return theirs
        if self._redrafted(key) and ours != theirs:
            now = "differs" if isinstance(theirs, list | tuple) else f"says {theirs}" if theirs else "is silent"
            self._warnings.append(f"{key}: your entry was kept, but the draft has changed and now {now}.")
        return ours

    def _moved(self, basis: Basis) -> dict[str, str]:
        """Each part of the basis that has changed, in the draft or by hand, and how to say so."""
        before, now, drafted = self._old.basis.model_dump(), basis.model_dump(), self._fresh.basis.model_dump()
        moved = {}
        for name, label in _BASIS.items():
            same = _of_meaning(before[name]) == _of_meaning(drafted[name])
            if self._redrafted(f"draft.{name}") and not same:
                moved[name] = f"{label} (was {before[name] or 'not stated'}, now {drafted[name] or 'not stated'})"
            elif self._was(f"scored.{name}") not in (_BLANK, _of_meaning(now[name])):
                moved[name] = f"{label} (now {now[name] or 'not stated'})"
        if "bom" not in moved and self._was(_BOM_WORDING) != _BLANK and self._redrafted(_BOM_WORDING):
            moved["bom"] = "the BOM (its table reads differently)"
        return moved

    def _answer(self, id: str, moved: dict[str, str]) -> Answer:
        ours, theirs = self._old.answers[id], self._fresh.answers[id]
        scored, quoted, said = [*self._was(f"answers.{id}").split(), "", ""][:3]
        our_marks = _of_answer(ours)
        causes = "; ".join(moved[name] for name in questions()[id].rests_on if name in moved)
        was_sent_back = (ours.rescore or "").startswith(SENT_BACK)
        waiting = was_sent_back and ours.state == "open"
        # A deleted entry is drafted afresh. So is a blank one in a record that was written by hand.
        blank = ours == Answer() or (not scored and scoring_of(ours) == scoring_of(Scoring()))
        by_hand = our_marks[0] != scored and not blank
        update: dict[str, Any] = {
            "question": theirs.question,
            "request": ours.request or theirs.request,
            "consequence": ours.consequence or theirs.consequence,
            "quotes": theirs.quotes if our_marks[1] == quoted or not ours.quotes else ours.quotes,
            "rescore": None if was_sent_back and not waiting else ours.rescore,
        }
        drafted = {name: getattr(theirs, name) for name in Scoring.model_fields}
        set_aside = None
        if causes and by_hand and ours.state != "open":
            set_aside = f"{SENT_BACK}{self._today}. Changed: {causes}."
            reopened = {**dict(Scoring()), "answer": theirs.answer}
            update |= {**(drafted if theirs.state == "contradicted" else reopened), "rescore": set_aside}
            self._sent_back.append(id)
        elif by_hand or waiting:
            if said != _of_answer(theirs)[2] and said and not waiting:
                update["rescore"] = f"The draft changed here{self._today}, to {theirs.state}. {theirs.answer or ''}"
                self._warnings.append(f"{id}: your answer was kept, but the draft has changed on this point.")
        else:
            update |= drafted
            if ours.state != theirs.state or (causes and ours.state != "open"):
                set_aside = f"Scored again from the draft{self._today}." + (f" Changed: {causes}." if causes else "")
        if set_aside:
            earlier = Earlier.model_validate({**scoring_of(ours), "set_aside": set_aside, "quotes": ours.quotes})
            update["earlier"] = (earlier, *ours.earlier)
        merged = Answer.model_validate(dict(ours) | update)
        if merged.state != ours.state:
            cause = "sent back for scoring" if id in self._sent_back else "by the draft"
            self._changes.append(f"{id}: {ours.state} -> {merged.state} ({cause})")
        return merged

    def _promises(self) -> tuple[Promise, ...]:
        def key(promise: Promise) -> str:
            return _of_meaning(promise.quotes[0].quote if promise.quotes else promise.promise)

        raised = {key(promise): promise for promise in self._fresh.promises}
        files = {document.file for document in self._fresh.documents}
        for promise in self._old.promises:
            still = raised.pop(key(promise), None)
            if still and promise.status == "written in":
                self._warnings.append(f'promises: "{promise.promise}" is marked written in, but was not found there.')
            elif not still and promise.status == "unresolved" and any(q.file in files for q in promise.quotes):
                self._warnings.append(
                    f'promises: "{promise.promise}" may now be in the draft. If so, mark it written in.'
                )
        return (*self._old.promises, *raised.values())

    def _red_lines(self) -> tuple[RedLine, ...]:
        drafted = {line.id: line for line in self._fresh.red_lines}
        lines = []
        for ours in self._old.red_lines:
            theirs, key = drafted.pop(ours.id, None), f"red_lines.{ours.id}"
            if theirs and _of_red_line(ours) == self._was(key):
                lines.append(theirs.model_copy(update={"line": ours.line}))
                if ours.crossed != theirs.crossed:
                    word = {True: "crossed", False: "not crossed", None: "unknown"}
                    self._changes.append(f"{key}: {word[ours.crossed]} -> {word[theirs.crossed]} (by the draft)")
                continue
            lines.append(ours)
            if theirs and self._redrafted(key):
                self._warnings.append(f"{key}: your entry was kept, but the draft has changed. {theirs.why or ''}")
        return (*lines, *drafted.values())

    def _approvals(self, moved: dict[str, str]) -> Approvals:
        given = {role: approval for role, approval in self._old.approvals if approval.name}
        if given and moved:
            note = f"Changed{self._today}: {'; '.join(moved.values())}."
            self._warnings.append(f"approvals: given on the earlier basis, so ask again: {', '.join(given)}.")
            marked = {
                role: each.model_copy(update={"earlier_basis": " ".join(filter(None, (each.earlier_basis, note)))})
                for role, each in given.items()
            }
            return self._old.approvals.model_copy(update=marked)
        if given and {d.sha256 for d in self._old.documents} != {d.sha256 for d in self._fresh.documents}:
            self._warnings.append(f"approvals: given before this draft, on the same basis: {', '.join(given)}.")
        return self._old.approvals
