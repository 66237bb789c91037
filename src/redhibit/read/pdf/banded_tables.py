"""Tables with rules between their rows only, as order forms have. A cell may sit anywhere in its row's height."""

from bisect import bisect_right
from itertools import pairwise

from redhibit.read.pdf.aligned_tables import Strip, merge_strips
from redhibit.read.pdf.layout import Box, Line, Page, Table, TableCell, group_lines

_Band = list[Line]


def take_banded_tables(page: Page) -> None:
    heights, left, right = _dividers(page)
    if not heights:
        return
    bands: list[_Band] = [[] for _ in range(len(heights) + 1)]
    for line in page.lines:
        bands[bisect_right(heights, line.baseline)].append(line)
    # The first and last bands are open: a page break may have cut a row, but they may as well be prose.
    closed = [band for band in bands[1:-1] if band]
    runs: list[list[_Band]] = []
    for band in closed:
        if runs and runs[-1] and _fits(runs[-1], band):
            runs[-1].append(band)
        else:
            runs.append([band] if len(_columns([band])) > 1 else [])
    for run in filter(None, runs):
        if len(run) < 3 and any(_holds_many_rows(band) for band in run):
            continue
        if run[0] is closed[0] and bands[0] and _fits(run, bands[0]):
            run.insert(0, bands[0])
        if run[-1] is closed[-1] and bands[-1] and _fits(run, bands[-1]) and len(_columns([bands[-1]])) > 1:
            run.append(bands[-1])
        page.tables.append(_table(run, left, right))
        taken = {line for band in run for line in band}
        page.lines = [line for line in page.lines if line not in taken]


def _dividers(page: Page) -> tuple[list[float], float, float]:
    """The heights of the rules that run the width of the text, and their left and right ends."""
    if not page.lines:
        return [], 0, 0
    pieces: dict[int, list[Strip]] = {}
    for rule in page.rules:
        if not rule.height and not any(table.box.top - 3 < rule.top < table.box.bottom + 3 for table in page.tables):
            pieces.setdefault(round(rule.top), []).append((rule.left, rule.right))
    long = [
        (top, left, right)
        for top, strips in sorted(pieces.items())
        for left, right in merge_strips(strips, 2)
        if right - left > 0.4 * page.width and not _underlines(page.lines, top, right)
    ]
    if len(long) < 2:
        return [], 0, 0
    return [top for top, _, _ in long], min(left for _, left, _ in long), max(right for _, _, right in long)


def _underlines(lines: list[Line], top: float, right: float) -> bool:
    return any(-1 < top - line.baseline < 0.25 * line.size and right < line.right + 2 for line in lines)


def _columns(bands: list[_Band]) -> list[Strip]:
    lines = [line for band in bands for line in band]
    strips = [(part[0].left, part[-1].right) for line in lines for part in line.segments(0.8)]
    return merge_strips(strips, 0.7 * min(line.size for line in lines))


def _fits(run: list[_Band], band: _Band) -> bool:
    return len(_columns([*run, band])) >= max(len(_columns(run)), 2)


def _holds_many_rows(band: _Band) -> bool:
    """A table ruled only above and below its body, or two columns of prose between a header and a footer rule."""
    first = _columns([band])[0]
    return sum(line.left < first[1] < line.right for line in band) > 1 + (len(band) > 3)


def _table(bands: list[_Band], left: float, right: float) -> Table:
    columns = _columns(bands)
    edges = [start for start, _ in columns]
    cells = []
    for row, band in enumerate(bands):
        words = [word for line in band for word in line.words]
        for column, (start, end) in enumerate(pairwise([*edges, float("inf")])):
            lines = group_lines([word for word in words if start <= word.left < end], band[0].page)
            for line in lines:
                line.frame = (start, max(columns[column][1], min(end, right) - 12))
            cells.append(TableCell(row, column, lines=lines))
    first, last = bands[0][0], bands[-1][-1]
    return Table(Box(left, first.baseline - first.size, right, last.baseline), cells, edges, ruled=False)
