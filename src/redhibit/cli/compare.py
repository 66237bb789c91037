"""The command that checks what came back: compare."""

from pathlib import Path
from typing import Annotated

import typer

import redhibit
from redhibit.cli import options as opt
from redhibit.cli.console import call, say
from redhibit.negotiate.data import comparison_json


def compare(
    context: typer.Context,
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The file or folder that you sent.", readable=False)],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The file or folder that came back.", readable=False)],
    out: Annotated[
        Path | None, typer.Option("-o", "--out", metavar="FILE.docx", help="Write a comparison in tracked changes.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the privileged redline report, in Word and HTML.")
    ] = None,
    output_format: opt.OutputFormat = opt.Format.TEXT,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name on your own tracked changes in OLD.")
    ] = None,
    informal: opt.Informal = None,
    roles: opt.Roles = None,
    library: opt.LibraryFolder = None,
    provider: opt.Provider = None,
    customer: opt.Customer = None,
    force: opt.Force = False,
) -> None:
    """Show what changed between two rounds, silent edits first."""
    done = call(redhibit.compare, context)
    if output_format is opt.Format.JSON:
        print(comparison_json(done), end="")
        return
    from redhibit.cli.reports import show_comparison

    show_comparison(done)
    if done.written:
        say("\nWritten")
    for path in done.written:
        say(f"  {path}")
