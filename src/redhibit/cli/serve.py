"""The command that starts the review page."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8750,
    deals: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where deals are kept. By default, ~/redhibit-deals.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open the review page, on this machine only."""
    from redhibit import web as _web

    def announce(address: str) -> None:
        print(f"Redhibit is at {address}  Press Ctrl+C to stop it.", flush=True)

    _web.serve(deals or Path.home() / "redhibit-deals", port, browser=not no_browser, on_ready=announce)
