"""What the tick boxes of a document leave standing: in its paragraphs, in its tables, and under its headings."""

import re
from collections import defaultdict
from itertools import groupby, takewhile

from redhibit.extract.wording import NO, Wording, read_choices
from redhibit.model.document import TICKED, Block, Document
from redhibit.read.structure.boxes import BOX, SQUARES, TICKS, Box, boxes_in, has_typed_tick, leading_box
from redhibit.read.structure.labels import is_label, label_after_box, parse_label
from redhibit.read.structure.wording import has_verb, is_title, leads_in
from redhibit.vocabulary import Words

_ASKS_TO_CHOOSE = Words(r"(?i)\b<asks-to-choose>\b")
_BOX_COLUMN = Words(r"(?i)\W*|<answer-yes>\W*|<box-header>.{0,20}")
_NAMED_OPTION = Words(r"(?i)\W*<option>\b")
_SWITCH = Words(r"(?i)this (?:<exhibit>|section|part) (?:applies|is included)\W*$")
_REACH = 40
"""Blocks that an option can head without the clause tree saying so."""

_Row = dict[int, list[int]]
"""Block indexes by column."""


def drop_unticked(document: Document, wordings: list[Wording]) -> list[str]:
    """Takes what was not chosen out of `wordings`, and the boxes too. Gives a warning if it cannot tell."""
    is_a_form = any(BOX.search(block.text) or block.text in ("x", "X") for block in document.blocks)
    return _Form(document, wordings).read() if is_a_form else []


class _Form:
    def __init__(self, document: Document, wordings: list[Wording]) -> None:
        self._name, self._blocks, self._wordings = document.name, document.blocks, wordings
        self._texts = [wording.spaced for wording in wordings]
        self._boxes: list[list[Box]] = []
        for boxed, run in groupby(self._texts, lambda text: bool(BOX.search(text))):
            texts = list(run)
            leads = {bool(BOX.match(text)) for text in texts if boxed and has_typed_tick(text)}
            self._boxes += (boxes_in(t, among_ticks=bool(BOX.match(t)) in leads) if boxed else [] for t in texts)
        self._answers: dict[int, bool] = {}
        self._gone: set[int] = set()

    def read(self) -> list[str]:
        squares = self._bullets_or_boxes()
        for index in squares:
            self._wordings[index].drop([self._boxes[index].pop()[:2]])
            self._wordings[index].doubt()
        tables: dict[int, dict[int, _Row]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for index, block in enumerate(self._blocks):
            if self._boxes[index] and not (block.cell and self._is_only_a_box(index)):
                self._read_paragraph(index)
            if block.cell:
                tables[block.cell.table][block.cell.row][block.cell.column].append(index)
        self._apply_answers()
        for rows in tables.values():
            self._read_table(list(rows.values()))
        for index in sorted(self._gone):
            self._drop_what_it_heads(index)
        self._pass_down()
        if not squares:
            return []
        return [
            f"{self._name}: the squares before “{self._texts[squares[0]][1:60].strip()}” and the like may be bullets "
            "or unticked boxes, so those lines can raise a flag but meet no requirement in full"
        ]

    def _bullets_or_boxes(self) -> list[int]:
        """Hollow squares that open a line, where nothing is ticked and nothing asks for a choice."""
        marks = (self._texts[i][box.start] for i, boxes in enumerate(self._boxes) for box in boxes if box.ticked)
        if any(mark not in TICKS for mark in marks):
            return []
        found: list[int] = []
        for _, group in groupby(range(len(self._texts)), lambda i: bool(self._boxes[i] or self._blocks[i].cell)):
            run = [index for index in group if self._boxes[index]]
            if not run or not all(self._texts[i][0] in SQUARES and len(self._boxes[i]) == 1 for i in run):
                continue
            near = [*self._texts[max(0, run[0] - 2) : run[0]], *(self._texts[index][:16] for index in run)]
            if not any(map(_ASKS_TO_CHOOSE.search, near)) and not any(map(self._is_only_a_box, run)):
                found += run
        return found

    def _is_only_a_box(self, index: int) -> bool:
        return bool(BOX.fullmatch(self._texts[index].strip()))

    def _drop(self, indexes: list[int]) -> None:
        self._gone.update(indexes)
        for index in indexes:
            self._wordings[index].clear()

    def _read_paragraph(self, index: int) -> None:
        wording, boxes, block = self._wordings[index], self._boxes[index], self._blocks[index]
        choices = read_choices(self._texts[index], boxes)
        wording.drop([*choices.dropped, *(box[:2] for box in boxes), (0, label_after_box(block.text)[1])])
        wording.undecided += choices.undecided
        if choices.answer is not None:
            self._answers[index] = choices.answer
        elif choices.dropped and not wording.text(block.caption_end):
            self._drop([index])

    def _apply_answers(self) -> None:
        """Outside a table, "☐ Yes" and "☒ No" on lines of their own answer the paragraph above."""
        answers = [index for index in self._answers if not self._blocks[index].cell]
        for _, group in groupby(enumerate(answers), lambda pair: pair[1] - pair[0]):
            run = [index for _, index in group]
            if run[0] and not all(self._answers[index] for index in run):
                self._drop([run[0] - 1])

    def _read_table(self, rows: list[_Row]) -> None:
        titles = {column: self._texts[cell[0]].strip() for column, cell in rows[0].items()}
        marks = [self._marks(row, rows, titles) for row in rows]
        marked = {column for each in marks for column in each}
        # Under "Selected", a row with no mark at all is as unticked as an empty box.
        only_ticks = len(marked) == 1 and not marks[0] and all(all(each.values()) for each in marks)
        if only_ticks and (column := min(marked)) in titles and titles[column] in _BOX_COLUMN:
            for row, own in zip(rows[1:], marks[1:], strict=True):
                if column not in row:
                    own[column] = False
        boxed = [{column for column, cell in row.items() if self._boxes[cell[0]]} for row in rows]
        heads_columns = len(boxed[0]) > 1 and not marks[0] and len(rows) > 1 and not boxed[0] & boxed[1]
        for column in boxed[0] if heads_columns else ():
            if rows[0][column][0] in self._gone:
                self._drop([index for row in rows for index in row.pop(column, ())])
        for row, own in list(zip(rows, marks, strict=True))[heads_columns:]:
            if not self._row_stands(row, own, titles):
                self._drop([index for cell in row.values() for index in cell])

    def _marks(self, row: _Row, rows: list[_Row], titles: dict[int, str]) -> dict[int, bool]:
        """The cells that hold a box and nothing else. A lone "[ ]" under "Price" is a blank."""
        marks = {}
        for column, (index, *more) in row.items():
            text, title = self._texts[index].strip(), titles.get(column, "")
            if text in ("x", "X") and title and title in _BOX_COLUMN:
                marks[column] = True
            elif not more and self._is_only_a_box(index) and (boxes := boxes_in(text, among_ticks=True)):
                is_titled_so = title in _BOX_COLUMN or title in NO
                is_for_boxes = column == 0 or (is_titled_so if title else len(row) > 2)
                others = (self._texts[other[column][0]] for other in rows if column in other)
                if self._boxes[index] or is_for_boxes or any(map(has_typed_tick, others)):
                    marks[column] = boxes[0].ticked
        return marks

    def _row_stands(self, row: _Row, marks: dict[int, bool], titles: dict[int, str]) -> bool:
        indexes = [index for cell in row.values() for index in cell]
        refused = any(ticked and titles.get(column, "") in NO for column, ticked in marks.items())
        if refused or not all(self._answers.get(index, True) for index in indexes):
            return False
        if marks:
            return self._read_marks(row, marks, titles)
        left = [cell for cell in row.values() if not self._gone.issuperset(cell)]
        if len(left) == len(row) or any(box.ticked for index in indexes for box in self._boxes[index]):
            return True
        names = [cell for cell in row.values() if not is_label(self._texts[cell[0]].rstrip(".") + ".")]
        return names[0] in left and sum(cell in left for cell in names) > 1

    def _read_marks(self, row: _Row, marks: dict[int, bool], titles: dict[int, str]) -> bool:
        step = -1 if max(row) in marks else 1
        alternate = len(marks) > 1 and all(column + step in row and column + step not in marks for column in marks)
        for column, ticked in marks.items():
            if alternate and not ticked:
                self._drop(row[column + step])
            for index in row.get(column, ()):
                wording, title = self._wordings[index], titles.get(column, "")
                # Under a party or a plan, the tick is the cell's value.
                if ticked and column and not (alternate or title in _BOX_COLUMN):
                    wording.masked = TICKED
                else:
                    wording.clear()
            if alternate and ticked and self._texts[row[column + step][0]] in NO:
                return False
        return any(marks.values())

    def _drop_what_it_heads(self, index: int) -> None:
        """The list, table or paragraphs that follow an unticked option, up to the next option."""
        block = self._blocks[index]
        if not self._boxes[index] or block.kind == "heading":
            return
        words = BOX.sub("", self._texts[index]).strip()
        if _SWITCH.match(words) and block.parent is not None:
            self._gone.add(block.parent)
        is_named = bool(_NAMED_OPTION.match(words))
        name = re.split(r"[.:] | [–—-] ", words)[0]
        heads = is_named or leads_in(block) or (not has_verb(name) and (is_title(name) or len(name.split()) < 4))
        # The last of several options on consecutive lines is followed by other matter.
        in_a_list = any(self._boxes[index - 1 : index]) and not (is_named or leads_in(block))
        under, closed = self._up_to_next_option(index, with_clauses=is_named)
        for place in under:
            other = self._blocks[place]
            listed = (other.number or other.bullet or other.cell) and self._gone.issuperset(range(index, place))
            if heads and (listed or (not in_a_list and (closed or place == index + 1))):
                self._drop([place])
            elif not in_a_list and (closed or not has_verb(name)) and other.parent not in self._gone:
                self._wordings[place].doubt()
        if leads_in(block) and has_verb(words):
            # "☐ Provider shall:" over boxes that are not indented.
            for place in takewhile(lambda i: self._boxes[i], range(index + 1, len(self._blocks))):
                if leads_in(self._blocks[place]) or has_verb(self._texts[place]):
                    break
                self._wordings[place].doubt()

    def _up_to_next_option(self, index: int, *, with_clauses: bool) -> tuple[list[int], bool]:
        """The blocks that follow, and whether it is another option of the same choice that ends them."""
        block = self._blocks[index]
        under: list[int] = []
        for place in range(index + 1, min(index + _REACH, len(self._blocks))):
            other = self._blocks[place]
            is_next_part = other.kind == "heading" and not (with_clauses and other.number)
            if is_next_part or (block.cell and other.cell != block.cell):
                break
            is_clause = bool(other.number and parse_label(other.number).parts)
            is_peer = bool(other.number and block.number and _series(other.number) == _series(block.number))
            is_peer |= other.bullet and block.bullet and (other.level or 0) <= (block.level or 0)
            if self._boxes[place] and other.cell == block.cell:
                asks_anew = leads_in(self._blocks[place - 1]) or not leading_box(other.text)
                return under, not asks_anew and (with_clauses or is_peer or not is_clause)
            if is_peer or (is_clause and not with_clauses):
                break
            under.append(place)
        return under, False

    def _pass_down(self) -> None:
        offered: dict[int, list[int]] = defaultdict(list)
        outvoted: set[int] = set()
        for index, block in enumerate(self._blocks):
            if block.parent is None:
                continue
            above = self._blocks[block.parent]
            if leading_box(block.text):
                offered[block.parent].append(index)
                if self._boxes[block.parent] and _is_alternative_to(above, block):
                    outvoted.add(block.parent)
            is_list = block.number or block.bullet or not (above.bullet or block.cell)
            heads = above.kind == "heading" or leads_in(above) or is_list
            if block.parent in self._gone and block.parent not in outvoted and heads:
                self._drop([index])
        for parent, options in offered.items():
            if leads_in(self._blocks[parent]) and self._gone.issuperset(options):
                end = len(self._texts[parent])
                self._wordings[parent].undecided.append((end - 1, end))


def _is_alternative_to(first: Block, option: Block) -> bool:
    """In "4.1 ☐ Air" over "☒ Liquid", the second option only seems to stand under the first."""
    is_styled = first.kind == "heading" and first.level is not None
    is_own_item = option.number or option.bullet or label_after_box(option.text)[0]
    return bool(first.number) and not (is_styled or leads_in(first) or is_own_item)


def _series(number: str) -> str | None:
    return next((series for series, _ in parse_label(number).readings), None)
