"""Moves edits off text that no run holds, such as an equation or an embedded table, where no change can be tracked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from redhibit._model.document import TICKED, UNTICKED, Block
from redhibit._model.markup import AddParagraph, Ask, Edit, Phrase, Piece, Replace, Stretch

_LABEL = re.compile(rf"[{TICKED}{UNTICKED}]?\s*|\(?[\w.]{{1,12}}[.)]")
"""A bullet's box, or the number of a field. It may stay when the words around it change."""


def placed(edit: Edit, blocks: Sequence[Block]) -> Edit:
    """The edit itself if it can be made where it stands. Otherwise the same ask, in words, as near as can be."""
    place, block = edit.place, blocks[edit.place.block]
    host = _nearest_with_runs(blocks, place.block)
    beside = Stretch(place.document, host, 0, len(blocks[host].text))
    if isinstance(edit, AddParagraph):
        if _has_runs(blocks[edit.like]):
            return replace(edit, place=beside)
        return replace(edit, place=beside, like=host, inset=bool(edit.number))
    held = [span for span in block.spans if span.run]
    has_runs = any(max(span.start, place.start) < min(span.end, place.end) for span in held)
    if isinstance(edit, Ask):
        return edit if has_runs else Ask(beside)
    if isinstance(edit, Replace) and held and place.start == place.end:
        return replace(edit, place=replace(place, start=0, end=0)) if place.start <= held[0].start else edit
    touched = (span for span in block.spans if max(span.start, place.start) < min(span.end, place.end))
    if has_runs and all(span.run or _LABEL.fullmatch(block.text[span.start : span.end]) for span in touched):
        return edit
    words = edit.words if isinstance(edit, Replace) else ()
    return AddParagraph(beside, host, _amendment(block, place, words))


def _amendment(block: Block, place: Stretch, words: Phrase) -> Phrase:
    opening = f"In “{block.number} {block.text}”" if block.number else f"In “{block.text}”"
    old = place.text.strip()
    if not old:
        before = " ".join(block.text[: place.start].split()[-5:])
        where = f"after “{before}”" if before else "at the start"
        return (Piece(f"{opening}, “"), *words, Piece(f"” is added {where}."))
    subject = f"The wording “{old}”" if old == block.text else f"{opening}, “{old}”"
    return (Piece(f"{subject} is replaced by “"), *words, Piece("”.")) if words else (Piece(f"{subject} is deleted."),)


def _nearest_with_runs(blocks: Sequence[Block], index: int) -> int:
    candidates = (*range(index, -1, -1), *range(index + 1, len(blocks)))
    usable = (each for each in candidates if each == index or blocks[each].kind != "footnote")
    return next((each for each in usable if _has_runs(blocks[each])), index)


def _has_runs(block: Block) -> bool:
    return any(span.run for span in block.spans)
