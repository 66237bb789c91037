"""What stands on a page. Distances are in points, from the top left of the page as it is read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from pypdfium2 import PdfMatrix

from redhibit.model.document import RAISED
from redhibit.model.symbols import BOXES
from redhibit.vocabulary import Words

BLANK = re.compile(r"_{3,}")
BLACKED_OUT = "[***]"
RAISABLE = re.compile(r"[-+−–(]?\d{1,3}(?:,\d{1,3})*\)?")
SCANNED = 0.6
"""A page is a scan if pictures cover more than this share of it."""
BULLETS = "•◦▪▫■●○‣⁃∙·➢➤►\ufffd"
LABEL = re.compile(
    r"\d{1,3}(?:\.\d{1,3})+\.?(?:\([a-z]+\))*|\d{1,3}[.)]|[A-Z]{1,2}[.-]?\d{1,2}(?:\.\d{1,2})+\.?|[A-Z]\.\d{1,2}\.?"
    r"|\((?:\d{1,2}|[a-zA-Z]{1,2}|[ivxl]{1,6}|[IVXL]{1,6})\)|(?:[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})[.)]"
)
_TICK_BOX = re.compile(rf"[(\[] ?[xX]? ?[)\]]?|[{BOXES}]")
EXHIBIT = Words(r"(?i)(?:\w+ )?<exhibit>\b")

Point = tuple[float, float]
Stroke = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @classmethod
    def around(cls, points: Sequence[Point]) -> "Box":
        across, down = zip(*points, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    def grown(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def under(self, matrix: PdfMatrix) -> "Box":
        return Box(*matrix.on_rect(*self))

    def scaled(self, by: float) -> "Box":
        return Box(*(side * by for side in self))

    def as_rule(self) -> "Box":
        """The line along its middle, the long way."""
        x, y = self.middle
        return Box(self.left, y, self.right, y) if self.width > self.height else Box(x, self.top, x, self.bottom)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    turn: int = 0
    """Quarter turns against the page's text. A turned word starts at `left` and `baseline`, and runs for its width."""

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, self.baseline - self.size * 0.3


class Line:
    __slots__ = ("baseline", "bold", "frame", "left", "page", "right", "size", "words")

    def __init__(self, words: list[Word], page: int) -> None:
        self.words = words
        self.page = page
        self.left = words[0].left
        self.right = words[-1].right
        lengths = [len(word.text) for word in words]
        typical = words[lengths.index(max(lengths))]
        self.baseline = typical.baseline
        self.size = typical.size
        self.bold = typical.bold and all(word.bold for word in words[self.labelled :] if word.text[0].isalnum())
        self.frame = (self.left, self.right)
        """The left and right margins of the page, column or cell that holds the line."""

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])

    @property
    def bulleted(self) -> bool:
        first = self.words[0].text
        return len(self.words) > 1 and len(first) == 1 and (first in BULLETS or (first in "o-–*" and self.tabbed))

    @property
    def labelled(self) -> bool:
        return self.bulleted or bool(LABEL.fullmatch(self.words[0].text))

    @property
    def tabbed(self) -> bool:
        """Whether the space after the first word is plainly wider than the others."""
        gaps = [after.left - before.right for before, after in zip(self.words, self.words[1:4], strict=False)]
        return bool(gaps) and gaps[0] > min(gaps[1:], default=self.size * 0.3) + self.size * 0.3

    def segments(self, gap: float) -> list[list[Word]]:
        """The line cut at spaces wider than `gap` times the font size. A label stays with its text."""
        parts = [[self.words[0]]]
        for index, word in enumerate(self.words[1:], 1):
            last = parts[-1][-1]
            if word.left - last.right > gap * self.size:
                opening = " ".join(each.text for each in parts[-1][:4])
                if not ((index == 1 and self.labelled) or LABEL.fullmatch(opening) or _TICK_BOX.fullmatch(opening)):
                    parts.append([])
            parts[-1].append(word)
        return parts


@dataclass(slots=True)
class TableCell:
    row: int
    column: int
    rows: int = 1
    columns: int = 1
    box: Box | None = None
    lines: list[Line] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    box: Box
    cells: list[TableCell]
    """In reading order, empty ones too."""
    edges: list[float]
    """The left edge of each column."""
    header_rows: int = 0
    ruled: bool = True

    @property
    def lines(self) -> list[Line]:
        return [line for cell in self.cells for line in cell.lines]

    def row_text(self, row: int) -> list[str]:
        return [" ".join(line.text for line in cell.lines) for cell in self.cells if cell.row == row]


@dataclass(slots=True)
class Page:
    number: int
    width: float
    height: float
    lines: list[Line] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    """Footnotes, and text set sideways in a margin."""
    pictures: list[Box] = field(default_factory=list)
    drawn: bool = False
    """There are enough curves for them to be letters turned into outlines."""
    garbled: bool = False
    struck: bool = False
    hidden: bool = False
    covered: bool = False
    balloons: bool = False
    misspelt: bool = False
    """Some ligatures are wrong or missing, and could not be mended."""
    text_boxes: list[str] = field(default_factory=list)
    """Typed on top of the page with a viewer's comment tools."""
    rules: list[Box] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    """What `lines` and `tables` are made from."""
    sideways: list[Word] = field(default_factory=list)
    turn: int = 0
    """Quarter turns clockwise that set the text layer upright."""
    pixels: int = 0
    """In all its pictures."""
    ocr: bool = False
    """Some of the words were recognised in a picture, by Tesseract or by the scanner."""
    poorly_read: bool = False
    unsure_figures: list[str] = field(default_factory=list)
    ocr_failure: str = ""

    def all_lines(self) -> list[Line]:
        return [*self.lines, *(line for table in self.tables for line in table.lines)]


def group_lines(words: list[Word], page: int) -> list[Line]:
    return [Line(_mend_words(row), page) for row in rows_of(words)]


def rows_of(words: list[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    anchor = None
    for word in sorted(words, key=attrgetter("baseline")):
        if anchor is None or word.baseline - anchor.baseline > 0.5 * max(word.size, anchor.size):
            rows.append([])
            anchor = word
        elif word.size > anchor.size:
            anchor = word
        rows[-1].append(word)
    return [sorted(row, key=attrgetter("left")) for row in rows]


def _mend_words(row: list[Word]) -> list[Word]:
    """Join touching pieces of one word, and drop a word printed twice to look bold."""
    words = [row[0]]
    for word in row[1:]:
        last = words[-1]
        if word.text == last.text and word.left - last.left < 0.15 * word.size:
            continue
        text, gap = word.text, abs(word.left - last.right)
        lifted = word.baseline < last.baseline - 0.2 * last.size and word.size < 0.85 * last.size
        raised = lifted and gap < 0.4 * last.size and RAISABLE.fullmatch(text)
        if raised or (gap < 0.06 * word.size and not (LABEL.fullmatch(last.text) and text[0] not in "%.,;")):
            text = text.translate(RAISED) if raised else text
            words[-1] = Word(last.text + text, last.left, word.right, last.baseline, last.size, last.bold)
        else:
            words.append(word)
    return words
