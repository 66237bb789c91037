"""Our answer to a draft: the exhibits that it lacks, its redlines, and our own table of issues."""

from dataclasses import dataclass
from datetime import UTC, datetime

from redhibit.analysis import Analysis
from redhibit.errors import InputError
from redhibit.exhibiting import EXHIBIT_IDS, WrittenExhibit, plural_word, write_exhibits
from redhibit.exhibiting.naming import TITLES, with_names
from redhibit.model.finding import CheckResult
from redhibit.model.marks import Sending, author_name
from redhibit.redlining.drafting import Choice, filler
from redhibit.redlining.earlier import Earlier
from redhibit.redlining.marking import MarkedDraft, mark_up
from redhibit.redlining.plan import plan_redline
from redhibit.redlining.summary import issues_docx
from redhibit.specs.model import DealSpec
from redhibit.word.compose import Reference
from redhibit.word.compose.text import xml_safe
from redhibit.word.edit import vet


@dataclass(frozen=True, slots=True)
class Answer:
    drafts: list[MarkedDraft]
    exhibits: list[WrittenExhibit]
    issues_table: bytes
    raised: tuple[str, ...]
    warnings: tuple[str, ...]


def propose(
    analysis: Analysis,
    result: CheckResult,
    spec: DealSpec,
    choice: Choice,
    author: str | None,
    sending: Sending,
    reference: Reference | None,
    bundle: bool,
) -> Answer:
    if author is not None and not author.strip():
        raise InputError("--author: give the name that the tracked changes will carry")
    # The buyer's own name, so that the file says nothing of who or what marked it up.
    name = xml_safe(author or spec.parties.customer or "Customer").strip()
    earlier = Earlier.of(analysis.deal, analysis.versions, name, TITLES)
    wanted = [id for id in EXHIBIT_IDS if id in (*choice.exhibits(result.findings), *earlier.absent)]
    spec = with_names(spec, earlier.exhibits)
    written = write_exhibits(spec, wanted, reference=reference, bundle=bundle)
    markup = plan_redline(
        analysis,
        result,
        choice,
        exhibits={exhibit.id: (exhibit.name, exhibit.title) for exhibit in written},
        plural=plural_word(spec),
        fill=filler(spec),
        earlier=earlier,
    )
    # A draft whose tracked changes are pending goes out with them, even if we have nothing to add.
    waiting = {change.file for finding in result.findings if finding.awaits for change in finding.awaits.changes}
    pending = [document for document in analysis.deal.documents if document.name in waiting]
    drafts = mark_up(markup.changes, name, datetime.now(UTC), spec.agreement.paper or "Letter", also=pending)
    for draft in drafts:
        vet(draft.source, draft.content, lambda who: who != author_name(name) and sending.withholds(who))
    for filename, content in {exhibit.filename: exhibit.content for exhibit in written}.items():
        vet(filename, content, lambda who: True)
    warnings = (*markup.warnings, *(warning for draft in drafts for warning in draft.warnings))

    raised = tuple(point.finding.id for point in markup.points if point.outcome != "left")
    return Answer(drafts, written, issues_docx(result, markup.points, warnings), raised, warnings)
