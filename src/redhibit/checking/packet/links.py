"""Terms that the contract brings in by a web address or a link, and that were not supplied."""

import re
from collections import defaultdict
from collections.abc import Iterator

from redhibit.checking.packet import Packet
from redhibit.model.finding import DocumentRequest
from redhibit.model.statement import Statement, Tag
from redhibit.vocabulary import Words

_ADDRESS = re.compile(
    r"""(?:https?://|www\.|(?<![\w@.-])(?=(?:[a-z0-9-]+\.)+(?:com|net|org|io|ai|cloud|[a-z]{2})/))[^\s<>"”)]*[^\s<>"”).,;:]"""
)
_NOT_TERMS = Words("(?i)<not-terms>")
_SMALL_WORDS = {"of", "and", "&"}
_OPENERS = {"the", "our", "a", "an", "any", "this", "these", "see", "its", "each", "all"}
_REACH = 30
"""Words between a document's name and its address."""


def terms_by_url(packet: Packet) -> tuple[DocumentRequest, ...]:
    deal = packet.deal
    titles = [document.title for document in deal.documents] + [a.heading.quote for a in deal.attachments]
    supplied = [_words(title) for title in titles]
    requests: dict[frozenset[str], DocumentRequest] = {}
    for request in linked_terms(packet):
        name = frozenset(_words(request.name))
        known = requests.get(name)
        if not any(name <= title for title in supplied) and (not known or (request.url and not known.url)):
            requests[name] = request
    return tuple(requests.values())


def linked_terms(packet: Packet) -> Iterator[DocumentRequest]:
    """Every mention, whether or not a copy was supplied."""
    papers: dict[Statement, list[Tag]] = defaultdict(list)
    for hit in packet.find("paper.by-link"):
        papers[hit.statement].append(hit.tag)
    for statement, tag in _addressed_names(packet):
        papers[statement].append(tag)
    online = {hit.statement for hit in packet.find("paper.no-address")}
    for statement, tags in papers.items():
        for name, url in _pointers(statement, tags, statement in online):
            yield DocumentRequest(name, url, statement.evidence)


def _addressed_names(packet: Packet) -> Iterator[tuple[Statement, Tag]]:
    """Titles of two words or more that stand right before an address: "the Operating Protocols published at"."""
    for hit in packet.find("paper.named-by-address"):
        statement, start = hit.statement, hit.tag.head
        end = start + 1
        while start and statement.tokens[start - 1].start >= 0 and _qualifies(statement, start - 1, True, 0):
            start -= 1
        whole = not statement.tokens[end].capital
        other = any(start <= t.start < end for name in ("PAPER_DEAL", "THING") for t in statement.tags.get(name, ()))
        if whole and end - start > 1 and not other:
            yield statement, Tag(start, end, start)


def _pointers(statement: Statement, tags: list[Tag], online: bool) -> Iterator[tuple[str, str | None]]:
    names = _names(statement, tags)
    addresses = [match for match in _ADDRESS.finditer(statement.text) if not _NOT_TERMS.search(match[0])]
    start = 0
    for address in addresses:
        lead = statement.text[: address.start()]
        near = {name: at for name, at in names.items() if start <= at < len(lead) and len(lead[at:].split()) <= _REACH}
        yield from ((name, address[0]) for name in _of_the_list(statement.text, near))
        start = address.end()
    if addresses:
        return
    for name in names:
        # A document knows its links but not their places, so the address must spell the name.
        links = (link for link in statement.document.links if not _NOT_TERMS.search(link))
        if name[0].isupper() and (link := next((link for link in links if _words(name) <= _words(link)), None)):
            yield name, link
    if online:
        yield from ((name, None) for name in _of_the_list(statement.text, names))


def _of_the_list(text: str, names: dict[str, int]) -> list[str]:
    """The last name, and those joined to it: "the Service Terms and Acceptable Use Policy posted at"."""
    ordered = sorted(names, key=names.__getitem__)
    ordered = [name for name in ordered if name[0].isupper()] or ordered
    chosen = ordered[-1:]
    for name in reversed(ordered[:-1]):
        between = text[names[name] + len(name) : names[chosen[0]]]
        if not re.fullmatch(r",? ?(?:and |or )?(?:the |its |our )?", between):
            break
        chosen.insert(0, name)
    return chosen


def _names(statement: Statement, tags: list[Tag]) -> dict[str, int]:
    """Each document's name, with its place in the text: the noun and the words that qualify it."""
    tokens = statement.tokens
    nouns = {tag.end - 1 for tag in tags}
    spans = []
    for tag in tags:
        start, end = tag.start, tag.end
        titled = tokens[start].capital
        if tokens[start].start < 0 or tokens[start - 1].form in ("this", "these"):
            continue
        while start and tokens[start - 1].start >= 0 and _qualifies(statement, start - 1, titled, tag.start - start):
            start -= 1
        while titled and end + 1 < len(tokens) and tokens[end].form in _SMALL_WORDS and tokens[end + 1].capital:
            if tokens[end].form != "of" and end + 1 not in nouns:
                break
            end += 2
        spans.append((start, end))
    whole = (a for a in spans if not any(a != b and b[0] <= a[0] and a[1] <= b[1] for b in spans))
    return {statement.words(Tag(start, end, start)): tokens[start].start for start, end in whole}


def _qualifies(statement: Statement, place: int, titled: bool, taken: int) -> bool:
    token = statement.tokens[place]
    if titled:
        return token.capital and token.form not in _OPENERS
    return taken < 2 and any(tag.start <= place < tag.end for tag in statement.tags.get("PAPER_QUALIFIER", ()))


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", text.casefold())} - _SMALL_WORDS
