"""The documents as they may go out: without the comments and tracked changes of authors whom the user did not choose.

This comes before the analysis, so that what is withheld can become no value, quote or comment of ours.
"""

import quopri
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from redhibit.errors import InputError
from redhibit.files.text import decode
from redhibit.model.document import Document
from redhibit.model.marks import Mark, Sending, listing, tally
from redhibit.read.formats import parse_file
from redhibit.read.marks.text import sift_text
from redhibit.word.edit import without_marks, word_marks
from redhibit.word.package import Package

_PRINTED = Mark("Printed markup", "tracked change")


def marks_of(document: Document) -> list[Mark]:
    return _sift(document, lambda author: False)[0] + [_PRINTED] * document.printed_markup


@dataclass(slots=True)
class Clearing:
    sending: Sending
    as_given: list[Document] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    """By document, what was taken out of it."""

    def __call__(self, documents: list[Document]) -> list[Document]:
        self.as_given = documents
        for document in documents:
            _refuse_marked_imports(document)
        sifted = {document.name: _sift(document, self.sending.withholds) for document in documents}
        found = {each.name: sifted[each.name][0] + [_PRINTED] * each.printed_markup for each in documents}
        self._check_choice({name: marks for name, marks in found.items() if marks})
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
        for name, marks in asked.items():
            if _PRINTED in marks and self.sending.withholds(_PRINTED.author):
                raise InputError(
                    f"{name}: was printed with its tracked changes showing, and those cannot be rejected in a print. "
                    f'Give the Word file, or send its insertions with --send-markup "{_PRINTED.author}"'
                )

    def _read_again(self, document: Document, marks: Sequence[Mark], data: bytes) -> Document:
        withheld = tally(mark for mark in marks if self.sending.withholds(mark.author))
        what = "; ".join(f"{counts} by {author}" for author, counts in withheld.items())
        try:
            fresh = parse_file(document.name, data)
        except InputError as error:
            raise InputError(f"{error}, once it is without {what}") from error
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
    if document.word_file or document.format == "docx":
        package = Package(document.name, document.word_file or document.source)
        marks = word_marks(package)
        return marks, without_marks(package, unwanted) if any(unwanted(mark.author) for mark in marks) else None
    if document.format == "pdf" and b"%PDF-" in document.source[:1024]:
        from redhibit.read.pdf.pages import sift_pdf

        return sift_pdf(document.source, unwanted)
    if document.format in ("html", "md") and document.source:
        marks, text = sift_text(decode(document.name, document.source), unwanted)
        return marks, text.encode("utf-8-sig", "replace") if any(unwanted(mark.author) for mark in marks) else None
    return [], None


def _refuse_marked_imports(document: Document) -> None:
    """Web or RTF text that Word merges into the page on opening. Until it has, markup there cannot be rejected."""
    if document.format != "docx" or document.informal:
        return
    package = Package(document.name, document.source)
    for link in package.relationships(package.main).values():
        content = (package.read(link.target) or b"") if link.kind == "aFChunk" else b""
        text = "" if content.startswith(b"PK") else (content + quopri.decodestring(content)).decode("latin-1")
        if "\\revised" in text or sift_text(text.replace("\0", ""), lambda author: False)[0]:
            raise InputError(
                f"{document.name}: holds imported text with comments or tracked changes, so nothing was written. "
                "Open it in Word and save it, which makes that text its own"
            )
