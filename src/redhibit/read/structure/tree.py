"""The clause tree: what each block stands under, and how a lawyer would cite it."""

import re
from dataclasses import dataclass, replace

from redhibit.model.document import Block, Document
from redhibit.read.structure.labels import Label, is_label, parse_label
from redhibit.read.structure.outline import Node, Outline
from redhibit.read.structure.splitting import label_after_box

_ROW_REFERENCE = re.compile(r"[A-Z]{1,4}(?:-\d{1,3}|\d{1,2})(?:\.\d{1,2})*")
_LONGEST_CITED_HEADING = 80


@dataclass
class _Table:
    under: Node | None
    outline: Outline
    """For clauses that are laid out inside the table."""
    row: int = -1
    row_node: Node | None = None
    column: int = -1
    cell_node: Node | None = None


def build_tree(document: Document) -> None:
    blocks = document.blocks
    labels = [_label(block) for block in blocks]
    upcoming: list[Label | None] = [None] * len(blocks)
    for index in reversed(range(len(blocks) - 1)):
        upcoming[index] = labels[index + 1] or upcoming[index + 1]
    names, outer = _exhibit_names(document)

    outline = Outline()
    tables: dict[int, _Table] = {}
    exhibit = None
    for index, block in enumerate(blocks):
        if block.exhibit != exhibit:
            exhibit, outline = block.exhibit, Outline()
        if block.kind == "footnote":
            block.clause = f"footnote {block.number}" if block.number else "footnote"
        if block.kind in ("contents", "label", "footnote"):
            continue
        node: Node | None
        if exhibit is not None and document.exhibits[exhibit].start == index and block.kind == "heading":
            node = outline.add_root(index, block)
            holder = outer[exhibit]
            block.parent = document.exhibits[holder].start if holder is not None else None
            block.parent = block.parent if block.parent != index else None
        elif block.cell:
            if block.cell.table not in tables:
                tables[block.cell.table] = _Table(outline.table_holder(), outline.copy())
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
    """Each exhibit's citation ("Schedule 2, Annex 1"), and the exhibit that holds it."""
    names: list[str] = []
    outer: list[int | None] = []
    holders: list[int] = []
    for number, exhibit in enumerate(document.exhibits):
        while holders and document.exhibits[holders[-1]].end <= exhibit.start:
            holders.pop()
        outer.append(holders[-1] if holders else None)
        names.append(f"{names[holders[-1]]}, {exhibit.name}" if holders else exhibit.name)
        holders.append(number)
    return names, outer


def _place_cell(table: _Table, index: int, block: Block, label: Label | None, upcoming: Label | None) -> Node | None:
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
            table.row_node = Node(index, block, path=block.text, citation=block.text)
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
    table.cell_node = replace(holder, index=index) if holder else Node(index, block)
    return holder
