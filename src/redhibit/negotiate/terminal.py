"""The redline report in a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from redhibit.negotiate.view import RedlineReport
from redhibit.report.terminal import plain
from redhibit.report.view import Tone

_STYLE: dict[Tone | None, str] = {"good": "green", "caution": "yellow", "bad": "bold red", "neutral": "dim", None: ""}
# Brackets as well as colour, which a pipe or a pasted email loses.
_MARKED = {"same": ("{}", ""), "removed": ("[-{}-]", "red"), "added": ("[+{}+]", "blue")}


def print_redline_report(console: Console, report: RedlineReport) -> None:
    for warning in report.warnings:
        console.print(plain(f"Warning: {warning}", "yellow"))
    console.print(plain(f"Files: {', '.join(report.files)}", "dim"))
    console.print(plain(f"{report.answer.text}. ", _STYLE[report.answer.tone]) + plain(report.answer.detail))
    for section in report.sections:
        console.print(plain(f"\n{section.title}", "bold underline"))
        for row in section.rows:
            status = plain(f"  {row.status.text}  ", _STYLE[row.status.tone])
            console.print(Text.assemble(plain(row.place, "bold"), status, plain(row.detail, "dim")))
            parts = (plain(_MARKED[s.kind][0].format(s.text), _MARKED[s.kind][1]) for s in row.wording)
            for line in (Text.assemble(*parts), *(plain(f"> {note}") for note in row.notes)):
                console.print(Padding(line, (0, 0, 0, 2), expand=False))
