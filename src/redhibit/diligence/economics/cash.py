"""Cash paid before acceptance, how much of it could come back, and the liability cap beside it."""

from decimal import Decimal
from math import ceil

from redhibit.diligence.economics.costing import Figure
from redhibit.diligence.economics.fees import fee_schedule, full_fee
from redhibit.diligence.economics.offer import Offer, Unknown
from redhibit.values import Money, show_number


def at_risk(offer: Offer) -> Figure:
    steps: list[str] = []
    parts: list[Decimal] = []
    missing: list[str] = []
    for part in (_prepayment, _early_fees):
        try:
            parts.append(part(offer, steps))
        except Unknown as unknown:
            missing += unknown.args
    total = sum(parts, Decimal(0))
    if missing and not total:
        raise Unknown(*missing)
    if len(parts) > 1 and all(parts):
        steps.append(f"{' + '.join(map(offer.show, parts))} = {offer.show(total)}")
    return Figure("", total, offer.currency, None, tuple(missing), tuple(steps), "at least" if missing else None)


def _prepayment(offer: Offer, steps: list[str]) -> Decimal:
    if offer.terms.prepayment is None:
        raise Unknown("prepayment")
    paid = offer.amount(offer.terms.prepayment, steps)
    steps.append(f"Prepayment: {offer.show(paid)}")
    return paid


def _early_fees(offer: Offer, steps: list[str]) -> Decimal:
    months = offer.terms.billed_before_acceptance
    if months is None:
        raise Unknown("any fees billed before acceptance")
    if not months:
        steps.append("No fees fall due before acceptance")
        return Decimal(0)
    months = min(months, Decimal(offer.terms.term_months or 360))
    schedule = fee_schedule(offer, ceil(months))
    fees = schedule.total - schedule.months[-1] * (ceil(months) - months)
    steps += [*schedule.steps, f"Fees for the {show_number(months)} months before acceptance: {offer.show(fees)}"]
    return fees


def portion(offer: Offer, share: Money | Decimal | None, name: str) -> Figure:
    steps: list[str] = []
    paid = _prepayment(offer, steps)
    if not paid:
        value = paid
    elif share is None:
        raise Unknown(name)
    elif isinstance(share, Decimal):
        value = paid * share / 100
        steps.append(f"{offer.show(paid)} × {share:f}% = {offer.show(value)}")
    else:
        stated = offer.amount(share, steps)
        value = min(paid, stated)
        steps.append(f"The lesser of {offer.show(stated)} and the prepayment = {offer.show(value)}")
    if paid:
        steps.append(f"Not covered: {offer.show(paid)} - {offer.show(value)} = {offer.show(paid - value)}")
    return Figure("", value, offer.currency, steps=tuple(steps))


def liability_cap(offer: Offer) -> Figure:
    terms = offer.terms
    steps: list[str] = []
    if terms.liability_cap:
        cap = offer.amount(terms.liability_cap, steps)
        return Figure("", cap, offer.currency, steps=(*steps, f"As stated: {offer.show(cap)}"))
    if terms.liability_cap_months is None:
        raise Unknown("liability_cap or liability_cap_months")
    fee = full_fee(offer, steps)
    cap = fee * terms.liability_cap_months
    steps.append(f"{offer.show(fee)} × {terms.liability_cap_months:f} months = {offer.show(cap)}")
    steps.append("A cap on fees paid is lower until that many months have been paid")
    return Figure("", cap, offer.currency, steps=tuple(steps), bound="about")
