"""Tracked changes and comments in a copy of someone else's Word file, and that copy made fit to send."""

from redhibit.word.edit.editor import Editor, Marked
from redhibit.word.edit.marks import without_marks, word_marks
from redhibit.word.edit.packing import Packer, pages_only, vet
from redhibit.word.edit.tracking import Words

__all__ = ["Editor", "Marked", "Packer", "Words", "pages_only", "vet", "without_marks", "word_marks"]
