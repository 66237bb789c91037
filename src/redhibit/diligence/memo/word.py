"""The memo as a Word document."""

from collections.abc import Sequence

from redhibit.diligence.memo.view import DISCLAIMER, TITLE, Block, Chart, Part, Points
from redhibit.model.document import MARKING
from redhibit.report.word import INK, add_banner, add_table
from redhibit.word.compose import Run, WordDocument

_HALF_A_PAGE = 1200


def memo_docx(parts: Sequence[Part]) -> bytes:
    document = WordDocument(TITLE, header=Run(MARKING, bold=True), footer=DISCLAIMER)
    for part in parts:
        document.title(part.title)
        document.note(part.subtitle)
        tone = part.answer.tone or "neutral"
        document.heading(Run(part.answer.text, colour=INK[tone]))
        add_banner(document, part.answer.detail, tone)
        for block in part.summary:
            _add(document, block, level=3)
        document.page_break()
        for block in part.detail:
            _add(document, block, level=2)
        document.page_break()
    return document.to_bytes()


def _add(document: WordDocument, block: Block, level: int) -> None:
    if block.title:
        document.heading(block.title, level)
    if isinstance(block, Chart):
        document.figure(block.figure, block.caption)
        return
    if block.note:
        document.note(block.note, keep_with_next=bool(block.points if isinstance(block, Points) else block.rows))
    if isinstance(block, Points):
        for point in block.points:
            lead = Run(point.text, bold=True, colour=INK[point.tone] if point.tone else None)
            document.bullet([lead, f" {point.detail}" if point.text else point.detail])
    elif block.rows:
        letters = sum(len(cell.text + cell.detail) for row in block.rows for cell in row)
        add_table(document, block, aside="neutral", whole=letters < _HALF_A_PAGE)
