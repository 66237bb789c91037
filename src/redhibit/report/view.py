"""The report as plain values. Every format typesets this one view, so that they cannot disagree."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "caution", "bad", "neutral"]

TITLE = "GPU cluster contract review"
DISCLAIMER = "Prepared by Redhibit from the files named. A drafting aid, not legal advice."


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    detail: str = ""
    """Smaller print under `text`."""
    tone: Tone | None = None
    link: str | None = None
    """The id of a finding that the report sets out further down."""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: tuple[str, ...]
    widths: tuple[int, ...]
    """Each column's percentage of the page's width."""
    rows: tuple[tuple[Cell, ...], ...]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Passage:
    source: str
    """The citation. It says so when the passage is no evidence, but a denial or merely the closest text."""
    quote: str


@dataclass(frozen=True, slots=True)
class Issue:
    number: int
    id: str
    title: str
    status: Cell
    severity: str
    gate: str
    """The title of the hard gate that this issue fails, if it fails one."""
    place: str
    passages: tuple[Passage, ...]
    note: str
    lacks: str
    why: str
    ask: str
    decision: str = ""
    pending: str = ""
    """The tracked changes that it waits on."""
    two_sided: bool = False
    """The passages are set against each other, so one alone shows nothing."""

    @property
    def weight(self) -> str:
        return f"{self.severity}, fails the gate “{self.gate}”" if self.gate else self.severity

    @property
    def particulars(self) -> list[tuple[str, str]]:
        labelled = [("Note", self.note), ("Lacks", self.lacks), ("Why it matters", self.why), ("Ask", self.ask)]
        return [
            (label, text) for label, text in (("Pending", self.pending), ("Decision", self.decision), *labelled) if text
        ]

    @property
    def small_print(self) -> list[str]:
        """What a compact entry adds to `why` and `ask`."""
        lines = [f"{passage.source}: “{passage.quote}”" for passage in self.passages[:1]]
        lines += [self.pending, self.decision, self.note, self.lacks and f"Lacks: {self.lacks}"]
        return [line for line in lines if line]


@dataclass(frozen=True, slots=True)
class Report:
    provider: str
    customer: str
    files: tuple[str, ...]
    warnings: tuple[str, ...]
    answer: Cell
    gates: Table
    top_issues: tuple[Issue, ...]
    overview: tuple[Table, ...]
    """Decisions, engineering checks, attachments, documents to ask for, fault owners and remedies."""
    issues: tuple[Issue, ...]
    """Worst first, and numbered on through `minor_issues`."""
    minor_issues: tuple[Issue, ...]
    overridden: Table
    switched_off: Table
    unchecked: Table
    further_asks: Table
    met: Table
    clear: Table
    beyond_paper: Table
    exhibits: Table

    @property
    def closing(self) -> list[Table]:
        tables = (
            self.overridden,
            self.switched_off,
            self.unchecked,
            self.further_asks,
            self.met,
            self.clear,
            self.beyond_paper,
            self.exhibits,
        )
        return [table for table in tables if table.rows]
