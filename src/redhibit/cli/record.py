"""The command that keeps the diligence record."""

from pathlib import Path
from typing import Annotated

import typer

from redhibit import api
from redhibit.cli.console import progress, say, warn
from redhibit.cli.options import Customer, Decisions, Informal, LibraryFolder, Provider, RoleOption, roles_of


def record(
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="RECORD.yaml", help="The record to start or update.", readable=False)
    ],
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...", help="The documents of one deal. Leave out to work on the record alone.", readable=False
        ),
    ] = None,
    informal: Informal = None,
    role: RoleOption = None,
    decisions: Decisions = None,
    library: LibraryFolder = None,
    provider: Provider = None,
    customer: Customer = None,
    request: Annotated[
        Path | None, typer.Option(metavar="FILE.docx", help="Write an evidence request to send to the provider.")
    ] = None,
    tracker: Annotated[
        Path | None, typer.Option(metavar="FILE.xlsx", help="Write the unresolved items, for your side to fill in.")
    ] = None,
    from_tracker: Annotated[
        Path | None, typer.Option(metavar="FILE.xlsx", help="Read a filled-in tracker into the record.", readable=False)
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Overwrite an edited request or tracker. Never an input or a record.")
    ] = False,
) -> None:
    """Start or update the diligence record of one offer."""
    with progress() as on_progress:
        done = api.record(
            files or (),
            out=out,
            informal=informal or (),
            roles=roles_of(role),
            decisions=decisions,
            library=library,
            provider=provider,
            customer=customer,
            request=request,
            tracker=tracker,
            from_tracker=from_tracker,
            force=force,
            on_progress=on_progress,
        )
    for change in done.changes:
        say(change)
    for warning in done.warnings:
        warn(warning)
    say(f"{done.offer}: {', '.join(f'{count} {state}' for state, count in done.states.items())}")
    if done.path not in done.written:
        say(f"{done.path} is valid, and unchanged")
    for path in done.written:
        say(f"{'Updated' if path == done.path and not done.created else 'Wrote'} {path}")
