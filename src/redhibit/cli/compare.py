"""The command that checks what came back: compare."""

from pathlib import Path
from typing import Annotated

import typer

from redhibit import api
from redhibit.cli.console import progress, say
from redhibit.cli.options import (
    Customer,
    Force,
    Format,
    Informal,
    LibraryFolder,
    OutputFormat,
    Provider,
    RoleOption,
    roles_of,
)
from redhibit.negotiate.data import comparison_json


def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The file or folder that you sent.", readable=False)],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The file or folder that came back.", readable=False)],
    out: Annotated[
        Path | None, typer.Option("-o", "--out", metavar="FILE.docx", help="Write a comparison in tracked changes.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the privileged redline report, in Word and HTML.")
    ] = None,
    output_format: OutputFormat = Format.TEXT,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name on your own tracked changes in OLD.")
    ] = None,
    informal: Informal = None,
    role: RoleOption = None,
    library: LibraryFolder = None,
    provider: Provider = None,
    customer: Customer = None,
    force: Force = False,
) -> None:
    """Show what changed between two rounds, silent edits first."""
    with progress() as on_progress:
        done = api.compare(
            old,
            new,
            out=out,
            report=report,
            author=author,
            informal=informal or (),
            roles=roles_of(role),
            library=library,
            provider=provider,
            customer=customer,
            force=force,
            on_progress=on_progress,
        )
    if output_format is Format.JSON:
        print(comparison_json(done), end="")
        return
    from redhibit.cli.reports import show_comparison

    show_comparison(done)
    if done.written:
        say("\nWritten")
    for path in done.written:
        say(f"  {path}")
