"""The commands that work on a deal spec: spec and exhibits."""

from pathlib import Path
from typing import Annotated

import typer

from redhibit import api
from redhibit.cli.console import list_exhibits, progress, say, warn
from redhibit.cli.options import (
    Bundle,
    Catalogue,
    Customer,
    Files,
    Force,
    Informal,
    LibraryFolder,
    OutputFolder,
    Provider,
    ReferenceDoc,
    RoleOption,
    roles_of,
)


def spec(
    files: Files,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DEAL.yaml", help="The file to write.")],
    informal: Informal = None,
    role: RoleOption = None,
    bom: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A bill of materials, in .xlsx or .csv.", readable=False)
    ] = None,
    library: LibraryFolder = None,
    catalogue: Catalogue = None,
    provider: Provider = None,
    customer: Customer = None,
    force: Force = False,
) -> None:
    """Write a deal spec filled from the draft."""
    with progress() as on_progress:
        done = api.spec(
            files,
            out=out,
            informal=informal or (),
            roles=roles_of(role),
            bom=bom,
            library=library,
            catalogue=catalogue,
            provider=provider,
            customer=customer,
            force=force,
            on_progress=on_progress,
        )
    for warning in done.warnings:
        warn(warning)
    say(f"Wrote {done.path}")


def exhibits(
    spec: Annotated[Path, typer.Argument(metavar="DEAL.yaml", help="A deal spec.", readable=False)],
    out: OutputFolder,
    reference_doc: ReferenceDoc = None,
    catalogue: Catalogue = None,
    bundle: Bundle = False,
    force: Force = False,
) -> None:
    """Write one Word document for each attachment, from a deal spec."""
    written = api.exhibits(
        spec, out=out, reference_doc=reference_doc, bundle=bundle, catalogue=catalogue, force=force, on_warning=warn
    )
    say("Wrote")
    list_exhibits(written)
