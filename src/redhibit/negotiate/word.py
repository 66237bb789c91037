"""The redline report as a Word document for the legal team."""

from redhibit.model.comparison import Segment
from redhibit.model.document import MARKING
from redhibit.negotiate.view import TITLE, RedlineReport, Row
from redhibit.report.view import DISCLAIMER
from redhibit.report.word import FILL, INK
from redhibit.word.compose import Cell, Run, Text, WordDocument

_ADDED = "17479E"


def redline_report_docx(report: RedlineReport) -> bytes:
    document = WordDocument(TITLE, header=Run(MARKING, bold=True), footer=DISCLAIMER)
    document.title(TITLE)
    document.note([Run("Files: ", bold=True), ", ".join(report.files)])
    if report.warnings:
        document.table(None, [[Cell([Run("Warning: ", bold=True), "\n".join(report.warnings)], FILL["caution"])]])
    document.heading(Run(report.answer.text, colour=INK[report.answer.tone or "neutral"]), 2)
    document.paragraph(report.answer.detail)
    for section in report.sections:
        document.heading(section.title)
        if section.note:
            document.note(section.note, keep_with_next=True)
        document.table(section.header, [_row(row) for row in section.rows], section.widths)
    return document.to_bytes()


def _row(row: Row) -> list[Text]:
    status = Run(row.status.text, bold=True, colour=INK[row.status.tone or "neutral"])
    return [
        [Run(row.place, bold=True), Run(row.detail and f"\n{row.detail}", colour=INK["neutral"])],
        [_run(segment) for segment in row.wording],
        [status, *(Run(f"\n{note}") for note in row.notes)],
    ]


def _run(segment: Segment) -> Run:
    if segment.kind == "removed":
        return Run(segment.text, colour=INK["bad"], strike=True)
    return Run(segment.text, colour=_ADDED, underline=True) if segment.kind == "added" else Run(segment.text)
