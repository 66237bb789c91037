"""The commands that work on a deal spec: spec and exhibits."""

from pathlib import Path
from typing import Annotated

import typer

import redhibit
from redhibit.cli import options as opt
from redhibit.cli.console import call, list_exhibits, say, warn


def spec(
    context: typer.Context,
    files: opt.Files,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DEAL.yaml", help="The file to write.")],
    informal: opt.Informal = None,
    roles: opt.Roles = None,
    bom: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A bill of materials, in .xlsx or .csv.", readable=False)
    ] = None,
    library: opt.LibraryFolder = None,
    catalogue: opt.Catalogue = None,
    provider: opt.Provider = None,
    customer: opt.Customer = None,
    force: opt.Force = False,
) -> None:
    """Write a deal spec filled from the draft."""
    done = call(redhibit.spec, context)
    for warning in done.warnings:
        warn(warning)
    say(f"Wrote {done.path}")


def exhibits(
    spec: Annotated[Path, typer.Argument(metavar="DEAL.yaml", help="A deal spec.", readable=False)],
    out: opt.OutputFolder,
    reference_doc: opt.ReferenceDoc = None,
    catalogue: opt.Catalogue = None,
    bundle: opt.Bundle = False,
    force: opt.Force = False,
) -> None:
    """Write one Word document for each attachment, from a deal spec."""
    written = redhibit.exhibits(
        spec, out=out, reference_doc=reference_doc, bundle=bundle, catalogue=catalogue, force=force, on_warning=warn
    )
    say("Wrote")
    list_exhibits(written)
