"""How the fee moves over the term: take-or-pay, indexation, later prices and the ramp."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from redhibit.extract.fact_values import fact, money_at, unclear, unit
from redhibit.model.costs import RampStep, RateChange
from redhibit.model.statement import Stated, Statement, Tag
from redhibit.values import Money, Rate


def commitment_in(s: Statement) -> Iterator[Stated]:
    if s.own("COST_UNUSED") and s.own("COST_PAID"):
        shares = s.own("COST_SHARE_OF_HOURS")
        if not s.own("PERCENT"):
            yield Stated("take_or_pay", Decimal(100), s)
        elif len(shares) == 1:
            yield from _share(s, "take_or_pay", shares[0])
    else:
        for tag in s.own("COST_TAKE_OR_PAY"):
            yield from _share(s, "take_or_pay", tag)
    if ("COST_CHANGE" in s.tags or "COST_FROM" in s.tags) and not s.own("COST_NOT_THE_TERM"):
        yield from _indexation(s)
        yield from _later_price(s)


def _share(s: Statement, name: str, tag: Tag) -> Iterator[Stated]:
    written = s.written(tag._replace(start=tag.head))
    if written:
        yield from fact(name, s, written, written.amount)
    else:
        yield unclear(name, s, "The percentage is blank or redacted.")


def _indexation(s: Statement) -> Iterator[Stated]:
    if not s.own("COST_PRICE") or not s.own("COST_CHANGE") or s.own("COST_UNCHANGED"):
        return
    shares = s.own("PERCENT")
    loose = "[" in s.text or any(map(s.own, ("COST_INEXACT", "ANCILLARY", "COST_SOME_YEARS")))
    if len(shares) == 1 and s.own("COST_YEARLY") and s.own("COST_RISE") and not loose:
        yield from _share(s, "indexation", shares[0])
    elif s.own("COST_INDEX"):
        yield Stated("price_rises", "by a price index", s)
    elif s.own("COST_MAY_RAISE"):
        yield Stated("price_rises", "at the provider's choice", s)
    elif shares and s.own("COST_ANNIVERSARY"):
        yield Stated("price_rises", "by a formula in the draft", s)


def _first_month(s: Statement) -> int | None:
    starts = s.own("COST_FROM")
    if len(starts) != 1 or not s.tokens[starts[0].head].form.isdecimal():
        return None
    count, period = int(s.tokens[starts[0].head].form), s.tokens[starts[0].head - 1].form
    return None if not count else count if period.startswith("month") else count * 12 - 11


def _later_price(s: Statement) -> Iterator[Stated]:
    rates, sums = s.tags.get("FACT_PRICED_FIRST") or s.tags.get("FACT_RATE"), s.own("MONEY")
    if not rates or not s.own("COST_FROM") or s.own("COST_OVERAGE"):
        return
    month, per, price = _first_month(s), unit(s, rates[0]), money_at(s, sums[0]) if len(sums) == 1 else None
    if not (month and per and price and price.amount):
        for name in ("rate", "monthly_fee", "rate_changes"):
            yield unclear(name, s, "The price changes during the term, and the steps could not be read.")
    elif month == 1:
        yield Stated("rate", Rate(Money(price.amount, price.unit), per), s)
    else:
        yield Stated("rate_changes", RateChange(month, Rate(Money(price.amount, price.unit), per)), s)


def ramp_in(statements: Iterable[Statement]) -> list[Stated]:
    """Sizes by month are a ramp only if they start in month 1 and grow."""
    steps: list[tuple[RampStep, Statement]] = []
    staged: list[Statement] = []
    for s in statements:
        if not (sizes := s.own("COST_SIZE")) or s.own("COST_NOT_A_STEP"):
            continue
        month, size = _first_month(s), s.written(sizes[0])
        if month and size and size.amount and len(sizes) == 1 and not s.own("COST_ADDED"):
            in_gpus = s.tokens[sizes[0].end - 1].form == "gpus"
            steps.append((RampStep(month, int(size.amount), "GPU" if in_gpus else "node"), s))
        elif s.own("COST_STAGES") and "TEST" not in s.tags:
            staged.append(s)
    steps.sort(key=lambda step: step[0].month)
    counts, things = [step.count for step, _ in steps], {step.thing for step, _ in steps}
    if len(set(counts)) > 1 and steps[0][0].month == 1 and counts == sorted(counts) and len(things) == 1:
        return [Stated("ramp", step, s) for step, s in steps]
    unread = staged or [s for _, s in steps if len(set(counts)) > 1]
    reason = "Capacity comes in stages, and the month in which each is billed is not stated."
    return [unclear("ramp", s, reason) for s in unread[:3]]
