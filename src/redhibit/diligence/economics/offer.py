"""An offer's size, currency and calendar, with the conventions and warnings that working it out gives rise to."""

from collections.abc import Iterator
from decimal import Decimal

from redhibit.diligence.economics.currency import OTHER_DOLLARS, Exchange
from redhibit.diligence.economics.model import Economics
from redhibit.values import Money, show_money, show_number

_AVERAGE_MONTH = Decimal(730)
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


class Unknown(Exception):
    """A figure cannot be worked out. `args` name what is missing."""


def given(value: Decimal | int | None, name: str) -> Decimal:
    if value is None:
        raise Unknown(name)
    return Decimal(value)


class Offer:
    def __init__(self, terms: Economics) -> None:
        self.terms = terms
        self.conventions: list[str] = []
        self.warnings: list[str] = []
        marks = [money.currency for money in _sums(terms) if money.currency]
        # Beside another country's dollars, "$" could be either.
        unclear = OTHER_DOLLARS & {Exchange().code(mark) for mark in marks}
        self.exchange = Exchange(terms.exchange_rates or (), "$" if unclear else "USD")
        if "$" in marks and not unclear:
            self.assume('"$" is read as US dollars.')
        self.currency = self.exchange.code(marks[0]) if marks else None
        gpus, nodes, each = terms.gpu_count, terms.node_count, terms.gpus_per_node
        self.gpus = gpus or (nodes * each if nodes and each else None)
        self.nodes = nodes or (gpus // each if gpus and each and not gpus % each else None)
        if gpus and nodes and each and nodes * each != gpus:
            self.warn(f"{nodes:,} nodes × {each} GPUs is {nodes * each:,} GPUs, but gpu_count is {gpus:,}.")

    def assume(self, convention: str) -> None:
        if convention not in self.conventions:
            self.conventions.append(convention)

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def show(self, amount: Decimal) -> str:
        return show_money(amount, self.currency)

    def hours(self) -> Decimal:
        if self.terms.hours_per_month:
            return self.terms.hours_per_month
        self.assume("A month is taken as 730 hours (8,760 ÷ 12). This is a convention, not a term of the offer.")
        return _AVERAGE_MONTH

    def amount(self, money: Money, steps: list[str]) -> Decimal:
        """In the offer's currency. A conversion is added to `steps`."""
        source = self.exchange.code(money.currency or "")
        if not money.amount or not self.currency or source == self.currency:
            return money.amount
        if not (changed := self.exchange.change(money.amount, source, self.currency)):
            raise Unknown(f"exchange_rates between {source} and {self.currency}")
        if changed[1] not in steps:
            steps.append(changed[1])
        return changed[0]

    def monthly(self, price: Decimal, thing: str, period: str) -> tuple[Decimal, str]:
        """What a price per thing and period comes to in a month at full size, and the multiplication."""
        working = f"{self.show(price)} per {period if thing == 'cluster' else f'{thing}-{period}'}"
        if thing != "cluster":
            counts = {"GPU": (self.gpus, "gpu_count"), "node": (self.nodes, "node_count")}
            count = given(*counts.get(thing, (self.terms.billed_units, "billed_units")))
            price, working = price * count, f"{working} × {count:,} {thing}{'s' * (count != 1)}"
        if period in _MONTHS_IN:
            months = _MONTHS_IN[period]
            return price / months, working + (f" ÷ {months}" if months > 1 else "")
        hours = self.hours()
        working += f" × {show_number(hours)} hours"
        return (price * hours / 24, f"{working} ÷ 24") if period == "day" else (price * hours, working)

    def size(self, month: int) -> tuple[Decimal, Decimal]:
        """The share of the full cluster that is billed in a month, as a fraction that divides exactly."""
        step = max((s for s in self.terms.ramp or () if s.month <= month), key=lambda s: s.month, default=None)
        if step is None:
            return Decimal(1), Decimal(1)
        full = given(self.gpus, "gpu_count") if step.thing == "GPU" else given(self.nodes, "node_count")
        if step.count > full:
            raise Unknown(f"a ramp within the full size ({step} is more than {full:,})")
        return Decimal(step.count), full

    def sized(self, amount: Decimal, month: int) -> Decimal:
        part, full = self.size(month)
        return amount * part / full


def _sums(terms: Economics) -> Iterator[Money]:
    """The first sets the currency of the costing."""
    prices = [terms.rate, terms.monthly_fee, terms.stated_total, terms.prepayment, terms.liability_cap]
    prices += [charge.price for charge in terms.charges or ()] + [change.rate for change in terms.rate_changes or ()]
    for price in (*prices, terms.on_demand_rate, terms.prepayment_refundable, terms.prepayment_secured):
        if price is not None and not isinstance(price, Decimal):
            yield price if isinstance(price, Money) else price.price
