"""Where each attachment stands, and the flags for exhibits that are blank or absent."""

from redhibit.checking.hits import MOST_QUOTES, Cause, Passages, Verdict, quotes
from redhibit.extract.slots import is_blank, unfilled
from redhibit.library import Library
from redhibit.library.schema import Entry
from redhibit.model.document import Exhibit
from redhibit.model.finding import Evidence, Presence
from redhibit.model.statement import Attachment, Deal, Statement

_NEARBY_WORDS = 14


def presence(entry: Entry, verdict: Verdict, deal: Deal) -> Presence:
    titled = [attachment for attachment in deal.attachments if entry.topic in attachment.concepts]
    if left_blank(entry, deal) and verdict.status != "met":
        return "blank"
    places = titled or [attachment for attachment in deal.attachments if attachment.exhibit]
    if verdict.evidence:
        wanted = verdict.evidence if titled else verdict.evidence[:1]
        if any(s.quote == quote.quote for a in places for s in a.statements for quote in wanted):
            return "attached"
    if verdict.status != "met":
        if any(_points_to(m.statement, entry, "EXHIBIT") for m in deal.mentions if not m.supplied):
            return "absent"
        binding = [statement for statement in deal.statements if statement.standing == "contract"]
        if verdict.status == "missing":
            if any(_points_to(statement, entry, "URL") for statement in binding):
                return "url"
            if any(_points_to(statement, entry, "OTHER_PAPER") for statement in binding):
                return "absent"
            if any(_points_to(statement, entry, name) for statement in binding for name in ("LATER", "BLANK")):
                return "blank"
        elif any(_points_to(statement, entry, "URL") and "POINTER" in statement.tags for statement in binding):
            return "url"
    return "nowhere" if verdict.status == "missing" else "body"


def left_blank(entry: Entry, deal: Deal) -> tuple[Evidence, ...]:
    blank = (a for a in deal.attachments if entry.topic in a.concepts and is_blank(a))
    return tuple(a.statements[0].evidence if a.statements else a.heading for a in blank)


def _points_to(statement: Statement, entry: Entry, concept: str) -> bool:
    return any(
        abs(topic.start - pointer.start) <= _NEARBY_WORDS
        for topic in statement.tags.get(entry.topic or "", ())
        for pointer in statement.tags.get(concept, ())
    )


def dangling_reference(entry: Entry, deal: Deal, passages: Passages, library: Library) -> Verdict:
    allowed = set(passages.statements)
    absent = [mention for mention in deal.mentions if not mention.supplied and mention.statement in allowed]
    disclaimers = {hit.statement for hit in passages.find(entry.cured_by) if hit.strength == "firm"}
    disclaimed = {(mention.word, mention.label) for mention in absent if mention.statement in disclaimers}
    absent = [mention for mention in absent if (mention.word, mention.label) not in disclaimed]
    if not absent:
        return Verdict("clear")
    names = ", ".join(dict.fromkeys(f"{mention.word} {mention.label}" for mention in absent))
    unread = any(document.unread for document in deal.documents)
    causes = tuple(Cause(mention.statement) for mention in absent)
    shown = quotes(cause.statement for cause in causes)
    return Verdict("raised", shown, note=f"Not supplied: {names}.", review=unread, causes=causes)


def blank_attachments(deal: Deal) -> list[tuple[Attachment, Exhibit]]:
    return [(a, exhibit) for a, exhibit in unfilled(deal) if {*deal.topics.values()} & a.concepts]


def agree_later(entry: Entry, deal: Deal, passages: Passages, library: Library) -> Verdict:
    blank = blank_attachments(deal)
    hits = passages.find(entry.raised_if)
    shown = [quote for a, _ in blank for quote in (*quotes(a.statements[:1]), a.heading)]
    shown += quotes(hit.statement for hit in hits)
    if not shown:
        return Verdict("clear")
    return Verdict("raised", tuple(dict.fromkeys(shown))[:MOST_QUOTES], causes=tuple(hit.cause for hit in hits))
