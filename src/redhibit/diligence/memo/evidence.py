"""What is known about an offer, and how well."""

from datetime import date

from redhibit.diligence.memo.wording import STATE_TONES, clip, given, support
from redhibit.diligence.record.model import AREAS, QUESTION_IDS, TOPICS, Answer, Record, area_of
from redhibit.diligence.topics import GATE_OF, PLAIN_QUESTIONS, WEAKEST_FIRST, by_state
from redhibit.diligence.verdict import is_overdue
from redhibit.report.blocks import Cell, Table

_ANSWER_ROOM = 175
_CHAIN = {
    "seller": "Seller",
    "equipment_owner": "Equipment owner",
    "facility_operator": "Facility operator",
    "cloud_operator": "Cloud operator",
    "support": "Support",
}


def plain_questions(record: Record) -> Table:
    rows = tuple(
        (question if id == ids[0] else "", _topic(id, record.answers[id]), _in_brief(record.answers[id]))
        for question, ids in PLAIN_QUESTIONS.items()
        for id in ids
    )
    note = "The record holds the longer answers in full." if any(row[-1].text.endswith("…") for row in rows) else ""
    return Table("The four plain questions", ("Question", "Rests on", "What we know"), (22, 23, 55), rows, note)


def _topic(id: str, answer: Answer) -> Cell:
    return Cell(TOPICS[id], answer.state, STATE_TONES[answer.state])


def _in_brief(answer: Answer) -> Cell:
    return given(clip(answer.answer or "", _ANSWER_ROOM), "no answer")


def tally(record: Record, questions: tuple[str, ...]) -> str:
    return ", ".join(f"{len(ids)} {state}" for state, ids in reversed(by_state(record, questions).items()))


def evidence_map(record: Record) -> Table:
    rows = tuple(
        (Cell(title), *(_topic(id, answer) for id, answer in record.answers.items() if area_of(id) == area))
        for area, title in AREAS.items()
    )
    note = (
        f"Of {len(QUESTION_IDS)} questions: {tally(record, QUESTION_IDS)}. Validated means first-hand evidence about "
        "this very block. Represented means that the responsible party says so, and proof is still owed."
    )
    return Table("Evidence map", ("Area", "1", "2", "3", "4"), (16, 21, 21, 21, 21), rows, note)


def chain(record: Record) -> Table:
    row = tuple(given(getattr(record.chain, link), "unknown") for link in _CHAIN)
    return Table("Who stands behind the offer", tuple(_CHAIN.values()), (20,) * len(_CHAIN), (row,))


def unresolved(record: Record, today: date) -> tuple[Table, Table]:
    """Those that a gate rests on or that are contradicted, and the others."""
    weighty: list[tuple[Cell, ...]] = []
    others: list[tuple[Cell, ...]] = []
    for id, answer in sorted(record.unresolved.items(), key=lambda item: WEAKEST_FIRST.index(item[1].state)):
        (weighty if id in GATE_OF or answer.state == "contradicted" else others).append(_item(id, answer, today))
    header, widths = ("Item", "Request", "If it is not met", "Owner, deadline"), (17, 41, 25, 17)
    note = "Those that a gate rests on, and any that is contradicted." if weighty else "None holds up a gate."
    if others:
        note += f" The memo ends with {len(others)} more."
    return (
        Table("Unresolved items", header, widths, weighty, note),
        Table("Other unresolved items", header, widths, others, "" if others else "None."),
    )


def _item(id: str, answer: Answer, today: date) -> tuple[Cell, ...]:
    background = "\n".join(filter(None, (support(answer), answer.rescore and f"To score again: {answer.rescore}")))
    request = given(answer.request, "no request")
    return (
        _topic(id, answer),
        Cell(request.text, background, request.tone),
        given(answer.consequence),
        _follow_up(answer, today),
    )


def _follow_up(answer: Answer, today: date) -> Cell:
    owner, deadline = given(answer.owner, "no owner"), given(answer.deadline, "no deadline")
    if is_overdue(answer, today):
        return Cell(owner.text, f"{deadline.text}, overdue", "bad")
    return Cell(owner.text, deadline.text, owner.tone or deadline.tone)


def contradictions(record: Record) -> list[Table]:
    rows = tuple(
        (TOPICS[id], answer.claim or "", answer.conflict or "")
        for id, answer in record.answers.items()
        if answer.state == "contradicted"
    )
    return [Table("Contradictions", ("Item", "Claimed", "Against it"), (22, 39, 39), rows)] if rows else []


def validated(record: Record) -> Table:
    rows = tuple(
        (TOPICS[id], answer.source or "", answer.scope or "", given(answer.date))
        for id, answer in record.answers.items()
        if answer.state == "validated"
    )
    note = "" if rows else "None. Everything in this memo rests on what the parties say."
    return Table("Evidence seen first-hand", ("Item", "Source", "Covers", "Seen"), (22, 36, 24, 18), rows, note)
