"""A page's words, from its text layer or from OCR, put into tables and lines."""

from dataclasses import replace
from statistics import median

from redhibit.read.pdf.aligned_tables import take_aligned_tables
from redhibit.read.pdf.layout import Box, Line, Page, Point, Table, Word, group_lines
from redhibit.read.pdf.ruled_tables import take_tables
from redhibit.read.pdf.stamps import drop_line_numbers, drop_stamps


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
            left, baseline = _turned((word.left, word.baseline), turn)
            upright[id(word)] = replace(word, left=left, right=left + word.right - word.left, baseline=baseline)
    if len(upright) < 4:
        return words
    tables, rest = take_tables(list(upright.values()), [_turned_box(rule, turn) for rule in page.rules], page.number)
    loose = set(map(id, rest))
    for item in take_aligned_tables(group_lines(rest, page.number), []):
        if isinstance(item, Table):
            tables.append(item)
            loose -= {id(word) for word in rest if item.box.grown(1).holds(*word.middle)}
    page.tables += [replace(table, box=_turned_box(table.box, -turn % 4)) for table in tables]
    return [word for word in words if id(word) not in upright or id(upright[id(word)]) in loose]


def _turned(point: Point, turn: int) -> Point:
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turn]


def _turned_box(box: Box, turn: int) -> Box:
    return Box.around([_turned((box.left, box.top), turn), _turned((box.right, box.bottom), turn)])


def _place_sideways(words: list[Word], page: Page) -> None:
    """Turned text is a column heading if it lies in a table, and a marginal note otherwise."""
    cells: dict[tuple[int, int], list[Word]] = {}
    loose: list[Word] = []
    for word in words:
        holders = (
            (table_index, cell_index)
            for table_index, table in enumerate(page.tables)
            for cell_index, cell in enumerate(table.cells)
            if cell.box and cell.box.holds(word.left, word.baseline)
        )
        holder = next(holders, None)
        (cells.setdefault(holder, []) if holder else loose).append(word)
    for (table_index, cell_index), held in cells.items():
        page.tables[table_index].cells[cell_index].lines.append(Line(held, page.number))
    if loose:
        page.notes.append(Line(loose, page.number))
