"""The commands that judge a draft: review, redline and check."""

from collections.abc import Sequence
from pathlib import Path

import typer

from redhibit import api
from redhibit.cli.console import list_exhibits, progress, say, warn
from redhibit.cli.options import (
    Author,
    Bundle,
    Catalogue,
    Customer,
    Decisions,
    FailOn,
    FailOnOption,
    Fallback,
    Files,
    Force,
    Format,
    Informal,
    LibraryFolder,
    OutputFolder,
    OutputFormat,
    Points,
    Provider,
    ReferenceDoc,
    RoleOption,
    SendMarkup,
    Skip,
    Spec,
    roles_of,
)
from redhibit.model.finding import CheckResult
from redhibit.report.data import findings_json
from redhibit.report.wording import counted

FAIL_ON_TRIPPED = 1


def review(
    files: Files,
    informal: Informal = None,
    role: RoleOption = None,
    spec: Spec = None,
    out: OutputFolder = Path("redhibit-review"),
    author: Author = None,
    send_markup: SendMarkup = None,
    points: Points = None,
    skip: Skip = None,
    fallback: Fallback = None,
    decisions: Decisions = None,
    library: LibraryFolder = None,
    catalogue: Catalogue = None,
    provider: Provider = None,
    customer: Customer = None,
    fail_on: FailOnOption = None,
    reference_doc: ReferenceDoc = None,
    bundle: Bundle = False,
    force: Force = False,
) -> None:
    """Check a deal, and write the report, the redline and the missing exhibits."""
    with progress() as on_progress:
        done = api.review(
            files,
            out=out,
            author=author,
            send_markup=send_markup,
            points=points or None,
            skip=skip or (),
            fallback=fallback or (),
            informal=informal or (),
            roles=roles_of(role),
            spec=spec,
            decisions=decisions,
            library=library,
            catalogue=catalogue,
            provider=provider,
            customer=customer,
            reference_doc=reference_doc,
            bundle=bundle,
            force=force,
            on_progress=on_progress,
        )
    from redhibit.cli.reports import show_summary

    show_summary(done.check)
    if done.check.engineering:
        say("\nEngineering checks on the draft")
    for fault in done.check.engineering:
        say(f"  {fault.level.capitalize()}: {fault.problem}")
    for warning in (*done.spec_warnings, *done.redline_warnings):
        warn(warning)
    say("")
    _list_written(done.internal, done)
    _exit_if_tripped(done.check, fail_on)


def redline(
    files: Files,
    out: OutputFolder,
    author: Author = None,
    send_markup: SendMarkup = None,
    points: Points = None,
    skip: Skip = None,
    fallback: Fallback = None,
    informal: Informal = None,
    role: RoleOption = None,
    spec: Spec = None,
    decisions: Decisions = None,
    library: LibraryFolder = None,
    catalogue: Catalogue = None,
    provider: Provider = None,
    customer: Customer = None,
    reference_doc: ReferenceDoc = None,
    bundle: Bundle = False,
    force: Force = False,
) -> None:
    """Mark up the seller's draft with tracked changes."""
    with progress() as on_progress:
        done = api.redline(
            files,
            out=out,
            author=author,
            send_markup=send_markup,
            points=points or None,
            skip=skip or (),
            fallback=fallback or (),
            informal=informal or (),
            roles=roles_of(role),
            spec=spec,
            decisions=decisions,
            library=library,
            catalogue=catalogue,
            provider=provider,
            customer=customer,
            reference_doc=reference_doc,
            bundle=bundle,
            force=force,
            on_progress=on_progress,
        )
    for warning in done.warnings:
        warn(warning)
    if not done.redlines:
        say("None of the chosen issues calls for a change to the draft.")
    _list_written([done.issues_table], done)


def _list_written(internal: Sequence[Path], done: api.ReviewResult | api.RedlineResult) -> None:
    say("For your side only")
    for path in internal:
        say(f"  {path}")
    if done.redlines or done.exhibits:
        say("For the provider, once the blanks are filled and the proposals confirmed")
    for marked in done.redlines:
        say(f"  {marked.path} ({counted(marked.changes, 'change')}{', in a reconstruction' * marked.reconstructed})")
    list_exhibits(done.exhibits)
    for path in done.removed:
        say(f"Removed, as no longer needed: {path}")
    for path in done.kept:
        say(f"Left from an earlier run or added since, so check it before you send: {path}")


def check(
    files: Files,
    informal: Informal = None,
    role: RoleOption = None,
    output_format: OutputFormat = Format.TEXT,
    decisions: Decisions = None,
    library: LibraryFolder = None,
    catalogue: Catalogue = None,
    provider: Provider = None,
    customer: Customer = None,
    fail_on: FailOnOption = None,
) -> None:
    """Print the findings, and write nothing."""
    with progress() as on_progress:
        result = api.check(
            files,
            informal=informal or (),
            roles=roles_of(role),
            decisions=decisions,
            library=library,
            catalogue=catalogue,
            provider=provider,
            customer=customer,
            on_progress=on_progress,
        )
    if output_format is Format.JSON:
        print(findings_json(result), end="")
    else:
        from redhibit.cli.reports import show_report

        show_report(result)
    _exit_if_tripped(result, fail_on)


def _exit_if_tripped(result: CheckResult, fail_on: FailOn | None) -> None:
    if fail_on is FailOn.GATE and any(gate.status == "fail" or gate.pending for gate in result.gates):
        raise typer.Exit(FAIL_ON_TRIPPED)
    if fail_on is FailOn.GAP and any(finding.is_issue or finding.pending for finding in result.findings):
        raise typer.Exit(FAIL_ON_TRIPPED)
