"""A file as it reads with all, some or none of its tracked changes accepted."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from redhibit.model.document import Block, Document
from redhibit.negotiate.units import Unit, is_reconstruction, units_of, words_of
from redhibit.read.docx import docx_document
from redhibit.read.structure import add_structure
from redhibit.word import Element
from redhibit.word.package import Package
from redhibit.word.revisions import Revision, all_text, holders_of, original_text, reject, revisions
from redhibit.word.walker import Walker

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
        return revisions(self._as_given) if self.is_word else []

    def units(self, rejected: Collection[int] = ()) -> list[Unit]:
        """`rejected` are places in `revisions`. The rest are accepted."""
        if not self.is_word:
            margins = (Unit(text, "footer", clause="header or footer") for text in self.document.margins)
            return [*units_of(self.document), *margins]
        package = Package(self.name, self.data)
        reject([revision.element for index, revision in enumerate(revisions(package)) if index in rejected])
        walker = Walker(package)
        document = docx_document(package, body := walker.body())
        add_structure(document)
        units, hidden = units_of(document, self._marks), body.hidden
        for part, side in package.margins().items():
            blocks = docx_document(package, margin := walker.margin(part)).blocks
            hidden += margin.hidden
            units += (Unit(block.text, side, clause=side, marks=self._marks([block])) for block in blocks)
        units = [unit for unit in units if unit.place != "footer" or unit.words != _OUR_FOOTER]
        units += (Unit(text.strip(), "hidden", clause="hidden text") for text in hidden)
        return units + [Unit(link, "link", clause="link address") for link in document.links]

    @cached_property
    def _as_given(self) -> Package:
        return Package(self.name, self.data)

    @cached_property
    def _held(self) -> dict[Element | None, list[int]]:
        held = defaultdict(list)
        for index, revision in enumerate(self.revisions):
            if not revision.is_format:
                held[revision.holder].append(index)
        return held

    def _marks(self, blocks: Iterable[Block]) -> frozenset[int]:
        """The tracked changes in the paragraph, cell and row of each run."""
        origins = (span.run for block in blocks for span in block.spans if span.run) if self._held else ()
        holders = {holder for each in origins for holder in holders_of(self._as_given.run_at(each))}
        return frozenset(index for holder in holders for index in self._held.get(holder, ()))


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
