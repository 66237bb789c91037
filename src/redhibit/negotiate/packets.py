"""Two rounds of a whole packet."""

from collections.abc import Sequence
from dataclasses import replace

from redhibit.model.comparison import Change, Comparison, FilePair, Segment
from redhibit.model.finding import SEVERITIES, CheckResult
from redhibit.negotiate.align import Alignment, align
from redhibit.negotiate.edits import segments
from redhibit.negotiate.effects import Reader
from redhibit.negotiate.findings import changed_findings, with_findings
from redhibit.negotiate.proposals import proposals
from redhibit.negotiate.references import Renumbering
from redhibit.negotiate.rounds import Difference, Round
from redhibit.negotiate.versions import Source


class Packets:
    def __init__(self, pairs: Sequence[tuple[Source | None, Source | None]], author: str | None = None) -> None:
        self._pairs = pairs
        self.rounds = [Round(old, new, author) for old, new in pairs if old and new]

    def alignments(self) -> list[Alignment]:
        """Of every file, with the added and removed ones set against nothing."""
        paired = {round_.new: round_.net for round_ in self.rounds}
        return [
            paired[new] if old and new else align(old.units() if old else [], new.units() if new else [])
            for old, new in self._pairs
        ]

    def comparison(self, checks: tuple[CheckResult, CheckResult] | None = None) -> Comparison:
        """`checks` are the findings on the old packet and on the new."""
        files = tuple(FilePair(old.name if old else None, new.name if new else None) for old, new in self._pairs)
        texts = [(round_.new.name, round_.net.new) for round_ in self.rounds]
        texts += [(new.name, new.units()) for old, new in self._pairs if new and not old]
        reader = Reader([check.parties for check in checks or ()], texts)
        renumbered: Renumbering = set().union(*(round_.renumbered() for round_ in self.rounds))
        changes = [_change(r.new.name, found, reader) for r in self.rounds for found in r.differences(renumbered)]
        changes += [_whole_file(new, added=True) for old, new in self._pairs if new and not old]
        changes += [_whole_file(old, added=False) for old, new in self._pairs if old and not new]
        findings = changed_findings(*checks) if checks else []
        if checks:
            changes = with_findings(changes, *checks, files)
        worse = {finding.id for finding in findings if finding.is_worse}
        changes = [replace(c, effects=tuple(sorted(c.effects, key=lambda e: e.finding not in worse))) for c in changes]
        changes.sort(
            key=lambda c: (c.tracked, SEVERITIES.index(c.severity), worse.isdisjoint(e.finding for e in c.effects))
        )
        warnings = [
            warning for pair in self._pairs for source in pair if source for warning in source.document.warnings
        ]
        warnings += [warning for round_ in self.rounds for warning in round_.warnings]
        warnings += [warning for check in checks or () for warning in check.warnings]
        answered = tuple(proposal for round_ in self.rounds for proposal in proposals(round_))
        return Comparison(files, tuple(changes), tuple(findings), answered, tuple(dict.fromkeys(warnings)))


def _change(file: str, difference: Difference, reader: Reader) -> Change:
    old, new = difference.link.old, difference.link.new
    effects = tuple(reader.effects(difference))
    return Change(
        file=file,
        clause=new.clause if new.units else old.clause,
        old=old.text,
        new=new.text,
        tracked=difference.tracked,
        kind=difference.kind,
        place=difference.place,
        old_clause=old.clause,
        authors=difference.authors,
        segments=segments(old, new, difference.edits),
        effects=effects,
        severity="major" if effects or difference.kind in ("added", "removed") else "minor",
    )


def _whole_file(source: Source, *, added: bool) -> Change:
    title = source.document.title or source.name
    old, new = ("", title) if added else (title, "")
    shown = Segment("added" if added else "removed", title)
    return Change(source.name, None, old, new, False, "file", segments=(shown,), severity="major")
