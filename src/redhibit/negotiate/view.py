"""The redline report as plain values. Every format typesets this one view, so that they cannot disagree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from redhibit.model.comparison import Change, Comparison, FilePair, Outcome, Proposal, Segment
from redhibit.report.view import Cell, Tone
from redhibit.report.wording import status_word
from redhibit.values.numbers import counted

TITLE = "Redline report"
_CONTEXT = 14
"""Unchanged words shown on each side of an edit."""
_SEVERITY: dict[str, Tone] = {"critical": "bad", "major": "caution", "minor": "neutral"}
_OUTCOME: dict[Outcome, Tone] = {"rejected": "bad", "altered": "caution", "pending": "neutral", "accepted": "good"}
_KIND = {
    "added": "Added",
    "removed": "Removed",
    "split": "Split into paragraphs",
    "merged": "Paragraphs joined",
    "reference": "Same words, another target",
}


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    detail: str
    wording: tuple[Segment, ...]
    status: Cell
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    note: str
    header: tuple[str, str, str]
    widths: tuple[int, int, int]
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class RedlineReport:
    answer: Cell
    files: tuple[str, ...]
    warnings: tuple[str, ...]
    sections: tuple[Section, ...]


def build_redline_report(comparison: Comparison) -> RedlineReport:
    touched = {*(change.file for change in comparison.changes), *(p.file for p in comparison.proposals)}
    several = len(touched) > 1
    rows = [(change.tracked, _change(n, change, several)) for n, change in enumerate(comparison.changes, 1)]
    ours = sorted(comparison.proposals, key=lambda proposal: list(_OUTCOME).index(proposal.outcome))
    header, widths = ("Where", "Wording", "What it does"), (17, 51, 32)
    sections = (
        Section(
            "Silent edits",
            "These differ from the earlier version, and are not shown as tracked changes. Worst first.",
            header,
            widths,
            tuple(row for tracked, row in rows if not tracked),
        ),
        Section("Tracked changes", "Worst first.", header, widths, tuple(row for tracked, row in rows if tracked)),
        Section("Findings that changed", "", ("Finding", "Status", "Effect"), (45, 23, 32), _findings(comparison)),
        Section(
            "Our changes",
            "",
            ("Where", "What we asked for", "What came back"),
            widths,
            tuple(_proposal(proposal, several) for proposal in ours),
        ),
    )
    listed = [pair for pair in comparison.files if not touched or (pair.new or pair.old) in touched]
    files = tuple(map(_pair, listed))
    if rest := len(comparison.files) - len(listed):
        files += (f"and {counted(rest, 'unchanged file')}",)
    return RedlineReport(_answer(comparison), files, comparison.warnings, tuple(s for s in sections if s.rows))


def _answer(comparison: Comparison) -> Cell:
    silent = sum(not change.tracked for change in comparison.changes)
    worse = sum(finding.is_worse for finding in comparison.findings)
    better = sum(finding.shift in ("closed", "improved") for finding in comparison.findings)
    detail = f"{counted(len(comparison.changes) - silent, 'tracked change')}. "
    detail += f"{counted(worse, 'finding')} worse for the buyer, {better} better."
    if outcomes := Counter(proposal.outcome for proposal in comparison.proposals):
        detail += f" Our changes: {', '.join(f'{outcomes[name]} {name}' for name in _OUTCOME if outcomes[name])}."
    if silent:
        return Cell(counted(silent, "silent edit"), detail, "bad")
    return Cell("No silent edits" if comparison.changes else "No changes", detail, "caution" if worse else "good")


def _pair(pair: FilePair) -> str:
    if pair.old and pair.new:
        return pair.new if pair.old == pair.new else f"{pair.old} → {pair.new}"
    return f"{pair.new} (added)" if pair.new else f"{pair.old} (removed)"


def _place(clause: str | None) -> str:
    if not clause:
        return "Unnumbered text"
    return f"Clause {clause}" if clause[0].isdigit() else clause[0].upper() + clause[1:]


def _change(number: int, change: Change, with_file: bool) -> Row:
    what = _KIND.get(change.kind, "")
    if change.kind == "moved":
        what = f"Moved from {change.old_clause or 'the opening'}" if change.old_clause != change.clause else "Moved"
    elif change.kind == "file":
        what = "File added" if change.new else "File removed"
    elif not what and change.old_clause and change.old_clause != change.clause:
        what = f"Was {change.old_clause}"
    by = f"By {', '.join(change.authors)}" if change.authors else ""
    is_file = change.kind == "file"
    return Row(
        f"{number}. {change.file if is_file else _place(change.clause)}",
        ". ".join(filter(None, (change.file if with_file and not is_file else "", what, by))),
        _abridged(change.segments),
        Cell(change.severity.capitalize(), tone=_SEVERITY[change.severity]),
        tuple(effect.text for effect in change.effects),
    )


def _findings(comparison: Comparison) -> tuple[Row, ...]:
    causes: dict[str | None, list[str]] = {}
    for number, change in enumerate(comparison.changes, 1):
        for effect in change.effects:
            causes.setdefault(effect.finding, []).append(f"no. {number}{'' if change.tracked else ' (silent)'}")
    return tuple(
        Row(
            finding.title,
            f"{finding.severity.capitalize()} · {finding.id}",
            (Segment("same", f"{status_word(finding.before)} → {status_word(finding.after)}"),),
            Cell(
                finding.shift.capitalize(),
                tone="bad" if finding.is_worse else "neutral" if finding.shift == "unchecked" else "good",
            ),
            (f"See {', '.join(causes[finding.id])}.",) if finding.id in causes else (),
        )
        for finding in comparison.findings
    )


def _proposal(proposal: Proposal, with_file: bool) -> Row:
    now = f"It now reads: “{proposal.returned}”" if proposal.returned else "The clause is gone."
    return Row(
        _place(proposal.clause),
        proposal.file if with_file else "",
        _abridged(proposal.segments),
        Cell(proposal.outcome.capitalize(), tone=_OUTCOME[proposal.outcome]),
        (now,) if proposal.outcome == "altered" else (),
    )


def _abridged(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    shown = []
    for index, segment in enumerate(segments):
        words = segment.text.split(" ")
        head = _CONTEXT if index else 0 if len(segments) > 1 else 3 * _CONTEXT
        tail = _CONTEXT if index < len(segments) - 1 else 0
        if segment.kind == "same" and len(words) > head + tail + _CONTEXT // 2:
            segment = Segment("same", " ".join([*words[:head], "…", *words[len(words) - tail :]]))
        shown.append(segment)
    return tuple(shown)
