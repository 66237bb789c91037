"""What the draft says about cost: right, or silent."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pydantic import ValidationError

from redhibit.diligence.economics.model import Economics
from redhibit.library import Library
from redhibit.model.finding import CheckResult, Evidence
from redhibit.model.statement import Deal, DealFacts

if TYPE_CHECKING:
    from redhibit.diligence.economics.reading.said import Said

_FACTS = {name: name for name in ("rate", "monthly_fee", "prepayment", "liability_cap", "term_months")}
_FACTS |= {name: name for name in ("gpu_count", "node_count", "gpus_per_node")} | {"total_commitment": "stated_total"}
_LISTS = {"ramp", "rate_changes", "charges", "credit_tiers"}


@dataclass(frozen=True, slots=True)
class Drafted:
    economics: Economics
    sources: dict[str, tuple[Evidence, ...]] = field(default_factory=dict)
    """By field name: the passages that state it, or that disagree about it."""
    reasons: dict[str, str] = field(default_factory=dict)
    """By field name: why it is left unknown although the draft speaks of it."""


def economics_from_draft(deal: Deal, facts: DealFacts, result: CheckResult, library: Library) -> Drafted:
    readings: dict[str, list[Said]] = {}
    for each in _read(deal, facts, result, library):
        readings.setdefault(each.field, []).append(each)
    values: dict[str, object] = {}
    reasons: dict[str, str] = {}
    for name, found in readings.items():
        try:
            values[name] = _settle(name, found)
        except ValueError as error:
            reasons[name] = str(error)
    sources = {
        name: tuple(dict.fromkeys(e for each in found for e in each.evidence)) for name, found in readings.items()
    }
    if "ramp" in reasons:
        values["ramp_undated"], sources["ramp_undated"] = "yes", sources["ramp"]
    return Drafted(Economics.model_validate(values), sources, reasons)


def _settle(name: str, found: "list[Said]") -> object:
    """Raises ValueError with the reason for leaving the field unknown."""
    if doubt := next((each.reason for each in found if each.typed is None), None):
        raise ValueError(doubt)
    typed = list(dict.fromkeys(each.typed or "" for each in found))
    shown = " and ".join(f'"{text}"' for text in typed)
    try:
        read = [getattr(Economics.model_validate({name: text}), name) for text in typed if name not in _LISTS]
        if name in _LISTS:
            return getattr(Economics.model_validate({name: typed}), name)
    except ValidationError:
        raise ValueError(f"The draft gives {shown}, which cannot be used as it stands.") from None
    if name == "price_rises":
        return " and ".join(typed)
    if len(set(read)) > 1:
        raise ValueError(f"The draft says both {shown}.")
    return read[0]


def _read(deal: Deal, facts: DealFacts, result: CheckResult, library: Library) -> "Iterator[Said]":
    # Imported here because they bring in spaCy, which loading a record does not need.
    from redhibit.checking.checker import Checker
    from redhibit.diligence.economics.reading.charges import outside_charges
    from redhibit.diligence.economics.reading.commitment import commitment
    from redhibit.diligence.economics.reading.credits import service_level
    from redhibit.diligence.economics.reading.money_down import money_down
    from redhibit.diligence.economics.reading.said import Said, said
    from redhibit.extract.fact_values import dollars_of

    packet = Checker(deal, library).packet
    statements = packet.contract.statements
    dollars = dollars_of(statements)
    moves = list(commitment(statements, dollars))
    # A later price or a step of the ramp does not contradict the opening price or the full size.
    later = {e for each in moves if each.field == "rate_changes" for e in each.evidence}
    steps = {e for each in [each for each in moves if each.field == "ramp"][:-1] for e in each.evidence}
    for fact in facts.facts:
        if fact.name in _FACTS and fact.source not in (later if fact.name == "rate" else steps):
            yield Said(_FACTS[fact.name], str(fact.value), (fact.source,))
    yield from (said("hours_per_month", f"{f.number:f}", f.statement) for f in packet.facts("billed_hours"))
    if any(fact.per.startswith("rack") for fact in packet.facts("rate")):
        yield from (said("billed_units", f"{f.number:f}", f.statement) for f in packet.facts("rack_count"))
    yield from moves
    yield from money_down(packet, result)
    yield from outside_charges(statements, dollars)
    yield from service_level(packet)
