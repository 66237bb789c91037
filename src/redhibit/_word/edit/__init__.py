"""Tracked changes and comments, written into a copy of someone else's Word file."""

from redhibit._word.edit.editor import Editor, Marked
from redhibit._word.edit.rejecting import without_marks, word_marks
from redhibit._word.edit.revision import Words

__all__ = ["Editor", "Marked", "Words", "without_marks", "word_marks"]
