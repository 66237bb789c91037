"""Clauses that another part of the packet deletes, and which document prevails over which."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from redhibit.extract import words
from redhibit.extract.context import ConceptsOf
from redhibit.extract.references import ClauseIndex, exhibit_of, name_overlap
from redhibit.model.document import Document
from redhibit.model.statement import Statement, Token
from redhibit.vocabulary import Words

_SENTENCE = r"(?i)\b(first|second|third|fourth|last|final)(?: (two))? sentences? "
_SENTENCE_OF = re.compile(_SENTENCE + r"(?:of|in) (?:the )?$")
_SENTENCE_IN = re.compile(_SENTENCE + r"(?:is|are|shall)")
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "final": -1}
_SWAPPED_WORDS = Words(r"""["“]([^"”]{2,200})["”]\s+(?:\w+\s+){0,8}?(?:is|are|shall be)\s+<deleted>""")
_DOCUMENT_NAME = re.compile(
    r"\b(?:(?P<own>[Tt]his|[Tt]hese)|[Tt]he|[Yy]our|[Oo]ur|[Aa]ny?|[Ee]ach) "
    r"(?P<name>(?:[A-Z][\w-]*(?: of)? ?){1,5}|letter)"
)


def mark_deleted(statements: list[Statement], clauses: ClauseIndex) -> None:
    for statement in statements:
        if statement.standing == "informal" or not (deleting := statement.tags.get("DELETES_CLAUSE")):
            continue
        if statement.stances[deleting[0].head].force in ("may", "condition", "efforts"):
            continue
        kept = {tag.head for tag in statement.tags.get("KEEPS_CLAUSE", ())}
        for place, token in enumerate(statement.tokens):
            named = token.form == words.REFERENCE and token.start >= 0 and place not in kept
            if named and any(tag.start <= place < tag.end for tag in deleting):
                for target in _deleted_by(statement, token, clauses):
                    target.overridden_by = statement


def _deleted_by(statement: Statement, reference: Token, clauses: ClauseIndex) -> Iterator[Statement]:
    targets = clauses.resolve(statement, reference, elsewhere=True)
    before, after = statement.text[: reference.start], statement.text[reference.end :]
    if part := _SENTENCE_OF.search(before) or (before.startswith("In ") and _SENTENCE_IN.search(after)):
        targets = [target for target in targets if target.block == targets[0].block]
        place = _PLACES[part[1].lower()]
        targets = (targets[:2] if place == 0 else targets[-2:]) if part[2] else targets[place:][:1]
    elif swapped := _SWAPPED_WORDS.search(statement.text):
        targets = [target for target in targets if swapped[1].lower().strip(" .,") in target.text.lower()]
    for target in targets:
        # Within one document, "Section 9 does not apply" is an exception, not a deletion.
        if target.document is not statement.document or exhibit_of(target) is not exhibit_of(statement):
            yield target


def rank_documents(parts: Sequence[tuple[Document, list[Statement], ConceptsOf]]) -> dict[str, int]:
    """Higher prevails. An amendment outranks what it amends, and its own word on precedence counts double."""
    documents = [document for document, _, _ in parts if not document.informal]
    ranks: Counter[str] = Counter()
    for document, statements, concepts_of in parts:
        amends = "AMENDMENT" in concepts_of(document.title) or any(
            other.overridden_by and other.overridden_by.document is document for _, own, _ in parts for other in own
        )
        ranks[document.name] += amends
        for statement in statements:
            if statement.standing == "contract" and not statement.overridden_by:
                for winner in _winners(statement, documents):
                    ranks[winner.name] += 4 if amends else 2
    return dict(ranks)


def _winners(statement: Statement, documents: list[Document]) -> list[Document]:
    for tag in statement.tags.get("PREVAILING_PAPER", ()):
        token = statement.tokens[tag.head]
        if token.start < 0 or statement.stances[tag.head].force in ("denied", "barred", "condition"):
            continue
        names = _DOCUMENT_NAME.finditer(statement.text, max(0, token.start - 40), token.end + 40)
        for match in names:
            if match.start() <= token.start < match.end():
                if match["own"]:
                    return [statement.document]
                fit = {id(document): name_overlap(match["name"], document) for document in documents}
                return [document for document in documents if fit[id(document)] == max(fit.values()) > 0]
    return []
