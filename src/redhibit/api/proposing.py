"""What `review` and `redline` both produce: the papers for the provider, and our own table of issues."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from redhibit.analysis import Reading
from redhibit.api.output import ExhibitFile, placed
from redhibit.errors import InputError
from redhibit.files.folder import MANIFEST, Leftovers, update_folder
from redhibit.files.limits import read_file
from redhibit.model.finding import CheckResult
from redhibit.model.marks import Sending, author_name

if TYPE_CHECKING:
    from redhibit.exhibiting import WrittenExhibit
    from redhibit.read.marks import Clearing
    from redhibit.redlining.drafting import Choice
    from redhibit.specs.model import DealSpec
    from redhibit.word.compose import Reference

INTERNAL, TO_PROVIDER = "internal", "to-provider"
ISSUES_TABLE = "issues.docx"


@dataclass(frozen=True, slots=True)
class RedlineFile:
    source: str
    """The name of the draft that it marks up."""
    path: Path
    changes: int
    reconstructed: bool
    """The draft did not come in Word, so this is a Word copy of its text."""


@dataclass(frozen=True, slots=True)
class Proposal:
    contents: Mapping[Path, bytes]
    written: "list[WrittenExhibit]"
    exhibits: tuple[ExhibitFile, ...]
    redlines: tuple[RedlineFile, ...]
    raised: tuple[str, ...]
    warnings: tuple[str, ...]


def propose(
    reading: Reading,
    result: CheckResult,
    spec: "DealSpec",
    choice: "Choice",
    folder: Path,
    *,
    author: str | None,
    sending: Sending,
    reference: "Reference | None",
    bundle: bool,
) -> Proposal:
    from redhibit.exhibiting import EXHIBIT_IDS, plural_word, write_exhibits
    from redhibit.exhibiting.naming import TITLES, with_names
    from redhibit.redlining.earlier import Earlier
    from redhibit.redlining.marking import filler, mark_up
    from redhibit.redlining.plan import plan_redline
    from redhibit.redlining.summary import issues_docx
    from redhibit.word.compose.text import xml_safe
    from redhibit.word.edit import vet

    if author is not None and not author.strip():
        raise InputError("--author: give the name that the tracked changes will carry")
    # The buyer's own name, so that the file says nothing of who or what marked it up.
    name = xml_safe(author or spec.parties.customer or "Customer").strip()
    earlier = Earlier.of(reading.deal, reading.versions, name, TITLES)
    wanted = [id for id in EXHIBIT_IDS if id in (*choice.exhibits(result.findings), *earlier.absent)]
    spec = with_names(spec, earlier.exhibits)
    written = write_exhibits(spec, wanted, reference=reference, bundle=bundle)
    markup = plan_redline(
        reading.deal,
        reading.library,
        result,
        choice,
        exhibits={exhibit.id: (exhibit.name, exhibit.title) for exhibit in written},
        plural=plural_word(spec),
        fill=filler(spec),
        reread=reading.of_other_text,
        earlier=earlier,
    )
    # A draft whose tracked changes are pending goes out with them, even if we have nothing to add.
    waiting = {change.file for finding in result.findings if finding.awaits for change in finding.awaits.changes}
    pending = [document for document in reading.deal.documents if document.name in waiting]
    drafts = mark_up(markup.changes, name, datetime.now(UTC), spec.agreement.paper or "Letter", also=pending)
    for draft in drafts:
        vet(draft.source, draft.content, lambda who: who != author_name(name) and sending.withholds(who))
    for filename, content in {exhibit.filename: exhibit.content for exhibit in written}.items():
        vet(filename, content, lambda who: True)
    warnings = (*markup.warnings, *(warning for draft in drafts for warning in draft.warnings))

    outgoing, exhibits = folder / TO_PROVIDER, folder / TO_PROVIDER / "exhibits"
    contents = {folder / INTERNAL / ISSUES_TABLE: issues_docx(result, markup.points, warnings)}
    contents |= {outgoing / draft.filename: draft.content for draft in drafts}
    contents |= {exhibits / exhibit.filename: exhibit.content for exhibit in written}
    redlines = (RedlineFile(d.source, outgoing / d.filename, d.changes, d.reconstructed) for d in drafts)
    raised = (point.finding.id for point in markup.points if point.outcome != "left")
    return Proposal(contents, written, placed(written, exhibits), tuple(redlines), tuple(raised), warnings)


def without_withheld(
    given: "DealSpec", path: Path, reading: Reading, clearing: "Clearing"
) -> tuple["DealSpec", tuple[str, ...]]:
    """An earlier run may have filled the spec from markup that is now withheld. Gives the rest, and a warning for each.

    Such a value still has the comment that cites the draft, and is what the draft says only with that markup.
    """
    from redhibit.specs.draft import read_field
    from redhibit.specs.model import FIELDS, build_spec

    cited, section = [], ""
    for line in read_file(path).decode("utf-8", "replace").splitlines() if clearing.notes else ():
        section = line.partition(":")[0] if line[:1].isalpha() else section
        if (entry := re.match(r"\s+(\w+):.*\s# From ", line)) and f"{section}.{entry[1]}" in FIELDS:
            cited.append(FIELDS[f"{section}.{entry[1]}"])
    if not cited:
        return given, ()
    now, marked = reading.facts(), replace(reading, deal=reading.of_other_text(clearing.as_given)).facts()
    dropped = [f.path for f in cited if read_field(f, marked).value == f.value(given) != read_field(f, now).value]
    warnings = tuple(
        f"{path}: {field} was not used, as it was read from markup that is not being sent. To use it all the same, "
        "delete the comment beside it"
        for field in dropped
    )
    return build_spec({name: field.value(given) for name, field in FIELDS.items() if name not in dropped}), warnings


def write_out(folder: Path, contents: Mapping[Path, bytes], inputs: Collection[Path], *, force: bool) -> Leftovers:
    manifest = folder / INTERNAL / MANIFEST
    return update_folder(folder, contents, manifest=manifest, exhibits=folder / TO_PROVIDER, inputs=inputs, force=force)
