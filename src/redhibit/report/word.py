"""A report as a Word document."""

from dataclasses import replace
from typing import assert_never

from redhibit.model.document import MARKING
from redhibit.report import blocks
from redhibit.report.blocks import Block, Cell, Entry, Look, Report, Span, Text, Tone, spans
from redhibit.word import compose
from redhibit.word.compose import Run, WordDocument

_INK: dict[Tone, str] = {"good": "1B6B3A", "caution": "855400", "bad": "A82018", "neutral": "555E6B"}
_FILL: dict[Tone, str] = {"good": "E7F3EA", "caution": "FDF3DC", "bad": "FCEBE9", "neutral": "EEF0F3"}
_LOOKS: dict[Look, Run] = {
    "strong": Run("", bold=True),
    "status": Run("", bold=True),
    "italic": Run("", italic=True),
    "muted": Run("", colour=_INK["neutral"]),
    "detail": Run("", colour=_INK["neutral"]),
    "caveat": Run("", italic=True, colour=_INK["caution"]),
    "added": Run("", underline=True, colour="17479E"),
    "removed": Run("", strike=True, colour=_INK["bad"]),
}
_HALF_A_PAGE = 1500
"""In letters. A shorter table is never split between pages."""


def to_docx(report: Report) -> bytes:
    header = Run(MARKING, bold=True) if report.privileged else ""
    document = WordDocument(report.title, header=header, footer=report.footer, landscape=report.landscape)
    for block in report.blocks:
        if isinstance(block, blocks.FirstPage) and block is not report.blocks[0]:
            document.page_break()
        _add(document, block, level=1)
    return document.to_bytes()


def _add(document: WordDocument, block: Block, level: int) -> None:
    if isinstance(block, blocks.Table | blocks.Points | blocks.Entries | blocks.Chart) and block.title:
        document.heading(block.title, level)
    if isinstance(block, blocks.Table | blocks.Points) and block.note:
        document.note(block.note, keep_with_next=bool(block.rows if isinstance(block, blocks.Table) else block.items))
    match block:
        case blocks.Heading(text, is_title=True):
            document.title(_runs(text))
        case blocks.Heading(text):
            document.heading(_runs(text), level)
        case blocks.Paragraph(text, "body", indent):
            document.paragraph(_runs(text), inset=indent > 0)
        case blocks.Paragraph(text, style):
            (document.note if style == "note" else document.subtitle)(_runs(text))
        case blocks.Warnings(items, label):
            _banner(document, [Span(f"{label}: ", "strong"), "\n".join(items)], "caution")
        case blocks.Answer(text, detail, tone, question=""):
            document.heading(Run(text, colour=_INK[tone]))
            _banner(document, detail, tone)
        case blocks.Answer(text, detail, tone, question):
            document.heading([f"{question} ", Run(text, colour=_INK[tone])], 2)
            document.note(detail)
        case blocks.Table(_, header, widths, rows):
            if rows:
                is_short = sum(len(span.text) for span in spans(rows)) < _HALF_A_PAGE
                document.table(header, [list(map(_cell, row)) for row in rows], widths, keep_together=is_short)
        case blocks.Points(_, points):
            for point in points:
                lead = Span(point.text, "strong", point.tone)
                document.bullet(_runs([lead, f" {point.detail}" if point.text else point.detail]))
        case blocks.Entries(_, entries):
            for entry in entries:
                _entry(document, entry)
        case blocks.Chart(_, figure, caption):
            document.figure(figure, caption)
        case blocks.FirstPage(page):
            for inner in page:
                _add(document, inner, level=3)
            document.page_break()
        case _:
            assert_never(block)


def _banner(document: WordDocument, text: Text, tone: Tone) -> None:
    document.table(None, [[compose.Cell(_runs(text), _FILL[tone])]])


def _entry(document: WordDocument, entry: Entry) -> None:
    number = f"{entry.number}. " if entry.number else ""
    place = Span(entry.place and f" ({entry.place})", "muted")
    document.heading(_runs([number, entry.title, ": ", entry.status, place]), 2)
    for quote in entry.quotes:
        document.quote(_runs([Span(f"{quote.source}\n", "italic", "neutral"), f"“{quote.text}”"]))
    lines: Text = [[Span(label and f"{label}: ", "strong"), text, "\n"] for label, text in entry.lines]
    document.paragraph(_runs([lines, Span(entry.footnote, "muted")]))


def _cell(text: Text) -> compose.Cell:
    if isinstance(text, Cell) and text.tone:
        return compose.Cell(_runs(text, before_caveat="\n"), _FILL[text.tone])
    return compose.Cell(_runs(text))


def _runs(text: Text, before_caveat: str = ", ") -> list[Run]:
    runs = []
    for span in spans(text):
        run = _LOOKS.get(span.look, Run(""))
        lead = {"detail": "\n", "caveat": before_caveat}.get(span.look, "")
        runs.append(replace(run, text=lead + span.text, colour=_INK[span.tone] if span.tone else run.colour))
    return runs
