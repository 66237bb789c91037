"""Several offers: gates first, and then whether the survivors' costs can be set against each other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from redhibit.diligence.economics import work_out
from redhibit.diligence.economics.costing import Costing, convert
from redhibit.diligence.record.model import Record
from redhibit.diligence.verdict import Verdict, decide
from redhibit.errors import InputError
from redhibit.specs.catalogue import load_catalogue
from redhibit.specs.model import DealSpec


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    """Unique among the offers of one memo."""
    file: str
    sha256: str
    record: Record
    costing: Costing
    verdict: Verdict

    @classmethod
    def of(cls, record: Record, *, name: str, file: str, sha256: str, today: date) -> "Offer":
        costing = work_out(record.economics)
        return cls(name, file, sha256, record, costing, decide(record, costing, today))

    @property
    def survives(self) -> bool:
        return self.verdict.decision != "no-go"


@dataclass(frozen=True, slots=True)
class Field:
    offers: tuple[Offer, ...]
    costings: dict[str, Costing]
    """Of the survivors, by name: all in one currency if stated rates allow it, and otherwise each in its own."""
    obstacles: tuple[str, ...]
    """Why the survivors are not like for like."""
    rates: tuple[str, ...] = ()
    """The exchange rates that were used."""

    @property
    def survivors(self) -> tuple[Offer, ...]:
        """In the order given, which is no ranking."""
        return tuple(offer for offer in self.offers if offer.survives)

    @property
    def in_one_currency(self) -> bool:
        return len(_currencies(self.costings)) <= 1

    @property
    def used_hour_costs(self) -> dict[str, Decimal]:
        """Lowest first. Empty unless there are several survivors and they are like for like."""
        if self.obstacles or len(self.costings) < 2:
            return {}
        costs = {name: c.per_used_hour.value for name, c in self.costings.items() if c.per_used_hour.value is not None}
        return dict(sorted(costs.items(), key=lambda entry: entry[1]))


def compare_offers(offers: Sequence[Offer]) -> Field:
    survivors = [offer for offer in offers if offer.survives]
    costings = {offer.name: offer.costing for offer in survivors}
    if len(survivors) < 2:
        return Field(tuple(offers), costings, ())
    costings, rates, obstacles = _in_one_currency(costings, offers)
    return Field(tuple(offers), costings, (*obstacles, *_differences(survivors), *_unknown_costs(survivors)), rates)


def _currencies(costings: dict[str, Costing]) -> list[str]:
    return list(dict.fromkeys(costing.currency for costing in costings.values() if costing.currency))


def _in_one_currency(
    costings: dict[str, Costing], offers: Sequence[Offer]
) -> tuple[dict[str, Costing], tuple[str, ...], tuple[str, ...]]:
    """The costings, the rates used, and the obstacle if there is one. A rate in any record serves them all."""
    currencies = _currencies(costings)
    if len(currencies) < 2:
        return costings, (), ()
    stated = dict.fromkeys(rate for offer in offers for rate in offer.record.economics.exchange_rates or ())
    differ = f"The currencies differ ({', '.join(currencies)})"
    for target in currencies:
        try:
            one_way = {name: convert(costing, target, stated) for name, costing in costings.items()}
            other_way = {name: convert(costing, target, reversed(stated)) for name, costing in costings.items()}
        except InputError:
            continue
        rates = [rate for rate in stated if {rate.base, rate.quote} & (set(currencies) - {target})]
        if one_way != other_way:
            return costings, (), (f"{differ}, and the records' rates disagree: {'; '.join(map(str, rates))}.",)
        return one_way, tuple(map(str, rates)), ()
    return costings, (), (f"{differ}, and no record states an exchange rate between them.",)


def _gpu_model(offer: Offer) -> str | None:
    """Hardware that the catalogue lacks is known by its whole description, so that it is never taken for another."""
    if not (bom := offer.record.basis.bom):
        return None
    return " or ".join(load_catalogue().gpus_for(DealSpec.model_validate({"hardware": {"gpu_model": bom}}))) or bom


def _differences(survivors: Sequence[Offer]) -> Iterator[str]:
    measures: dict[str, Callable[[Offer], str | None]] = {
        "GPU model": _gpu_model,
        "size": lambda offer: f"{count:,} GPUs" if (count := offer.costing.gpu_count) else None,
        "term": lambda offer: f"{months} months" if (months := offer.costing.term_months) else None,
        "assumed utilization": lambda offer: (
            None if (share := offer.record.economics.utilization) is None else f"{share.normalize():f}%"
        ),
    }
    for what, measure in measures.items():
        found = {offer.name: measure(offer) for offer in survivors}
        listed = "; ".join(f"{name}: {value or 'unknown'}" for name, value in found.items())
        if None in found.values():
            yield f"The {what} is not known for every offer ({listed})."
        elif len(set(found.values())) > 1:
            yield f"The {what} differs ({listed})."


def _unknown_costs(survivors: Sequence[Offer]) -> Iterator[str]:
    for offer in survivors:
        cost = offer.costing.per_used_hour
        if cost.value is None or cost.missing or cost.bound == "at least":
            missing = dict.fromkeys((*cost.missing, *offer.costing.per_contracted_hour.missing))
            yield f"Costs are not fully known for {offer.name}: {'; '.join(missing) or cost.amount}."
