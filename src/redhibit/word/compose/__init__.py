"""A small kit for writing Word documents: real styles, automatic numbering, and text that stays text."""

from redhibit.word.compose.document import WordDocument
from redhibit.word.compose.figure import Box, Figure, Line
from redhibit.word.compose.reference import Reference, load_reference
from redhibit.word.compose.styles import Paper
from redhibit.word.compose.tables import Cell
from redhibit.word.compose.text import Run, Text

__all__ = [
    "Box",
    "Cell",
    "Figure",
    "Line",
    "Paper",
    "Reference",
    "Run",
    "Text",
    "WordDocument",
    "load_reference",
]
