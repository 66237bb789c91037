"""What the readers share."""

import re
from dataclasses import dataclass

from redhibit.extract.fact_values import money_at, number
from redhibit.model.finding import Evidence
from redhibit.model.statement import Statement, Tag

PERCENT = r"(\d+(?:\.\d+)?)%"


@dataclass(frozen=True, slots=True)
class Said:
    """One reading of one field, as a person would type it."""

    field: str
    typed: str | None
    """None where the draft speaks of the field and gives no value that can be relied on."""
    evidence: tuple[Evidence, ...]
    reason: str = ""


def said(field: str, typed: str, *statements: Statement) -> Said:
    return Said(field, typed, tuple(s.evidence for s in statements))


def unclear(field: str, reason: str, *statements: Statement) -> Said:
    return Said(field, None, tuple(s.evidence for s in statements), reason)


def has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def own(statement: Statement, concept: str) -> list[Tag]:
    """The longest matches in the statement's own words, in order and without overlap."""
    kept: list[Tag] = []
    for tag in sorted(statement.tags.get(concept, ()), key=lambda tag: (tag.start, -tag.end)):
        if statement.owns(tag) and (not kept or tag.start >= kept[-1].end):
            kept.append(tag)
    return kept


def span(statement: Statement, tag: Tag) -> tuple[int, int]:
    tokens = [token for token in statement.tokens[tag.start : tag.end] if token.start >= 0]
    return tokens[0].start, tokens[-1].end


def plain(statement: Statement) -> str:
    """In lower case, with every percentage written as "10%", or as "?%" if it is redacted."""
    text = statement.text
    for tag in reversed(own(statement, "PERCENT")):
        (start, end), value = span(statement, tag), number(statement, tag)
        if has(r"percentage|point", text[start:end]):
            continue
        start = re.search(r"(?:\d+,)?$", text[:start]).start()  # type: ignore[union-attr]
        end += text[start:end].count("(") > text[start:end].count(")") and text[end : end + 1] == ")"
        text = f"{text[:start]}{'?' if value is None else f'{value:f}'}%{text[end:]}"
    return re.sub(r"(\d+(?:\.\d+)?%)\.? \(\1\)", r"\1", text.lower())


def money(statement: Statement, tag: Tag, dollars: str) -> str | None:
    written = money_at(statement, tag)
    return str(written.value) if written and written.value else None
