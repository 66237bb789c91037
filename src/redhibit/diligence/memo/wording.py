"""The memo's words for states, sums and blanks."""

from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import accumulate
from unicodedata import east_asian_width

from redhibit.diligence.economics.costing import Figure
from redhibit.diligence.offers import Offer
from redhibit.diligence.record.model import Record, State
from redhibit.diligence.verdict import Decision, Standing, by_state
from redhibit.report.blocks import Cell, Tone
from redhibit.values import show_date, show_money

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


def given(value: str | date | None, absent: str = "not stated") -> Cell:
    """A blank stays in view."""
    if not value:
        return Cell(f"[{absent}]", tone="caution")
    return Cell(show_date(value) if isinstance(value, date) else value)


def gate_cell(gate: Standing) -> Cell:
    return Cell(gate.status.capitalize(), tone=_GATE_TONES[gate.status])


def rounded(figure: Figure) -> str:
    """For a summary: sums in whole units, and prices to the cent. The working keeps every digit."""
    if figure.value is None or figure.unit == "%":
        return figure.amount
    return " ".join(filter(None, (figure.bound, round_money(figure.value, figure.currency))))


def round_money(amount: Decimal, currency: str | None) -> str:
    return show_money(amount.quantize(Decimal("0.01" if abs(amount) < 1000 else 1), ROUND_HALF_UP), currency)


def figure_cell(figure: Figure, detail: str = "") -> Cell:
    return Cell("[unknown]", detail, "caution") if figure.value is None else Cell(rounded(figure), detail)


def headline_rate(offer: Offer) -> Cell:
    economics = offer.record.economics
    if economics.rate:
        return Cell(str(economics.rate))
    return given(f"{economics.monthly_fee} a month" if economics.monthly_fee else None, "unknown")


def tally(record: Record, questions: tuple[str, ...]) -> str:
    return ", ".join(f"{len(ids)} {state}" for state, ids in reversed(by_state(record, questions).items()))
