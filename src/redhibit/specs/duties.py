"""The sections of a spec that say who does each task, and what each failure costs."""

import re
from typing import Annotated

from redhibit.specs import kinds
from redhibit.specs.fields import Pairs, Section, asks, keyed

USUAL_OWNERS = {
    **dict.fromkeys(("detect", "drain", "replace", "return"), "provider"),
    **dict.fromkeys(("checkpoint", "retry", "trust_rule"), "customer"),
}


def _parse_owner(text: str) -> str:
    """ "both" and "none" are read, so that an engineering check can refuse them with its reason."""
    words: set[str] = set(re.findall(r"\w+", text.lower())) - {"the", "and"}
    if words in ({"provider"}, {"customer"}):
        return words.pop()
    if words in ({"provider", "customer"}, {"both"}, {"joint"}, {"jointly"}, {"shared"}):
        return "both"
    if words <= {"none", "nobody", "neither"}:
        return "none"
    raise ValueError(f'gives "{text}", which is neither provider nor customer')


Owners = Annotated[Pairs | None, keyed(tuple(USUAL_OWNERS), _parse_owner, "drain: customer; return: customer")]


class Operations(Section):
    """Who does what, and how fast, when a GPU fails."""

    detect_within: kinds.Period = asks("time to detect a fault")
    notify_within: kinds.Period = asks("time to give notice of a fault")
    drain_within: kinds.Period = asks("time to drain a node")
    replace_within: kinds.Period = asks("time to replace failed hardware")
    return_within: kinds.Period = asks("time to return a node")
    return_check: kinds.Period = asks("length of the return check")
    repeat_faults: kinds.Count = asks("faults that retire a node")
    repeat_window: kinds.Period = asks("period over which faults are counted")
    retry_limit: kinds.CountOrZero = asks("automatic retries per job")
    record_within: kinds.Period = asks("time to hand over an incident record")
    record_retention: kinds.Period = asks("time for which records are kept")
    change_notice: kinds.Period = asks("notice of a firmware or driver change")
    exception_approver: kinds.Words = asks("role that may waive the return check", "Head of Infrastructure")
    provider_contact: kinds.Words = asks("provider's on-call role and channel")
    raci: Owners = asks("accountable party for each task that departs from the usual split", optional=True)

    def accountable(self) -> dict[str, str]:
        """For every task: "provider" or "customer", or else "both" or "none", which no exhibit can be written from."""
        return USUAL_OWNERS | dict(self.raci or ())


REMEDY_KINDS = ("credit", "replacement", "termination", "refund")
USUAL_KINDS = {
    "late_delivery": ("credit", "termination", "refund"),
    "failed_acceptance": REMEDY_KINDS,
    "chronic_degradation": REMEDY_KINDS,
    "downtime": ("credit",),
    "security_event": ("credit", "termination", "refund"),
    "spec_change": REMEDY_KINDS,
    "abandonment": ("credit", "termination", "refund"),
}


def _parse_kinds(text: str) -> tuple[str, ...]:
    """ "none" is read, so that an engineering check can refuse it with its reason."""
    words = {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())} - {"and"}
    if words != {"none"} and not words <= set(REMEDY_KINDS):
        raise ValueError(f"is not a list of remedies from {', '.join(REMEDY_KINDS)}")
    return tuple(kind for kind in REMEDY_KINDS if kind in words)


def _parse_yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "true", "no", "false"):
        raise ValueError("is neither yes nor no")
    return text.lower() in ("yes", "true")


def _show_yes_or_no(given: object) -> str:
    return ("yes" if given else "no") if isinstance(given, bool) else str(given)


class _KindsKind(kinds.Kind):
    def read(self, given: object) -> object:
        # An empty list says that there is no remedy, not that the remedies are unknown.
        return super().read("none" if given in ([], ()) else given)


_KINDS = _KindsKind("credit, termination, refund", _parse_kinds, lambda given: ", ".join(given) or "none", many=True)
Kinds = Annotated[tuple[str, ...] | None, _KINDS]
YesOrNo = Annotated[bool | None, kinds.Kind("yes", _parse_yes_or_no, _show_yes_or_no)]


def _usually(failure: str, name: str) -> Kinds:
    kinds_of_remedy: Kinds = asks(f"remedies for {name}", default=", ".join(USUAL_KINDS[failure]))
    return kinds_of_remedy


class Remedies(Section):
    """What follows each failure. A credit is a share of one month's fees."""

    late_credit: kinds.Percent = asks("credit for each day of late delivery")
    late_exit_after: kinds.Period = asks("delay that allows termination")
    acceptance_credit: kinds.Percent = asks("credit for each day of failed acceptance")
    chronic_months: kinds.Count = asks("missed months that count as chronic")
    chronic_window: kinds.Period = asks("period over which missed months are counted")
    degraded_below: kinds.Percent = asks("share of a pass mark below which performance is degraded")
    degraded_for: kinds.Period = asks("length of degradation that counts as chronic")
    chronic_credit: kinds.Percent = asks("credit for chronic degradation")
    downtime_credit: kinds.Percent = asks("credit for each point of missed availability")
    security_notice: kinds.Period = asks("time to give notice of a security event")
    security_credit: kinds.Percent = asks("credit for a security event")
    spec_cure_period: kinds.Period = asks("time to restore the specification")
    spec_credit: kinds.Percent = asks("credit for each day off specification")
    abandoned_after: kinds.Period = asks("loss of service that counts as abandonment")
    abandonment_credit: kinds.Percent = asks("payment for abandonment")
    payment_within: kinds.Period = asks("time to pay a credit or refund")
    export_period: kinds.Period = asks("time to export data after termination")
    refunds_outside_cap: YesOrNo = asks("whether refunds and credits stand outside the liability cap", default="yes")
    late_delivery_kinds: Kinds = _usually("late_delivery", "late delivery")
    failed_acceptance_kinds: Kinds = _usually("failed_acceptance", "failed acceptance")
    chronic_degradation_kinds: Kinds = _usually("chronic_degradation", "chronic degradation")
    downtime_kinds: Kinds = _usually("downtime", "downtime")
    security_event_kinds: Kinds = _usually("security_event", "a security event")
    spec_change_kinds: Kinds = _usually("spec_change", "a change of specification")
    abandonment_kinds: Kinds = _usually("abandonment", "abandonment")

    def granted(self) -> dict[str, tuple[str, ...]]:
        """The kinds of remedy for each of the seven failure classes. An empty one is an error in the spec."""
        given = {failure: getattr(self, f"{failure}_kinds") for failure in USUAL_KINDS}
        return {failure: USUAL_KINDS[failure] if chosen is None else chosen for failure, chosen in given.items()}
