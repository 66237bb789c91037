"""A page's words, from its text layer or from OCR, put into tables and lines, and those in reading order."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from statistics import median

from pypdfium2 import PdfMatrix

from redhibit.read.pdf.furniture import drop_line_numbers, drop_stamps
from redhibit.read.pdf.layout import Box, Line, Page, Table, Word, group_lines
from redhibit.read.pdf.tables import Strip, take_aligned_tables, take_tables

_TURNS = (PdfMatrix(), PdfMatrix(0, 1, -1, 0), PdfMatrix(-1, 0, 0, -1), PdfMatrix(0, -1, 1, 0))
"""By quarters, and exact."""


def arrange(page: Page) -> None:
    words = drop_line_numbers(drop_stamps(page.words), page.width)
    page.tables, words = take_tables(words, page.rules, page.number)
    page.lines = group_lines(words, page.number)
    sideways = drop_stamps(page.sideways)
    _place_sideways([word for turn in range(4) for word in _take_turned_tables(sideways, turn, page)], page)


def even_sizes(words: list[Word], usual: float | None = None) -> None:
    """OCR only estimates a size, and a change of size would end a paragraph."""
    usual = usual or median([word.size for word in words] or [0])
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


_GUTTER = 0.8
"""The narrowest gutter, in font sizes."""

Item = Line | Table


def reading_order(pages: list[Page]) -> list[Item]:
    """A page without full lines takes the text area of the other pages of its size."""
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    for page in pages:
        lines[round(page.width)] += page.lines
    areas = {width: _text_area(found, width) for width, found in lines.items()}
    items = []
    for page in pages:
        usual, own = areas[round(page.width)], _text_area(page.lines, page.width)
        full = sum(line.right > own[1] - 2 * line.size for line in page.lines)
        items += _by_columns(page, usual if full < 5 or abs(own[1] - usual[1]) < 12 else own)
    return items


def _text_area(lines: list[Line], width: float) -> Strip:
    if not lines:
        return 0.0, max(width, 1.0)
    stray = len(lines) // 50
    left = sorted(line.left for line in lines)[stray]
    right = sorted(line.right for line in lines)[-1 - stray]
    if sum(line.right > right - 3 * line.size for line in lines) < 3:
        right = max(right, width - left)
    return left, max(right, left + 1)


def _by_columns(page: Page, margins: Strip) -> list[Item]:
    """On a two-column page, the left column and then the right."""
    rules = page.rules
    items = _from_top([*page.lines, *page.tables])
    gutter = _find_gutter(page, margins)
    if gutter is None:
        return _frame(items, margins, rules)
    ordered: list[Item] = []
    plain: list[Item] = []
    for crosses, group in groupby(items, key=lambda item: _crosses(item, gutter)):
        band = list(group)
        sides = [] if crosses else _split(band, gutter, page.number)
        if sides and _are_columns(sides, margins):
            ordered += _frame(plain, margins, rules)
            plain = []
            spans = [_span(side) for side in sides]
            width = max(right - left for left, right in spans)
            for side, (left, _) in zip(sides, spans, strict=True):
                ordered += _frame(side, (left, left + width), rules)
        else:
            plain += band
    return ordered + _frame(plain, margins, rules)


def _from_top(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item.baseline if isinstance(item, Line) else item.box.top + 1)


def _frame(items: list[Item], margins: Strip, rules: list[Box]) -> list[Item]:
    framed: list[Item] = []
    for _, group in groupby(items, key=type):
        run = list(group)
        lines = [item for item in run if isinstance(item, Line)]
        for line in lines:
            line.frame = margins
        framed += take_aligned_tables(lines, rules) if lines else run
    return framed


def _find_gutter(page: Page, margins: Strip) -> float | None:
    """Just left of where most column-wide stretches of prose start, near the middle of the page."""
    left, right = margins
    width = right - left
    starts = [
        part[0].left
        for line in page.lines
        for part in line.segments(_GUTTER)
        if 0.45 < (part[0].left - left) / width < 0.62 and _is_prose(part, width)
    ]
    starts += [table.box.left for table in page.tables if 0.45 < (table.box.left - left) / width < 0.62]
    gutters = [start - 1 for start in sorted(set(starts))]
    return max(gutters, key=lambda x: sum(not _crosses(line, x) for line in page.lines), default=None)


def _is_prose(words: list[Word], page_width: float) -> bool:
    return len(words) >= 4 and words[-1].right - words[0].left > 0.33 * page_width


def _crosses(item: Item, gutter: float) -> bool:
    if isinstance(item, Table):
        return item.box.left < gutter - 8 and item.box.right > gutter
    return any(word.left < gutter and word.right > gutter - _GUTTER * item.size + 1 for word in item.words)


def _split(band: list[Item], gutter: float, page: int) -> list[list[Item]]:
    words = [word for item in band if isinstance(item, Line) for word in item.words]
    sides = []
    for on_right in (False, True):
        lines = group_lines([word for word in words if (word.left >= gutter) == on_right], page)
        tables = [item for item in band if isinstance(item, Table) and (item.box.right > gutter) == on_right]
        sides.append(_from_top([*lines, *tables]))
    return sides


def _are_columns(sides: list[list[Item]], margins: Strip) -> bool:
    """Columns are mostly full lines of prose. A table's cells and a signature block are not."""
    for side, least in zip(sides, (3, 1), strict=True):
        lines = [item for item in side if isinstance(item, Line)]
        prose = sum(_is_prose(line.words, margins[1] - margins[0]) for line in lines)
        has_table = len(lines) < len(side)
        if prose < max(least, 0.4 * len(lines)) and not has_table:
            return False
    return True


def _span(side: list[Item]) -> Strip:
    extents: list[Line | Box] = [item for item in side if isinstance(item, Line)]
    extents = extents or [item.box for item in side if isinstance(item, Table)]
    return min(extent.left for extent in extents), max(extent.right for extent in extents)
