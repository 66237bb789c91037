"""From findings to what the report says."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from redhibit.model.finding import CheckResult, Finding
from redhibit.report import decided, tables
from redhibit.report.ranking import failed_gate, top_issues, worst_first
from redhibit.report.view import Cell, Issue, Passage, Report
from redhibit.report.wording import (
    ask_text,
    citation,
    core_lacks,
    decision_text,
    is_doubtful,
    pending_text,
    place,
    status_cell,
)
from redhibit.values.numbers import counted

if TYPE_CHECKING:
    from redhibit.exhibiting import WrittenExhibit

_MOST_QUOTES = 3
_TWO_SIDED = ("flag.inconsistent", "flag.sales-only", "flag.uncollectable")
"""These set passages against each other, so that leaving one out would hide half the point."""


def build_report(result: CheckResult, written: Sequence["WrittenExhibit"] = ()) -> Report:
    ranked = worst_first(result)
    full = [finding for finding in ranked if finding.severity != "minor" or failed_gate(result, finding)]
    minor = [finding for finding in ranked if finding not in full]
    issues = {finding.id: _issue(result, finding, number) for number, finding in enumerate(full + minor, 1)}
    overview = (
        decided.decisions(result),
        tables.engineering(result),
        tables.attachments(result, written),
        tables.documents_to_request(result),
        tables.owners(result),
        tables.remedies(result),
    )
    return Report(
        provider=_party(result.parties.provider, result.parties.provider_term),
        customer=_party(result.parties.customer, result.parties.customer_term),
        files=tuple(f"{file.name} (binds nobody)" if file.informal else file.name for file in result.files),
        warnings=result.warnings,
        answer=_answer(result),
        gates=tables.gates(result),
        top_issues=tuple(issues[finding.id] for finding in top_issues(result)),
        overview=tuple(table for table in overview if table.rows),
        issues=tuple(issues[finding.id] for finding in full),
        minor_issues=tuple(issues[finding.id] for finding in minor),
        overridden=decided.overridden(result),
        switched_off=decided.switched_off(result),
        unchecked=tables.unchecked(result),
        further_asks=tables.further_asks(result),
        met=tables.met(result),
        clear=tables.clear(result),
        beyond_paper=tables.beyond_paper(result),
        exhibits=tables.exhibits(written),
    )


def _party(name: str | None, term: str | None) -> str:
    return name or (f"not named (“{term}”)" if term else "not identified")


def _answer(result: CheckResult) -> Cell:
    """Never a plain yes: paper shows only part of each gate, and the decision is counsel's."""
    gates = [gate.status for gate in result.gates]
    critical = sum(finding.is_issue and finding.severity == "critical" for finding in result.findings)
    caveats = _caveats(result)
    if failed := gates.count("fail"):
        verb = "fails" if failed == 1 else "fail"
        return Cell(f"Not yet: {failed} of the {len(gates)} hard gates {verb}.", caveats, "bad")
    unsure = gates.count("open")
    if waiting := sum(gate.pending for gate in result.gates):
        verb = "waits" if waiting == 1 else "wait"
        return Cell(f"Not yet: {waiting} of the {len(gates)} hard gates {verb} on tracked changes.", caveats, "bad")
    if critical:
        remain = counted(critical, "critical issue remains", "critical issues remain")
        still_open = f", and {counted(unsure, 'hard gate is', 'hard gates are')} open" if unsure else ""
        return Cell(f"Not yet: {remain}{still_open}.", caveats, "bad")
    if unsure:
        return Cell(f"Check first: {unsure} of the {len(gates)} hard gates could not be decided.", caveats, "caution")
    if any(fault.level == "error" for fault in result.engineering):
        return Cell("Check first: the hard gates pass on paper, but the figures do not add up.", caveats, "caution")
    if any(finding.pending for finding in result.findings):
        return Cell("Check first: the hard gates pass on paper, but tracked changes are pending.", caveats, "caution")
    if result.warnings:
        return Cell("Check first: the hard gates pass on paper, but see the warnings.", caveats, "caution")
    given = ", given your decisions" if any(finding.is_decided for finding in result.findings) else ""
    return Cell(f"All {len(gates)} hard gates pass on paper{given}.", caveats, "good")


def _caveats(result: CheckResult) -> str:
    doubtful = sum(map(is_doubtful, result.findings))
    unchecked = sum(finding.status == "unchecked" for finding in result.findings)
    sentences = ["Paper shows only what is promised: the evidence behind each gate is still to be obtained."]
    if errors := sum(fault.level == "error" for fault in result.engineering):
        sentences.append(f"The draft fails {counted(errors, 'engineering check')}.")
    if pending := sum(finding.pending for finding in result.findings):
        rest = counted(pending, "finding is pending: it rests", "findings are pending: they rest")
        sentences.append(f"{rest} on tracked changes that the provider has not accepted.")
    if doubtful:
        sentences.append(f"{counted(doubtful, 'finding is', 'findings are')} marked “check this”.")
    if unchecked:
        sentences.append(f"{counted(unchecked, 'point was', 'points were')} not checked.")
    if settled := sum(finding.is_decided for finding in result.findings):
        sentences.append(f"{counted(settled, 'finding rests', 'findings rest')} on your decisions.")
    if result.switched_off:
        sentences.append(f"Your library switches off {counted(len(result.switched_off), 'point')}.")
    return " ".join(sentences)


def _issue(result: CheckResult, finding: Finding, number: int) -> Issue:
    gate = failed_gate(result, finding)
    return Issue(
        number=number,
        id=finding.id,
        title=finding.title,
        status=status_cell(finding),
        severity=finding.severity.capitalize(),
        gate=gate.title if gate else "",
        place=place(result, finding),
        passages=_passages(finding),
        note=finding.note,
        lacks=core_lacks(finding),
        why=finding.why,
        ask=ask_text(finding),
        pending=pending_text(finding),
        decision=decision_text(finding),
        two_sided=finding.id in _TWO_SIDED,
    )


def _passages(finding: Finding) -> tuple[Passage, ...]:
    quoted = [("", evidence) for evidence in finding.evidence[: None if finding.id in _TWO_SIDED else _MOST_QUOTES]]
    denials = [evidence for evidence in finding.against if evidence not in finding.evidence]
    quoted += [("Denied, put off or left blank: ", evidence) for evidence in denials[: _MOST_QUOTES - 1]]
    quoted += [(f"Overridden by {citation(o.by)}: ", o.clause) for o in finding.overridden[: _MOST_QUOTES - 1]]
    if not quoted or (finding.review and finding.status == "missing"):
        others = [evidence for evidence in finding.nearby if all(evidence != shown for _, shown in quoted)]
        closest = others[: _MOST_QUOTES if finding.review else 1]
        quoted += [("Closest passage only, not counted: ", evidence) for evidence in closest]
    return tuple(Passage(lead + citation(evidence), evidence.quote) for lead, evidence in quoted)
