"""Which answers each gate, plain question and dimension rests on."""

from collections.abc import Iterable

from redhibit.diligence.record.fields import State
from redhibit.diligence.record.model import TOPICS, Record

GATES = {
    "seller": ("Legal seller identified", ("capacity.entity",)),
    "capacity": (
        "Capacity path evidenced",
        ("capacity.control", "capacity.state", "capacity.evidence", "facility.power", "facility.critical-path"),
    ),
    "architecture": (
        "Site and architecture defined",
        (
            "facility.location",
            "architecture.bom",
            "architecture.scale-up",
            "architecture.scale-out",
            "architecture.oversubscription",
        ),
    ),
    "economics": (
        "Economics normalized",
        ("economics.billing-unit", "economics.cash", "economics.extras", "economics.commitment"),
    ),
    "acceptance": ("Acceptance attached", ("acceptance.tests", "acceptance.workload-test", "acceptance.partial")),
    "remedies": ("Remedies enforceable", ("acceptance.remedies", "operations.sla")),
}
GATE_OF = {question: gate for gate, (_, questions) in GATES.items() for question in questions}
PLAIN_QUESTIONS = {
    "What is delivered?": ("architecture.bom", "architecture.scale-out", "platform.storage"),
    "Who controls the equipment and the site?": ("capacity.control", "facility.location", "facility.power"),
    "What supports the date and the performance?": ("capacity.state", "facility.critical-path", "acceptance.tests"),
    "What remedy follows each miss?": ("acceptance.remedies", "acceptance.partial", "operations.sla"),
}
BEHIND_DIMENSION = {
    "workload_performance": (
        *("architecture.bom", "architecture.scale-up", "architecture.scale-out", "architecture.oversubscription"),
        *("platform.storage", "acceptance.workload-test"),
    ),
    "delivery_confidence": ("capacity.state", "capacity.evidence", "facility.power", "facility.critical-path"),
    "operating_model": (
        *("operations.scope", "operations.spares", "operations.sla", "operations.support"),
        *("platform.isolation", "platform.software"),
    ),
    "total_cost": ("economics.billing-unit", "economics.extras", "workload.utilization"),
    "flexibility": ("economics.commitment", "platform.data-movement"),
    "counterparty_exposure": ("capacity.entity", "capacity.control", "economics.cash", "acceptance.remedies"),
}
WEAKEST_FIRST: tuple[State, ...] = ("contradicted", "open", "conditional", "represented", "validated")


def by_state(record: Record, questions: Iterable[str]) -> dict[State, list[str]]:
    """Only the states that occur, weakest first."""
    states = {id: record.answers[id].state for id in questions}
    found = {state: [id for id in states if states[id] == state] for state in WEAKEST_FIRST}
    return {state: ids for state, ids in found.items() if ids}


def named(questions: Iterable[str]) -> str:
    """The topics, to stand inside a sentence."""
    return ", ".join(in_sentence(TOPICS[id]) for id in questions)


def in_sentence(title: str) -> str:
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]
