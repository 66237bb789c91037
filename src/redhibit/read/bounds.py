"""Refusing text that is too large to read, before it is read line by line and once it is a Document."""

import re

from redhibit.files import limits
from redhibit.files.limits import too_deep, within
from redhibit.model.document import Document

_ENCODED = re.compile(r"base64,[A-Za-z0-9+/=]+")
_BLANK_LINES = re.compile(r"\n\n+")
_SENTENCE_END = re.compile(r"[.!?]\S{0,3}\s+\W?[A-Z0-9]")


def bound_source(name: str, text: str) -> None:
    """For text that is about to be read line by line. Pictures embedded in it are not text."""
    within(name, text.count("\n"), limits.MAX_LINES, "lines")
    text = _ENCODED.sub("", text)
    within(name, len(text), limits.MAX_CHARACTERS, "characters")
    for line in text.split("\n"):
        if len(line) > limits.MAX_WORD:
            _bound_words(name, line)
    within(name, len(_BLANK_LINES.findall(text)), limits.MAX_PARAGRAPHS, "paragraphs")
    within(name, text.count("|"), limits.MAX_CELLS, "table cells")


def bound_document(document: Document) -> None:
    name, characters, cells = document.name, 0, 0
    within(name, len(document.blocks), limits.MAX_PARAGRAPHS, "paragraphs")
    for block in document.blocks:
        characters += len(block.text)
        if len(block.text) > limits.MAX_WORD:
            within(name, len(block.text), limits.MAX_CHARACTERS, "characters")
            _bound_words(name, block.text)
            longest = max(map(len, _SENTENCE_END.split(block.text)))
            within(name, longest, limits.MAX_SENTENCE, "characters in one sentence")
        if block.cell:
            # A merged cell is read once for each row that it covers.
            cells += block.cell.rows * block.cell.columns
            within(name, block.cell.column + block.cell.columns, limits.MAX_COLUMNS, "columns in a table")
        if (block.level or 0) > limits.MAX_NESTING:
            raise too_deep(name)
    within(name, characters, limits.MAX_CHARACTERS, "characters")
    within(name, cells, limits.MAX_CELLS, "table cells")


def _bound_words(name: str, text: str) -> None:
    within(name, max(map(len, text.split()), default=0), limits.MAX_WORD, "characters without a space")
