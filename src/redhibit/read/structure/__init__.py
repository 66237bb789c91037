"""The pass that every format shares: labels, headings, captions, exhibits and the clause tree."""

from redhibit.model.document import Document
from redhibit.read.structure.contents import mark_contents, mark_filing_labels
from redhibit.read.structure.exhibits import find_exhibits
from redhibit.read.structure.headings import find_title, mark_captions, mark_headings
from redhibit.read.structure.labels import split_labels
from redhibit.read.structure.tree import build_tree


def add_structure(document: Document) -> None:
    mark_filing_labels(document.blocks)
    mark_contents(document.blocks)
    document.blocks = split_labels(document.blocks)
    mark_headings(document.blocks, in_capitals=document.in_capitals)
    mark_captions(document.blocks, in_capitals=document.in_capitals)
    document.title = find_title(document.blocks) or document.title
    if document.format != "eml":
        document.exhibits = find_exhibits(document)
    build_tree(document)
