"""What the arithmetic gives: plain values, each with its working."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from redhibit.values import show_money, show_number

Bound = Literal["at least", "at most", "about"]


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: Decimal | None = None
    """Not rounded. None means unknown."""
    currency: str | None = None
    unit: str | None = None
    """Such as "%" or "per GPU-hour"."""
    missing: tuple[str, ...] = ()
    """With no value, what is needed to work it out. With one, what it leaves out."""
    steps: tuple[str, ...] = ()
    bound: Bound | None = None

    @property
    def amount(self) -> str:
        """Such as "at least USD 1,250,000", "62.5%" or "unknown"."""
        if self.value is None:
            return "unknown"
        shown = f"{show_number(self.value, 2)}%" if self.unit == "%" else show_money(self.value, self.currency)
        return " ".join(filter(None, (self.bound, shown, None if self.unit == "%" else self.unit)))

    @property
    def text(self) -> str:
        """The amount, with what it needs or leaves out."""
        lead = "needs" if self.value is None else "leaves out"
        return f"{self.amount} ({lead}: {'; '.join(self.missing)})" if self.missing else self.amount


@dataclass(frozen=True, slots=True)
class Outage:
    """One failure, priced under the SLA as drafted."""

    label: str
    availability: Figure
    cost: Figure
    """Fees for the capacity that was lost. Lost work is not counted."""
    credit: Figure
    net: Figure
    meets_target: bool | None = None

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.availability, self.cost, self.credit, self.net


@dataclass(frozen=True, slots=True)
class Costing:
    currency: str | None
    term_months: int | None
    gpu_count: int | None
    monthly_fee: Figure
    total_obligation: Figure
    per_contracted_hour: Figure
    per_used_hour: Figure
    break_even: Figure
    """The utilization below which on-demand is cheaper."""
    cash_at_risk: Figure
    refundable: Figure
    secured: Figure
    liability_cap: Figure
    outages: tuple[Outage, ...] = ()
    cumulative: tuple[Decimal, ...] = ()
    """The obligation run up by the end of each month, from month 1. Empty if it is unknown."""
    conventions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def figures(self) -> tuple[Figure, ...]:
        """All but those of the outages, in reading order."""
        return (
            *(self.monthly_fee, self.total_obligation, self.per_contracted_hour, self.per_used_hour, self.break_even),
            *(self.cash_at_risk, self.refundable, self.secured, self.liability_cap),
        )
