"""The memo's words for states and blanks."""

from collections.abc import Iterable
from datetime import date
from itertools import accumulate
from unicodedata import east_asian_width

from redhibit.diligence.record.fields import State
from redhibit.diligence.record.model import Answer
from redhibit.diligence.verdict import Decision, Standing
from redhibit.report.blocks import Cell, Tone
from redhibit.values import show_date

STATE_TONES: dict[State, Tone] = {
    "validated": "good",
    "represented": "neutral",
    "conditional": "caution",
    "open": "caution",
    "contradicted": "bad",
}
DECISION_TONES: dict[Decision, Tone] = {"go": "good", "go on conditions": "caution", "no-go": "bad"}
_GATE_TONES: dict[str, Tone] = {"passed": "good", "unproven": "caution", "undecided": "bad", "failed": "bad"}


def clip(text: str, room: int) -> str:
    """One line of text, cut to the width of about `room` ordinary letters."""
    text = " ".join(text.split())
    fits = sum(used <= room for used in accumulate(map(_width, text)))
    if fits == len(text):
        return text
    head = text[:fits]
    return (head.rpartition(" ")[0] if " " in head[-20:] else head).rstrip(" ,;:.") + "…"


def _width(character: str) -> float:
    if east_asian_width(character) in "WF" or character in "MW@%—":
        return 2.3
    return 1.7 if character in "mw" else 1.35 if character.isupper() else 1.1 if character.isdigit() else 0.95


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!", "…", "”")) or not text else ".")


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def given(value: str | date | None, absent: str = "not stated") -> Cell:
    """A blank stays in view."""
    if not value:
        return Cell(f"[{absent}]", tone="caution")
    return Cell(show_date(value) if isinstance(value, date) else value)


def gate_cell(gate: Standing) -> Cell:
    return Cell(gate.status.capitalize(), tone=_GATE_TONES[gate.status])


def support(answer: Answer) -> str:
    """What its state rests on."""
    match answer.state:
        case "validated":
            return f"{answer.source}, {given(answer.date).text}. Covers: {answer.scope}"
        case "represented":
            return f"{answer.said_by}, in {answer.where}"
        case "conditional":
            return f"Depends on: {answer.depends_on} (due {given(answer.target_date).text})"
        case "contradicted":
            return f"Claimed: {answer.claim}\nAgainst it: {answer.conflict}"
    return ""
