"""The pages' lines and tables as blocks: where each paragraph ends, with words and pages rejoined across breaks."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count, groupby, pairwise

from redhibit.model.document import Block, Cell, Span
from redhibit.model.symbols import BOXES
from redhibit.read.pdf.layout import EXHIBIT, LABEL, Line, Table, TableCell
from redhibit.vocabulary import Words

_TOKEN = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
_HEAD = re.compile(r"([^\W\d]+)-$")
_WHOLE_ADDRESS = re.compile(r"(?:\.(?:com|org|net|gov|io|ai|uk|html|pdf)|/)[.,;)]?$")
_CUT_FIGURE = re.compile(r"\D*[\d,]*\d(?: ,\d{3}|,\d \d\d|,\d\d \d)(?:,\d{3})*(?:\.\d+)?")
_PREFIXES = {"non", "self", "cross", "multi", "co", "post", "anti", "third", "well"}
_ENDINGS = re.compile(
    r"(?:[ts]ion|ment|ing|[aei]nce|[ai]ble|ity|ities|ty|ties|ly|ness|tive|ture|ous|ful|ate|ated|ed|er|ant|ent|cal|al)s?"
)


class Hyphens:
    def __init__(self, lines: Iterable[Line]) -> None:
        texts = [line.text.lower() for line in lines]
        self._known: set[str] = set()
        broken_before = False
        for text in texts:
            broken = text.endswith(("-", "\xad"))
            tokens = _TOKEN.findall(text)
            self._known.update(tokens[broken_before : len(tokens) - broken])
            broken_before = broken
        self._known |= {"-".join(pair) for token in self._known for pair in pairwise(token.split("-"))}
        votes = [self._evidence(*halves) for pair in pairwise(texts) if (halves := _halves(*pair))]
        self._typeset = votes.count(False) > votes.count(True)
        """Word processors break lines only at real hyphens, unless told to hyphenate."""

    def join(self, before: str, after: str) -> str:
        """`before`, ending as it should where `after` follows it."""
        if before.endswith("\xad"):
            return before[:-1]
        if len(before) < 2 or before[-2] == " " or before[-1] not in "-–—/":
            return before + " "
        halves = _halves(before[-40:].lower(), after.lower())
        if halves is None:
            return before
        head, tail = halves
        keep = self._evidence(head, tail)
        if keep is None and tail in ("and", "or"):
            return before + " "  # "pre- and post-acceptance"
        if keep is None:
            new_word = after[0].isupper() != before[-2].isupper()
            compound = new_word or head in _PREFIXES or {head, tail} <= self._known
            keep = compound or not (self._typeset or _ENDINGS.fullmatch(tail))
        return before if keep else before[:-1]

    def is_cut(self, above: Line, below: Line) -> bool:
        """Whether a word too long for its cell or column was cut in two without a hyphen, as "US$364,4 / 16"."""
        if len(above.words) > 1 or above.frame[1] - above.right > above.size:
            return False
        head, tail = above.text.lower(), below.words[0].text.rstrip(".,;:)")
        if "@" in head or "://" in head:
            return not _WHOLE_ADDRESS.search(head)
        return bool(tail) and (head + tail in self._known or bool(_CUT_FIGURE.fullmatch(f"{head} {tail}")))

    def _evidence(self, head: str, tail: str) -> bool | None:
        if f"{head}-{tail}" in self._known:
            return True
        return False if head + tail in self._known else None


def _halves(before: str, after: str) -> tuple[str, str] | None:
    head = _HEAD.search(before[-40:]) if before.endswith("-") else None
    tail = _TOKEN.match(after) if head else None
    return (head[1], tail[0].partition("-")[0]) if head and tail else None


_CONTENTS_LINE = re.compile(r"(?:[.…·_] ?){5,}\s*(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,5})$")

_BOXES = frozenset(BOXES)
_STOP = re.compile(r"""[.:;!?]["'”’)\]]*$""")
_ITEM_END = re.compile(r"""(?:[.:;!?—]["'”’)\]]*|[;,] (?:and|or|and/or|but|plus))$""")
_UNFINISHED = re.compile(r"[a-z’,] (?:to|the|of|an?|by|for|with|in|from|under)$")
_CITING = Words(r"(?i)\b<cites>$|§$")
_WORDED_LABEL = re.compile(r"(?:ARTICLE|Article|SECTION|Section|PART|Part) [\dIVX]+[\d.]*(?:$| ?[-–—:]| [A-Z])")
_DEFINITION = re.compile(r"""["“][^"”]{1,60}["”] (?:means|has the|shall mean|is defined)""")


@dataclass(frozen=True, slots=True)
class Typography:
    size: float
    """Of the body text."""
    leading: float
    """From baseline to baseline within a paragraph, in font sizes."""
    spaced: bool
    """Paragraphs are set apart by extra space."""

    @classmethod
    def of(cls, size: float, lines: list[Line]) -> "Typography":
        steps = [
            (round((after.baseline - before.baseline) / after.size, 2), _runs_on(before, after))
            for before, after in pairwise(lines)
            if _same_column(before, after) and abs(after.size - size) < 0.5
        ]
        within = Counter(step for step, runs_on in steps if runs_on and not step > 3)
        leading = within.most_common(1)[0][0] if within else 1.2
        between = [step for step, runs_on in steps if not runs_on]
        return cls(size, leading, sum(step > leading + 0.18 for step in between) > 0.25 * len(between))


def _continues(paragraph: list[Line], line: Line, typography: Typography) -> bool:
    last = paragraph[-1]
    same_column = _same_column(last, line)
    if line.bulleted or abs(line.size - last.size) > 0.09 * line.size or _CONTENTS_LINE.search(last.text):
        return False
    if line.words[0].text in _BOXES and (paragraph[0].words[0].text in _BOXES or _ITEM_END.search(last.text)):
        return False
    if same_column and line.baseline - last.baseline > (typography.leading + 0.18) * max(line.size, last.size):
        return False
    if _runs_on(last, line) or (_UNFINISHED.search(last.text) and same_column and not line.labelled):
        return True
    if _is_short(last, line):
        return False
    # Where paragraphs are spaced, the lack of a gap already says that this one goes on.
    gapless = same_column and typography.spaced
    stopped = bool(_STOP.search(last.text))
    shifted = abs(_indent(line) - _indent(last)) > 0.6 * line.size
    if line.labelled or _WORDED_LABEL.match(line.text):
        return not _opens_clause(paragraph, line, gapless, shifted)
    if last.bold and not line.bold and len(paragraph) == 1 and not gapless:
        return False
    if not gapless and (
        (line.bold and not last.bold and stopped)
        or (stopped and _DEFINITION.match(line.text))
        or (line.page != last.page and EXHIBIT.match(line.text) and len(line.words) < 10 and (stopped or line.bold))
    ):
        return False
    if stopped and shifted and not _is_centred(line):
        return len(paragraph) == 1 and (gapless or paragraph[0].labelled or _indent(line) < _indent(last))
    return True


def _opens_clause(paragraph: list[Line], line: Line, gapless: bool, shifted: bool) -> bool:
    """Tell a label from "Section / 7.2" or an inline "(b)" that happens to start a line."""
    first, last = paragraph[0], paragraph[-1]
    if line.tabbed or (shifted and len(paragraph) > 1):
        return True
    if _CITING.search(last.text):
        return False
    shape = _shape(line.words[0].text)
    sibling = first.labelled and _shape(first.words[0].text) == shape and abs(_indent(first) - _indent(line)) < 2
    if not _ITEM_END.search(last.text):
        return sibling and len(paragraph) == 1 and not gapless
    words = [word.text for each in paragraph for word in each.words][1:]
    inline = shape[0] == "(" and any(LABEL.fullmatch(word) and _shape(word) == shape for word in words)
    return sibling or not (gapless or (inline and not last.text.endswith(".")))


def _shape(label: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", label)))


def _runs_on(last: Line, line: Line) -> bool:
    return line.words[0].text[0].islower() and not line.labelled and not _ITEM_END.search(last.text)


def _same_column(last: Line, line: Line) -> bool:
    return line.page == last.page and line.baseline > last.baseline


def _indent(line: Line) -> float:
    return line.left - line.frame[0]


def _is_centred(line: Line) -> bool:
    return _indent(line) > 3 * line.size and abs(_indent(line) - (line.frame[1] - line.right)) < line.size


def _is_short(last: Line, line: Line) -> bool:
    """Whether the next line's first word would have fitted, with room to spare."""
    room = last.frame[1] - last.right
    if _is_centred(last) and not _STOP.search(last.text):
        room *= 2
    # A no-break space may tie the first word to the second, as in "Section 4".
    tied = len(line.words) > 1 and not line.labelled and not _ITEM_END.search(last.text)
    return room > line.words[tied].right - line.left + 0.6 * line.size


_LONGEST_HEADING = 16
_PROSE = re.compile(r"\b(?:shall|will|must|may|means|is|are|not)\b|[a-z]{2}\. [A-Z].*\.$|[;,]$")
_PROSE_IN_CAPITALS = re.compile(r"\b(?:SHALL|WILL|MUST|MAY|IS|ARE|NOT|NO)\b.*\.$")
_CONTENTS_TITLE = re.compile(r"(?:table of )?contents|index", re.IGNORECASE)
_NOTE = re.compile(r"(\d{1,3})[.)]? ?(?=\D)")


def build_blocks(items: list[Line | Table], notes: list[Line], typography: Typography, hyphens: Hyphens) -> list[Block]:
    blocks: list[Block] = []
    sizes: dict[int, float] = {}
    waiting = _split_notes(notes)
    tables = count()
    for unit in _units(items, typography):
        first_page = min(line.page for line in (unit.lines if isinstance(unit, Table) else unit))
        while waiting and waiting[0][0].page < first_page:
            blocks.append(_note(waiting.pop(0), hyphens))
        if isinstance(unit, Table) and blocks and _is_contents(unit, blocks[-1]):
            blocks += _contents_blocks(unit, hyphens)
        elif isinstance(unit, Table):
            blocks += _table_blocks(unit, next(tables), typography, hyphens)
        else:
            block = _block(unit, hyphens)
            if _CONTENTS_LINE.search(block.text):
                block.kind = "contents"
            elif _is_heading(unit, block, typography):
                block.kind = "heading"
                sizes[len(blocks)] = round(unit[0].size * 2) / 2
            blocks.append(block)
    ranks = sorted(set(sizes.values()), reverse=True)
    for index, size in sizes.items():
        blocks[index].level = ranks.index(size)
    return blocks + [_note(note, hyphens) for note in waiting]


def _units(items: Iterable[Line | Table], typography: Typography) -> list[list[Line] | Table]:
    units: list[list[Line] | Table] = []
    for item in items:
        last = units[-1] if units else None
        if isinstance(item, Table) and isinstance(last, Table) and _is_continuation(last, item):
            _append_rows(last, item)
        elif isinstance(item, Line) and isinstance(last, list) and _continues(last, item, typography):
            last.append(item)
        else:
            units.append(item if isinstance(item, Table) else [item])
    return units


def _is_continuation(table: Table, more: Table) -> bool:
    turned = more.lines[0].page - max(line.page for line in table.lines)
    next_column = turned == 0 and more.box.left > table.box.right and more.box.top < table.box.top
    if turned != 1 and not next_column:
        return False
    if more.row_text(0) == table.row_text(0):
        return True
    slack = 4 if table.ruled else 20
    shift = more.edges[0] - table.edges[0]
    aligned = all(abs(edge - shift - other) < slack for edge, other in zip(more.edges, table.edges, strict=False))
    new_header = _is_bold_row(more, 0) and _is_bold_row(table, 0) and not _is_bold_row(more, 1)
    return aligned and len(more.edges) == len(table.edges) and not (new_header and all(more.row_text(0)))


def _is_bold_row(table: Table, row: int) -> bool:
    lines = [line for cell in table.cells if cell.row == row for line in cell.lines]
    return bool(lines) and all(line.bold for line in lines)


def _append_rows(table: Table, more: Table) -> None:
    rows = max(cell.row + cell.rows for cell in table.cells)
    skipped = 0
    while skipped < rows and any(more.row_text(skipped)) and more.row_text(skipped) == table.row_text(skipped):
        skipped += 1
    table.header_rows = max(table.header_rows, skipped)
    above = {cell.column: cell for cell in table.cells if cell.row + cell.rows == rows}
    first = [cell for cell in more.cells if cell.row == skipped]
    if rows > table.header_rows and _is_rest_of_row(above, first):
        for cell in first:
            above[cell.column].lines += cell.lines
            above[cell.column].rows += cell.rows - 1
        skipped += 1
    table.cells += [replace(cell, row=cell.row - skipped + rows) for cell in more.cells if cell.row >= skipped]


def _is_rest_of_row(above: dict[int, TableCell], cells: list[TableCell]) -> bool:
    """Whether a page break cut the last row in two."""
    if not cells or any(cell.column not in above for cell in cells):
        return False
    filled = [cell for cell in cells if cell.lines]
    if not filled or not all(above[cell.column].lines for cell in filled):
        return False
    if not cells[0].lines and above[cells[0].column].lines:
        return True
    runs_on = [cell.lines[0].text[0].islower() and not above[cell.column].lines[0].text[0].islower() for cell in filled]
    return runs_on[0] or (any(runs_on) and len(filled) < sum(bool(cell.lines) for cell in above.values()))


def _is_contents(table: Table, before: Block) -> bool:
    """A contents page without dot leaders lines up as a table does."""
    last_column = [cell.lines[-1].text for cell in table.cells if cell.column == len(table.edges) - 1 and cell.lines]
    announced = before.kind == "contents" or _CONTENTS_TITLE.fullmatch(before.text)
    return bool(announced) and sum(map(str.isdigit, last_column)) > len(last_column) / 2


def _contents_blocks(table: Table, hyphens: Hyphens) -> list[Block]:
    rows = ([line for cell in row for line in cell.lines] for _, row in groupby(table.cells, lambda cell: cell.row))
    return [replace(_block(lines, hyphens), kind="contents") for lines in rows if lines]


def _table_blocks(table: Table, number: int, typography: Typography, hyphens: Hyphens) -> list[Block]:
    header_rows = table.header_rows or int(_is_bold_row(table, 0) and not _is_bold_row(table, 1))
    blocks = []
    for cell in table.cells:
        for paragraph in (unit for unit in _units(cell.lines, typography) if isinstance(unit, list)):
            block = _block(paragraph, hyphens)
            block.cell = Cell(number, cell.row, cell.column, cell.rows, cell.columns, header=cell.row < header_rows)
            blocks.append(block)
    return blocks


def _block(lines: list[Line], hyphens: Hyphens, skip: int = 0) -> Block:
    """`skip` characters at the start are a mark, not text."""
    bullet = lines[0].bulleted
    text = ""
    starts: dict[int, int] = {}
    for index, line in enumerate(lines):
        words = line.text
        if not text:
            words = words[2 if bullet else skip :]
        elif not hyphens.is_cut(lines[index - 1], line):
            text = hyphens.join(text, words)
        starts.setdefault(line.page, len(text))
        text += words[:-1].replace("\xad", "") + words[-1:]
    ends = [*list(starts.values())[1:], len(text)]
    spans = [Span(start, end, page=page) for (page, start), end in zip(starts.items(), ends, strict=True)]
    return Block(text.replace("\xad", "-"), spans, bullet=bullet)


def _is_heading(lines: list[Line], block: Block, typography: Typography) -> bool:
    text = block.text
    if block.bullet or len(lines) > 3 or len(text.split()) > _LONGEST_HEADING or not any(map(str.isalpha, text)):
        return False
    if text.endswith((".", ":", ";", ",")) and (_PROSE.search(text) or _PROSE_IN_CAPITALS.search(text)):
        return False
    if all(line.size > typography.size * 1.12 for line in lines):
        return True
    sentence = text.endswith(".") and len(text.split()) > 8
    return all(line.bold and line.size > typography.size * 0.9 for line in lines) and not sentence


def _split_notes(lines: list[Line]) -> list[list[Line]]:
    notes: list[list[Line]] = []
    for line in lines:
        mark = _NOTE.match(line.text)
        previous = _NOTE.match(notes[-1][0].text) if notes else None
        follows = mark and previous and int(mark[1]) == int(previous[1]) + 1
        if notes and notes[-1][0].page == line.page and previous and not follows:
            notes[-1].append(line)
        else:
            notes.append([line])
    return notes


def _note(lines: list[Line], hyphens: Hyphens) -> Block:
    mark = _NOTE.match(lines[0].text)
    block = _block(lines, hyphens, mark.end() if mark else 0)
    block.kind, block.number = "footnote", mark[1] if mark else None
    return block
