"""A page's tables: those drawn with rules, and those known by the empty strips between their columns.

pdfplumber's table finder gets the edges alone, and never parses the page.
"""

from bisect import bisect_right
from itertools import pairwise
from typing import Any

from redhibit.read.pdf.layout import Box, Line, Page, Table, TableCell, Word, group_lines

_TOLERANCE = 3.0
_MOST_EDGES = 600
"""More than this, after joining, is a drawing, and the finder's time grows with their square."""


def take_tables(words: list[Word], rules: list[Box], page: int) -> tuple[list[Table], list[Word]]:
    """The tables of a page, and the words outside them."""
    tables = []
    for boxes in sorted(_find_grids(rules), key=lambda grid: sum(box.area for box in grid)):
        table, words = _fill(boxes, words, page)
        if table:
            tables.append(table)
    return tables, words


def _find_grids(rules: list[Box]) -> list[list[Box]]:
    upright = [rule for rule in rules if rule.height]
    if not upright or len(rules) - len(upright) < 2:
        return []
    from pdfplumber import table as finder  # Slow to import, and most pages have no table.

    edges = finder.merge_edges([_edge(rule) for rule in rules], _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    if len(edges) > _MOST_EDGES:
        return []
    edges += [_edge(side) for side in _open_sides(edges)]
    edges = finder.merge_edges(edges, _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    cells = finder.intersections_to_cells(finder.edges_to_intersections(edges, _TOLERANCE, _TOLERANCE))
    return [[Box(*cell) for cell in grid] for grid in finder.cells_to_tables(cells)]


def _open_sides(edges: list[dict[str, Any]]) -> list[Box]:
    """The missing frame of a table with inner rules only, or of one that a page break cuts open."""
    across = [edge for edge in edges if edge["orientation"] == "h"]
    sides = set()
    for post in (edge for edge in edges if edge["orientation"] == "v"):
        crossing = [
            edge
            for edge in across
            if edge["x0"] + _TOLERANCE < post["x0"] < edge["x1"] - _TOLERANCE
            and post["top"] - _TOLERANCE <= edge["top"] <= post["bottom"] + _TOLERANCE
        ]
        if crossing:
            left, right = max(edge["x0"] for edge in crossing), min(edge["x1"] for edge in crossing)
            top, bottom = post["top"], post["bottom"]
            sides |= {Box(left, top, right, top), Box(left, bottom, right, bottom)}
            left, right = min(edge["x0"] for edge in crossing), max(edge["x1"] for edge in crossing)
            sides |= {Box(left, top, left, bottom), Box(right, top, right, bottom)}
    return sorted(sides)


def _edge(rule: Box) -> dict[str, Any]:
    sides = {"x0": rule.left, "x1": rule.right, "top": rule.top, "doctop": rule.top, "bottom": rule.bottom}
    return sides | {"width": rule.width, "height": rule.height, "orientation": "v" if rule.height else "h"}


def _fill(boxes: list[Box], words: list[Word], page: int) -> tuple[Table | None, list[Word]]:
    across = sorted({x for box in boxes for x in (box.left, box.right)})
    down = sorted({y for box in boxes for y in (box.top, box.bottom)})
    if len(across) < 3:
        return None, words  # A frame around paragraphs.
    cells = {}
    covering: dict[tuple[int, int], Box] = {}
    for box in sorted(boxes, key=lambda box: (box.top, box.left)):
        row, column = down.index(box.top), across.index(box.left)
        cell = cells[box] = TableCell(row, column, down.index(box.bottom) - row, across.index(box.right) - column, box)
        covering |= {(row + y, column + x): box for y in range(cell.rows) for x in range(cell.columns)}
    inside: dict[Box, list[Word]] = {box: [] for box in cells}
    outside: list[Word] = []
    for word in words:
        x, y = word.middle
        holder = covering.get((bisect_right(down, y) - 1, bisect_right(across, x) - 1))
        (inside[holder] if holder else outside).append(word)
    if not any(inside.values()):
        return None, words
    for box, cell in cells.items():
        cell.lines = group_lines(inside[box], page)
        padding = min([6.0, *(max(0.0, line.left - box.left) for line in cell.lines)])
        for line in cell.lines:
            line.frame = (box.left + padding, box.right - padding)
    return Table(Box(across[0], down[0], across[-1], down[-1]), list(cells.values()), across[:-1]), outside


_CELL_GAP = 1.0
"""In font sizes."""

Strip = tuple[float, float]
_Band = list[Line]


def take_aligned_tables(lines: list[Line], rules: list[Box]) -> list[Line | Table]:
    items: list[Line | Table] = []
    start = 0
    while start < len(lines):
        end, columns = _extent(lines, start)
        items.append(_table(lines[start:end], columns, rules) if end > start else lines[start])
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
    dividers = _dividers(page)
    if len(dividers) < 2:
        return
    heights = [rule.top for rule in dividers]
    left, right = min(rule.left for rule in dividers), max(rule.right for rule in dividers)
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


def _dividers(page: Page) -> list[Box]:
    """The rules that run the width of the text."""
    pieces: dict[int, list[Strip]] = {}
    for rule in page.rules:
        if not rule.height and not any(table.box.top - 3 < rule.top < table.box.bottom + 3 for table in page.tables):
            pieces.setdefault(round(rule.top), []).append((rule.left, rule.right))
    return [
        Box(left, top, right, top)
        for top, strips in sorted(pieces.items())
        for left, right in _merged(strips, 2)
        if right - left > 0.4 * page.width and not _underlines(page.lines, top, right)
    ]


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
