"""A Word file as a Document."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from textwrap import shorten

from redhibit.model.document import Block, BlockKind, Document, Span
from redhibit.read.builder import web_addresses
from redhibit.read.docx_embedded import Inclusions
from redhibit.values.numbers import counted
from redhibit.word.package import Package
from redhibit.word.revisions import revisions
from redhibit.word.walker import Paragraph, Piece, Story, Walker

_LONGEST_HEADING = 20
_LONGEST_CAPTION = 8
_WORDED_LABEL = re.compile(r"[^\W\d]{4,}\s")
_PAGE_WORDS = re.compile(r"\bpage(?:\s+of|\s*/)?(?=\s{2}|\s*$|\s*[|–—-])", re.IGNORECASE)
_PROSE = re.compile(r"\b(shall|will|must|may|means|is|are|agrees?)\b|[a-z]{2}\.\s+[A-Z].*\.$")


def read_docx(name: str, data: bytes) -> Document:
    package = Package(name, data)
    walker = Walker(package)
    document = docx_document(package, walker.body())
    margins = []
    for part in package.margins(shown=True):
        margins.append(" ".join(paragraph.text for paragraph in walker.margin(part).paragraphs))
        margins += (watermark.get("string", "") for watermark in package.root(part).iter("{*}textpath"))
    document.revisers = tuple(revision.author for revision in revisions(package))
    texts = (" ".join(_PAGE_WORDS.sub("", text).split()).strip(" |–—-") for text in margins)
    document.margins = [text for text in dict.fromkeys(texts) if any(map(str.isalpha, text)) and text != "of"]
    # A file that is all imported text has nothing to track a change in, so its redline is a reconstruction.
    if any(span.run for block in document.blocks for span in block.spans) or not document.blocks:
        document.word_file = data
    return document


def docx_document(package: Package, reading: Story, *, imported: bool = False) -> Document:
    document = Document(package.name, "docx", [], links=web_addresses(reading.links))
    inclusions = Inclusions(document, package, reading.tables, None if imported else _imported)
    for paragraph in reading.paragraphs:
        if paragraph.embedded:
            document.blocks += inclusions.blocks(paragraph.embedded, paragraph)
        elif block := _block(paragraph):
            document.blocks.append(block)
    unread = reading.unread + inclusions.unread
    document.warnings += _warnings(package.name, reading, unread)
    document.unread |= bool(unread)
    return document


def _imported(package: Package) -> Document:
    return docx_document(package, Walker(package).body(), imported=True)


def _block(paragraph: Paragraph) -> Block | None:
    whole, label = paragraph.text, paragraph.label
    text = whole.strip()
    number = (label.text or None) if label else None
    # "Schedule 2" often stands alone as an automatic label, with its title in the next paragraph.
    if not text and not (number and _WORDED_LABEL.match(number)):
        return None
    kind = _kind(paragraph, text)
    level = paragraph.outline if kind == "heading" or label is None else label.level
    return Block(
        text=text,
        spans=spans_of(paragraph.pieces, len(whole) - len(whole.lstrip()), len(text)),
        kind=kind,
        number=number,
        bullet=bool(label and label.bullet),
        level=level if kind == "heading" or (label and not paragraph.note) else None,
        cell=paragraph.cell,
    )


def _kind(paragraph: Paragraph, text: str) -> BlockKind:
    if paragraph.note:
        return "footnote"
    if paragraph.contents:
        return "contents"
    return "heading" if paragraph.outline is not None and not _is_clause_text(text) else "paragraph"


def _is_clause_text(text: str) -> bool:
    """Law firms set whole clauses in Heading 2 and 3 to number them. Those are duties, not headings."""
    words = len(text.split())
    if words > _LONGEST_HEADING or text.endswith((";", ",", " and", " or")):
        return True
    return text.endswith((".", ":")) and (words > _LONGEST_CAPTION or bool(_PROSE.search(text)))


def spans_of(pieces: Iterable[Piece], skipped: int, length: int) -> list[Span]:
    """Of a text that starts so many characters into the pieces."""
    spans = []
    position = -skipped
    for text, origin in pieces:
        start, end = max(position, 0), min(position + len(text), length)
        if start < end:
            if origin and start > position:
                origin = replace(origin, offset=origin.offset + start - position)
            spans.append(Span(start, end, run=origin))
        position += len(text)
    return spans


def _warnings(name: str, reading: Story, unread: Counter[str]) -> list[str]:
    warnings = [
        f"{name}: {counted(total, kind)} could not be read; any terms in {'it' if total == 1 else 'them'} "
        "were not checked"
        for kind, total in unread.items()
    ]
    if reading.struck:
        sample = shorten(reading.struck[0], 60, placeholder="…")
        where = counted(len(reading.struck), "paragraph")
        warnings.append(f"{name}: struck-through text in {where} was left out, starting with “{sample}”")
    if reading.hidden:  # Not quoted: it may be a private note.
        warnings.append(f"{name}: hidden text in {counted(len(reading.hidden), 'paragraph')} was left out")
    return warnings
