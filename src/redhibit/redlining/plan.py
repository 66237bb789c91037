"""Turns the chosen issues into changes for the provider, and into points for our own table."""

from collections.abc import Mapping, Sequence

from redhibit.analysis import Analysis
from redhibit.checking.hits import Cause
from redhibit.model.finding import CheckResult, Finding
from redhibit.model.markup import Ask, Change, Edit, Markup, Phrase, Piece
from redhibit.model.statement import Statement
from redhibit.redlining import attachments
from redhibit.redlining.attachments import DANGLING, PUT_OFF, comment_on
from redhibit.redlining.cures import Cure, cure_flag
from redhibit.redlining.drafting import Choice, Drafting, Enclosure, Fill, stretches_of
from redhibit.redlining.earlier import LISTED_BELOW, Earlier
from redhibit.redlining.placement import Placer, main_document
from redhibit.redlining.small_edits import small_edits, still_raising
from redhibit.redlining.summary import point_for

_CONFLICT, _SALES = "flag.inconsistent", "flag.sales-only"
_INCORPORATION = (
    f"The {{plural}} {LISTED_BELOW}. Notwithstanding anything else in this Agreement, if the "
    "documents conflict, those {plural} prevail over the rest of this Agreement and over any standard or online terms."
)


def plan_redline(
    analysis: Analysis,
    result: CheckResult,
    choice: Choice,
    *,
    exhibits: Mapping[str, tuple[str, str]],
    plural: str,
    fill: Fill,
    earlier: Earlier,
) -> Markup:
    """`exhibits` gives the name and title of each one that is enclosed, and `plural` their word, such as "Annexes"."""
    enclosed = {id: Enclosure(*named) for id, named in exhibits.items()}
    return _Planner(analysis, Drafting(analysis.deal, analysis.library, choice, fill, enclosed), result, earlier).plan(
        plural
    )


class _Planner:
    def __init__(self, analysis: Analysis, drafting: Drafting, result: CheckResult, earlier: Earlier) -> None:
        self._analysis = analysis
        self._earlier = earlier
        self._drafting = drafting
        self._findings = result.findings
        self._wording = drafting.library.wording
        self._main = main_document(drafting.deal)
        self._placer = Placer(self._main, drafting.library.sections)
        self._changes: dict[str, list[Change]] = {}
        self._warnings: list[str] = []

    def plan(self, plural: str) -> Markup:
        drafting = self._drafting
        chosen = [finding for finding in self._findings if drafting.choice.raises(finding)]
        for finding in chosen:
            if finding.id not in self._wording:
                self._warnings.append(f"{finding.id}: is not in the redline, because the library has no wording for it")
        chosen = [finding for finding in chosen if finding.id in self._wording]
        incorporation = self._incorporate(plural)
        self._cure_flags([finding for finding in chosen if finding.status == "raised"])
        for finding in chosen:
            if finding.status != "raised" and not self._exhibit_for(finding.id):
                self._add_clause(finding.id, drafting.position(finding.id, self._main))

        points = (
            point_for(drafting, self._main, f, self._changes.get(f.id, []), self._exhibit_for(f.id), f in chosen)
            for f in self._findings
            if f.is_issue
        )
        changes = (*incorporation, *(change for each in self._changes.values() for change in each))
        return Markup(changes, tuple(points), tuple(self._warnings))

    def _exhibit_for(self, id: str) -> Enclosure | None:
        """A point that the user has softened needs its own words."""
        wording = self._wording.get(id)
        covered_by = wording.covered_by if wording and id not in self._drafting.choice.fallback else None
        return self._drafting.exhibits.get(covered_by or id)

    def _incorporate(self, plural: str) -> list[Change]:
        drafting = self._drafting
        unlisted = {id: each for id, each in drafting.exhibits.items() if id not in self._earlier.exhibits}
        if not unlisted:
            return []
        items = [drafting.position(id, self._main, exhibit=str(each)) for id, each in unlisted.items()]
        lead = drafting.voice(self._main).say((Piece(_INCORPORATION.format(plural=plural)),))
        new = self._placer.add(["interpretation"], f"Additional {plural}", lead, items)
        comment = f"We enclose drafts of these {plural}, to record the detail of the deal. Highlights mark open items."
        return [Change(new.paragraphs, comment, new.clause)]

    def _cure_flags(self, flags: Sequence[Finding]) -> None:
        drafting = self._drafting
        causes = {f.id: _distinct(self._analysis.verdict(f.id).causes) for f in flags}
        small = {
            id: {cause.statement: few for cause in found if (few := small_edits(drafting, id, cause))}
            for id, found in causes.items()
            if id not in drafting.choice.fallback
        }
        remaining = still_raising(small, self._analysis)
        # Last, so that an absent exhibit is not disclaimed where its only mention is struck.
        for finding in sorted(flags, key=lambda finding: finding.id == DANGLING):
            id, statements = finding.id, [cause.statement for cause in causes[finding.id]]
            if id == _CONFLICT:
                self._ask_which(finding, statements)
            elif id == _SALES:
                self._adopt(statements)
            elif id == PUT_OFF:
                for attachment, edits in attachments.fill_placeholders(drafting):
                    self._record(id, edits, comment_on(drafting, id), attachment.heading.clause)
                theirs = [statement for statement in statements if statement not in self._earlier.statements]
                self._keep(id, attachments.settle_now(drafting, theirs, self._findings))
            elif id == DANGLING:
                for name, cure in attachments.disclaim_absent(drafting, statements):
                    self._keep(id, cure, exhibit=name)
            else:
                self._keep(id, cure_flag(drafting, id, statements, small.get(id, {}), remaining.get(id, set())))

    def _keep(self, id: str, cure: Cure, **values: str) -> None:
        by_paragraph: dict[tuple[str, int], tuple[Statement, list[Edit]]] = {}
        for statement, edits in cure.edits.items():
            by_paragraph.setdefault((statement.document.name, statement.block), (statement, []))[1].extend(edits)
        for statement, edits in by_paragraph.values():
            self._record(id, edits, comment_on(self._drafting, id, **values), statement.evidence.clause)
        if cure.clause:
            overriding = self._wording[id].cure == "replace"
            self._add_clause(id, self._drafting.position(id, self._main, overriding=overriding, **values), **values)

    def _ask_which(self, finding: Finding, statements: Sequence[Statement]) -> None:
        """The note holds nothing but the provider's own figures."""
        comment = comment_on(self._drafting, finding.id, conflict=finding.note)
        for statement in statements:
            self._record(finding.id, [Ask([*stretches_of(statement)][-1])], comment, statement.evidence.clause)

    def _adopt(self, promises: Sequence[Statement]) -> None:
        papers = list({promise.document.name: promise.document for promise in promises}.values())
        self._warnings += (
            f"{paper.name}: its promises are not in the redline, because nothing shows that it is the provider's. "
            f'If it is, add --role "{paper.name}=informal"'
            for paper in papers
            if paper.role != "informal"
        )
        papers = [paper for paper in papers if paper.role == "informal"]
        if not papers:
            return
        titles = " and ".join(
            f"the {'email' if paper.format == 'eml' else 'document'} headed “{paper.title_or_name}”" for paper in papers
        )
        self._add_clause(_SALES, self._drafting.position(_SALES, self._main, paper=titles))

    def _add_clause(self, id: str, words: Phrase, **values: str) -> None:
        if self._earlier.says(words):
            self._warnings.append(f"{id}: our clause is in the draft already, as a tracked change; complete it there")
            return
        new = self._placer.add(self._wording[id].section, self._wording[id].caption, words)
        self._record(id, new.paragraphs, comment_on(self._drafting, id, **values), new.clause)

    def _record(self, id: str, edits: Sequence[Edit], comment: str, clause: str | None) -> None:
        in_order = sorted(edits, key=lambda edit: (edit.place.block, edit.place.start))
        self._changes.setdefault(id, []).append(Change(tuple(in_order), comment, clause))


def _distinct(causes: Sequence[Cause]) -> list[Cause]:
    return list({cause.statement: cause for cause in reversed(causes)}.values())[::-1]
