"""Judging a draft: check and review."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from redhibit.analysis import (
    Files,
    OnProgress,
    Roles,
    StrPath,
    as_paths,
    open_decisions,
    open_library,
    read_deal,
)
from redhibit.api.output import ExhibitFile, encode, open_reference
from redhibit.api.proposing import INTERNAL, ISSUES_TABLE, RedlineFile, propose, without_withheld, write_out
from redhibit.files.folder import is_among, restore_folder
from redhibit.model.finding import CheckResult
from redhibit.model.marks import Sending


@dataclass(frozen=True, slots=True)
class ReviewResult:
    check: CheckResult
    internal: tuple[Path, ...]
    """The privileged files that were written."""
    exhibits: tuple[ExhibitFile, ...]
    removed: tuple[Path, ...]
    """Exhibits and redlines of an earlier run that are no longer needed."""
    kept: tuple[Path, ...]
    """Whatever else is in `to-provider`: left in place because it was edited, is an input or may not be ours."""
    spec_warnings: tuple[str, ...] = ()
    """What is unusual in the given spec, or does not add up with the draft's values."""
    redlines: tuple[RedlineFile, ...] = ()
    redline_warnings: tuple[str, ...] = ()
    """What to look at before the redline is sent."""


def check(
    files: Files,
    *,
    informal: Files = (),
    roles: Roles | None = None,
    decisions: StrPath | None = None,
    library: StrPath | None = None,
    catalogue: StrPath | None = None,
    provider: str | None = None,
    customer: str | None = None,
    on_progress: OnProgress | None = None,
) -> CheckResult:
    """Check the documents of one deal, and write nothing."""
    from redhibit.specs.catalogue import load_catalogue
    from redhibit.specs.settle import draft_faults

    hardware = load_catalogue(*as_paths(catalogue or ()))
    rules = open_library(library)
    rulings = open_decisions(decisions, rules)
    reading = read_deal(files, informal, rules, provider, customer, on_progress, roles=roles)
    return replace(reading.check(rulings), engineering=draft_faults(reading.facts(), hardware))


def review(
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
) -> ReviewResult:
    """Check a deal, then write the reports to `out/internal` and the redline and exhibits to `out/to-provider`."""
    from redhibit.read.marks import Clearing
    from redhibit.redlining.drafting import Choice
    from redhibit.report.files import report_files
    from redhibit.specs.catalogue import load_catalogue
    from redhibit.specs.dump import spec_yaml
    from redhibit.specs.settle import draft_faults, load_sound_spec, settle

    restore_folder(Path(out))
    reference, reference_paths = open_reference(reference_doc)
    spec_paths = [] if spec is None else [Path(spec)]
    hardware = load_catalogue(*as_paths(catalogue or ()))
    given, spec_warnings = (None, ()) if spec is None else load_sound_spec(Path(spec), hardware)
    rules = open_library(library)
    choice = Choice.of(rules, points, skip, fallback)
    rulings = open_decisions(decisions, rules)
    clearing = Clearing(Sending.of(send_markup))
    reading = read_deal(files, informal, rules, provider, customer, on_progress, clearing, roles=roles)
    facts = reading.facts()
    result = replace(reading.check(rulings), engineering=draft_faults(facts, hardware))

    reading.on_progress("Writing", 0, 1)
    if given and spec:
        given, dropped = without_withheld(given, Path(spec), reading, clearing)
        spec_warnings += dropped
    settled = settle(facts, given, hardware)
    deal_spec = settled.spec
    spec_warnings += settled.messages(apart_from=(*(fault.problem for fault in result.engineering), *spec_warnings))

    folder = Path(out)
    proposal = propose(
        reading,
        result,
        deal_spec,
        choice,
        folder,
        author=author,
        sending=clearing.sending,
        reference=reference,
        bundle=bundle,
    )
    internal = {folder / INTERNAL / name: data for name, data in report_files(result, proposal.written).items()}
    if not is_among(folder / INTERNAL / "deal.yaml", spec_paths):
        internal[folder / INTERNAL / "deal.yaml"] = encode(spec_yaml(deal_spec, facts, settled))
    inputs = reading.paths + spec_paths + reference_paths + as_paths(decisions or ()) + as_paths(catalogue or ())
    leftovers = write_out(folder, {**internal, **proposal.contents}, inputs, force=force)
    return ReviewResult(
        result,
        (*internal, folder / INTERNAL / ISSUES_TABLE),
        proposal.exhibits,
        leftovers.removed,
        leftovers.kept,
        spec_warnings,
        proposal.redlines,
        proposal.warnings,
    )
