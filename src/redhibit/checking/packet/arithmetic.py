"""Whether the deal's figures add up. A sum fails only when nothing else in the packet accounts for the difference."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, groupby, product

from redhibit.checking.packet.view import Packet, passage_of, shown
from redhibit.extract.fact_values import number
from redhibit.extract.facts import amends
from redhibit.model.statement import Stated, Statement
from redhibit.values import Money, show_money, show_number

_AVERAGE_MONTH = Decimal(730)
_USUAL_MONTHS = (_AVERAGE_MONTH, Decimal(720), Decimal("730.5"), Decimal(732), Decimal(744))
_ROUNDING = Decimal("0.005")
"""The most by which a rounded figure may differ from the exact one, as a share of it."""
_MOST_EXTRAS = 24


@dataclass(frozen=True, slots=True)
class Conflict:
    note: str
    statements: tuple[Statement, ...]
    sure: bool = True


def wrong_sums(packet: Packet) -> Iterator[Conflict]:
    for check in (_gpus, _tranches, _monthly_fee, _total, _prepayment):
        yield from check(packet)


def monthly_fee(packet: Packet) -> Money | None:
    """As stated, or else as the rate or the total implies."""
    if fees := packet.facts("monthly_fee"):
        return Money(fees[0].number, fees[0].currency)
    for rate, quantity in _priced(packet):
        return Money(rate.number * quantity.number * _periods(packet, rate)[0], rate.currency)
    total, term = packet.only("total_commitment"), packet.only("term_months")
    return Money(total.number / term.number, total.currency) if total and term else None


def spare_counts(packet: Packet) -> set[Decimal]:
    """Numbers of nodes or GPUs by which two counts may rightly differ."""
    counts = _numbers(packet.contract.tagged("FACT_SPARES"), "FACT_SPARE_COUNT")
    return counts | {count * each.number for count in counts for each in packet.facts("gpus_per_node")}


def _numbers(statements: Iterable[Statement], concept: str) -> set[Decimal]:
    found = (number(s, tag._replace(start=tag.head)) for s in statements for tag in s.tags.get(concept, ()))
    return set(filter(None, found))


def _conflict(note: str, *facts: Stated, sure: bool = True) -> Iterator[Conflict]:
    """The last fact is the stated result. An amendment to an input leaves it out of date, which is no error."""
    if amends(facts[-1]) or not any(map(amends, facts)):
        yield Conflict(note, tuple(dict.fromkeys(fact.statement for fact in (facts[-1], *facts))), sure)


def _gpus(packet: Packet) -> Iterator[Conflict]:
    for thing in ("node", "rack"):
        ways = list(product(*map(packet.samples, (f"{thing}_count", f"gpus_per_{thing}", "gpu_count"))))
        allowed = {0, *spare_counts(packet)}
        if ways and not any(abs(a.number * b.number - total.number) in allowed for a, b, total in ways):
            units, each, total = min(ways, key=lambda way: len({fact.statement for fact in way}))
            worked = f"{shown(units)} {thing}s × {shown(each)} GPUs is {show_number(units.number * each.number)} GPUs"
            yield from _conflict(f"{worked}, but the draft says {shown(total)}.", units, each, total)


def _tranches(packet: Packet) -> Iterator[Conflict]:
    totals = [*packet.samples("gpu_count"), *packet.samples("node_count")]
    for _, rows in groupby(packet.facts("tranche_size"), lambda fact: passage_of(fact.statement)):
        parts = list(rows)
        added = sum(part.number for part in parts)
        # A table may count cumulatively, and one that shows only some tranches is far from the total.
        if totals and parts[1:] and not {total.number for total in totals} & {added, parts[-1].number}:
            total = min(totals, key=lambda total: abs(total.number - added))
            if abs(added - total.number) < min(part.number for part in parts):
                note = f"The tranches add up to {show_number(added)}, but the draft says {shown(total)}."
                yield from _conflict(note, *parts, total)


def _distinct(facts: list[Stated]) -> list[Stated]:
    """A figure that a long draft repeats need only be multiplied out once."""
    first: dict[tuple[object, bool], Stated] = {}
    for fact in facts:
        first.setdefault((fact.value, amends(fact)), fact)
    return list(first.values())


def _priced(packet: Packet) -> list[tuple[Stated, Stated]]:
    """Each rate with each count of the thing that it prices."""
    pairs = []
    for rate in _distinct(packet.facts("rate")):
        thing, _, period = rate.per.partition("-")
        counts = packet.facts(f"{thing.lower()}_count")
        if not counts and thing == "GPU":
            nodes, each = packet.only("node_count"), packet.only("gpus_per_node")
            counts = [Stated("gpu_count", nodes.number * each.number, nodes.statement)] if nodes and each else []
        pairs += [(rate, count) for count in _distinct(counts) if period in ("hour", "month")]
    return pairs


def _periods(packet: Packet, rate: Stated) -> list[Decimal]:
    """How many of the rate's periods a month may hold, likeliest first."""
    if rate.per.endswith("month"):
        return [Decimal(1)]
    return list(dict.fromkeys(hours.number for hours in packet.facts("billed_hours"))) or list(_USUAL_MONTHS)


def _by_rate(packet: Packet, currency: str | None) -> list[tuple[Decimal, str, tuple[Stated, Stated]]]:
    """Each monthly fee that a rate implies, with the working."""
    return [
        (
            rate.number * count.number * periods,
            f"{shown(rate)} × {shown(count)}" + (f" × {show_number(periods)} hours" if periods > 1 else ""),
            (rate, count),
        )
        for rate, count in _priced(packet)
        for periods in _periods(packet, rate)
        if rate.currency == currency
    ]


def _monthly_fee(packet: Packet) -> Iterator[Conflict]:
    fees = packet.samples("monthly_fee")
    ways = [(fee, *way) for fee in fees for way in _by_rate(packet, fee.currency)]
    if ways and not any(_accounted_for(packet, fee, worked) for fee, worked, _, _ in ways):
        fee, worked, working, inputs = ways[0]
        note = f"{working} is {show_money(worked, fee.currency)} a month, but the draft says {shown(fee)}."
        yield from _conflict(note, *inputs, fee, sure=_is_near(fee.number, worked))


def _total(packet: Packet) -> Iterator[Conflict]:
    ways: list[tuple[Stated, Stated, Decimal, str, tuple[Stated, ...]]] = []
    totals = _distinct(packet.facts("total_commitment"))
    fees = packet.samples("monthly_fee")
    by_rate = {unit: _by_rate(packet, unit) for unit in {total.currency for total in totals}}
    for total, term in product(totals, _distinct(packet.facts("term_months"))):
        ways += [(total, term, f.number, shown(f), (f,)) for f in fees if f.currency == total.currency]
        ways += [(total, term, *way) for way in by_rate[total.currency]]
    if not ways or packet.contract.tagged("FACT_UNEVEN_FEES"):
        return
    if not any(_accounted_for(packet, total, fee * term.number, term.number) for total, term, fee, _, _ in ways):
        total, term, fee, working, inputs = ways[0]
        worked = fee * term.number
        note = f"{working} × {shown(term)} is {show_money(worked, total.currency)}, but the draft says {shown(total)}."
        yield from _conflict(note, *inputs, term, total, sure=_is_near(total.number, worked))


def _prepayment(packet: Packet) -> Iterator[Conflict]:
    """A prepayment that is given both as a sum and as a share of the total."""
    total = packet.only("total_commitment")
    for paid in packet.facts("prepayment") if total else ():
        shares = _numbers([paid.statement], "FACT_SHARE_OF_TOTAL")
        if total and total.currency == paid.currency and len(shares) == 1:
            share = shares.pop()
            worked = total.number * share / 100
            if not _rounds_to(paid, worked):
                working = f"{show_number(share)}% of {shown(total)} is {show_money(worked, paid.currency)}"
                yield from _conflict(f"{working}, but the draft says {shown(paid)}.", total, paid)


def _is_near(stated: Decimal, worked: Decimal) -> bool:
    """A slip of the pen is close. A figure that is far off is more likely the price of something else."""
    return abs(stated - worked) <= worked / 3


def _rounds_to(fact: Stated, exact: Decimal) -> bool:
    gap = abs(fact.number - exact)
    step = Decimal(10) ** max(0, int(fact.number.normalize().as_tuple().exponent))
    if "FACT_ROUGHLY" in fact.statement.tags and gap <= min(step, exact / 20):
        return True
    return gap <= max(Decimal(1), exact / 100_000) or gap < min(step, exact * _ROUNDING)


def _accounted_for(packet: Packet, stated: Stated, worked: Decimal, months: Decimal = Decimal(1)) -> bool:
    """By rounding, by other charges or a prepayment that the draft prices, or by a discount or tax that it states."""
    if _rounds_to(stated, worked):
        return True
    shares = _numbers(packet.contract.tagged("FACT_ADJUSTMENT"), "PERCENT")
    if any(_rounds_to(stated, worked * (100 + sign * share) / 100) for share in shares for sign in (1, -1)):
        return True
    gap = abs(stated.number - worked)
    charges = _numbers((s for s in packet.contract.tagged("MONEY") if "FACT_NO_CHARGE" not in s.tags), "MONEY")
    charges -= {fact.number for name in ("rate", "monthly_fee") for fact in packet.facts(name)}
    sums = sorted((amount for amount in charges if 1 < amount <= gap + 1), reverse=True)
    extras = {amount * times for amount in sums[:_MOST_EXTRAS] for times in (1, months)}
    return any(abs(sum(chosen) - gap) < 1 for size in (1, 2, 3) for chosen in combinations(extras, size))
