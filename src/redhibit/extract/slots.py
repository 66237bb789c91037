"""The exhibits that a draft has named and then left blank or left out, and what each was meant to be."""

import re
from collections import defaultdict

from redhibit.extract import words
from redhibit.extract.references import exhibit_key, exhibits_named
from redhibit.model.document import Exhibit
from redhibit.model.statement import Attachment, Deal, ExhibitMention, Statement
from redhibit.vocabulary import Words

UNSETTLED = ("BLANK", "LATER", "LEFT_EMPTY")
# A title that fits several goes to the first: "Network Specification" is no bill of materials.
_NARROWEST_FIRST = (
    *("att.substitution", "att.excluded-charges", "att.acceptance", "att.remedies", "att.security", "att.data-return"),
    *("att.raci", "att.sla-method", "att.support", "att.pricing", "att.milestones", "att.topology", "att.facility"),
    *("att.tenancy", "att.service-description", "att.bom"),
)
# Too loose to find a subject in a clause, but enough to tell what an empty page was for.
_TITLE_HINTS = {
    "att.acceptance": Words(r"(?i)\b<acceptance-title>\b"),
    "att.topology": Words(r"(?i)\b<topology-title>\b"),
    "att.bom": Words(r"(?i)\b<bom-title>\b"),
}
_TITLE_WORD = r"(?:[A-Z][\w’'/-]*|and|of|for|&)"
_TITLE_AFTER = re.compile(rf"\s*\([A-Z][^()]*\)|\s*[-–—:|]\s*(?=[A-Z]){_TITLE_WORD}(?:,? {_TITLE_WORD})*")
_NAME_BEFORE = Words(
    r"(?i)\bthe ((?:(?!(?:the|of|for|to|in|by|with|at)\b)[\w’'-]+ ){1,5}?)"
    r"(?:\(|(?:(?:is|are|as) )?(?:<set-out> )?(?:in|as|at) )$"
)
_OF_ANOTHER_PAPER = re.compile(r"\s*(?:\([^()]*\)\s*)?(?:of|to) (?:the|its|our) (?!Agreement|Contract)[A-Z]")
_SEVERAL_SUBJECTS = re.compile(r"(?i)\band\b|[&,/]")


def is_blank(attachment: Attachment) -> bool:
    """Nothing under the heading, or little besides a blank or a promise to agree later."""
    statements = attachment.statements
    unread = attachment.document.unread and not statements
    return attachment.exhibit is not None and not unread and 2 * len(unsettled(attachment)) >= len(statements)


def unsettled(attachment: Attachment) -> list[Statement]:
    return [s for s in attachment.statements if s.tags.keys() & UNSETTLED and "SIGNATURE" not in s.tags]


def unfilled(deal: Deal) -> list[tuple[Attachment, Exhibit]]:
    """The blank exhibits, but not a placeholder page whose exhibit was supplied as a file of its own."""
    exhibits = [(a, a.exhibit, exhibit_key(a.exhibit.word, a.exhibit.label)) for a in deal.attachments if a.exhibit]
    filled = {key for a, exhibit, key in exhibits if exhibit.label and not is_blank(a)}
    return [(a, exhibit) for a, exhibit, key in exhibits if key not in filled and is_blank(a)]


def open_slots(deal: Deal) -> dict[str, str]:
    """For each attachment id, the name that the draft keeps for it, such as "Exhibit C". Two ids may share one."""
    slots: dict[str, str] = {}
    for attachment, exhibit in unfilled(deal):
        for id in _fitting(deal, exhibit.title, attachment.concepts) if exhibit.label else ():
            slots.setdefault(id, exhibit.name)

    absent: dict[str, list[tuple[bool, list[str]]]] = defaultdict(list)
    for mention in deal.mentions:
        if not mention.supplied and mention.statement.standing == "contract" and (found := _subject(deal, mention)):
            absent[f"{mention.word} {mention.label}"].append(found)
    for name, subjects in absent.items():
        # A title decides. Without one, the words that lead up to the name must agree every time.
        titled = [ids for is_title, ids in subjects if is_title]
        described = [ids for _, ids in subjects if ids]
        agreed = [id for ids in described[:1] for id in ids if all(id in other for other in described)]
        for id in titled[0] if titled else agreed:
            slots.setdefault(id, name)
    return slots


def labels_in_headings(deal: Deal, word: str) -> list[str]:
    """A contents line or a heading makes no statement, but a label that it names is taken all the same."""
    label = re.compile(rf"\b(?i:{re.escape(word)}) ([A-Z]|[IVX]{{2,4}}|\d{{1,2}})\b(?!\.\d)")
    blocks = (block for document in deal.documents if not document.informal for block in document.blocks)
    return [found for block in blocks if block.kind in ("heading", "contents") for found in label.findall(block.text)]


def _subject(deal: Deal, mention: ExhibitMention) -> tuple[bool, list[str]] | None:
    """Whether the mention gives a title, and the attachments that its title or description fits."""
    statement = mention.statement
    for token in statement.tokens:
        if token.form != words.EXHIBIT or token.start < 0 or _OF_ANOTHER_PAPER.match(statement.text, token.end):
            continue
        if list(exhibits_named(statement, token)) != [(mention.word, mention.label)]:
            continue
        title = _TITLE_AFTER.match(statement.text, token.end)
        name = _NAME_BEFORE.search(statement.text, 0, token.start)
        if span := title.span() if title else name and name.span(1):
            inside = {place for place, word in enumerate(statement.tokens) if word.start in range(*span)}
            tagged = ((concept, tag) for concept, tags in statement.tags.items() for tag in tags)
            concepts = frozenset(concept for concept, tag in tagged if inside.issuperset(range(tag.start, tag.end)))
            return bool(title), _fitting(deal, statement.text[slice(*span)], concepts)
    return None


def _fitting(deal: Deal, title: str, concepts: frozenset[str]) -> list[str]:
    fits = [id for id in _NARROWEST_FIRST if deal.topics.get(id) in concepts]
    fits = fits or [id for id, hint in _TITLE_HINTS.items() if hint.search(title)]
    return fits if _SEVERAL_SUBJECTS.search(title) else fits[:1]
