"""Ramp steps, charges, credit tiers and exchange rates. A draft states them, or a person types each as one line."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from redhibit import values
from redhibit.values import Money, Rate

_ONCE = r"once|one[- ]?(?:off|time)"
_UNPRICED = re.compile(r"(?i)\[?(?:tb[acd]|unknown|unpriced|\?*)\]?")
_THINGS = {"gpu": "GPU", "accelerator": "GPU", "node": "node", "server": "node", "rack": "rack", "block": "block"}
_THINGS |= {"unit": "block", "pod": "block", "cluster": "cluster"}
_PERIODS = {"hour": "hour", "hr": "hour", "h": "hour", "day": "day", "month": "month", "mo": "month"}
_PERIODS |= {"quarter": "quarter", "year": "year", "annum": "year"}


def billing_unit(per: str | None) -> tuple[str, str] | None:
    """The thing and the period in "GPU-hour" or "month per rack". A period alone prices the whole cluster."""
    words = [word.removesuffix("s") for word in re.findall(r"[a-z0-9]+", (per or "").lower())]
    words = [word for word in words if word not in ("per", "calendar", "reserved")]
    things, periods = [_THINGS[w] for w in words if w in _THINGS], [_PERIODS[w] for w in words if w in _PERIODS]
    if len(periods) != 1 or things[1:] or len(words) != len(things) + 1:
        return None
    return things[0] if things else "cluster", periods[0]


def parse_sum(text: str) -> Money:
    money = values.parse_money(text)
    if money.amount and not money.currency:
        raise ValueError("names no currency")
    return money


def parse_price(text: str) -> Rate:
    rate = values.parse_rate(text)
    if not rate.price.currency:
        raise ValueError("names no currency")
    if not rate.price.amount:
        raise ValueError("is zero")
    if not billing_unit(rate.per):
        raise ValueError("is not a price per GPU, node, rack or block, by the hour or month")
    return rate


def _from_month(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"(?i)(.+?),? from month (\d{1,3})", text)) or not int(found[2]):
        raise ValueError("does not say from which month, counting from 1")
    return found[1], int(found[2])


@dataclass(frozen=True, slots=True)
class RampStep:
    month: int
    count: int
    """All that is billed from that month, not what is added."""
    thing: Literal["GPU", "node"] = "GPU"

    def __str__(self) -> str:
        return f"{self.count:,} {self.thing}s from month {self.month}"

    @classmethod
    def parse(cls, text: str) -> "RampStep":
        size, month = _from_month(text)
        count = values.parse_whole(size, {"(?i:gpus?|nodes?|servers?)": 1}, least=0)
        return cls(month, count, "node" if re.search("(?i)node|server", size) else "GPU")


@dataclass(frozen=True, slots=True)
class RateChange:
    month: int
    rate: Rate

    def __str__(self) -> str:
        return f"{self.rate} from month {self.month}"

    @classmethod
    def parse(cls, text: str) -> "RateChange":
        price, month = _from_month(text)
        return cls(month, parse_price(price))


@dataclass(frozen=True, slots=True)
class Charge:
    name: str
    price: Rate | None = None
    """None where the charge is known to exist and its amount is not. With no unit, it is paid once."""
    quantity: Decimal | None = None
    """How many of the price's unit are used: each month, or in all if `once`."""
    once: bool = False
    share: Decimal | None = None
    """Instead of a price, a percentage of each month's fee."""

    def __str__(self) -> str:
        if self.share is not None:
            return f"{self.name} = {self.share:f}% of the fees"
        if not self.price:
            return f"{self.name} = unknown"
        if self.quantity is None:
            return f"{self.name} = {self.price}{'' if self.price.per else ' once'}"
        return f"{self.name} = {self.price} x {self.quantity:,f} {'once' if self.once else 'a month'}"

    @classmethod
    def parse(cls, text: str) -> "Charge":
        name, *rest = (part.strip() for part in re.split("=" if "=" in text else ":", text, maxsplit=1))
        if not name or (not rest and re.search(r"[$€£¥₹]|\d{3}|\d\.\d", name)):
            raise ValueError('needs a name, then "=", then the price')
        if not rest or _UNPRICED.fullmatch(rest[0]):
            return cls(name)
        if share := re.fullmatch(r"(?i)(.+%) of (?:the )?(?:monthly )?fees?", rest[0]):
            return cls(name, share=values.parse_percent(share[1]))
        if metered := re.fullmatch(rf"(.+) [x×*] ([\d,. ]+?)(?: [A-Za-z]+)? (?:({_ONCE})|(?:a|per) month)", rest[0]):
            price = values.parse_rate(metered[1])
            charge = cls(name, price, values.parse_quantity(metered[2], {}), bool(metered[3]))
        elif re.search(r" [x×*] ", rest[0]):
            raise ValueError('does not say whether the quantity is "a month" or "once"')
        else:
            bare = re.sub(rf",? (?:{_ONCE})$", "", rest[0])
            price = values.parse_rate(re.sub(r" (?:a month|monthly)$", " per month", bare).replace(" a ", " per "))
            if not price.per and bare == rest[0] and price.price.amount:
                raise ValueError('does not say whether it is paid "once" or "per month"')
            charge = cls(name, price)
        if price.price.amount and not price.price.currency:
            raise ValueError("names no currency")
        return charge


@dataclass(frozen=True, slots=True)
class Tier:
    credit: Decimal
    below: Decimal
    inclusive: bool = False

    def __str__(self) -> str:
        return f"{self.credit:f}% {'at or ' if self.inclusive else ''}below {self.below:f}%"

    @classmethod
    def parse(cls, text: str) -> "Tier":
        if not (found := re.fullmatch(r"(?i)(.+?)(?: credit)?(?: if)? (at or )?(?:below|under|<) ?(.+)", text)):
            raise ValueError("is not a credit and the availability below which it is earned")
        return cls(values.parse_percent(found[1]), values.parse_percent(found[3]), bool(found[2]))


@dataclass(frozen=True, slots=True)
class CreditStep:
    """A credit for each step by which availability is under the target."""

    credit: Decimal
    points: Decimal
    started: bool
    """Whether part of a step counts as a whole one."""

    def __str__(self) -> str:
        return f"{self.credit:f}% per {'started' if self.started else 'full'} {self.points:f} points"

    @classmethod
    def parse(cls, text: str) -> "CreditStep":
        if not (found := re.fullmatch(r"(?i)(.+) per (full|started) (.+?) points?", text)):
            raise ValueError("is not a credit for each full or started step of shortfall")
        return cls(values.parse_percent(found[1]), values.parse_positive(found[3], {}), found[2].lower() == "started")


@dataclass(frozen=True, slots=True)
class ExchangeRate:
    base: str
    quote: str
    price: Decimal
    """Of one unit of `base`, in `quote`."""

    def __str__(self) -> str:
        return f"1 {self.base} = {self.price:f} {self.quote}"

    @classmethod
    def parse(cls, text: str) -> "ExchangeRate":
        sides = [values.parse_money(side.strip()) for side in text.split("=")]
        if len(sides) != 2 or not sides[0].currency or not sides[1].currency or sides[0].amount != 1:
            raise ValueError("is not the price of one unit of a currency in another")
        if not sides[1].amount or sides[0].currency == sides[1].currency:
            raise ValueError("is not an exchange rate")
        return cls(sides[0].currency, sides[1].currency, sides[1].amount)


def parse_portion(text: str) -> Money | Decimal:
    """A sum, or a percentage of the prepayment."""
    words = {"all": Decimal(100), "yes": Decimal(100), "none": Decimal(0), "no": Decimal(0)}
    if text.lower() in words:
        return words[text.lower()]
    return values.parse_percent(text) if text.endswith("%") else parse_sum(text)


def show_portion(portion: Money | Decimal) -> str:
    return str(portion) if isinstance(portion, Money) else f"{portion:f}%"
