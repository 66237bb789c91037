"""The clause tree: what each block stands under, and how a lawyer would cite it."""

import re
from dataclasses import dataclass, field, replace

from redhibit.model.document import Block, Document
from redhibit.read.structure.boxes import leading_box
from redhibit.read.structure.labels import Label, is_label, label_after_box, parse_label
from redhibit.read.structure.wording import is_execution, leads_in

_DEEPEST = 24
_DIVISIONS = ("Part", "Chapter")
_ROW_REFERENCE = re.compile(r"[A-Z]{1,4}(?:-\d{1,3}|\d{1,2})(?:\.\d{1,2})*")
_LONGEST_CITED_HEADING = 80


@dataclass
class _Node:
    index: int
    block: Block
    label: Label | None = None
    series: str | None = None
    place: int = 0
    path: str | None = None
    citation: str | None = None
    is_root: bool = False

    @property
    def is_heading(self) -> bool:
        return self.block.kind == "heading"

    @property
    def rank(self) -> int | None:
        return self.block.level if self.is_heading else None

    @property
    def is_item(self) -> bool:
        return not self.is_heading and (self.block.bullet or (self.label is not None and self.label.is_item))

    @property
    def is_prose(self) -> bool:
        return not (self.is_heading or self.label or self.block.bullet)

    def is_followed_by(self, label: Label | None) -> bool:
        return label is not None and (self.series, self.place + 1) in label.readings


@dataclass
class _Outline:
    """The clauses that are open at one point of a document, and where the next block goes among them."""

    _open: list[_Node] = field(default_factory=list)

    @property
    def is_bare_root(self) -> bool:
        return len(self._open) == 1 and self._open[0].is_root

    def add_root(self, index: int, block: Block) -> _Node:
        """An exhibit's heading or title line, which nothing inside the exhibit closes."""
        block.parent = self._open[-1].index if self._open else None
        self._open.append(_Node(index, block, is_root=True))
        return self._open[-1]

    def open_table(self) -> "_Table":
        """Under the paragraph or heading that introduces it; the last item of a list does so only with a colon."""
        holders = (n for n in reversed(self._open) if not n.is_item or leads_in(n.block) or n.block.caption_end)
        return _Table(next(holders, None), _Outline([*self._open]))

    def add(self, index: int, block: Block, label: Label | None, upcoming: Label | None) -> _Node:
        """Place the block. `upcoming` is the next label in the document, which settles what this one leaves open."""
        node = _Node(index, block, label)
        if node.rank is not None:
            self._close_ranks(node)
        if label and label.is_decimal:
            self._make_way_for_decimal(label)
        elif label:
            self._make_way_in_series(node, label, upcoming)
        elif node.is_heading:
            self._make_way_for_heading(node, upcoming)
        elif block.bullet:
            self._make_way_for_bullet(block)
        else:
            self._make_way_for_prose(block, upcoming)
        del self._open[_DEEPEST:]
        parent = self._open[-1] if self._open else None
        block.parent = parent.index if parent else None
        self._cite(node, parent)
        self._open.append(node)
        return node

    def _top(self) -> _Node | None:
        """The innermost node that may be closed."""
        return self._open[-1] if self._open and not self._open[-1].is_root else None

    def _close_ranks(self, node: _Node) -> None:
        for depth, other in enumerate(self._open):
            holds = other.label and node.label and other.label.holds(node.label)
            if other.rank is not None and other.rank >= (node.rank or 0) and not (other.is_root or holds):
                del self._open[depth:]
                return

    def _make_way_for_decimal(self, label: Label) -> None:
        held = any(node.label and _holds(node, label) for node in self._open)
        for depth, node in enumerate(self._open):
            if node.label and node.label.parts and node.label.word not in _DIVISIONS and not _holds(node, label):
                is_rival = node.label.is_decimal or not (held or (node.is_heading and node.label.word))
                if is_rival or (not held and node.label.parts[0] < label.parts[0]):
                    del self._open[depth:]
                    break
        while (top := self._top()) and not _holds(top, label):
            if top.is_heading and not (top.label and top.label.is_item):
                break
            self._open.pop()

    def _make_way_in_series(self, node: _Node, label: Label, upcoming: Label | None) -> None:
        node.series, node.place = self._reading(label, upcoming)
        peers = [depth for depth, other in enumerate(self._open) if other.series == node.series and not other.is_root]
        followed = [depth for depth in peers if self._open[depth].place + 1 == node.place]
        top = self._top()
        nests = top is not None and node.place == 1 and self._starts_sublist(node, top)
        if peers and not nests:
            alike = [depth for depth in followed or peers if _same_depth(self._open[depth], node)]
            del self._open[(alike or followed or peers)[-1] :]
        elif not label.is_item and not nests:
            self._make_way_for_clause(node, label)
        elif node.place > 1 and top and top.is_prose:
            self._open.pop()
        elif top and top.block.bullet and not nests:
            while (top := self._top()) and top.block.bullet:
                self._open.pop()

    def _reading(self, label: Label, upcoming: Label | None) -> tuple[str, int]:
        """ "(i)" is a letter after "(h)", unless "(ii)" comes next."""
        if len(label.readings) == 1:
            return label.readings[0]
        letter, numeral = label.readings
        if numeral[1] == 1 and upcoming and (numeral[0], 2) in upcoming.readings:
            return numeral
        for node in reversed(self._open):
            if node.series and node.is_followed_by(label):
                return node.series, node.place + 1
        return min(letter, numeral, key=lambda reading: reading[1])

    def _starts_sublist(self, node: _Node, top: _Node) -> bool:
        if node.is_heading:
            return node.rank is not None and top.rank is not None and node.rank > top.rank
        if node.label and node.label.word:
            return False
        if top.is_heading:
            return True
        level, outer_level = node.block.level, top.block.level
        return leads_in(top.block) or (level is not None and outer_level is not None and level > outer_level)

    def _make_way_for_clause(self, node: _Node, label: Label) -> None:
        """The first "1." or "Article I" of its series closes everything but the headings above it."""
        while top := self._top():
            if top.is_heading and top.label:
                outranked = label.word in _DIVISIONS or (label.word == "Article" and top.label.word not in _DIVISIONS)
                if not (outranked or top.label.is_decimal) or (top.rank is not None and node.rank is not None):
                    return
            elif top.is_heading and (top.rank is not None or not node.is_heading):
                return
            self._open.pop()

    def _make_way_for_heading(self, node: _Node, upcoming: Label | None) -> None:
        while top := self._top():
            is_crosshead = node.rank is not None or not top.label or not node.block.text.isupper()
            if top.rank is not None and is_crosshead and not (top.label and is_execution(node.block)):
                return
            if top.label and upcoming and (_holds(top, upcoming) and top.is_heading):
                return
            is_minor = node.rank is None and not node.block.text.isupper() and not is_execution(node.block)
            if top.is_heading and top.label and is_minor:
                return
            self._open.pop()

    def _make_way_for_bullet(self, block: Block) -> None:
        level = block.level or 0
        while (top := self._top()) and top.block.bullet and (top.block.level or 0) >= level:
            self._open.pop()

    def _make_way_for_prose(self, block: Block, upcoming: Label | None) -> None:
        if is_execution(block):
            while (top := self._top()) and (top.label or not top.is_heading):
                self._open.pop()
            return
        is_fragment = block.text[:1].islower()
        just_before = True
        while (top := self._top()) and not top.is_heading:
            unfinished = just_before and is_fragment and top.block.text[-1:].isalpha() and not _ends_item(top.block)
            if leading_box(block.text) and _offers(top.block, block):
                return
            if top.is_prose:
                if unfinished or (is_fragment and leads_in(top.block) and just_before):
                    return
                if is_fragment and leads_in(top.block) and _ends_item(block):
                    return
            elif (
                not top.is_item
                or top.is_followed_by(upcoming)
                or unfinished
                or (just_before and (leads_in(top.block) or top.block.caption_end))
            ):
                return
            self._open.pop()
            just_before = False

    def _cite(self, node: _Node, parent: _Node | None) -> None:
        label = node.label
        path, citation = (parent.path, parent.citation) if parent else (None, None)
        if label is None:
            node.path = path
            node.citation = node.block.text.rstrip(".:") if node.is_heading and not path else citation
            return
        owner = next((other for other in reversed(self._open) if other.label), None)
        in_division = owner is not None and owner.label is not None and owner.label.word in _DIVISIONS
        if label.is_item and not (node.is_heading and label.core.isupper() and not path):
            step = f"({label.core})"
            node.path = f"{path or ''}{step}"
            node.citation = f"{citation}{step}" if path else f"{citation or ''} {step}".strip()
        elif path and owner and not (label.is_decimal or label.word or in_division):
            step = f"({label.core})" if owner.label and owner.label.is_decimal else f".{label.core}"
            node.path, node.citation = f"{path}{step}", f"{citation}{step}"
        else:
            node.path = label.core
            keeps_word = label.word in ("Article", *_DIVISIONS) and not label.is_decimal
            node.citation = f"{label.word} {label.core}" if keeps_word else label.core


def _holds(node: _Node, label: Label) -> bool:
    """By number: 7 holds 7.2, and the heading "B." holds B.1."""
    if node.label is None:
        return False
    return node.label.holds(label) or (node.is_heading and label.is_decimal and node.label.core == label.parts[0])


def _same_depth(one: _Node, other: _Node) -> bool:
    levels = (one.block.level, other.block.level)
    return one.is_heading == other.is_heading and (None in levels or levels[0] == levels[1])


def _offers(lead_in: Block, option: Block) -> bool:
    """One option holds another only if that is indented further, or carries on its sentence."""
    if not leading_box(lead_in.text):
        return leads_in(lead_in)
    carries_on = option.text[leading_box(option.text) :][:1].islower() and leads_in(lead_in)
    return carries_on or (option.level or 0) > (lead_in.level or 0)


def _ends_item(block: Block) -> bool:
    return block.text.endswith((";", ",", ".", "; and", "; or", ", and", ", or"))


@dataclass
class _Table:
    under: _Node | None
    outline: _Outline
    """For clauses that are laid out inside the table."""
    row: int = -1
    row_node: _Node | None = None
    column: int = -1
    cell_node: _Node | None = None


def build_tree(document: Document) -> None:
    blocks = document.blocks
    labels = [_label(block) for block in blocks]
    upcoming: list[Label | None] = [None] * len(blocks)
    for index in reversed(range(len(blocks) - 1)):
        upcoming[index] = labels[index + 1] or upcoming[index + 1]
    names, outer = _exhibit_names(document)

    outline = _Outline()
    tables: dict[int, _Table] = {}
    exhibit = None
    for index, block in enumerate(blocks):
        if block.exhibit != exhibit:
            exhibit, outline = block.exhibit, _Outline()
        if block.kind == "footnote":
            block.clause = f"footnote {block.number}" if block.number else "footnote"
        if block.kind in ("contents", "label", "footnote"):
            continue
        node: _Node | None
        if exhibit is not None and document.exhibits[exhibit].start == index and block.kind == "heading":
            node = outline.add_root(index, block)
            block.parent = outer[exhibit] if outer[exhibit] != index else None
        elif block.cell:
            if block.cell.table not in tables:
                tables[block.cell.table] = outline.open_table()
            node = _place_cell(tables[block.cell.table], index, block, labels[index], upcoming[index])
        elif exhibit is not None and outline.is_bare_root and block.text == document.exhibits[exhibit].title:
            node = outline.add_root(index, block)
        else:
            node = outline.add(index, block, labels[index], upcoming[index])
        block.path = node.path if node else None
        cited = node.citation[:_LONGEST_CITED_HEADING] if node and node.citation else None
        block.clause = ", ".join(filter(None, (names[exhibit] if exhibit is not None else None, cited))) or None


def _label(block: Block) -> Label | None:
    if block.kind not in ("paragraph", "heading"):
        return None
    if block.number:
        return parse_label(block.number) if any(map(str.isalnum, block.number)) else None
    if boxed := label_after_box(block.text)[0]:
        return parse_label(boxed)
    return parse_label(block.text) if block.kind == "heading" and is_label(block.text) else None


def _exhibit_names(document: Document) -> tuple[list[str], list[int | None]]:
    """Each exhibit's citation ("Schedule 2, Annex 1"), and the start of the exhibit that holds it."""
    names: list[str] = []
    outer: list[int | None] = []
    holders: list[int] = []
    for number, exhibit in enumerate(document.exhibits):
        while holders and document.exhibits[holders[-1]].end <= exhibit.start:
            holders.pop()
        outer.append(document.exhibits[holders[-1]].start if holders else None)
        names.append(f"{names[holders[-1]]}, {exhibit.name}" if holders else exhibit.name)
        holders.append(number)
    return names, outer


def _place_cell(table: _Table, index: int, block: Block, label: Label | None, upcoming: Label | None) -> _Node | None:
    """Cells stand under the table's introduction, and are cited by their row's label if it has one."""
    assert block.cell is not None
    starts_row = block.cell.row != table.row
    if starts_row:
        table.row, table.row_node, table.column = block.cell.row, None, -1
    if block.cell.column != table.column:
        table.column, table.cell_node = block.cell.column, None
    block.parent = table.under.index if table.under else None

    if starts_row and block.cell.column == 0 and not label and not block.cell.header:
        if _ROW_REFERENCE.fullmatch(block.text):
            table.row_node = _Node(index, block, path=block.text, citation=block.text)
        elif is_label(block.text) and not re.match(r"(?:0|9\d|100)\.\d", block.text):
            table.row_node = table.outline.add(index, replace(block), parse_label(block.text), upcoming)
    elif label:
        lead_in = table.cell_node
        node = table.outline.add(index, replace(block), label, upcoming)
        if starts_row:
            table.row_node = node
        elif lead_in and label.is_item:
            block.parent = lead_in.index
        if not label.is_item:
            table.cell_node = node
        return node
    elif block.bullet and table.cell_node:
        block.parent = table.cell_node.index
        return table.cell_node
    holder = table.row_node or table.under
    table.cell_node = replace(holder, index=index) if holder else _Node(index, block)
    return holder
