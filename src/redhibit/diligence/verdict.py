"""Go, go on conditions, or no-go, from the answers that each gate rests on. docs/memo.md states the rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from redhibit.diligence.economics.costing import Costing
from redhibit.diligence.record.model import (
    ROLES,
    TOPICS,
    Answer,
    Approval,
    PaperFinding,
    PaperGate,
    Record,
    RedLine,
    State,
)
from redhibit.values import show_date
from redhibit.values.numbers import counted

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
GateStatus = Literal["passed", "unproven", "undecided", "failed"]
Decision = Literal["go", "go on conditions", "no-go"]
_LEADS: dict[State, str] = {"open": "Open", "conditional": "Conditional", "represented": "Only represented"}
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


@dataclass(frozen=True, slots=True)
class Standing:
    id: str
    title: str
    status: GateStatus
    paper: Literal["pass", "fail", "open"]
    reason: str

    @property
    def bars(self) -> bool:
        return self.status in ("failed", "undecided")


def _judge_gates(record: Record, costing: Costing) -> tuple[Standing, ...]:
    """Always the six, so that deleting one from the record cannot pass it; then any of the user's own."""
    unjudged = "The record holds no check of the contract for this gate."
    papers = {id: PaperGate(id=id, title=title, status="open", reason=unjudged) for id, (title, _) in GATES.items()}
    # Of two entries for one gate, the worse stands.
    papers |= {gate.id: gate for gate in sorted(record.gates, key=lambda g: ("pass", "open", "fail").index(g.status))}
    return tuple(
        Standing(paper.id, paper.title, status, paper.status, reason)
        for paper in papers.values()
        for status, reason in [_judge(paper, record, costing)]
    )


def _judge(paper: PaperGate, record: Record, costing: Costing) -> tuple[GateStatus, str]:
    states = by_state(record, GATES[paper.id][1] if paper.id in GATES else ())
    conflict = f"Contradicted: {named(states['contradicted'])}." if "contradicted" in states else ""
    if conflict or paper.status == "fail":
        on_paper = "" if paper.status == "pass" else paper.reason
        return "failed", f"{conflict} {on_paper}".strip() or "It fails on paper."
    if paper.status == "open":
        return "undecided", paper.reason or "The contract could not be checked for it."
    owed = [f"{lead}: {named(states[state])}." for state, lead in _LEADS.items() if state in states]
    if paper.id == "economics":
        figures = (costing.total_obligation, costing.per_used_hour, costing.cash_at_risk)
        if unknown := [f.label for f in figures if f.value is None or f.missing or f.bound == "at least"]:
            owed.insert(0, f"Not fully known: {', '.join(map(in_sentence, unknown))}.")
    if owed:
        return "unproven", " ".join(owed)
    return "passed", f"Validated: {named(states['validated'])}." if states else paper.reason


@dataclass(frozen=True, slots=True)
class Condition:
    action: str
    what: str

    def __str__(self) -> str:
        return f"{self.action}: {self.what}"


@dataclass(frozen=True, slots=True)
class Verdict:
    gates: tuple[Standing, ...]
    crossed: tuple[RedLine, ...]
    conditions: tuple[Condition, ...]
    """Weightiest first. They hold for a no-go too, once its bars are lifted."""
    unapproved: tuple[str, ...]
    """The titles of the roles."""

    @property
    def decision(self) -> Decision:
        if self.crossed or any(gate.bars for gate in self.gates):
            return "no-go"
        return "go on conditions" if self.conditions else "go"


def decide(record: Record, costing: Costing, today: date) -> Verdict:
    gates = _judge_gates(record, costing)
    unapproved = tuple(title for title, approval in approvals(record).items() if not approval.stands)
    conditions = tuple(
        Condition(action, f"{what}.") for action, what in _to_do(record, gates, unapproved, today) if what
    )
    return Verdict(gates, tuple(line for line in record.red_lines if line.crossed), conditions, unapproved)


def approvals(record: Record) -> dict[str, Approval]:
    return {title: getattr(record.approvals, role) for role, title in ROLES.items()}


def is_overdue(answer: Answer, today: date) -> bool:
    return answer.is_unresolved and answer.deadline is not None and answer.deadline < today


def standing_issues(record: Record) -> list[PaperFinding]:
    """What is wrong on paper, and accepted by nobody."""
    return [f for f in record.findings if f.status in ("partial", "missing", "raised") and not f.accepted_by]


def _to_do(
    record: Record, gates: tuple[Standing, ...], unapproved: tuple[str, ...], today: date
) -> Iterator[tuple[str, str]]:
    """Each kind of condition, with what falls under it. That may be nothing."""
    answers, unresolved = record.answers, record.unresolved
    unproven = {gate.id: in_sentence(gate.title) for gate in gates if gate.status == "unproven"}
    due = [answer.deadline for id, answer in unresolved.items() if GATE_OF.get(id) in unproven and answer.deadline]
    yield "Prove the gates", ", ".join(unproven.values()) + (f" (last deadline {show_date(max(due))})" if due else "")
    yield (
        "Settle the contradictions",
        named(id for id, answer in answers.items() if answer.state == "contradicted" and id not in GATE_OF),
    )
    yield (
        "Fix or accept in the contract",
        "; ".join(in_sentence(finding.title) for finding in standing_issues(record) if finding.severity == "critical"),
    )
    yield (
        "Rule out the red lines",
        "; ".join(in_sentence(line.line.rstrip(".")) for line in record.red_lines if line.crossed is None),
    )
    yield "Set the red lines", "" if record.red_lines else "the record has none"
    promises = [promise.promise.rstrip(".") for promise in record.promises if promise.status == "unresolved"]
    yield f"Write in or waive {_count(len(promises), 'sales promise')}", "; ".join(promises)
    yield "Score again after a change", named(id for id, a in answers.items() if a.rescore and a.state != "validated")
    yield "Close what is overdue", named(id for id, answer in unresolved.items() if is_overdue(answer, today))
    loose = sum(not (a.owner and a.request and a.deadline and a.consequence) for a in unresolved.values())
    yield "Complete the owner, request, deadline and consequence", _count(loose, "unresolved item")
    yield "Name who accepts", _count(sum(not risk.accepted_by for risk in record.risks), "remaining risk")
    yield "Record the documents", "" if record.documents else "the record names none"
    yield "Obtain approval", ", ".join(map(in_sentence, unapproved))
    names = {(approval.name or "").casefold() for approval in approvals(record).values()}
    yield "Separate the approvals", "one person has given all six" if not unapproved and len(names) == 1 else ""


def _count(number: int, thing: str) -> str:
    return counted(number, thing) if number else ""
