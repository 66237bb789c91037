"""The few words that cure a flag, and the proof that they do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from redhibit.analysis import Analysis
from redhibit.checking.hits import Cause
from redhibit.library.wording import SmallEdit
from redhibit.model.document import Block, Document
from redhibit.model.markup import Piece, Replace, Stretch, plain
from redhibit.model.statement import Statement
from redhibit.redlining.drafting import Drafting, stretches_of


def small_edits(drafting: Drafting, id: str, cause: Cause) -> list[Replace]:
    statement = cause.statement
    found: list[Replace] = []
    for rule in drafting.library.wording[id].edits:
        if rule.unless and rule.unless.matches(statement.text):
            continue
        edits = [edit for place in stretches_of(statement) if (edit := _edit(drafting, rule, place, cause.offset))]
        found += [edit for edit in edits[:1] if not any(edit.place.overlaps(other.place) for other in found)]
    return found


def _edit(drafting: Drafting, rule: SmallEdit, place: Stretch, offset: int) -> Replace | None:
    """Of several matches, the last that stands before the offending words is the one that governs them."""
    matches = rule.find.matches(place.text)
    if not matches:
        return None
    _, start, end = next((match for match in reversed(matches) if match[0] <= offset), matches[0])
    words = plain(drafting.voice(place.document).say((Piece(rule.put),), opens_sentence=False))
    if place.text[start:end].isupper() or place.text[max(start - 8, 0) : start].isupper():
        words = words.upper()
    struck = Stretch(place.document, place.block, place.start + start, place.start + end)
    return Replace(struck if words else with_its_space(struck), (Piece(words),) if words else ())


def with_its_space(place: Stretch) -> Stretch:
    """Striking a sentence must not leave two spaces."""
    before = place.document.blocks[place.block].text[: place.start]
    return place if place.text[:1].isspace() else replace(place, start=len(before.rstrip()))


def still_raising(
    edits: Mapping[str, Mapping[Statement, Sequence[Replace]]], analysis: Analysis
) -> dict[str, set[tuple[str, int, str]]]:
    """For each flag, the file, block and text of each statement that raises it once the edits are made."""
    made = [edit for by_statement in edits.values() for each in by_statement.values() for edit in each]
    if not made:
        return {}
    edited = [statement for by_statement in edits.values() for statement in by_statement]
    excerpts = [_edited(_excerpt(document, edited), document, made) for document in analysis.deal.documents]
    edited_text = analysis.of_other_text(excerpts)
    causes = {id: edited_text.verdict(id).causes for id in edits if edits[id]}
    return {id: {(s.document.name, s.block, s.text) for s, _ in found} for id, found in causes.items()}


def _excerpt(document: Document, edited: Sequence[Statement]) -> list[Block]:
    """Only what the edited sentences depend on is read again. The rest keeps its place, as a contents page would."""
    around = [*edited, *(target for statement in edited for link in statement.links for target in link.targets)]
    around += [other for statement in around for other in (statement.lead, *statement.items) if other]
    kept = {statement.block for statement in around if statement.document is document}
    tables = {cell.table for index in kept if (cell := document.blocks[index].cell)}
    return [
        block
        if index in kept or (block.cell.table in tables if block.cell else block.kind != "paragraph")
        else replace(block, kind="contents")
        for index, block in enumerate(document.blocks)
    ]


def _edited(blocks: list[Block], document: Document, edits: Iterable[Replace]) -> Document:
    for edit in sorted(edits, key=lambda edit: -edit.place.start):
        if edit.place.document is document:
            block = blocks[edit.place.block]
            text = block.text[: edit.place.start] + plain(edit.words) + block.text[edit.place.end :]
            blocks[edit.place.block] = replace(block, text=text) if text.strip() else replace(block, kind="label")
    return replace(document, blocks=blocks)
