"""A Word document as it reads without some authors' tracked changes, and the passages that they changed."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from redhibit.model.document import Document
from redhibit.read import bound_document
from redhibit.read.docx import docx_document
from redhibit.read.structure import add_structure
from redhibit.word.markup import Element, W, ancestor
from redhibit.word.package import Package
from redhibit.word.revisions import reject, revisions
from redhibit.word.walker import Walker


@dataclass(slots=True, eq=False)
class Revised:
    """A paragraph or a table row that holds tracked changes."""

    authors: list[str] = field(default_factory=list)
    before: list[int] = field(default_factory=list)
    """Its blocks with those changes rejected."""
    after: list[int] = field(default_factory=list)


def without_changes(document: Document, authors: Collection[str]) -> tuple[Document, list[Revised]]:
    """The same document, if their changes leave its words as they are."""
    if not document.word_file or not any(author in authors for author in document.revisers):
        return document, []
    package = Package(document.name, document.word_file)
    chosen = [revision for revision in revisions(package) if revision.author in authors]
    revised: dict[Element | None, Revised] = defaultdict(Revised)
    for revision in chosen:
        revised[_passage(revision.element)].authors.append(revision.author)
    # Rejecting joins paragraphs, so the runs are traced first.
    changed = {run: each for passage, each in revised.items() for run in _runs_of(passage)}
    reject(revision.element for revision in chosen)

    read = docx_document(package, Walker(package).body())
    earlier = replace(document, blocks=read.blocks, title="", links=read.links, unread=document.unread or read.unread)
    bound_document(earlier)
    add_structure(earlier)
    if _words(earlier) == _words(document):
        return document, []
    for version in (earlier, document):
        for index, block in enumerate(version.blocks):
            runs = (package.run_at(span.run) for span in block.spans if span.run)
            for each in {changed[run] for run in runs if run in changed}:
                (each.before if version is earlier else each.after).append(index)
    return earlier, [each for each in revised.values() if each.before or each.after]


def _passage(element: Element) -> Element | None:
    return next(element.iterancestors(W + "tr"), ancestor(element, W + "p"))


def _runs_of(passage: Element | None) -> list[Element]:
    return [] if passage is None else [run for run in passage.iter(W + "r") if _passage(run) is passage]


def _words(document: Document) -> list[tuple[str | None, str]]:
    return [(block.number, block.text) for block in document.blocks]
