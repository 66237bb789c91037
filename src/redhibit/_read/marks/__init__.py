"""The documents as they may go out: without the comments and tracked changes of authors whom the user did not choose.

This comes before the analysis, so that what is withheld can become no value, quote or comment of ours.
"""

from collections.abc import Sequence
from dataclasses import replace

from redhibit._errors import InputError
from redhibit._model.document import Document
from redhibit._model.marks import Mark, Sending, listing, tally
from redhibit._read.formats import parse_file
from redhibit._word.edit import without_marks, word_marks
from redhibit._word.package import Package


def marks_of(document: Document) -> list[Mark]:
    return word_marks(Package(document.name, document.word_file)) if document.word_file else []


def cleared(documents: Sequence[Document], sending: Sending) -> list[Document]:
    found = {document.name: marks for document in documents if (marks := marks_of(document))}
    asked = {each.name: found[each.name] for each in documents if each.name in found and not each.informal}
    if asked and not sending.names:
        author = next(iter(asked.values()))[0].author
        raise InputError(
            f"the draft holds comments or tracked changes, so nothing was written:\n{listing(asked)}\n"
            f'Say whose may go to the provider: --send-markup "{author}" (once for each author), --send-markup all, '
            "or --send-markup none. Those of anyone else are removed or rejected."
        )
    if strangers := sending.strangers(mark.author for marks in found.values() for mark in marks):
        held = f"The files hold:\n{listing(found)}" if found else "The files hold none by anyone."
        raise InputError(f'--send-markup: no comment or tracked change is by "{strangers[0]}". {held}')
    return [_without(document, found.get(document.name, []), sending) for document in documents]


def _without(document: Document, marks: Sequence[Mark], sending: Sending) -> Document:
    withheld = tally(mark for mark in marks if sending.withholds(mark.author))
    if not withheld or not document.word_file:
        return document
    fresh = parse_file(document.name, without_marks(Package(document.name, document.word_file), sending.withholds))
    what = "; ".join(f"{counts} by {author}" for author, counts in withheld.items())
    note = f"{document.name}: was checked and marked up without {what}. --send-markup chooses whose are kept"
    return replace(
        fresh,
        format=document.format,
        informal=document.informal,
        role=document.role,
        sha256=document.sha256,
        unread=document.unread,
        warnings=list(dict.fromkeys([*document.warnings, *fresh.warnings, note])),
    )
