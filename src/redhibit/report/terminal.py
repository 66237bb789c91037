"""The report in a terminal. Everything is printed as `Text`, which rich never reads as markup."""

import re

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from redhibit.report.view import Cell, Issue, Report, Table, Tone

_STYLE: dict[Tone | None, str] = {"good": "green", "caution": "yellow", "bad": "bold red", "neutral": "dim", None: ""}


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def print_summary(console: Console, report: Report) -> None:
    """Page one."""
    for warning in report.warnings:
        console.print(plain(f"Warning: {warning}", "yellow"))
    for label, text in (
        ("Provider", report.provider),
        ("Customer", report.customer),
        ("Files", ", ".join(report.files)),
    ):
        console.print(Text.assemble((f"{label:<10}", "dim"), plain(text)))
    _print_answer(console, report)
    console.print(plain(report.answer.detail, "dim"))
    _print_table(console, report.gates)
    if report.top_issues:
        _print_heading(console, "What matters most")
    for issue in report.top_issues:
        console.print(_headline(issue))
        _print_indented(console, plain(issue.why), _labelled("Ask", issue.ask))


def print_report(console: Console, report: Report) -> None:
    print_summary(console, report)
    for table in report.overview:
        _print_table(console, table)
    if report.issues:
        _print_heading(console, "Issues, worst first")
    for issue in report.issues:
        console.print(_headline(issue, numbered=True))
        quotes = [plain(f"{p.source}: “{p.quote}”", "dim") for p in issue.passages[: 3 if issue.two_sided else 1]]
        _print_indented(console, *quotes, *(_labelled(label, text) for label, text in issue.particulars))
    if report.minor_issues:
        _print_heading(console, "Minor issues")
    for issue in report.minor_issues:
        console.print(_headline(issue, numbered=True))
        _print_indented(console, *(_labelled(*each) for each in issue.particulars if each[0] in ("Pending", "Ask")))
    for table in (report.overridden, report.switched_off, report.unchecked, report.met, report.clear):
        _print_table(console, table)
    # By now the top has scrolled away.
    _print_answer(console, report)


def _print_answer(console: Console, report: Report) -> None:
    console.print(Text.assemble(("\nCan we sign? ", "bold"), plain(report.answer.text, _STYLE[report.answer.tone])))


def _print_heading(console: Console, title: str) -> None:
    console.print(plain(f"\n{title}", "bold"))


def _print_indented(console: Console, *lines: Text) -> None:
    console.print(Padding(Text("\n").join(lines), (0, 0, 0, 4), expand=False))


def _print_table(console: Console, table: Table) -> None:
    if not table.rows:
        return
    _print_heading(console, table.title)
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="dim")
    for name in table.header:
        grid.add_column(plain(name), overflow="fold")
    for row in table.rows:
        grid.add_row(*(styled(cell) for cell in row))
    console.print(grid)


def styled(cell: Cell) -> Text:
    return Text.assemble(plain(cell.text, _STYLE[cell.tone]), plain(cell.detail and f" ({cell.detail})", "dim"))


def _headline(issue: Issue, *, numbered: bool = False) -> Text:
    mark = f"{issue.number:>2}. " if numbered else "  • "
    return Text.assemble(
        mark, plain(f"{issue.title}: ", "bold"), styled(issue.status), plain(f"  {issue.place}", "dim")
    )


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "cyan"), plain(text))


# Control characters drive the terminal, and direction overrides reorder what it shows.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)
