"""The issues table: what we raised and why, and how far we can move. For our own side only."""

from collections.abc import Sequence

from redhibit._model.finding import CheckResult
from redhibit._model.markup import Point
from redhibit._write.report.ranking import worst_first
from redhibit._write.report.view import DISCLAIMER, MARKING
from redhibit._write.report.wording import counted, pending_text
from redhibit._write.word import Run, WordDocument

_TITLE = "Issues table"
_OUTCOMES = {"edited": "Edited", "added": "New clause", "exhibit": "Exhibit", "asked": "Question", "left": "Not raised"}
_MUTED = "555E6B"


def issues_docx(result: CheckResult, points: Sequence[Point], warnings: Sequence[str]) -> bytes:
    order = {finding.id: place for place, finding in enumerate(worst_first(result))}
    points = sorted(points, key=lambda point: order[point.finding.id])
    in_draft = [point for point in points if point.outcome in ("edited", "added", "asked")]
    in_exhibits = [point for point in points if point.outcome == "exhibit"]
    left = [point for point in points if point.outcome == "left" and not point.finding.pending]
    waiting = [point for point in points if point.outcome == "left" and point.finding.pending]
    accepted = [finding for finding in result.findings if finding.is_accepted]

    document = WordDocument(_TITLE, header=Run(MARKING, bold=True), footer=DISCLAIMER, landscape=True)
    document.title(_TITLE)
    document.paragraph(
        f"{counted(len(in_draft), 'point')} in the draft, {len(in_exhibits)} in the enclosed exhibits, and "
        f"{len(left)} not raised. This table holds our reasons and fallbacks: do not send it to the provider."
    )
    for warning in warnings:
        document.paragraph([Run("Before sending: ", bold=True), f"{warning}."])
    for heading, rows in (
        ("Raised in the draft", in_draft),
        ("Raised by an exhibit", in_exhibits),
        ("Pending: in the draft already, as tracked changes", waiting),
        ("Not raised", left),
    ):
        if rows:
            document.heading(heading)
            header = ("Issue and clause", "Their words", "Our words", "Why", "Fallback")
            document.table(header, [_row(point) for point in rows], (14, 22, 23, 17, 24))
    if accepted:
        document.heading("Risks accepted, and left alone")
        decided = [(f.title, f.decision.by, f.decision.reason) for f in accepted if f.decision]
        document.table(("Issue", "Accepted by", "Reason"), decided, (30, 20, 50))
    return document.to_bytes()


def _row(point: Point) -> list[list[str | Run]]:
    finding = point.finding
    waits = finding.pending and point.outcome == "left"
    about = f"\n{finding.severity.capitalize()} · {'Pending' if waits else _OUTCOMES[point.outcome]}\n{finding.id}"
    fallback: list[str | Run] = ["Already offered."] if point.uses_fallback else [point.fallback]
    if point.walk_away:
        fallback += [Run("\nWalk away: ", bold=True), point.walk_away]
    return [
        [Run(finding.title, bold=True), f"\n{point.where}" * bool(point.where), Run(about, colour=_MUTED)],
        [point.theirs or Run("The draft is silent.", italic=True)],
        [pending_text(finding) if waits else point.ours],
        [finding.why, f" {finding.note}" * bool(finding.note)],
        fallback,
    ]
