"""Tables without upright rules, known by the empty strips that run down between their columns."""

from bisect import bisect_right
from itertools import pairwise

from redhibit.read.pdf.layout import Box, Line, Table, TableCell, Word

_CELL_GAP = 1.0
"""In font sizes."""

Strip = tuple[float, float]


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
        merged = merge_strips(columns + cells, line.size * 0.5)
        if len(merged) < len(columns) or step > line.size * (3.2 if len(cells) > 1 else 1.45):
            break
        columns, end, full_rows = merged, end + 1, full_rows + (len(cells) > 1)
    return (end, columns) if full_rows >= 2 else (start, [])


def _is_label(words: list[Word]) -> bool:
    *before, last = (word.text.lower() for word in words)
    return before in ([], ["section"], ["article"], ["clause"]) and last.replace(".", "").isdigit()


def merge_strips(strips: list[Strip], gap: float) -> list[Strip]:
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
