"""Marking up the seller's draft."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from redhibit.analysis import Files, OnProgress, Roles, StrPath, as_paths, open_decisions, open_library, read_deal
from redhibit.api.output import ExhibitFile, open_reference
from redhibit.api.proposing import INTERNAL, ISSUES_TABLE, RedlineFile, propose, without_withheld, write_out
from redhibit.files.folder import restore_folder
from redhibit.model.marks import Sending


@dataclass(frozen=True, slots=True)
class RedlineResult:
    redlines: tuple[RedlineFile, ...]
    exhibits: tuple[ExhibitFile, ...]
    """Those that the redline incorporates."""
    issues_table: Path
    """Privileged: it holds our reasons and fallbacks."""
    raised: tuple[str, ...]
    """The ids that the redline or an exhibit deals with."""
    warnings: tuple[str, ...]
    removed: tuple[Path, ...]
    kept: tuple[Path, ...]


def redline(
    files: Files,
    *,
    out: StrPath,
    author: str | None = None,
    send_markup: str | Iterable[str] | None = None,
    points: Iterable[str] | None = None,
    skip: Iterable[str] = (),
    fallback: Iterable[str] = (),
    informal: Files = (),
    roles: Roles | None = None,
    spec: StrPath | None = None,
    decisions: StrPath | None = None,
    library: StrPath | None = None,
    catalogue: StrPath | None = None,
    provider: str | None = None,
    customer: str | None = None,
    reference_doc: StrPath | None = None,
    bundle: bool = False,
    force: bool = False,
    on_progress: OnProgress | None = None,
) -> RedlineResult:
    """Write the draft with tracked changes to `out/to-provider`, and the issues table to `out/internal`.

    `points`, `skip` and `fallback` hold ids or severities. Without `points`, critical and major issues are raised.
    `send_markup` names the authors whose comments and tracked changes in the input may go out, or "all" or "none".
    """
    from redhibit.read.marks import Clearing
    from redhibit.redlining.drafting import Choice
    from redhibit.specs.catalogue import load_catalogue
    from redhibit.specs.settle import load_sound_spec, settle

    restore_folder(Path(out))
    reference, reference_paths = open_reference(reference_doc)
    hardware = load_catalogue(*as_paths(catalogue or ()))
    given, spec_warnings = (None, ()) if spec is None else load_sound_spec(Path(spec), hardware)
    rules = open_library(library)
    choice = Choice.of(rules, points, skip, fallback)
    rulings = open_decisions(decisions, rules)
    clearing = Clearing(Sending.of(send_markup))
    reading = read_deal(files, informal, rules, provider, customer, on_progress, clearing, roles=roles)
    result = reading.check(rulings)

    reading.on_progress("Writing", 0, 1)
    if given and spec:
        given, dropped = without_withheld(given, Path(spec), reading, clearing)
        spec_warnings += dropped
    settled = settle(reading.facts(), given, hardware)
    folder = Path(out)
    proposal = propose(
        reading,
        result,
        settled.spec,
        choice,
        folder,
        author=author,
        sending=clearing.sending,
        reference=reference,
        bundle=bundle,
    )
    inputs = [*reading.paths, *reference_paths, *(Path(path) for path in (spec, decisions, catalogue) if path)]
    leftovers = write_out(folder, proposal.contents, inputs, force=force)
    return RedlineResult(
        proposal.redlines,
        proposal.exhibits,
        folder / INTERNAL / ISSUES_TABLE,
        proposal.raised,
        (*result.warnings, *spec_warnings, *settled.messages(apart_from=spec_warnings), *proposal.warnings),
        leftovers.removed,
        leftovers.kept,
    )
