"""The deal as it reads without the tracked changes that the seller has still to accept."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from redhibit.extract.parties import side_of
from redhibit.extract.references import exhibit_key
from redhibit.model.document import Document
from redhibit.model.finding import TrackedChange
from redhibit.model.statement import Deal, Statement
from redhibit.read.docx import Revised, without_changes
from redhibit.vocabulary import Words

Extract = Callable[[Sequence[Document]], Deal]

_MOST_AUTHORS = 4
"""Each one that is looked at alone costs a whole check."""
_INCORPORATES = Words(r"(?i)\b<incorporates>\b")


@dataclass(slots=True)
class Version:
    deal: Deal
    changes: list[TrackedChange] = field(default_factory=list)
    """Those that it leaves out."""
    causes: dict[Statement, TrackedChange] = field(default_factory=dict)
    """The change that removes a statement of this version, or that brings one into the accepted text."""


def unaccepted_versions(deal: Deal, extract: Extract) -> list[Version]:
    """First without every change that is not the seller's, then without each author's alone.

    One unknown author may be the seller's lawyer, who strikes a clause, and another ours, who writes it again. Only
    the text without the second shows the gap.
    """
    revisers = Counter(author for each in deal.documents if not each.informal for author in each.revisers)
    authors = [author for author, _ in revisers.most_common() if side_of(author, deal.parties) != "provider"]
    unknown = any(side_of(author, deal.parties) is None for author in authors)
    alone = [[author] for author in authors[:_MOST_AUTHORS] if unknown and len(authors) > 1]
    return [version for group in (authors, *alone) if (version := _without(deal, group, extract))]


def _without(deal: Deal, authors: Collection[str], extract: Extract) -> Version | None:
    read = [(each, *without_changes(each, () if each.informal else authors)) for each in deal.documents]
    if all(document is earlier for document, earlier, _ in read):
        return None
    documents = [earlier for _, earlier, _ in read if earlier.blocks]
    version = _with_changes(extract(documents), deal, read)
    if enclosed := dict(_enclosed(deal, version)):
        version = _with_changes(extract([each for each in documents if each.name not in enclosed]), deal, read)
        for statement in deal.statements:
            if changes := enclosed.get(statement.document.name):
                version.causes[statement] = changes[statement.document.blocks[statement.block].exhibit or 0]
    return version


def _with_changes(without: Deal, accepted: Deal, read: list[tuple[Document, Document, list[Revised]]]) -> Version:
    version = Version(without)
    old, new = _by_block(without), _by_block(accepted)
    for document, earlier, passages in read:
        for passage in passages:
            before = [statement for block in passage.before for statement in old[document.name, block]]
            after = [statement for block in passage.after for statement in new[document.name, block]]
            same = {statement.text for statement in before} & {statement.text for statement in after}
            before, after = ([each for each in side if each.text not in same] for side in (before, after))
            if before or after:
                texts = [" ".join(statement.text for statement in side) for side in (before, after)]
            else:
                sides = ((earlier, passage.before), (document, passage.after))
                texts = [" ".join(paper.blocks[block].text for block in blocks) for paper, blocks in sides]
            if texts[0] != texts[1]:
                block = document.blocks[passage.after[0]] if passage.after else earlier.blocks[passage.before[0]]
                change = TrackedChange(document.name, block.clause, tuple(dict.fromkeys(passage.authors)), *texts)
                version.changes.append(change)
                version.causes |= dict.fromkeys((*before, *after), change)
    return version


def _by_block(deal: Deal) -> dict[tuple[str, int | None], list[Statement]]:
    statements: dict[tuple[str, int | None], list[Statement]] = defaultdict(list)
    for statement in deal.statements:
        statements[statement.document.name, statement.block].append(statement)
    return statements


def _enclosed(accepted: Deal, version: Version) -> Iterator[tuple[str, list[TrackedChange]]]:
    """Files of exhibits that only tracked changes bring into the contract, with the change for each exhibit."""
    files = {d.name: d for d in accepted.documents if d.exhibits and not d.informal and _is_all_exhibits(d)}
    agreed = {exhibit_key(m.word, m.label) for m in version.deal.mentions if m.statement.document.name not in files}
    brought: dict[tuple[str, str], TrackedChange] = {}
    by_block = _by_block(accepted)
    for mention in accepted.mentions:
        key, statement = exhibit_key(mention.word, mention.label), mention.statement
        if statement.document.name not in files and (change := version.causes.get(statement)):
            above = by_block.get((statement.document.name, statement.document.blocks[statement.block].parent), [])
            words = " ".join(each.text for each in (*above, statement) if each in version.causes)
            if key not in agreed or (_INCORPORATES.search(words) and not _INCORPORATES.search(change.before)):
                brought.setdefault(key, change)
    for name, document in files.items():
        keys = [exhibit_key(exhibit.word, exhibit.label) for exhibit in document.exhibits]
        if first := next((brought[key] for key in keys if key in brought), None):
            yield name, [brought.get(key, first) for key in keys]


def _is_all_exhibits(document: Document) -> bool:
    """A bundle opens with a cover and a list, and an agreement with its clauses."""
    return not any(block.path for block in document.blocks[: document.exhibits[0].start])
