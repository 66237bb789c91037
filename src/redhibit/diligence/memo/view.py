"""The memo as plain values. Word and HTML typeset this one view, so that they cannot disagree."""

from dataclasses import dataclass

from redhibit.report.view import Cell, Table
from redhibit.word.compose import Figure

TITLE = "GPU cluster decision memo"
DISCLAIMER = "Prepared by Redhibit from the diligence record. A decision aid, not legal advice."


@dataclass(frozen=True, slots=True)
class Points:
    """A short list: the text of each point is bold, and its detail runs on."""

    title: str
    points: tuple[Cell, ...]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    figure: Figure
    caption: str


Block = Table | Points | Chart


@dataclass(frozen=True, slots=True)
class Part:
    """The comparison, or one offer. All up to and including `summary` fits one page."""

    title: str
    subtitle: str
    answer: Cell
    summary: tuple[Block, ...]
    detail: tuple[Block, ...]
