"""The command that asks for a decision: memo."""

from pathlib import Path
from typing import Annotated

import typer

from redhibit import api
from redhibit.cli.console import say
from redhibit.cli.options import Force, OutputFolder


def memo(
    records: Annotated[
        list[Path],
        typer.Argument(
            metavar="RECORD.yaml...", help="One record for each offer, or a folder of them.", readable=False
        ),
    ],
    out: OutputFolder,
    force: Force = False,
) -> None:
    """Write the decision memo. Several records are compared."""
    done = api.memo(records, out=out, force=force)
    say(done.summary)
    for obstacle in done.not_comparable:
        say(f"Not comparable: {obstacle}")
    for offer in done.offers:
        say(f"\n{offer.name}: {offer.decision}")
        say(f"  Gates: {', '.join(f'{gate} {status}' for gate, status in offer.gates.items())}")
        say(f"  Cash at risk: {offer.cash_at_risk_text}")
        for line in offer.red_lines_crossed:
            say(f"  Red line crossed: {line}")
        for condition in offer.conditions if offer.decision != "no-go" else ():
            say(f"  {condition}")
    say(f"\nWritten, for your side only\n  {done.docx}\n  {done.html}")
