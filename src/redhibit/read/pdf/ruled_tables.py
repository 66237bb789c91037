"""Tables drawn with rules. pdfplumber's table finder gets the edges alone, and never parses a page."""

from bisect import bisect_right
from typing import Any

from redhibit.read.pdf.layout import Box, Table, TableCell, Word, group_lines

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
    for post in edges:
        if post["orientation"] != "v":
            continue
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
    return {
        "x0": rule.left,
        "x1": rule.right,
        "top": rule.top,
        "doctop": rule.top,
        "bottom": rule.bottom,
        "width": rule.width,
        "height": rule.height,
        "orientation": "v" if rule.height else "h",
    }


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
