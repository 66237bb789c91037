"""The findings whose status changed, and the changes that did it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from redhibit.model.comparison import Change, Effect, FilePair, FindingChange, Shift
from redhibit.model.finding import SEVERITIES, CheckResult, Finding, Status
from redhibit.negotiate.units import squashed

_WORTH: dict[Status, int] = {"met": 2, "clear": 2, "partial": 1, "missing": 0, "raised": 0}
_SHORTEST_PART = 20
"""A shorter paragraph could stand inside a quote by chance."""


def changed_findings(before: CheckResult, after: CheckResult) -> list[FindingChange]:
    earlier = {finding.id: finding.status for finding in before.findings}
    found = [
        FindingChange(f.id, f.title, f.severity, earlier[f.id], f.status, _shift(earlier[f.id], f.status))
        for f in after.findings
        if earlier[f.id] != f.status
    ]
    return sorted(found, key=lambda change: (not change.is_worse, SEVERITIES.index(change.severity)))


def with_findings(
    changes: Sequence[Change], before: CheckResult, after: CheckResult, files: Sequence[FilePair]
) -> list[Change]:
    """A change answers for a finding if it takes away words that the finding quoted, or brings those it now quotes."""
    old_names = {pair.new or pair.old: pair.old for pair in files}
    texts = [(squashed(change.old), squashed(change.new)) for change in changes]
    tied = list(changes)
    for shifted in changed_findings(before, after):
        lost, gained = list(_quotes(before.finding(shifted.id))), list(_quotes(after.finding(shifted.id)))
        fits = [
            max(_fit(lost, old_names[change.file], change, old, new), _fit(gained, change.file, change, new, old))
            for change, (old, new) in zip(changes, texts, strict=True)
        ]
        best = max(fits, default=0)
        for index in (index for index, fit in enumerate(fits) if fit and fit == best):
            change = tied[index]
            severity = min(change.severity, shifted.severity, key=SEVERITIES.index)
            tied[index] = replace(
                change,
                effects=(*change.effects, _effect(shifted)),
                severity=severity if shifted.is_worse else change.severity,
            )
    return tied


def _shift(before: Status, after: Status) -> Shift:
    if after == "unchecked":
        return "unchecked"
    if _WORTH[after] == 2:
        return "closed"
    if _WORTH[after] > _WORTH.get(before, 2):
        return "improved"
    return "weakened" if "partial" in (before, after) else "reopened"


def _quotes(finding: Finding) -> Iterator[tuple[str, str]]:
    overrides = (passage for override in finding.overridden for passage in (override.clause, override.by))
    return ((passage.file, squashed(passage.quote)) for passage in (*finding.evidence, *finding.against, *overrides))


def _fit(quotes: list[tuple[str, str]], file: str | None, change: Change, here: str, there: str) -> int:
    """2 if the change edits a quoted passage, 1 if it only shares its paragraph."""
    own = [quote for name, quote in quotes if name == file and quote]
    if change.kind == "file":
        return 2 if own and here else 0
    inside = [quote for quote in own if quote in here or (len(here) >= _SHORTEST_PART and here in quote)]
    return 0 if not inside else 2 if here != there and any(quote not in there for quote in inside) else 1


def _effect(shifted: FindingChange) -> Effect:
    text = f"{shifted.shift.capitalize()}: {shifted.title} ({shifted.before} to {shifted.after})."
    return Effect("finding", text, finding=shifted.id)
