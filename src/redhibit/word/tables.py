"""The cells of a table on its grid, with tracked changes accepted."""

from collections.abc import Iterator
from dataclasses import replace

from redhibit.model.document import Cell
from redhibit.word import REMOVED, Element, W, child, integer, is_removed, switch, value


def place_cells(table: Element, number: int) -> list[tuple[Element, Cell]]:
    """Each live `w:tc` with its place. The parts of a merged cell all get the place of the whole."""
    places: list[Cell] = []
    members: list[tuple[Element, int]] = []
    above: dict[int, int] = {}
    rows = [row for row in _within(table, W + "tr") if not is_removed(child(row, "trPr"))]
    for row_number, row in enumerate(rows):
        header = bool(switch(child(row, "trPr"), "tblHeader"))
        column = max(0, integer(value(row, "trPr", "gridBefore")) or 0)
        current: dict[int, int] = {}
        for cell in _within(row, W + "tc"):
            properties = child(cell, "tcPr")
            width = max(1, integer(value(properties, "gridSpan")) or 1)
            deleted = child(properties, "cellDel") is not None
            if current and (deleted or _continues(properties, "hMerge")):
                index = members[-1][1]
                if places[index].row == row_number:
                    places[index] = replace(places[index], columns=column + width - places[index].column)
            elif deleted:
                continue
            elif column in above and _continues_down(properties):
                index = above[column]
                places[index] = replace(places[index], rows=row_number - places[index].row + 1)
            else:
                index = len(places)
                places.append(Cell(number, row_number, column, columns=width, header=header))
            if not deleted:
                members.append((cell, index))
            current[column] = index
            column += width
        above = current
    return [(cell, places[index]) for cell, index in sorted(members, key=lambda member: member[1])]


def _continues(properties: Element | None, merge: str) -> bool:
    return child(properties, merge) is not None and value(properties, merge) != "restart"


def _continues_down(properties: Element | None) -> bool:
    tracked = child(properties, "cellMerge")
    if tracked is not None and tracked.get(W + "vMerge"):
        return tracked.get(W + "vMerge") == "cont"
    return _continues(properties, "vMerge")


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Rows and cells may be wrapped in content controls or custom XML."""
    for item in parent:
        if item.tag == tag:
            yield item
        elif item.tag not in REMOVED and item.tag not in (W + "tcPr", W + "trPr", W + "tblPr"):
            yield from _within(item, tag)
