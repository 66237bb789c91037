"""What the findings come to: whether to sign, which issues come first, and which few reach page one."""

from collections import Counter

from redhibit.model.finding import CheckResult, Finding, Gate
from redhibit.report.blocks import Answer, Tone
from redhibit.report.wording import is_doubtful
from redhibit.values.numbers import counted

PAGE_ONE_MOST = 5
_PAGE_ONE_FEWEST = 3
_SEVERITY = {"critical": 0, "major": 1, "minor": 2}
_SUMMARY_OF = {"raci": "att.raci", "remedy": "att.remedies"}


def failed_gate(result: CheckResult, finding: Finding) -> Gate | None:
    if not finding.is_issue or finding.only_waits:
        return None
    return next((gate for gate in result.gates if gate.status == "fail" and finding.id in gate.findings), None)


def worst_first(result: CheckResult) -> list[Finding]:
    issues = [finding for finding in result.findings if finding.is_issue]
    return sorted(
        issues, key=lambda f: (f.only_waits, _SEVERITY[f.severity], not failed_gate(result, f), f.status == "partial")
    )


def top_issues(result: CheckResult) -> list[Finding]:
    """Deal-breakers, taken from each failed gate in turn. A draft with few of them shows its major issues too."""
    issues = _without_overlap(worst_first(result))
    breakers = [f for f in issues if f.severity == "critical" or failed_gate(result, f)]
    seen: Counter[str | None] = Counter()
    turns = {}
    for finding in breakers:
        gate = failed_gate(result, finding)
        group = gate.id if gate else None
        turns[finding.id] = (finding.only_waits, _SEVERITY[finding.severity], seen[group], gate is None)
        seen[group] += 1
    chosen = sorted(breakers, key=lambda f: turns[f.id])[:PAGE_ONE_MOST]
    chosen += [f for f in issues if f.severity == "major" and f not in chosen][: max(0, _PAGE_ONE_FEWEST - len(chosen))]
    return [finding for finding in issues if finding in chosen]


def _without_overlap(issues: list[Finding]) -> list[Finding]:
    """A summary speaks for several of its members, and a lone member speaks for itself."""
    present = {finding.id for finding in issues}
    dropped: set[str] = set()
    for family, summary in _SUMMARY_OF.items():
        members = {id for id in present if id.startswith(f"{family}.")}
        if summary in present:
            dropped |= {summary} if len(members) == 1 else members
    return [finding for finding in issues if finding.id not in dropped]


def answer(result: CheckResult) -> Answer:
    text, tone = _verdict(result)
    return Answer(text, _caveats(result), tone, "Can we sign?")


def _verdict(result: CheckResult) -> tuple[str, Tone]:
    """Never a plain yes: paper shows only part of each gate, and the decision is counsel's."""
    gates = [gate.status for gate in result.gates]
    critical = sum(finding.is_issue and finding.severity == "critical" for finding in result.findings)
    if failed := gates.count("fail"):
        verb = "fails" if failed == 1 else "fail"
        return f"Not yet: {failed} of the {len(gates)} hard gates {verb}.", "bad"
    unsure = gates.count("open")
    if waiting := sum(gate.pending for gate in result.gates):
        verb = "waits" if waiting == 1 else "wait"
        return f"Not yet: {waiting} of the {len(gates)} hard gates {verb} on tracked changes.", "bad"
    if critical:
        remain = counted(critical, "critical issue remains", "critical issues remain")
        still_open = f", and {counted(unsure, 'hard gate is', 'hard gates are')} open" if unsure else ""
        return f"Not yet: {remain}{still_open}.", "bad"
    if unsure:
        return f"Check first: {unsure} of the {len(gates)} hard gates could not be decided.", "caution"
    if any(fault.level == "error" for fault in result.engineering):
        return "Check first: the hard gates pass on paper, but the figures do not add up.", "caution"
    if any(finding.pending for finding in result.findings):
        return "Check first: the hard gates pass on paper, but tracked changes are pending.", "caution"
    if result.warnings:
        return "Check first: the hard gates pass on paper, but see the warnings.", "caution"
    given = ", given your decisions" if any(finding.is_decided for finding in result.findings) else ""
    return f"All {len(gates)} hard gates pass on paper{given}.", "good"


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
