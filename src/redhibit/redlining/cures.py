"""The least that cures a red flag: a few words, else our sentence for theirs, else a sentence that overrides theirs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from redhibit.library.wording import Expression
from redhibit.model.markup import Edit, Phrase, Piece, Replace, Stretch, StrikeParagraph
from redhibit.model.statement import Statement
from redhibit.redlining.drafting import Drafting, stretches_of, whole
from redhibit.redlining.small_edits import with_its_space

_LONGEST_REPLACED = 60
"""Words. A longer sentence is likely to do other work as well."""
_DEFINES = re.compile(r"""\([^()]*["“][A-Z][^"”]*["”][^()]*\)|^["“][^"”]+["”] (?:shall )?means?""")
_FACTS = {"DATE", "MONEY", "STREET_ADDRESS"}


@dataclass(slots=True)
class Cure:
    edits: dict[Statement, list[Edit]] = field(default_factory=dict)
    clause: bool = False
    """No sentence could take our words, so they need a clause of their own."""

    def make(self, drafting: Drafting, statement: Statement, edits: Sequence[Edit]) -> None:
        self.edits.setdefault(statement, []).extend(edits)
        for edit in edits:
            drafting.take(edit.place)


def cure_flag(
    drafting: Drafting,
    id: str,
    causes: Sequence[Statement],
    small: Mapping[Statement, Sequence[Replace]],
    still_raising: set[tuple[str, int, str]],
) -> Cure:
    cure = Cure()
    adds = drafting.library.wording[id].cure == "add"
    uncured = []
    for statement in causes:
        edits = small.get(statement, ())
        others = {(s.document.name, s.block, s.text) for s in causes if s not in small}
        remains = any(left[:2] == (statement.document.name, statement.block) for left in still_raising - others)
        usable = bool(edits) and all(drafting.is_free(edit.place) for edit in edits)
        # Kept even if it is no cure alone, because the mended sentence may hold a duty that we want.
        if usable:
            cure.make(drafting, statement, edits)
        if not usable or remains or (adds and still_raising):
            uncured.append(statement)
    if uncured and adds:
        add_sentence(drafting, cure, uncured, drafting.position(id, uncured[0].document))
    elif uncured or not causes:
        _replace_or_override(drafting, id, cure, uncured)
    if pattern := drafting.library.wording[id].strike_with:
        _strike_followers(drafting, cure, pattern)
    return cure


def _strike_followers(drafting: Drafting, cure: Cure, pattern: Expression) -> None:
    edited = {(statement.document.name, statement.block): statement for statement in reversed(cure.edits)}
    for statement in drafting.deal.statements:
        first = edited.get((statement.document.name, statement.block))
        if first and not first.row and statement.previous and pattern.matches(statement.text):
            follows = next(stretches_of(statement)).start > next(stretches_of(first)).start
            if follows and is_replaceable(statement) and is_untouched(drafting, statement):
                cure.make(drafting, statement, replacement(statement, ()))


def _replace_or_override(drafting: Drafting, id: str, cure: Cure, uncured: list[Statement]) -> None:
    replaced = [s for s in uncured if s not in cure.edits and is_replaceable(s) and is_untouched(drafting, s)]
    replaced = [statement for statement in replaced if statement.lead not in replaced]
    overriding = any(statement not in replaced and statement.lead not in replaced for statement in uncured)
    if not replaced:
        words = drafting.position(id, uncured[0].document, overriding=True) if uncured else ()
        add_sentence(drafting, cure, uncured, words)
    for statement in replaced:
        place = next(stretches_of(statement))
        block = statement.document.blocks[statement.block]
        rest = block.text[block.caption_end : place.start] + block.text[place.end :]
        # Our words are said once, and again only where a clause would be left empty.
        repeats = statement is not replaced[0] and bool(rest.strip())
        words = () if repeats else drafting.position(id, statement.document, overriding=overriding)
        cure.make(drafting, statement, replacement(statement, words))


def replacement(statement: Statement, words: Phrase) -> list[Edit]:
    """A lead-in goes with its list."""
    place = next(stretches_of(statement))
    items = [StrikeParagraph(whole(statement.document, index)) for index in dict.fromkeys(_item_blocks(statement))]
    return [Replace(place if words else with_its_space(place), words), *items]


def add_sentence(drafting: Drafting, cure: Cure, after: Sequence[Statement], words: Phrase) -> None:
    """At the end of the first of their paragraphs that ends as a sentence does."""
    for statement in after:
        block = statement.document.blocks[statement.block]
        end = replace(whole(statement.document, statement.block), start=len(block.text))
        closed = block.text.rstrip('"”)').endswith(".") and block.kind == "paragraph"
        emptied = any(isinstance(edit, StrikeParagraph) for edit in cure.edits.get(statement, ()))
        if (
            closed
            and not (statement.row or statement.in_margin or _is_fragment(statement) or emptied)
            and statement.document is after[0].document
        ):
            cure.make(drafting, statement, [Replace(end, (Piece(" "), *words))])
            return
    cure.clause = True


def is_replaceable(statement: Statement) -> bool:
    """Striking it must lose no date, amount or defined term, and must leave no list without its lead-in."""
    parts = [statement, *statement.items]
    if (
        statement.in_margin
        or statement.row
        or _is_fragment(statement)
        or any(item.row or item.items for item in statement.items)
    ):
        return False
    if statement.text.rstrip().endswith(":") and not statement.items:
        return False
    holds_facts = any(part.owns(tag) for part in parts for name in _FACTS for tag in part.tags.get(name, ()))
    too_long = sum(len(part.text.split()) for part in parts) > _LONGEST_REPLACED
    return not (holds_facts or too_long or any(_DEFINES.search(part.text) for part in parts))


def is_untouched(drafting: Drafting, statement: Statement) -> bool:
    places: list[Stretch] = [*stretches_of(statement), *(whole(statement.document, i) for i in _item_blocks(statement))]
    return all(map(drafting.is_free, places))


def _is_fragment(statement: Statement) -> bool:
    """A list item that only completes its lead-in."""
    is_sentence = statement.text[0].isupper() and statement.text.endswith(".")
    return statement.lead is not None and statement.previous is None and not is_sentence


def _item_blocks(statement: Statement) -> Iterator[int]:
    return (item.block for item in statement.items if not item.row)
