"""The Python API: one function for each command.

Each stage is imported where it is first needed, so that `import redhibit` and `--help` start at once.
"""

from redhibit.api.comparing import compare
from redhibit.api.findings import Decided, Outline, OutlineBlock, decide, explain, outline
from redhibit.api.memos import MemoResult, OfferDecision, memo
from redhibit.api.output import ExhibitFile
from redhibit.api.proposing import RedlineFile
from redhibit.api.recording import RecordResult, record
from redhibit.api.redlining import RedlineResult, redline
from redhibit.api.reviewing import ReviewResult, check, review
from redhibit.api.specs import SpecFile, exhibits, spec

__all__ = [
    "Decided",
    "ExhibitFile",
    "MemoResult",
    "OfferDecision",
    "Outline",
    "OutlineBlock",
    "RecordResult",
    "RedlineFile",
    "RedlineResult",
    "ReviewResult",
    "SpecFile",
    "check",
    "compare",
    "decide",
    "exhibits",
    "explain",
    "memo",
    "outline",
    "record",
    "redline",
    "review",
    "spec",
]
