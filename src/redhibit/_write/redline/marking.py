"""Writes the changes into a copy of each draft. It is given nothing that the provider may not see."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import PurePosixPath

from redhibit._model.document import Block, Document
from redhibit._model.markup import AddParagraph, Ask, Change, Edit, Phrase, Replace
from redhibit._word.edit import Editor, Marked, Packer, Words
from redhibit._write.redline.placing import placed
from redhibit._write.redline.reconstruction import reconstruct
from redhibit._write.report.wording import counted
from redhibit._write.word import Paper
from redhibit._write.word.text import xml_safe

_HIGHLIGHTS = {"blank": "yellow", "proposed": "cyan"}


@dataclass(frozen=True, slots=True)
class MarkedDraft:
    source: str
    filename: str
    content: bytes
    changes: int
    reconstructed: bool
    warnings: tuple[str, ...]


def mark_up(
    changes: Sequence[Change], author: str, when: datetime, paper: Paper, also: Sequence[Document] = ()
) -> list[MarkedDraft]:
    """Each of `also` gets a copy even if no change is in it."""
    documents = {document.name: document for document in (*(change.document for change in changes), *also)}
    names = _filenames(list(documents))
    return [
        _mark(document, [c for c in changes if c.document is document], names[name], author, when, paper)
        for name, document in documents.items()
    ]


def _mark(
    document: Document, changes: Sequence[Change], filename: str, author: str, when: datetime, paper: Paper
) -> MarkedDraft:
    data, blocks = (document.word_file, document.blocks) if document.word_file else reconstruct(document, paper)
    editor = Editor(document.name, data, author, when)
    for change in changes:
        marks = [_make(editor, blocks, edit) for edit in change.edits]
        editor.comment(Marked(marks[0].first, marks[-1].last), xml_safe(change.comment))
    packer = Packer(document.name, editor.to_bytes())
    content = packer.to_bytes()
    warnings = []
    if packer.left_out:
        warnings.append(
            f"{filename}: shows only the picture of {counted(packer.left_out, 'embedded file')} of {document.name} "
            "that could not be cleaned. Send separately any that the provider needs"
        )
    if document.word_file and document.format != "docx":
        warnings.append(
            f"{filename}: is made from a copy of {document.name} that LibreOffice converted to .docx. Check its layout"
        )
    if document.unread and not document.word_file:
        warnings.append(f"{filename}: lacks the parts of {document.name} that could not be read")
    return MarkedDraft(document.name, filename, content, len(changes), not document.word_file, tuple(warnings))


def _make(editor: Editor, blocks: Sequence[Block], edit: Edit) -> Marked:
    wanted, edit = edit.place.block, placed(edit, blocks)
    block = blocks[edit.place.block]
    if isinstance(edit, Replace):
        return editor.replace(block, edit.place.start, edit.place.end, _words(edit.words))
    if isinstance(edit, Ask):
        return editor.passage(block, edit.place.start, edit.place.end)
    if isinstance(edit, AddParagraph):
        added = editor.paragraphs.add(
            block,
            blocks[edit.like],
            _words(edit.words),
            number=edit.number,
            caption=edit.caption,
            inset=edit.inset,
            past_included=wanted > edit.place.block,
        )
        return Marked(added, added)
    return editor.strike_paragraph(block)


def _words(phrase: Phrase) -> list[Words]:
    return [Words(xml_safe(piece.text), _HIGHLIGHTS.get(piece.state)) for piece in phrase if piece.text]


def _filenames(names: Sequence[str]) -> dict[str, str]:
    """Files that share a stem keep their extension in it. The folder or email that one came in is never named."""
    stems = {name: _portable(PurePosixPath(name).stem) for name in names}
    uses = Counter(stem.casefold() for stem in stems.values())
    filenames: dict[str, str] = {}
    for name, stem in stems.items():
        distinct = stem if uses[stem.casefold()] == 1 else _portable(PurePosixPath(name).name)
        choices = (distinct + f"-{number}" * (number > 1) + ".redline.docx" for number in count(1))
        taken = {filename.casefold() for filename in filenames.values()}
        filenames[name] = next(choice for choice in choices if choice.casefold() not in taken)
    return filenames


def _portable(name: str) -> str:
    """A name from an email or an archive may hold signs that Windows forbids, or be that of one of its devices."""
    name = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", name)
    return re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name)
