"""Tables without upright rules, known by the empty strips that run down between their columns."""

from bisect import bisect_right
from itertools import pairwise

from redhibit.read.pdf.layout import Box, Line, Page, Table, TableCell, Word, group_lines

_CELL_GAP = 1.0
"""In font sizes."""

Strip = tuple[float, float]
_Band = list[Line]


def take_aligned_tables(lines: list[Line], rules: list[Box]) -> list[Line | Table]:
    items: list[Line | Table] = []
    start = 0
    while start < len(lines):
        end, columns = _extent(lines, start)
        if end > start:
            items.append(_table(lines[start:end], columns, rules))
        else:
            items.append(lines[start])
        start = max(end, start + 1)
    return items


def _cells(line: Line) -> list[Strip]:
    parts = line.segments(_CELL_GAP)
    if len(parts) > 1 and _is_justified(line):
        return [(line.left, line.right)]
    return [(part[0].left, part[-1].right) for part in parts]


def _is_justified(line: Line) -> bool:
    """Prose stretched to the margin has wide spaces too, but all of one width."""
    gaps = [after.left - before.right for before, after in pairwise(line.words)]
    if line.labelled and len(gaps) > 2:
        del gaps[0]
    flush = abs(line.frame[1] - line.right) < 0.5 * line.size
    even = max(gaps) - min(gaps) < 0.15 * line.size
    return even and flush and (len(gaps) > 2 or not any(map(str.isdigit, line.words[-1].text)))


def _extent(lines: list[Line], start: int) -> tuple[int, list[Strip]]:
    """Where a table that starts at `start` ends, and its columns. It ends at `start` if there is none."""
    columns = _cells(lines[start])
    # A bare number, or "Section 4", before a tab is a clause's label, not a cell.
    if len(columns) < 2:
        return start, []
    first, second, *others = lines[start].segments(_CELL_GAP)
    if not others and _is_label(first) and any(letter.isalpha() for word in second for letter in word.text):
        return start, []
    end, full_rows = start + 1, 1
    for previous, line in pairwise(lines[start:]):
        cells, step = _cells(line), line.baseline - previous.baseline
        merged = _merged(columns + cells, line.size * 0.5)
        if len(merged) < len(columns) or step > line.size * (3.2 if len(cells) > 1 else 1.45):
            break
        columns, end, full_rows = merged, end + 1, full_rows + (len(cells) > 1)
    return (end, columns) if full_rows >= 2 else (start, [])


def _is_label(words: list[Word]) -> bool:
    *before, last = (word.text.lower() for word in words)
    return before in ([], ["section"], ["article"], ["clause"]) and last.replace(".", "").isdigit()


def _merged(strips: list[Strip], gap: float) -> list[Strip]:
    merged: list[Strip] = []
    for left, right in sorted(strips):
        if merged and left < merged[-1][1] + gap:
            merged[-1] = (merged[-1][0], max(merged[-1][1], right))
        else:
            merged.append((left, right))
    return merged


def _table(lines: list[Line], columns: list[Strip], rules: list[Box]) -> Table:
    edges = [left for left, _ in columns]
    box = Box(edges[0], lines[0].baseline - lines[0].size, columns[-1][1], lines[-1].baseline)
    dividers = [rule.top for rule in rules if rule.width > box.width * 0.2 and box.top < rule.top < box.bottom]
    steps = [after.baseline - before.baseline for before, after in pairwise(lines)]
    divided = [any(a.baseline < y < b.baseline for y in dividers) for a, b in pairwise(lines)]
    spaced = max(steps) > min(steps) + 1.5 and min(steps) < 1.45 * lines[0].size
    cells: list[TableCell] = []
    for index, line in enumerate(lines):
        parts: dict[int, list[Word]] = {}
        for word in line.words:
            parts.setdefault(bisect_right(edges, word.middle[0]) - 1, []).append(word)
        if index == 0 or divided[index - 1]:
            new_row = True
        elif spaced:
            new_row = steps[index - 1] > min(steps) + 1.5
        else:
            new_row = 0 in parts and len(parts) > 1 and not line.words[0].text[0].islower()
        if new_row:
            row = len(cells) // len(edges)
            cells += [TableCell(row, column) for column in range(len(edges))]
        for column, words in parts.items():
            part = Line(words, line.page)
            part.frame = columns[column]
            cells[column - len(edges)].lines.append(part)
    return Table(box, cells, edges, ruled=False)


def take_banded_tables(page: Page) -> None:
    """Those with rules between their rows only, as order forms have. A cell may sit anywhere in its row's height."""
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
        page.tables.append(_banded_table(run, left, right))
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
        for left, right in _merged(strips, 2)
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
    return _merged(strips, 0.7 * min(line.size for line in lines))


def _fits(run: list[_Band], band: _Band) -> bool:
    return len(_columns([*run, band])) >= max(len(_columns(run)), 2)


def _holds_many_rows(band: _Band) -> bool:
    """A table ruled only above and below its body, or two columns of prose between a header and a footer rule."""
    first = _columns([band])[0]
    return sum(line.left < first[1] < line.right for line in band) > 1 + (len(band) > 3)


def _banded_table(bands: list[_Band], left: float, right: float) -> Table:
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
