"""Short hashes of what a draft gave. A value that no longer matches its hash was entered by a person."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from redhibit.diligence.record.model import Answer, Basis, Record, RedLine, Scoring

IDENTITY = "record"
BOM_WORDING = "bom-wording"
FIELDWISE = ("basis", "chain", "economics")


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:10]


BLANK = fingerprint(None)


def of_value(value: object) -> str:
    return BLANK if value in (None, (), [], {}) else fingerprint(value)


def of_meaning(value: object) -> str:
    """The same after a change of case, spacing or punctuation."""
    return of_value(value and re.findall(r"\w+", str(value).casefold()))


def scoring_of(answer: Scoring) -> dict[str, Any]:
    return answer.model_dump(include=set(Scoring.model_fields))


def of_answer(answer: Answer) -> tuple[str, str, str]:
    """Its scoring, its quotes, and what it says: the last survives a renamed file or a renumbered clause."""
    says = (answer.state, answer.answer, [quote.quote for quote in answer.quotes])
    return fingerprint(scoring_of(answer)), fingerprint([q.model_dump() for q in answer.quotes]), fingerprint(says)


def of_red_line(line: RedLine) -> str:
    return fingerprint((line.crossed, line.why))


def of_basis(basis: Basis, prefix: str) -> dict[str, str]:
    return {f"{prefix}.{name}": of_meaning(value) for name, value in basis.model_dump().items()}


def leaves(data: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


def identity(record: Record) -> str:
    """The same through every update and every change of name."""
    return record.drafted.get(IDENTITY) or fingerprint(record.offer)


def stamped(fresh: Record, bom_wording: list[str]) -> Record:
    marks = {IDENTITY: fingerprint([fresh.offer, *(document.sha256 for document in fresh.documents)])}
    marks |= of_basis(fresh.basis, "draft") | of_basis(fresh.basis, "scored")
    marks[BOM_WORDING] = of_meaning(bom_wording)
    for section in FIELDWISE:
        marks |= {key: of_value(value) for key, value in leaves(getattr(fresh, section).model_dump(), section)}
    marks |= {f"answers.{id}": " ".join(of_answer(answer)) for id, answer in fresh.answers.items()}
    marks |= {f"red_lines.{line.id}": of_red_line(line) for line in fresh.red_lines}
    return fresh.model_copy(update={"drafted": {key: mark for key, mark in marks.items() if mark != BLANK}})
