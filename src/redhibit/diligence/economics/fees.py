"""The fee for each month: rate, ramp, later prices and indexation."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from redhibit.diligence.economics.offer import Offer, Unknown, given
from redhibit.model.costs import billing_unit
from redhibit.values import Rate, show_number

_ROUNDING = Decimal("0.0001")


@dataclass(frozen=True, slots=True)
class Schedule:
    months: tuple[Decimal, ...]
    steps: tuple[str, ...]

    @property
    def total(self) -> Decimal:
        return sum(self.months, Decimal(0))


def at_rate(offer: Offer, rate: Rate, steps: list[str], label: str = "") -> Decimal:
    """A month at full size."""
    unit = billing_unit(rate.per)
    assert unit, "the model accepts no other rate"
    fee, working = offer.monthly(offer.amount(rate.price, steps), *unit)
    steps.append(f"{label}{working} = {offer.show(fee)} a month")
    return fee


def full_fee(offer: Offer, steps: list[str]) -> Decimal:
    """A month at full size and at the opening price."""
    terms = offer.terms
    lacking = Unknown("rate or monthly_fee")
    if terms.rate:
        try:
            fee = at_rate(offer, terms.rate, steps)
        except Unknown as unknown:
            lacking = unknown
        else:
            if terms.monthly_fee:
                _compare_fee(offer, fee)
            return fee
    if terms.monthly_fee:
        fee = offer.amount(terms.monthly_fee, steps)
        steps.append(f"Monthly fee as stated: {offer.show(fee)}")
        return fee
    uneven = terms.ramp or terms.rate_changes or terms.indexation or terms.ramp_undated == "yes"
    if not terms.stated_total or not terms.term_months or uneven or terms.take_or_pay not in (None, 100):
        raise lacking
    total = offer.amount(terms.stated_total, steps)
    offer.assume("With no rate to work from, the stated total is taken as fees and spread evenly over the term.")
    fee = total / terms.term_months
    steps.append(f"Stated total {offer.show(total)} ÷ {terms.term_months} months = {offer.show(fee)} a month")
    return fee


def _compare_fee(offer: Offer, fee: Decimal) -> None:
    stated = offer.terms.monthly_fee
    if stated and offer.exchange.code(stated.currency or "") == offer.currency and differs(stated.amount, fee):
        offer.warn(f"The rate gives {offer.show(fee)} a month, but monthly_fee is {stated}. The rate is used.")


def differs(stated: Decimal, worked: Decimal) -> bool:
    return abs(stated - worked) > max(Decimal(1), worked * _ROUNDING)


def fee_schedule(offer: Offer, months: int | None) -> Schedule:
    """Every reserved hour of the first `months`, before take-or-pay."""
    terms = offer.terms
    steps: list[str] = []
    try:
        prices = {1: full_fee(offer, steps)}
    except Unknown as unknown:
        raise Unknown(*unknown.args, *([] if months else ["term_months"])) from None
    term = int(given(months, "term_months"))
    if terms.ramp_undated == "yes" and not terms.ramp:
        raise Unknown("ramp (capacity comes in stages)")
    for change in terms.rate_changes or ():
        prices[change.month] = at_rate(offer, change.rate, steps, f"From month {change.month}: ")
    if terms.indexation:
        offer.assume("Indexation compounds on each anniversary, and applies to the rate only.")
    growth = 1 + (terms.indexation or Decimal(0)) / 100

    def basis(month: int) -> tuple[Decimal, int, tuple[Decimal, Decimal]]:
        since = max(start for start in prices if start <= month)
        return prices[since], (month - 1) // 12 - (since - 1) // 12 if terms.indexation else 0, offer.size(month)

    fees: list[Decimal] = []
    for (price, rises, (part, full)), run in groupby(range(1, term + 1), basis):
        first, *rest = run
        count = len(rest) + 1
        fee = price * growth**rises * part / full
        factors = [offer.show(price), *[f"{part:,}/{full:,}"] * (part != full)]
        factors += [show_number(growth, 10) + (f"^{rises}" if rises > 1 else "")] * (rises > 0)
        span = f"Months {first} to {rest[-1]}" if rest else f"Month {first}"
        steps.append(f"{span}: {' × '.join(factors)} × {count} = {offer.show(fee * count)}")
        fees += [fee] * count
    return Schedule(tuple(fees), tuple(steps))
