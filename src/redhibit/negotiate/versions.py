"""A file as it reads with all, some or none of its tracked changes accepted."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from redhibit.model.document import Block, Document
from redhibit.negotiate.units import Mark, Unit, is_reconstruction, units_of, words_of
from redhibit.read.docx import docx_document
from redhibit.read.structure import add_structure
from redhibit.word.margins import blank_running_fields, margin_parts
from redhibit.word.markup import Element, W
from redhibit.word.package import Package
from redhibit.word.revisions import Revision, all_text, original_text, reject, revisions, text_parts
from redhibit.word.walker import walk, walk_part

_OUR_FOOTER = words_of("Word reconstruction Page of")


@dataclass(eq=False)
class Source:
    document: Document
    data: bytes

    @property
    def name(self) -> str:
        return self.document.name

    @property
    def is_word(self) -> bool:
        return self.document.word_file is not None

    @property
    def has_margins(self) -> bool:
        """Whether its format holds headers and footers. Our reconstruction leaves out those of the original."""
        paged = self.is_word or self.document.format == "pdf" or bool(self.document.margins)
        return paged and not is_reconstruction(self.document)

    @cached_property
    def revisions(self) -> list[Revision]:
        return revisions(Package(self.name, self.data)) if self.is_word else []

    def units(self, rejected: Collection[int] = ()) -> list[Unit]:
        """`rejected` are places in `revisions`. The rest are accepted."""
        if self.is_word:
            return _word_units(self.name, self.data, rejected)
        margins = (Unit(text, "footer", clause="header or footer") for text in self.document.margins)
        return [*units_of(self.document), *margins]


def last_author(source: Source) -> str | None:
    edits = [revision for revision in reversed(source.revisions) if not revision.is_format]
    return max(edits, key=lambda revision: revision.date).author if edits else None


def our_author(old: Source, new: Source) -> str | None:
    """Whoever last changed OLD, unless it looks like one author's two rounds of their own draft."""
    newcomers = {revision.author for revision in new.revisions} - {revision.author for revision in old.revisions}
    return last_author(old) if newcomers or ".redline." in old.name.lower() else None


def carried(old: Source, new: Source, author: str | None) -> set[int]:
    """The revisions of NEW that a reader would take for ones that we sent, and so would not read again."""
    stamps = {(revision.author, revision.date) for revision in old.revisions if revision.date}
    found = {i for i, r in enumerate(new.revisions) if r.author == author or (r.author, r.date) in stamps}
    if not old.revisions:
        return found
    # A metadata cleaner takes off names and dates, which leaves the words to go by.
    sent = Counter(_signatures(old.revisions))
    returned = _signatures(new.revisions)
    sent.subtract(returned[index] for index in found)
    for index, signature in enumerate(returned):
        if index not in found and sent[signature] > 0:
            sent[signature] -= 1
            found.add(index)
    return found


def _signatures(found: list[Revision]) -> list[tuple[str, str, int]]:
    holders = {revision.holder for revision in found if revision.holder is not None}
    around = {holder: hash(original_text(holder) or all_text(holder)) for holder in holders}
    return [(r.element.tag, all_text(r.element), 0 if r.holder is None else around[r.holder]) for r in found]


def _word_units(name: str, data: bytes, rejected: Collection[int]) -> list[Unit]:
    package = Package(name, data)
    found = revisions(package)
    marks = _Marks(package, found)
    if rejected:
        reject(package, (found[index] for index in sorted(rejected)))
    reading = walk(package)
    document = docx_document(package, reading)
    add_structure(document)
    units, hidden = units_of(document, marks.of), list(reading.hidden)
    for part, side in margin_parts(package).items():
        if (root := package.tree(part)) is not None:
            blank_running_fields(root)
        margin = walk_part(package, part)
        hidden += margin.hidden
        units += (Unit(b.text, side, clause=side, marks=marks.of([b])) for b in docx_document(package, margin).blocks)
    units = [unit for unit in units if unit.place != "footer" or unit.words != _OUR_FOOTER]
    units += (Unit(text.strip(), "hidden", clause="hidden text") for text in hidden)
    return units + [Unit(link, "link", clause="link address") for link in document.links]


class _Marks:
    """The tracked changes in the paragraph, cell and row of each run."""

    def __init__(self, package: Package, found: list[Revision]) -> None:
        self._runs = {name: list(root.iter(W + "r")) for name, root in text_parts(package).items()} if found else {}
        self._held: dict[Element | None, list[Mark]] = defaultdict(list)
        for index, revision in enumerate(found):
            if not revision.is_format:
                self._held[revision.holder].append(Mark(index, revision.author))

    def of(self, blocks: Iterable[Block]) -> frozenset[Mark]:
        if not self._held:
            return frozenset()
        runs = (self._runs[span.run.part][span.run.run] for block in blocks for span in block.spans if span.run)
        holders = {holder for run in runs for holder in run.iterancestors(W + "p", W + "tc", W + "tr")}
        return frozenset(mark for holder in holders for mark in self._held.get(holder, ()))
