"""The order of the milestones, and the start of billing."""

from datetime import date

from redhibit.files.yaml import shipped_yaml
from redhibit.specs.catalogue import Catalogue
from redhibit.specs.engineering.faults import Check, Faults, error, warning
from redhibit.specs.model import FIELDS, DealSpec
from redhibit.values import show_date

_MILESTONES = shipped_yaml("exhibits", "milestones.yaml")


def _path(milestone: str) -> str:
    return "service.delivery_date" if milestone == "delivery_date" else f"milestones.{milestone}"


def _order(spec: DealSpec, _: Catalogue) -> Faults:
    days = {name: day for name in _MILESTONES if isinstance(day := FIELDS[_path(name)].value(spec), date)}
    for name, day in days.items():
        for follows, fault in (("follows", error), ("usually_follows", warning)):
            if late := [other for other in _MILESTONES[name].get(follows, ()) if days.get(other, day) > day]:
                other = max(late, key=days.__getitem__)
                yield fault(
                    "milestone-order",
                    (_path(name), _path(other)),
                    f"{_MILESTONES[name]['called'].capitalize()} on {show_date(day)} comes before "
                    f"{_MILESTONES[other]['called']} on {show_date(days[other])}.",
                    "Move one of the two dates.",
                )
                break


def _billing(spec: DealSpec, _: Catalogue) -> Faults:
    start, acceptance = spec.pricing.billing_start, spec.milestones.acceptance
    field, fix = "pricing.billing_start", "Start billing at acceptance."
    if start in ("delivery", "signature"):
        yield error("billing-start", (field,), f"Billing starts at {start}, without waiting for acceptance.", fix)
    elif isinstance(start, date):
        begins = f"Billing starts on {show_date(start)}"
        earlier = {"milestones.acceptance": acceptance, "service.delivery_date": spec.service.delivery_date}
        for path, day in earlier.items():
            if day and start < day:
                event = "acceptance" if day is acceptance else "delivery"
                yield error("billing-start", (field, path), f"{begins}, before {event} on {show_date(day)}.", fix)
                return
        yield warning("billing-start", (field,), f"{begins}, whether or not the cluster is accepted by then.", fix)


CHECKS: tuple[Check, ...] = (_order, _billing)
