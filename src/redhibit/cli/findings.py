"""The commands that look closer: explain, decide and outline."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from redhibit import api
from redhibit.cli.console import progress, say, warn
from redhibit.cli.options import (
    Customer,
    Decisions,
    Files,
    Format,
    Id,
    Informal,
    LibraryFolder,
    OutputFormat,
    Provider,
    RoleOption,
    roles_of,
)
from redhibit.report.data import to_json
from redhibit.report.wording import decision_text


def explain(
    id: Id,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE...]", help="A draft. Without one, the examples are run.", readable=False),
    ] = None,
    informal: Informal = None,
    role: RoleOption = None,
    output_format: OutputFormat = Format.TEXT,
    decisions: Decisions = None,
    library: LibraryFolder = None,
    provider: Provider = None,
    customer: Customer = None,
) -> None:
    """Show what a requirement needs, and why a draft does or does not meet it."""
    with progress() as on_progress:
        explanation = api.explain(
            id,
            files or (),
            informal=informal or (),
            roles=roles_of(role),
            decisions=decisions,
            library=library,
            provider=provider,
            customer=customer,
            on_progress=on_progress,
        )
    if output_format is Format.JSON:
        print(to_json(asdict(explanation)), end="")
    else:
        from redhibit.cli.reports import show_explanation

        show_explanation(explanation)


def decide(
    id: Id,
    files: Files,
    decisions: Annotated[Path, typer.Option(metavar="FILE", help="The file to start or add to.", readable=False)],
    by: Annotated[str, typer.Option(metavar="NAME", help="Who decides.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why.")],
    status: Annotated[
        str | None, typer.Option("--status", metavar="STATUS", help="met, partial or missing; raised or clear.")
    ] = None,
    accept_risk: Annotated[bool, typer.Option("--accept-risk", help="Keep the status, and live with it.")] = False,
    quote: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Words from a clause that you rely on. Repeatable.")
    ] = None,
    informal: Informal = None,
    role: RoleOption = None,
    library: LibraryFolder = None,
    provider: Provider = None,
    customer: Customer = None,
) -> None:
    """Override a finding's status or accept its risk, until the text changes."""
    with progress() as on_progress:
        done = api.decide(
            id,
            files,
            decisions=decisions,
            by=by,
            reason=reason,
            status=status,
            accept_risk=accept_risk,
            quotes=quote or (),
            informal=informal or (),
            roles=roles_of(role),
            library=library,
            provider=provider,
            customer=customer,
            on_progress=on_progress,
        )
    say(f"{done.finding.title}. {decision_text(done.finding)}")
    or_the_text = ", or any of this text:" if done.passages else "."
    say(f"Recorded in {done.path}. It reopens if the finding changes{or_the_text}")
    for passage in dict.fromkeys(done.passages):
        say(f"  “{passage}”")
    if status in ("met", "partial") and not quote:
        say("To tie it to the very clause that you rely on, record it again with --quote.")


def outline(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="One document.", readable=False)],
    output_format: OutputFormat = Format.TEXT,
) -> None:
    """Print a document as it was read."""
    result = api.outline(file)
    if output_format is Format.JSON:
        print(to_json(asdict(result)), end="")
        return
    for warning in result.warnings:
        warn(warning)
    width = min(max((len(block.clause or "") for block in result.blocks), default=0), 20)
    shown = file.name
    for block in result.blocks:
        if block.file != shown:
            say(f"\n{(shown := block.file)}")
        text = f"{block.number} {block.text}" if block.number else block.text
        say(f"{block.clause or '':<{width}} | {text}")
