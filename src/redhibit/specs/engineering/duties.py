"""Whether every task has its owner, every failure its remedy, and a refund its way past the cap."""

from redhibit.specs.catalogue import Catalogue
from redhibit.specs.engineering.faults import Check, Faults, error, warning
from redhibit.specs.model import DealSpec
from redhibit.values import Money, currency_code

_CREDITS = {
    "late_delivery": "late_credit",
    "failed_acceptance": "acceptance_credit",
    "chronic_degradation": "chronic_credit",
    "downtime": "downtime_credit",
    "security_event": "security_credit",
    "spec_change": "spec_credit",
    "abandonment": "abandonment_credit",
}


def _raci(spec: DealSpec, _: Catalogue) -> Faults:
    owners, fields = spec.operations.accountable(), ("operations.raci",)
    for task, owner in owners.items():
        if owner not in ("provider", "customer"):
            problem = f'{"Both parties are" if owner == "both" else "No party is"} accountable for "{task}".'
            yield error("raci-owner", fields, problem, "Name exactly one: provider or customer.")
    if set(owners.values()) == {"provider"}:
        problem = "The customer is accountable for nothing, yet only it can checkpoint a job or trust a result."
        yield error("raci-customer", fields, problem, "Leave checkpoint, retry or trust_rule with the customer.")


def _remedies(spec: DealSpec, _: Catalogue) -> Faults:
    for failure, kinds in spec.remedies.granted().items():
        field, name, credit = f"remedies.{failure}_kinds", failure.replace("_", " "), _CREDITS[failure]
        if not kinds:
            fix = "Grant at least one of credit, replacement, termination and refund."
            yield error("no-remedy", (field,), f"There is no remedy for {name}.", fix)
        elif kinds == ("credit",) and getattr(spec.remedies, credit) == 0:
            problem, fix = f"The only remedy for {name} is a credit of 0%.", "Raise the credit, or add another remedy."
            yield error("no-remedy", (f"remedies.{credit}", field), problem, fix)


def _cap(spec: DealSpec, _: Catalogue) -> Faults:
    if spec.remedies.refunds_outside_cap is not False:
        return
    cap, prepaid = spec.pricing.liability_cap, spec.pricing.prepayment
    fields = ("remedies.refunds_outside_cap", "pricing.liability_cap", "pricing.prepayment")
    fix = "Put refunds outside the cap."
    if cap and prepaid and _same_currency(cap, prepaid) and cap.amount < prepaid.amount:
        lost = Money(prepaid.amount - cap.amount, prepaid.currency)
        problem = f"Refunds count against a cap of {cap}, so {lost} of the {prepaid} prepaid can never come back."
        yield error("refund-cap", fields, problem, fix)
    else:
        yield warning("refund-cap", fields, "Refunds count against the cap, and use up what is left for damages.", fix)


def _same_currency(*sums: Money) -> bool:
    return len({currency_code(money.currency) for money in sums if money.currency}) <= 1


CHECKS: tuple[Check, ...] = (_raci, _remedies, _cap)
