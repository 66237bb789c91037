"""An offer's figures, worked out. Each is known or unknown on its own."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Context, localcontext

from redhibit.diligence.economics import cash, sla
from redhibit.diligence.economics.costing import Costing, Figure, Outage
from redhibit.diligence.economics.fees import full_fee
from redhibit.diligence.economics.model import Economics
from redhibit.diligence.economics.offer import Offer, Unknown
from redhibit.diligence.economics.totals import Bill


def work_out(economics: Economics) -> Costing:
    # The caller's own decimal settings must not change a result.
    with localcontext(Context(prec=50)):
        return _costing(Offer(economics))


def _costing(offer: Offer) -> Costing:
    terms = offer.terms
    bill: Bill | None = None
    lacking: tuple[str, ...] = ()
    try:
        bill = Bill.of(offer)
    except Unknown as unknown:
        lacking = unknown.args

    def billed(label: str, work: Callable[[Bill], Figure], **inputs: object) -> Figure:
        if missing := (*lacking, *(name for name, value in inputs.items() if value is None)):
            return Figure(label, missing=tuple(dict.fromkeys(missing)))
        return _figure(label, lambda: work(bill) if bill else Figure(label))

    total = billed("Total obligation", Bill.obligation)
    if total.value is None and terms.stated_total:
        total = _figure(total.label, lambda: _stated_total(offer, lacking))
    risk = _figure("Cash at risk before acceptance", lambda: cash.at_risk(offer))
    cap = _figure("Provider's liability cap", lambda: cash.liability_cap(offer))
    if risk.value and cap.value is not None and cap.value < risk.value:
        offer.warn(f"The liability cap, {cap.amount}, is below the cash at risk, {risk.amount}.")
    return Costing(
        offer.currency,
        terms.term_months,
        offer.gpus,
        _figure("Monthly fee at full size", lambda: _monthly_fee(offer)),
        total,
        billed("Cost per contracted GPU-hour", Bill.per_contracted_hour, gpu_count=offer.gpus),
        billed("Cost per used GPU-hour", Bill.per_used_hour, gpu_count=offer.gpus, utilization=terms.utilization),
        billed("Utilization below which on-demand is cheaper", Bill.break_even, on_demand_rate=terms.on_demand_rate),
        risk,
        _figure(
            "Refundable if acceptance fails",
            lambda: cash.portion(offer, terms.prepayment_refundable, "prepayment_refundable"),
        ),
        _figure(
            "Secured by escrow or guarantee",
            lambda: cash.portion(offer, terms.prepayment_secured, "prepayment_secured"),
        ),
        cap,
        tuple(_outage(sla.Failure(offer, one_node)) for one_node in (True, False)),
        bill.cumulative if bill else (),
        tuple(offer.conventions),
        tuple(offer.warnings),
    )


def _figure(label: str, work: Callable[[], Figure]) -> Figure:
    try:
        return replace(work(), label=label)
    except Unknown as unknown:
        return Figure(label, missing=tuple(dict.fromkeys(unknown.args)))


def _monthly_fee(offer: Offer) -> Figure:
    steps: list[str] = []
    fee = full_fee(offer, steps)
    return Figure("", fee, offer.currency, steps=tuple(steps))


def _stated_total(offer: Offer, lacking: tuple[str, ...]) -> Figure:
    assert offer.terms.stated_total
    steps: list[str] = []
    total = offer.amount(offer.terms.stated_total, steps)
    steps.append(f"As stated: {offer.show(total)}. It cannot be checked without {', '.join(lacking)}")
    left_out = (*(charge.name for charge in offer.terms.charges or ()), "any charge outside the stated total")
    return Figure("", total, offer.currency, None, left_out, tuple(steps), "at least")


def _outage(failure: sla.Failure) -> Outage:
    cost, credit = _figure("Fees paid for nothing", failure.cost), _figure("Credit owed", failure.credit)
    net = _figure("Net cost to the buyer", lambda: sla.net(failure.offer, cost, credit))
    availability = _figure("Measured availability", failure.availability)
    return Outage(failure.label, availability, cost, credit, net, failure.meets_target())
