"""What the draft says, as a spec."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from redhibit.model.finding import Evidence
from redhibit.model.statement import DealFacts, Fact
from redhibit.specs.model import FIELDS, DealSpec, SpecField, build_spec
from redhibit.values import show_date

# Any other fact fills the field of its own name.
_FACT_NAMES = {"agreement.title": "agreement_title", "storage.capacity": "storage_capacity"} | {
    path: f"{field.name}_date" for path, field in FIELDS.items() if field.section == "milestones"
}


@dataclass(frozen=True, slots=True)
class DraftValue:
    """What the draft says about one field."""

    value: object
    """None if the draft is silent, contradicts itself, or gives something that the field cannot hold."""
    statements: tuple[tuple[str, Fact], ...]
    """The statement behind the value, or else each of those that disagree: as it would be typed, and its fact."""

    @property
    def cited(self) -> str:
        return " and ".join(f'"{typed}" ({cite(fact.source)})' for typed, fact in self.statements)


def cite(source: Evidence) -> str:
    page = f"page {source.page}" if source.page else None
    return ", ".join(part for part in (source.file, source.clause, page) if part)


def spec_from_facts(facts: DealFacts) -> DealSpec:
    parties = facts.parties
    return build_spec(
        {path: read_field(field, facts).value for path, field in FIELDS.items()}
        | {
            "agreement.exhibit_word": facts.exhibit_word,
            "agreement.exhibit_labels": facts.exhibit_labels,
            "agreement.exhibit_slots": facts.exhibit_slots,
            "parties.provider": parties.provider,
            "parties.provider_term": parties.provider_term,
            "parties.customer": parties.customer,
            "parties.customer_term": parties.customer_term,
        }
    )


def read_field(field: SpecField, facts: DealFacts) -> DraftValue:
    stated = facts.all(_FACT_NAMES.get(field.path, field.name))
    if field.path == "agreement.title":
        # Each document of a packet has its own title. That is no contradiction.
        stated = stated[:1]
    distinct: list[Fact] = []
    for fact in stated:
        if not any(_covers(kept, fact) for kept in distinct):
            distinct = [*(kept for kept in distinct if not _covers(fact, kept)), fact]
    statements = tuple((_typed(field, fact), fact) for fact in distinct)
    try:
        return DraftValue(field.kind.read(statements[0][0]) if len(statements) == 1 else None, statements)
    except ValueError:
        return DraftValue(None, statements)


def _covers(full: Fact, short: Fact) -> bool:
    """ "NVIDIA H100 80GB SXM5" says all that "H100" does, so the two do not disagree."""
    if isinstance(full.value, str) and isinstance(short.value, str):
        return _words(full.value) >= _words(short.value)
    return full.value == short.value and _words(full.unit or "") >= _words(short.unit or "")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:[.:,]\d+)*|[^\W\d]+", text.casefold()))


def _typed(field: SpecField, fact: Fact) -> str:
    value = fact.value
    if isinstance(value, date):
        return show_date(value)
    if isinstance(value, str):
        return value
    number = f"{Decimal(value):,f}"
    if field.section == "pricing":
        currency, per, unit = (fact.unit or "").partition("per ")
        return f"{currency.strip()} {number} {per}{unit}".strip()
    return f"{number}%" if field.name == "availability" else number
