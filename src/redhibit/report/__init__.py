"""One model of a report (`blocks`), its three renderers (`word`, `html`, `terminal`), and the review's own reports."""

import re

# Control characters drive the terminal, and direction overrides reorder what it shows.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)
