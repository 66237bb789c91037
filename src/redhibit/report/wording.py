"""The words that the report uses for statuses, places and counts."""

from redhibit.model.finding import CheckResult, Decision, Evidence, Finding, Status, TrackedChange
from redhibit.report.blocks import Cell, Tone

CHECK_THIS = "check this"
_STATUS: dict[Status, tuple[str, Tone]] = {
    "met": ("Met", "good"),
    "partial": ("Partial", "caution"),
    "missing": ("Missing", "bad"),
    "raised": ("Red flag", "bad"),
    "clear": ("Clear", "good"),
    "unchecked": ("Not checked", "neutral"),
}


def is_doubtful(finding: Finding) -> bool:
    return finding.review and finding.status != "unchecked" and not finding.decision and not finding.pending


def status_cell(finding: Finding) -> Cell:
    text, tone = _STATUS[finding.status]
    caveat = CHECK_THIS if is_doubtful(finding) else ""
    if finding.pending:
        caveat = "terms changed" if finding.status == "met" else f"{text.lower()} for now"
        text, tone = "Pending", "caution"
    elif decision := finding.decision:
        caveat = "decision reopened" if decision.reopened else f"decided by {decision.by}"
        if finding.is_accepted and not decision.reopened:
            caveat, tone = f"risk accepted by {decision.by}", "neutral"
    return Cell(text, caveat, tone, is_caveat=True)


def status_word(status: Status) -> str:
    return _STATUS[status][0]


def decided_as(decision: Decision) -> str:
    return status_word(decision.status) if decision.status else "Risk accepted"


def decision_text(finding: Finding) -> str:
    if (decision := finding.decision) is None:
        return ""
    what = f"decided “{decision.status}”" if decision.status else "accepted the risk"
    said = f"{decision.by} {what} on {decision.date}: “{decision.reason}”"
    return f"Reopened. {decision.reopened} {said}" if decision.reopened else f"{said} Redhibit found: {decision.found}."


def ask_text(finding: Finding) -> str:
    return f"Have the provider accept {_awaited(finding)}" if finding.only_waits else finding.ask


def _awaited(finding: Finding) -> str:
    changes = finding.awaits.changes if finding.awaits else ()
    authors = dict.fromkeys(author or "an unnamed author" for change in changes for author in change.authors)
    by = f" by {' and '.join(authors)}" if authors else ""
    return f"the tracked {'changes' if len(changes) > 1 else 'change'}{by.removesuffix('.')}."


def pending_text(finding: Finding) -> str:
    if (awaits := finding.awaits) is None:
        return ""
    then = "" if awaits.status == finding.status else f" It would then be {status_word(awaits.status).lower()}."
    lead = "" if awaits.traced else "The likeliest change: "
    # One quote for each author is enough to find the place.
    firsts = {change.authors: change for change in reversed(awaits.changes)}
    changes = " ".join(_change_text(change) for change in awaits.changes if change in firsts.values())
    return f"Waits for the provider to accept {_awaited(finding)}{then} {lead}{changes}".strip()


def _change_text(change: TrackedChange) -> str:
    where = citation(Evidence(change.file, change.clause, None, ""))
    if change.before and change.after:
        return f"In {where}, “{change.before}” becomes “{change.after}”"
    return f"{'Inserted' if change.after else 'Deleted'} in {where}: “{change.after or change.before}”"


def citation(evidence: Evidence, *, with_file: bool = True) -> str:
    clause = evidence.clause or ""
    parts = [
        evidence.file if with_file or not (clause or evidence.page) else "",
        f"clause {clause}" if clause[:1].isdigit() else clause,
        f"page {evidence.page}" if evidence.page else "",
        "read by OCR" if evidence.ocr else "",
    ]
    return ", ".join(part for part in parts if part)


def place(result: CheckResult, finding: Finding) -> str:
    """Where the best passage stands. The file goes without saying when it is the only contract."""
    passages = finding.evidence or finding.against
    if not passages:
        return ""
    contracts = [file.name for file in result.files if not file.informal]
    return citation(passages[0], with_file=contracts != [passages[0].file])


def core_lacks(finding: Finding) -> str:
    return "; ".join(element for element in finding.lacks if element not in finding.further)
