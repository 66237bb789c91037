"""Words that disown a clause, an exhibit or a whole paper: "Section 1.3 is illustrative only"."""

import re
from collections.abc import Iterator

from redhibit.extract import words
from redhibit.extract.references import ClauseIndex, exhibit_key, exhibit_of, exhibits_named
from redhibit.model.statement import Statement
from redhibit.vocabulary import Words

_OPENING = r"(?:\w+ ){0,2}?(?:(?:the|all|any) (?:\w+ ){1,5}?(?:in|of) )?"
_NAMES_A_PART = re.compile(rf"{_OPENING}(?=§reference|§exhibit)")
_NAMES_ITSELF = Words(rf"{_OPENING}(?:this|these) (?:\w+ )?(?P<noun><whole-paper>)\b")
_PART = Words("<part-of-paper>")
_ONLY_A_PART = Words(r"\b<illustration>")
_MEASURES = {
    "DURATION": Words(r"\b<disowned-time>"),
    "DATE": Words(r"\b<disowned-date>"),
    "PERCENT": Words(r"\b<disowned-percent>"),
    "HARDWARE": Words(r"\b<disowned-hardware>"),
}
_NO_SUBJECT = Words("<no-subject>")
_LONGEST_SUBJECT = 14


def mark_disowned(statements: list[Statement], clauses: ClauseIndex) -> None:
    for statement in statements:
        if statement.standing != "informal" and not statement.overridden_by:
            for target in _disowned_by(statement, statements, clauses):
                if target is not statement:
                    target.disowned_by = statement


def _disowned_by(statement: Statement, statements: list[Statement], clauses: ClauseIndex) -> Iterator[Statement]:
    cues = statement.tags.get("DISOWNS")
    if not cues and statement.in_margin and "ONLY_TARGETS" in statement.tags:
        cues = statement.tags["ONLY_TARGETS"]
    if not cues or "UNTIL_SIGNED" in statement.tags or statement.stances[cues[0].head].force == "condition":
        return
    subject = statement.tokens[: cues[0].head]
    said = " ".join(token.form for token in subject if token.form not in ",:")
    if len(subject) > _LONGEST_SUBJECT or _ONLY_A_PART.search(said):
        return
    own = [other for other in statements if other.document is statement.document]
    if _NAMES_A_PART.match(said):
        for token in (token for token in subject if token.start >= 0):
            if token.form == words.REFERENCE:
                yield from clauses.resolve(statement, token)
            elif token.form == words.EXHIBIT:
                keys = {exhibit_key(*named) for named in exhibits_named(statement, token)}
                yield from (s for s in statements if (e := exhibit_of(s)) and exhibit_key(e.word, e.label) in keys)
    elif itself := _NAMES_ITSELF.match(said):
        yield from _within(statement, itself["noun"], own)
    elif statement.in_margin:
        # A footer stands under every clause, so "Times are targets only" speaks of them all.
        named = [name for name, spoken_of in _MEASURES.items() if spoken_of.search(said)]
        if named or all(word in _NO_SUBJECT for word in said.split()):
            yield from (other for other in own if not named or other.tags.keys() & named)


def _within(statement: Statement, noun: str, own: list[Statement]) -> list[Statement]:
    exhibit, blocks = exhibit_of(statement), statement.document.blocks
    if noun == "section":
        path = blocks[statement.block].path
        return [s for s in own if path and blocks[s.block].path == path and exhibit_of(s) is exhibit]
    if statement.in_margin:
        return [s for s in own if (e := exhibit_of(s)) and e.word.lower() == noun] or own
    return [s for s in own if exhibit_of(s) is exhibit] if noun in _PART and exhibit else own
