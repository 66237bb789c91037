"""A file becomes a Document: its reader finds the blocks, then one structure pass finds clauses and exhibits."""

from redhibit.read.formats import parse_document, read_document

__all__ = ["parse_document", "read_document"]
