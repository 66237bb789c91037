"""Currencies, and the stated rates without which two are never mixed."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from typing import Any, TypeVar

from redhibit.diligence.economics.costing import Costing, Figure, Outage
from redhibit.errors import InputError
from redhibit.model.costs import ExchangeRate
from redhibit.values import currency_code, show_money

OTHER_DOLLARS = frozenset({"AUD", "CAD", "SGD", "NZD", "HKD", "TWD"})
_Whole = TypeVar("_Whole", Costing, Outage)


@dataclass(frozen=True, slots=True)
class Exchange:
    rates: tuple[ExchangeRate, ...] = ()
    dollar: str = "USD"
    """What a bare "$" stands for."""

    def code(self, mark: str) -> str:
        # A typed "¥" may be yen or yuan.
        return mark if mark == "¥" else currency_code(mark, self.dollar)

    def change(self, amount: Decimal, source: str, target: str) -> tuple[Decimal, str] | None:
        """The amount in `target`, with its working. A rate serves both ways, and is never chained to another."""
        for rate in self.rates:
            pair = self.code(rate.base), self.code(rate.quote)
            if set(pair) == {source, target}:
                value, sign = (amount * rate.price, "×") if pair[0] == source else (amount / rate.price, "÷")
                working = f"{show_money(amount, source)} {sign} {rate.price:f} = {show_money(value, target)}"
                return value, f"{working} ({rate})"
        return None


def convert(costing: Costing, currency: str, rates: Iterable[ExchangeRate] | None) -> Costing:
    """The same costing in another currency, for comparing offers. Raises InputError without a stated rate."""
    exchange = Exchange(tuple(rates or ()))
    target = exchange.code(currency)

    def changed(amount: Decimal, source: str) -> tuple[Decimal, str]:
        if not (result := exchange.change(amount, source, target)):
            raise InputError(
                f"No exchange rate is stated between {source} and {target}. "
                f"Add a line to exchange_rates in the record, like this: 1 {source} = [your rate] {target}"
            )
        return result

    def figure(old: Figure) -> Figure:
        if old.value is None or old.currency is None or old.currency == target:
            return old
        value, step = changed(old.value, old.currency)
        return replace(old, value=value, currency=target, steps=(*old.steps, step))

    def figures(whole: _Whole) -> _Whole:
        parts: dict[str, Any] = {field.name: getattr(whole, field.name) for field in fields(whole)}
        parts |= {name: figure(part) for name, part in parts.items() if isinstance(part, Figure)}
        return type(whole)(**parts)

    source = costing.currency or target
    return replace(
        figures(costing),
        currency=target,
        outages=tuple(map(figures, costing.outages)),
        cumulative=tuple(amount if source == target else changed(amount, source)[0] for amount in costing.cumulative),
    )
