"""What is compared: paragraphs and table rows, as words with their format taken off."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby

from redhibit.model.comparison import Place
from redhibit.model.document import TICKED, UNTICKED, Block, Document

CELL_BREAK = "|"
MARGINS = ("header", "footer")
OFF_THE_BODY = (*MARGINS, "hidden", "link")
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾₀₁₂₃₄₅₆₇₈₉"
_LETTER = rf"[^\W_{_RAISED}]++(?:[\u0300-\u036f{_INVISIBLE}]|[^\W_{_RAISED}])*+"
_WORD = re.compile(
    rf"\[\s*[xX]?\s*\]|[{_RAISED}]+|"
    rf"(?:[A-Z]\.?)?\d+(?:[.,]\d+)*[A-Za-z]*(?:\([a-z]{{1,4}}\))*(?![^\W_{_RAISED}])|"
    rf"\([a-z]{{1,4}}\)"
    rf"|{_LETTER}(?:['’]{_LETTER})*|_+|\.{{3,}}|-+|[^\s{_INVISIBLE}]"
)
_PLAIN = str.maketrans("‘’‚‛′“”„‟«»‐‑‒–—―−", '\'\'\'\'\'""""""-------', _INVISIBLE)
_BOXES = str.maketrans("☑□❏❑", TICKED + UNTICKED * 3, "\ufe0f")
_RULE = re.compile(r"([_-])\1+")
_RECONSTRUCTION = "Word reconstruction of"
_LONGEST_ROW = 1000
"""In characters. A longer row of many paragraphs is page layout, and its paragraphs are clauses."""


@dataclass(eq=False)
class Unit:
    text: str
    place: Place = "body"
    label: str = ""
    clause: str | None = None
    path: str | None = None
    scope: int | None = None
    """The exhibit that holds it."""
    exhibit: str | None = None
    """The letter or number of the exhibit that it heads."""
    heading: bool = False
    bullet: bool = False
    table: int | None = None
    cells: tuple[str, ...] = ()
    marks: frozenset[int] = frozenset()
    """The tracked changes in it, by their places in the file's list of them."""

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self.text)]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(self.text)


@dataclass(eq=False)
class Passage:
    """Neighbouring units read as one text."""

    units: Sequence[Unit] = field(default=())

    @cached_property
    def text(self) -> str:
        return "\n".join(unit.text for unit in self.units)

    @cached_property
    def words(self) -> list[str]:
        return [word for unit in self.units for word in unit.words]

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        offset = 0
        for unit in self.units:
            spans += ((start + offset, end + offset) for start, end in unit.spans)
            offset += len(unit.text) + 1
        return spans

    @property
    def clause(self) -> str | None:
        return next((unit.clause for unit in self.units if unit.clause), None)

    @property
    def marks(self) -> set[int]:
        return {mark for unit in self.units for mark in unit.marks}

    def quote(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""


def words_of(text: str) -> tuple[str, ...]:
    return tuple(map(_plain, _WORD.findall(text)))


def squashed(text: str) -> str:
    """For finding one text in another, whatever their spacing, quotes and cell breaks."""
    return "".join(word for word in words_of(text) if word != CELL_BREAK)


def is_reconstruction(document: Document) -> bool:
    return bool(document.blocks) and document.blocks[0].text.startswith(_RECONSTRUCTION)


def units_of(document: Document, marks: Callable[[Iterable[Block]], frozenset[int]] | None = None) -> list[Unit]:
    blocks = document.blocks
    headed = {id(blocks[e.start]): e.label for e in document.exhibits if e.start < len(blocks)}
    if is_reconstruction(document):
        blocks = blocks[1:]
    units = []
    for row, group in groupby(blocks, key=lambda block: block.cell and (block.cell.table, block.cell.row)):
        members = list(group)
        is_layout = len({b.cell for b in members}) < len(members) and sum(len(b.text) for b in members) > _LONGEST_ROW
        for part in [members] if row and not is_layout else [[block] for block in members]:
            unit = _row(part, row[0]) if row and not is_layout else _paragraph(part[0])
            unit.exhibit, unit.marks = headed.get(id(part[0])), marks(part) if marks else frozenset()
            units.append(unit)
    return units


def _paragraph(block: Block) -> Unit:
    place: Place = "table" if block.cell else "body"
    if block.kind == "footnote" or block.kind == "contents":
        place = block.kind
    label, heading = block.number or "", block.kind == "heading"
    return Unit(block.text, place, label, block.clause, block.path, block.exhibit, heading=heading, bullet=block.bullet)


def _row(blocks: list[Block], table: int) -> Unit:
    columns: dict[int, list[str]] = {}
    for block in blocks:
        label = block.number if block is not blocks[0] and block.kind != "footnote" else None
        columns.setdefault(block.cell.column if block.cell else 0, []).append(f"{label or ''} {block.text}".strip())
    unit = _paragraph(blocks[0])
    # Empty cells keep their place: a tick that changes column changes who is responsible.
    unit.cells = tuple("\n".join(columns.get(column, ())) for column in range(max(columns) + 1))
    unit.text, unit.table, unit.heading = f" {CELL_BREAK} ".join(unit.cells).strip(), table, False
    return unit


@lru_cache(maxsize=1 << 16)
def _plain(word: str) -> str:
    if word[0] == "[" and word[1:]:
        return TICKED if "x" in word.lower() else UNTICKED
    if word[0] in _RAISED:  # Folded, 8² would be 82.
        return word
    return _RULE.sub(r"\1", unicodedata.normalize("NFKC", word.translate(_PLAIN).translate(_BOXES)))
