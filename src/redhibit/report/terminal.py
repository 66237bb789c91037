"""A report in a terminal, without the notes on tables and entries. Only `Text` is printed, which is never markup."""

from collections.abc import Iterable
from typing import assert_never

import rich.table
import rich.text
from rich import box
from rich.console import Console
from rich.padding import Padding

from redhibit.report import blocks, printable
from redhibit.report.blocks import Block, Entry, Look, Span, Text, Tone, spans

_TONES: dict[Tone | None, str] = {"good": "green", "caution": "yellow", "bad": "bold red", "neutral": "dim"}
_LOOKS: dict[Look, tuple[str, str]] = {
    "strong": ("{}", "bold"),
    "italic": ("{}", "italic"),
    "muted": ("{}", "dim"),
    "detail": (" ({})", "dim"),
    "caveat": (" ({})", "dim"),
    # Brackets as well as colour, which a pipe or a pasted email loses.
    "added": ("[+{}+]", "blue"),
    "removed": ("[-{}-]", "red"),
}


def print_blocks(report: Iterable[Block], console: Console | None = None) -> None:
    console = console or Console()
    for block in report:
        _print(console, block)


def _print(console: Console, block: Block) -> None:
    if isinstance(block, blocks.Table | blocks.Points | blocks.Entries | blocks.Chart) and block.title:
        console.print(_styled(f"\n{block.title}", "bold"))
    match block:
        case blocks.Heading(text, is_title):
            console.print(_styled(["" if is_title else "\n", text], "bold"))
        case blocks.Paragraph(text, style, indent):
            console.print(_indented(_styled(text, "" if style == "body" else "dim"), indent))
        case blocks.Warnings(items, label):
            console.print(_styled("\n".join(f"{label}: {item}" for item in items), "yellow"))
        case blocks.Answer(text, detail, tone, question=""):
            console.print(_styled([Span(f"{text}. ", tone=tone), detail]))
        case blocks.Answer(text, detail, tone, question):
            small_print = Span(detail and f"\n{detail}", "muted")
            console.print(_styled([Span(f"\n{question} ", "strong"), Span(text, tone=tone), small_print]))
        case blocks.Table():
            console.print(_grid(block))
        case blocks.Points(_, points):
            for point in points:
                console.print(
                    _styled(["  • ", Span(point.text and f"{point.text} ", "strong", point.tone), point.detail])
                )
        case blocks.Entries(_, entries):
            for entry in entries:
                _entry(console, entry)
        case blocks.Chart(_, figure, caption):
            console.print(_styled([figure.description, Span(f"\n{caption}", "muted")]))
        case blocks.FirstPage(page):
            print_blocks(page, console)
        case _:
            assert_never(block)


def _grid(table: blocks.Table) -> rich.table.Table:
    grid = rich.table.Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        header_style="dim",
        show_header=bool(table.header),
    )
    for name in table.header:
        grid.add_column(_styled(name), overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_styled, row))
    return grid


def _entry(console: Console, entry: Entry) -> None:
    mark = f"{entry.number:>2}. " if entry.number else "  • "
    console.print(_styled([mark, entry.title, ": ", entry.status, Span(f"  {entry.place}", "muted")]))
    lines = [_styled(f"{quote.source}: “{quote.text}”", "dim") for quote in entry.quotes]
    lines += [rich.text.Text.assemble((label and f"{label}: ", "cyan"), _styled(text)) for label, text in entry.lines]
    console.print(_indented(rich.text.Text("\n").join(lines), 2))


def _indented(text: rich.text.Text, steps: int) -> Padding | rich.text.Text:
    return Padding.indent(text, 2 * steps) if steps else text


def _styled(text: Text, style: str = "") -> rich.text.Text:
    line = rich.text.Text(style=style)
    for span in spans(text):
        form, look = _LOOKS.get(span.look, ("{}", ""))
        line.append(printable(form.format(span.text)), f"{look} {_TONES.get(span.tone, '')}".strip())
    return line
