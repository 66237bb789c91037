"""What is owed outside the rate, and what is known to be owed but not how much."""

from decimal import Decimal

from redhibit.diligence.economics.fees import Schedule
from redhibit.diligence.economics.offer import Offer, Unknown
from redhibit.model.costs import Charge, billing_unit


def extras(offer: Offer, fees: list[Decimal]) -> tuple[Schedule, tuple[str, ...]]:
    """The charges that can be priced, and the names of those left out. `fees` are those owed for each month."""
    terms = offer.terms
    months = [Decimal(0)] * len(fees)
    steps: list[str] = []
    left_out: list[str] = []
    for charge in terms.charges or ():
        try:
            months = [a + b for a, b in zip(months, _charge(offer, charge, fees, steps), strict=True)]
        except Unknown as unknown:
            left_out.append(f"{charge.name} ({', '.join(unknown.args)} unknown)")
    if terms.prepayment and terms.prepayment.amount:
        if terms.prepayment_treatment == "additional":
            try:
                paid = offer.amount(terms.prepayment, steps)
                months[0] += paid
                steps.append(f"Prepayment, on top of the fees: {offer.show(paid)}")
            except Unknown as unknown:
                left_out.append(f"the prepayment ({', '.join(unknown.args)} unknown)")
        elif terms.prepayment_treatment:
            steps.append(f"The prepayment of {terms.prepayment} is {terms.prepayment_treatment}, so it adds nothing")
        else:
            left_out.append(f"the prepayment of {terms.prepayment}, if it is not credited or returned")
    if terms.price_rises and terms.indexation is None:
        left_out.append(f"price rises ({terms.price_rises})")
    if terms.charges_complete != "yes":
        left_out.append("any charge not yet listed")
    return Schedule(tuple(months), tuple(steps)), tuple(left_out)


def _charge(offer: Offer, charge: Charge, fees: list[Decimal], steps: list[str]) -> list[Decimal]:
    term, total = len(fees), sum(fees, Decimal(0))
    if (share := charge.share) is not None:
        steps.append(f"{charge.name}: {share:f}% of {offer.show(total)} = {offer.show(total * share / 100)}")
        return [fee * share / 100 for fee in fees]
    if not charge.price:
        raise Unknown("amount")
    price, per = offer.amount(charge.price.price, steps), charge.price.per
    unit = billing_unit(per)
    shown = f"{offer.show(price)} per {per}" if per else offer.show(price)
    scales = False
    if charge.quantity is not None:
        amount, working = price * charge.quantity, f"{shown} × {charge.quantity:,f}"
        # Ten seats at a yearly price cost a twelfth of it each month.
        span = {"year": 12, "annum": 12, "quarter": 3}.get((per or "").replace("-", " ").rpartition(" ")[2].lower())
        if span and not charge.once:
            amount, working = amount / span, f"{working} ÷ {span}"
    elif not per or not price:
        amount, working = price, shown
    # "Per hour" alone is somebody's time, not the cluster's.
    elif unit and (unit[0] != "cluster" or unit[1] not in ("hour", "day")):
        amount, working = offer.monthly(price, *unit)
        scales = unit[0] != "cluster" and bool(offer.terms.ramp)
    else:
        raise Unknown(f"{charge.price}, quantity")
    if charge.once or (not per and charge.quantity is None):
        steps.append(f"{charge.name}, once: {working}" + (f" = {offer.show(amount)}" if charge.once else ""))
        return [amount, *[Decimal(0)] * (term - 1)]
    months = [offer.sized(amount, month) if scales else amount for month in range(1, term + 1)]
    length = f"{term} months, scaled by the ramp" if scales else f"{term} months"
    steps.append(f"{charge.name}: {working} × {length} = {offer.show(sum(months, Decimal(0)))}")
    return months
