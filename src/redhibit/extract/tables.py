"""Table rows as token streams: joined to their headers, and given an owner by a responsibility matrix."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from redhibit.extract import words
from redhibit.model.document import Block
from redhibit.model.statement import Actor, Token
from redhibit.vocabulary import Words

Tokenize = Callable[[str], list[Token]]

_LETTERS = re.compile(r"[RASCI](?:\s*[/,+&]?\s*[RASCI]){0,3}\**")
_TICK = Words(r"[xX✓✔√☑☒✅●•■]\W*|(?i:<tick>)\b.{0,30}|(?i:responsible)\b.{0,20}")
_ANSWERS_FOR_IT = Words(r"(?i)(?:responsible\W+(?:and )?)?<accountable>\b.{0,20}")
_SHARED = Words(r"(?i)\b<shared>\b|^J$")
_BYSTANDER = Words(r"(?i)[-–—]*|n/?a|no(?:ne)?|not applicable|(?:is |be )?<bystander>\w*.{0,30}")
_ACCOUNTABLE = Words("(?i)^a$|accountab")
_OWNER = Words("(?i)<owner-header>")
_USUAL_HEADER = Words(r"(?i)\b<table-header>")
_VALUE = Words(r"\d|\b(?=[A-Z])(?i:<company-suffix>)\b")
_SIDES: dict[str, Actor] = {words.PROVIDER: "provider", words.CUSTOMER: "customer"}
_SHORT_CELL = 8


@dataclass(slots=True)
class Row:
    cells: dict[int, list[int]] = field(default_factory=dict)
    """Block indexes by column."""
    texts: dict[int, str] = field(default_factory=dict)
    """What counts in each cell."""
    header: bool = False
    first: int = -1
    """Its first block, whether that counts or not."""
    _shown: dict[int, str] = field(default_factory=dict)

    def add(self, index: int, block: Block, column: int, counted: str) -> None:
        self.first = self.first if self._shown else index
        _extend(self._shown, column, block.number, block.text)
        if counted or not block.text:
            self.cells.setdefault(column, []).append(index)
            _extend(self.texts, column, block.number, counted)

    @property
    def text(self) -> str:
        return " | ".join(self.texts.values())

    @property
    def quote(self) -> str:
        return " | ".join(self._shown.values())


def _extend(texts: dict[int, str], column: int, number: str | None, text: str) -> None:
    text = f"{number} {text}" if number else text
    texts[column] = f"{texts[column]} {text}" if column in texts else text


def borrowed(tokens: list[Token]) -> list[Token]:
    return [Token(token.form, -1, -1, token.capital) for token in tokens]


def separator(form: str) -> Token:
    return Token(form, -1, -1)


class Table:
    def __init__(self, rows: list[Row], tokenize: Tokenize) -> None:
        self._tokenize = tokenize
        self._columns = sorted({column for row in rows for column in row.texts})
        self._titles: dict[int, str] = {}
        self.rows = rows
        while self.rows[1:] and self._is_header(self.rows[0], self.rows[1:]):
            self._titles |= self.rows[0].texts
            self.rows = self.rows[1:]
        # "No." heads a column of numbers, and negates nothing.
        self._headers = {
            c: borrowed(tokenize(title)) for c, title in self._titles.items() if title.lower() not in ("no", "no.")
        }
        self.party_columns = {
            column: side for column, tokens in self._headers.items() if len(tokens) <= 6 and (side := _side(tokens))
        }
        marks = [row.texts[column] for row in self.rows for column in self.party_columns if column in row.texts]
        self._matrix = 2 * sum(bool(_weight(mark) or _is_bystander(mark)) for mark in marks) > len(marks)

    def _is_header(self, row: Row, below: list[Row]) -> bool:
        """Word and PDF seldom mark a header row, and Markdown marks one even over a list of keys and values."""
        texts = list(row.texts.values())
        if sum(len(tokens) <= 3 and bool(_side(tokens)) for tokens in map(self._tokenize, texts)) == 2:
            return True
        plain = all(len(text.split()) <= 14 and not re.search(r"\d{2}|[$£€]|^\d", text) for text in texts)
        if self._titles:
            return plain and row.header
        if row.header:
            return plain or len(self._columns) > 2
        short = all(len(text.split()) <= 5 and not _VALUE.search(text) for text in texts)
        usual = len(texts) > 2 or all(_USUAL_HEADER.search(text) for text in texts)
        return short and usual and len(texts) > 1 and len(texts) >= len(below[0].texts) - 1

    @property
    def lists_duties_by_party(self) -> bool:
        """ "Provider does | Customer does", with the tasks themselves in the cells."""
        return len(set(self.party_columns.values())) == 2 and not self._matrix

    def tokens(self, row: Row) -> list[Token]:
        """Headers come first, except that a bare value stands right behind its own: "Respond within: 1 hour"."""
        front: list[Token] = []
        cells: list[Token] = []
        offset = 0
        pair = len(self._columns) <= 2
        for column, text in row.texts.items():
            own = [Token(t.form, t.start + offset, t.end + offset, t.capital) for t in self._sentences_apart(text)]
            offset += len(text) + len(" | ")
            if self._matrix and column in self.party_columns:
                continue
            header = self._headers.get(column, [])
            if cells:
                cells.append(separator(":" if pair else ";"))
            if header and not pair and len(own) <= _SHORT_CELL:
                cells += [*header, separator(":")]
            elif header:
                front += [*header, separator(";")]
            cells += own
        return front + cells

    def _sentences_apart(self, text: str) -> list[Token]:
        tokens = self._tokenize(text)
        stops = [match.start() for match in re.finditer(r"(?<=[a-z)]{2})\.\s+(?=[A-Z])", text)]
        return sorted([*tokens, *(Token(";", stop, stop + 1) for stop in stops)], key=lambda token: token.start)

    def owner(self, row: Row) -> Actor | None:
        """The party marked A, else R. Being consulted or informed is not ownership."""
        if self._matrix:
            weights = {side: _weight(row.texts.get(column, "")) for column, side in self.party_columns.items()}
            owners = [side for side, weight in weights.items() if weight and weight == max(weights.values())]
            others = (text for column, text in row.texts.items() if _SHARED.search(self._titles.get(column, "")))
            if len(owners) > 1 or any(map(_weight, others)) or any(text in _SHARED for text in row.texts.values()):
                return "both"
            return owners[0] if owners else "nobody"
        for wanted in (_ACCOUNTABLE, _OWNER):
            for column, title in self._titles.items():
                if wanted.search(title) and self._names_parties(column):
                    return self._named_owner(row.texts.get(column, ""))
        named = [text for text in row.texts.values() if len(text.split()) <= 3 and _side(self._tokenize(text))]
        return self._named_owner(named[0]) if len(named) == 1 and not self._titles else None

    def _names_parties(self, column: int) -> bool:
        texts = [row.texts[column] for row in self.rows if column in row.texts]
        return 2 * sum(len(text.split()) <= 8 and self._named_owner(text) != "nobody" for text in texts) > len(texts)

    def _named_owner(self, text: str) -> Actor:
        main = re.split(r"[(,;]|\bwith\b", text)[0]
        sides = {_SIDES[token.form] for token in self._tokenize(main) if token.form in _SIDES}
        if len(sides) > 1 or _SHARED.search(main):
            return "both"
        return sides.pop() if sides else "nobody"


def _side(tokens: list[Token]) -> Actor | None:
    sides = {_SIDES[token.form] for token in tokens if token.form in _SIDES}
    return sides.pop() if len(sides) == 1 else None


def _weight(mark: str) -> int:
    bare = re.sub(r"\s*\(.*\)$", "", mark)
    if _LETTERS.fullmatch(bare):
        return 2 if "A" in bare else int("R" in bare)
    return 2 if bare in _ANSWERS_FOR_IT else int(bare in _TICK or bare in _SHARED)


def _is_bystander(mark: str) -> bool:
    return bool(_LETTERS.fullmatch(re.sub(r"\s*\(.*\)$", "", mark))) or mark in _BYSTANDER
