"""The one OOXML walker: text with origins, numbering and tracked changes."""
