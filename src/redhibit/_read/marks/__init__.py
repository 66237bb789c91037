"""The documents as they may go out: without the comments and tracked changes of authors whom the user did not choose.

This comes before the analysis, so that what is withheld can become no value, quote or comment of ours.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from redhibit._errors import InputError
from redhibit._model.document import Document
from redhibit._model.marks import Mark, Sending, listing, tally
from redhibit._read.encoding import decode
from redhibit._read.formats import parse_file
from redhibit._read.marks.text import sift_text
from redhibit._word.edit import without_marks, word_marks
from redhibit._word.package import Package


def marks_of(document: Document) -> list[Mark]:
    return _sift(document, lambda author: False)[0]


@dataclass(slots=True)
class Clearing:
    sending: Sending
    as_given: list[Document] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    """By document, what was taken out of it."""

    def __call__(self, documents: list[Document]) -> list[Document]:
        self.as_given = documents
        sifted = {document.name: _sift(document, self.sending.withholds) for document in documents}
        self._check_choice({name: marks for name, (marks, _) in sifted.items() if marks})
        cleared: list[Document] = []
        gone: set[str] = set()
        for document in documents:
            marks, data = sifted[document.name]
            if document.name not in gone:
                cleared.append(document if data is None else self._read_again(document, marks, data))
                gone |= {file.name for file in document.attached} - {file.name for file in cleared[-1].attached}
        return cleared

    def _check_choice(self, found: dict[str, list[Mark]]) -> None:
        asked = {each.name: found[each.name] for each in self.as_given if each.name in found and not each.informal}
        if asked and not self.sending.names:
            raise InputError(
                f"the draft holds comments or tracked changes, so nothing was written:\n{listing(asked)}\n"
                "Say whose may go to the provider: --send-markup AUTHOR (once for each), --send-markup all or "
                "--send-markup none. Anyone else's comments are removed, and their changes rejected."
            )
        if strangers := self.sending.strangers(mark.author for marks in found.values() for mark in marks):
            held = f"The files hold:\n{listing(found)}" if found else "The files hold none by anyone."
            raise InputError(f'--send-markup: no comment or tracked change is by "{strangers[0]}". {held}')

    def _read_again(self, document: Document, marks: Sequence[Mark], data: bytes) -> Document:
        withheld = tally(mark for mark in marks if self.sending.withholds(mark.author))
        what = "; ".join(f"{counts} by {author}" for author, counts in withheld.items()) or "its hidden text"
        try:
            fresh = parse_file(document.name, data)
        except InputError as error:
            raise InputError(f"{error}, once it is without {what}") from error
        if not withheld and [block.text for block in fresh.blocks] == [block.text for block in document.blocks]:
            return document
        self.notes[document.name] = note = f"{document.name}: was checked and marked up without {what}"
        return replace(
            fresh,
            format=document.format,
            informal=document.informal,
            role=document.role,
            sha256=document.sha256,
            unread=document.unread or fresh.unread,
            warnings=list(dict.fromkeys([*document.warnings, *fresh.warnings, note])),
        )


def _sift(document: Document, unwanted: Callable[[str], bool]) -> tuple[list[Mark], bytes | None]:
    """Its marks, and the file without the unwanted ones if that differs."""
    if document.word_file:
        package = Package(document.name, document.word_file)
        marks = word_marks(package)
        return marks, without_marks(package, unwanted) if any(unwanted(mark.author) for mark in marks) else None
    if document.format == "pdf" and b"%PDF-" in document.source[:1024]:
        from redhibit._read.marks.pdf import sift_pdf

        return sift_pdf(document.source, unwanted)
    if document.format in ("html", "md") and document.source:
        marks, text = sift_text(given := decode(document.name, document.source), unwanted)
        return marks, None if text == given else text.encode("utf-8-sig", "replace")
    return [], None
