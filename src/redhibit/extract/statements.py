"""Cuts a document into statements: sentences, list items with their lead-ins, and table rows."""

import re
from collections import defaultdict

from redhibit.extract.tables import Row, Table, Tokenize, borrowed, separator
from redhibit.extract.wording import Wording
from redhibit.extract.words import DRAFTING_NOTE
from redhibit.model.document import Document
from redhibit.model.statement import Actor, Statement, Token
from redhibit.read.structure.wording import has_verb
from redhibit.vocabulary import Words

_LONGEST_ROW = 90
"""Words. A longer row is running text laid out in a table."""
_LONGEST_LEAD = 200
_OPEN_ENDED = re.compile(r"""(?:[:—–-]|[^.;!?"”)])\s*$""")
_INTRODUCES = Words(r"(?i)\b<introduces-list>\b")
_MARGIN_BREAK = re.compile(r"[\n\t|•·]")
_QUALIFIES = Words(r"(?i)\b<qualifies>\b")


def split_statements(document: Document, wordings: list[Wording], tokenize: Tokenize) -> list[Statement]:
    return _Splitter(document, wordings, tokenize).split()


def margin_statements(document: Document, tokenize: Tokenize) -> list[Statement]:
    """The sentences of the headers and footers. A name, an address or "Confidential" says nothing."""
    margins = document.margins if document.blocks else []
    parts = (part.strip() for margin in margins for part in _MARGIN_BREAK.split(margin))
    sentences = dict.fromkeys(part[start:end] for part in parts for start, end in sentence_spans(part))
    return [
        Statement(document, 0, text, text, None, tokenize(text), in_margin=True)
        for text in sentences
        if has_verb(text) or _QUALIFIES.search(text)
    ]


class _Splitter:
    def __init__(self, document: Document, wordings: list[Wording], tokenize: Tokenize) -> None:
        self._document = document
        self._wordings = wordings
        self._tokenize = tokenize
        self._statements: list[Statement] = []
        self._by_block: dict[int, list[Statement]] = defaultdict(list)

    def split(self) -> list[Statement]:
        rows: dict[int, dict[int, Row]] = defaultdict(lambda: defaultdict(Row))
        for index, block in enumerate(self._document.blocks):
            if block.cell and block.kind != "contents":
                row = rows[block.cell.table][block.cell.row]
                row.add(index, block, block.cell.column, self._wordings[index].text())
                row.header |= block.cell.header
        for index, block in enumerate(self._document.blocks):
            if block.cell and block.cell.table in rows:
                first, *others = rows.pop(block.cell.table).values()
                # An emptied row stays, or the headers above it would be taken for a row.
                counted = [row for row in (first, *others) if row.texts] + [row for row in others if not row.texts][:1]
                self._add_table(Table(counted, self._tokenize), index)
            elif not block.cell:
                self._add_paragraph(index)
        for statement in self._statements:
            if statement.lead:
                statement.lead.items.append(statement)
        return sorted(self._statements, key=lambda statement: statement.block)

    def _add(self, index: int, text: str, quote: str, offset: int, tokens: list[Token]) -> Statement:
        block = self._document.blocks[index]
        statement = Statement(self._document, index, text, quote, block.page_at(offset), tokens)
        statement.previous = next(reversed(self._by_block[index]), None)
        self._statements.append(statement)
        self._by_block[index].append(statement)
        return statement

    def _add_paragraph(self, index: int, key: list[Token] | None = None, owner: Actor | None = None) -> None:
        block, wording = self._document.blocks[index], self._wordings[index]
        if block.kind not in ("paragraph", "footnote") or not wording.text() or DRAFTING_NOTE.fullmatch(block.text):
            return
        lead, context = self._lead_in(index, wording.text())
        # In "Billing: monthly in arrears" the label is the subject, not a heading.
        labelled = block.text[: block.caption_end].rstrip().endswith(":")
        spaced = wording.spaced
        for place, (start, end) in enumerate(sentence_spans(spaced, 0 if labelled else block.caption_end)):
            start = end - len(spaced[start:end].lstrip())
            text = wording.text(start, end)
            if tokens := self._tokenize(text):
                opening = [] if place else context or key or []
                statement = self._add(index, text, block.text[start:end], start, opening + tokens)
                statement.undecided = wording.is_undecided(start, end) or bool(lead and lead.undecided)
                statement.lead, statement.assigned = lead, owner

    def _lead_in(self, index: int, text: str) -> tuple[Statement | None, list[Token]]:
        block = self._document.blocks[index]
        last = self._statements[-1] if self._statements else None
        if last and last.lead and not last.row and not (block.number or block.bullet) and block.text[:1].islower():
            # The tail of "If (a) ... or (b) ..., then ..." depends on every item.
            items = [item for item in self._statements[-20:] if item.lead is last.lead]
            own = [token for item in items for token in item.tokens if token.start >= 0]
            return last.lead, borrowed([*last.lead.tokens, *own][-_LONGEST_LEAD:]) + [separator(",")]  # noqa: RUF005
        above = self._by_block.get(block.parent, []) if block.parent is not None else []
        defines = text[0] in '"“' and "mean" in text[:80]
        if defines or not above or above[-1].row or not _OPEN_ENDED.search(above[-1].text):
            return None, []
        tokens = borrowed(above[-1].tokens[-_LONGEST_LEAD:])
        # Without the colon, "shall:" and "(a) replace" read as the one sentence that they are.
        forms = [token.form for token in tokens]
        complete = _INTRODUCES.search(above[-1].text) or "which" in forms or "that" in forms[-6:]
        runs_on = (text[0].islower() or self._document.in_capitals or len(tokens) < 6) and not complete
        tokens = tokens[:-1] if tokens[-1].form == ":" else tokens
        return above[-1], tokens if runs_on and tokens else [*tokens, separator(":")]

    def _add_table(self, table: Table, first: int) -> None:
        parent = self._document.blocks[first].parent
        above = self._by_block.get(first - 1) or (self._by_block.get(parent, []) if parent is not None else [])
        introductions = [s for s in above if not s.row and (s.text.endswith(":") or _INTRODUCES.search(s.text))]
        lead = introductions[-1] if introductions else None
        context = [*borrowed(lead.tokens[-_LONGEST_LEAD:]), separator(";")] if lead else []
        for row in (row for row in table.rows if row.texts):
            if table.lists_duties_by_party:
                self._add_cells(row, table.party_columns)
            elif self._is_running_text(row):
                self._add_cells(row, {}, table.owner(row))
            elif tokens := table.tokens(row):
                statement = self._add(row.first, row.text, row.quote, 0, context + tokens)
                statement.undecided = any(self._wordings[i].undecided for cell in row.cells.values() for i in cell)
                statement.row, statement.lead, statement.assigned = True, lead, table.owner(row)

    def _is_running_text(self, row: Row) -> bool:
        blocks = [self._document.blocks[index] for cell in row.cells.values() for index in cell]
        return len(row.text.split()) > _LONGEST_ROW or any(block.kind == "heading" for block in blocks[1:])

    def _add_cells(self, row: Row, owners: dict[int, Actor], row_owner: Actor | None = None) -> None:
        column, text = next(iter(row.texts.items()))
        keyed = len(row.texts) > 1 and len(text.split()) <= 15 and column not in owners
        key = [*borrowed(self._tokenize(text)), separator(":")] if keyed else None
        for column, indexes in list(row.cells.items())[keyed:]:
            for index in indexes:
                self._add_paragraph(index, key, owners.get(column, row_owner))


_BOUNDARY = re.compile(r"""[.!?]["”’)\]]*\s+(?=["“‘(\[]?[A-Z0-9])""")
_ABBREVIATED = Words(r"(?i)(?:\b<sentence-abbreviation>|^\W*\w{1,2})\.$")
_USUAL_OPENING = re.compile(r"(?:The|This|It|If|Each|We|You|A|An|In|No|Any|All|Where|For|On)\b")


def sentence_spans(text: str, start: int = 0) -> list[tuple[int, int]]:
    spans = []
    for match in _BOUNDARY.finditer(text, start):
        before = text[max(start, match.start() - 12) : match.start() + 1]
        if _ABBREVIATED.search(before) and not _USUAL_OPENING.match(text, match.end()):
            continue
        spans.append((start, match.start() + len(match[0].rstrip())))
        start = match.end()
    if text[start:].strip():
        spans.append((start, len(text.rstrip())))
    return spans
