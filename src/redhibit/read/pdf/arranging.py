"""A page's words, from its text layer or from OCR, put into tables and lines."""

from collections import defaultdict
from dataclasses import replace
from statistics import median

from pypdfium2 import PdfMatrix

from redhibit.read.pdf.furniture import drop_line_numbers, drop_stamps
from redhibit.read.pdf.layout import Line, Page, Table, Word, group_lines
from redhibit.read.pdf.tables import take_aligned_tables, take_tables

_TURNS = (PdfMatrix(), PdfMatrix(0, 1, -1, 0), PdfMatrix(-1, 0, 0, -1), PdfMatrix(0, -1, 1, 0))
"""By quarters, and exact."""


def arrange(page: Page) -> None:
    page.notes = []
    words = drop_line_numbers(drop_stamps(page.words), page.width)
    page.tables, words = take_tables(words, page.rules, page.number)
    page.lines = group_lines(words, page.number)
    sideways = drop_stamps(page.sideways)
    _place_sideways([word for turn in range(4) for word in _take_turned_tables(sideways, turn, page)], page)


def even_sizes(words: list[Word], usual: float | None = None) -> None:
    """OCR only estimates a size, and a change of size would end a paragraph."""
    if words:
        usual = usual or median(word.size for word in words)
        for word in words:
            if 0.8 * usual < word.size < 1.14 * usual:
                word.size = usual


def _take_turned_tables(sideways: list[Word], turn: int, page: Page) -> list[Word]:
    """Add to the page the tables that are turned by so many quarters, and give back the other words so turned."""
    words = [word for word in sideways if word.turn == turn]
    upright = {}
    for word in words:
        if not any(table.box.holds(word.left, word.baseline) for table in page.tables):
            left, baseline = _TURNS[turn].on_point(word.left, word.baseline)
            upright[id(word)] = replace(word, left=left, right=left + word.right - word.left, baseline=baseline)
    if len(upright) < 4:
        return words
    tables, rest = take_tables(list(upright.values()), [rule.under(_TURNS[turn]) for rule in page.rules], page.number)
    loose = set(map(id, rest))
    for item in take_aligned_tables(group_lines(rest, page.number), []):
        if isinstance(item, Table):
            tables.append(item)
            loose -= {id(word) for word in rest if item.box.grown(1).holds(*word.middle)}
    page.tables += [replace(table, box=table.box.under(_TURNS[-turn])) for table in tables]
    return [word for word in words if id(word) not in upright or id(upright[id(word)]) in loose]


def _place_sideways(words: list[Word], page: Page) -> None:
    """Turned text is a column heading if it lies in a table, and a marginal note otherwise."""
    cells = [cell for table in page.tables for cell in table.cells]
    held: defaultdict[int | None, list[Word]] = defaultdict(list)
    for word in words:
        holders = (index for index, cell in enumerate(cells) if cell.box and cell.box.holds(word.left, word.baseline))
        held[next(holders, None)].append(word)
    for index, group in held.items():
        (page.notes if index is None else cells[index].lines).append(Line(group, page.number))
