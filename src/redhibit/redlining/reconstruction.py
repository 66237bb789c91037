"""A Word copy of a draft that did not come in Word, so that changes can be tracked in it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from pathlib import PurePosixPath

from redhibit.model.document import Block, Document
from redhibit.read.docx import spans_of
from redhibit.word.compose import Paper, Run, WordDocument
from redhibit.word.compose.text import xml_safe
from redhibit.word.package import Package
from redhibit.word.walker import Walker

_LABEL = (
    "Word reconstruction of {name}, made so that changes can be tracked. The layout differs from the original, and "
    "the untracked text should be checked against it."
)


def reconstruct(document: Document, paper: Paper) -> tuple[bytes, list[Block]]:
    """Gives the file, and the document's blocks with their spans pointing into it."""
    # The folder or the email that it came in is the buyer's own affair.
    name = PurePosixPath(document.name).name
    copy = WordDocument(document.title or name, paper=paper, footer="Word reconstruction")
    copy.note(_LABEL.format(name=name))
    for table, blocks in groupby(document.blocks, lambda block: block.cell and block.cell.table + 1):
        if table:
            _add_table(copy, list(blocks))
        else:
            for block in blocks:
                _add_paragraph(copy, block, document)
    data = copy.to_bytes()
    return data, _located(document, data)


def _add_paragraph(copy: WordDocument, block: Block, document: Document) -> None:
    runs = _runs(block)
    if block.kind == "heading" and block.text == document.title and block.parent is None:
        copy.title(runs)
    elif block.kind == "heading":
        above = None if block.parent is None else document.blocks[block.parent]
        copy.heading(runs, 2 if above and above.text != document.title else 1)
    elif block.bullet:
        copy.bullet(runs)
    elif block.kind in ("footnote", "label"):
        copy.note(runs)
    else:
        copy.paragraph(runs, inset=bool(block.number and block.number.endswith(")")))


def _runs(block: Block) -> list[Run]:
    label = [Run(f"{block.number} ")] if block.number else []
    return [*label, Run(block.text[: block.caption_end], bold=True), Run(block.text[block.caption_end :])]


def _add_table(copy: WordDocument, blocks: Sequence[Block]) -> None:
    placed = [(block.cell, block) for block in blocks if block.cell]
    columns = sorted({cell.column for cell, _ in placed})
    rows: list[list[list[Run]]] = []
    for _, in_row in groupby(placed, lambda pair: pair[0].row):
        rows.append([[] for _ in columns])
        for cell, block in in_row:
            runs = rows[-1][columns.index(cell.column)]
            runs += [Run("\n")] * bool(runs) + _runs(block)
    lengths = [max(sum(len(run.text) for run in row[column]) for row in rows) for column in range(len(columns))]
    header = rows.pop(0) if placed[0][0].header else None
    copy.table(header, rows, [max(length, 6) ** 0.5 for length in lengths])


def _located(document: Document, data: bytes) -> list[Block]:
    """Each block's text stands in the copy as it is, so it can be found again in order."""
    pieces = [piece for each in Walker(Package(document.name, data)).body().paragraphs[1:] for piece in each.pieces]
    starts = list(accumulate((len(piece.text) for piece in pieces), initial=0))
    text = "".join(piece.text for piece in pieces)
    located = []
    position = 0
    for block in document.blocks:
        label = f"{block.number} " if block.number else ""
        wanted = xml_safe(label + block.text).replace("\r", "\n")
        found = text.find(wanted, position)
        start, end = (found + len(label), found + len(wanted)) if found >= 0 else (position, position)
        first = bisect_right(starts, start) - 1
        spans = spans_of(pieces[first : bisect_right(starts, end)], start - starts[first], end - start)
        located.append(replace(block, spans=spans))
        position = end
    return located
