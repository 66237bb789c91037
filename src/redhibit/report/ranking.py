"""Which issues come first, and which few reach page one."""

from collections import Counter

from redhibit.model.finding import CheckResult, Finding, Gate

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
