"""A page's lines and tables in reading order: on a two-column page, the left column and then the right."""

from itertools import groupby

from redhibit.read.pdf.layout import Box, Line, Page, Table, Word, group_lines
from redhibit.read.pdf.tables import take_aligned_tables

_GUTTER = 0.8
"""The narrowest gutter, in font sizes."""

Item = Line | Table


def reading_order(page: Page, margins: tuple[float, float]) -> list[Item]:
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


def _frame(items: list[Item], margins: tuple[float, float], rules: list[Box]) -> list[Item]:
    framed: list[Item] = []
    for _, group in groupby(items, key=type):
        run = list(group)
        lines = [item for item in run if isinstance(item, Line)]
        for line in lines:
            line.frame = margins
        framed += take_aligned_tables(lines, rules) if lines else run
    return framed


def _find_gutter(page: Page, margins: tuple[float, float]) -> float | None:
    """Just left of where most column-wide stretches of prose start, near the middle of the page."""
    lines = page.lines
    left, right = margins
    width = right - left
    starts = [
        part[0].left
        for line in lines
        for part in line.segments(_GUTTER)
        if 0.45 < (part[0].left - left) / width < 0.62 and _is_prose(part, width)
    ]
    starts += [table.box.left for table in page.tables if 0.45 < (table.box.left - left) / width < 0.62]
    if not starts:
        return None
    return max((start - 1 for start in sorted(set(starts))), key=lambda x: sum(not _crosses(line, x) for line in lines))


def _is_prose(words: list[Word], page_width: float) -> bool:
    return len(words) >= 4 and words[-1].right - words[0].left > 0.33 * page_width


def _crosses(item: Item, gutter: float) -> bool:
    if isinstance(item, Table):
        return item.box.left < gutter - 8 and item.box.right > gutter
    return any(word.left < gutter and word.right > gutter - _GUTTER * item.size + 1 for word in item.words)


def _split(band: list[Item], gutter: float, page: int) -> list[list[Item]]:
    words = [word for item in band if isinstance(item, Line) for word in item.words]
    tables = [item for item in band if isinstance(item, Table)]
    return [
        _from_top(
            [
                *group_lines([word for word in words if (word.left >= gutter) == on_right], page),
                *(table for table in tables if (table.box.right > gutter) == on_right),
            ]
        )
        for on_right in (False, True)
    ]


def _are_columns(sides: list[list[Item]], margins: tuple[float, float]) -> bool:
    """Columns are mostly full lines of prose. A table's cells and a signature block are not."""
    for side, least in zip(sides, (3, 1), strict=True):
        lines = [item for item in side if isinstance(item, Line)]
        prose = sum(_is_prose(line.words, margins[1] - margins[0]) for line in lines)
        has_table = len(lines) < len(side)
        if prose < max(least, 0.4 * len(lines)) and not has_table:
            return False
    return True


def _span(side: list[Item]) -> tuple[float, float]:
    extents: list[Line | Box] = [item for item in side if isinstance(item, Line)]
    extents = extents or [item.box for item in side if isinstance(item, Table)]
    return min(extent.left for extent in extents), max(extent.right for extent in extents)
