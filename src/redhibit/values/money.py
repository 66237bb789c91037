"""Sums, prices and currencies."""

import re
from dataclasses import dataclass
from decimal import Decimal

from redhibit.values.numbers import NUMBER, SCALE, rounded, scaled, typed_number

# The marks of each currency besides its code. "$", "dollars" and "kr" belong to several.
_MARKS = {
    "USD": r"U\.?S\.? ?\$|(?:U\.?S\.?|United States|American) dollars?",
    "CAD": r"(?:C|CA|CAN|CDN)\$|Canadian dollars?",
    "AUD": r"AU?\$|Australian dollars?",
    "SGD": r"SG?\$|Singapore dollars?",
    "NZD": r"NZ\$|New Zealand dollars?",
    "HKD": r"HK\$|Hong Kong dollars?",
    "TWD": r"NT\$|(?:New )?Taiwan dollars?",
    "BRL": r"R\$|reais",
    "EUR": r"€|euros?",
    "GBP": r"£|(?:British )?pounds?(?: sterling)?",
    "CHF": r"Swiss francs?",
    "JPY": r"¥|(?:Japanese )?yen",
    "INR": r"₹|Rs\.?|(?:Indian )?rupees?",
    "ILS": r"₪|NIS|shekels?",
    "SEK": r"(?:Swedish )?kronor",
    "NOK": r"Norwegian kroner",
    "DKK": r"Danish kroner",
    "ZAR": r"(?-i:(?<!\w)R(?=\d[\d ]*[,.]\d\d| ?\d{1,3}[ ,]\d{3}| \d))|rand",
    "KRW": r"₩",
    "CNY": r"RMB|yuan",
}
CODES = (*_MARKS, "AED", "SAR", "QAR", "ISK", "MYR", "MXN", "PLN", "CZK")
CURRENCY = rf"(?i:(?:{'|'.join((*_MARKS.values(), *CODES))}|dollars?|kroner|kr\.?)(?![a-z](?<!\$.))|\$)"
_TYPED_CURRENCY = rf"{CURRENCY}|[A-Z]{{0,2}}[$€£¥₹]|[A-Za-z]{{3}}"
_TYPED = (
    rf"(?P<before>{_TYPED_CURRENCY})??(?:(?<=[A-Z]{{3}}) ?\$)? ?(?P<number>{NUMBER})"
    rf" ?(?P<scale>(?i:{SCALE}|(?:k|mm?|mn|bn?)\b))? ?(?P<after>{_TYPED_CURRENCY})?"
)


@dataclass(frozen=True, slots=True)
class Money:
    amount: Decimal
    currency: str | None = None
    """A code when it was read from a document. A typed "$" stays as it is, because it may not be USD."""

    def __str__(self) -> str:
        currency = self.currency or ""
        cents = self.amount.as_tuple().exponent == -1
        return f"{currency}{' ' if currency.isalpha() else ''}{self.amount:{',.2f' if cents else ',f'}}"


@dataclass(frozen=True, slots=True)
class Rate:
    price: Money
    per: str | None = None
    """Such as "GPU-hour"."""

    def __str__(self) -> str:
        return f"{self.price} per {self.per}" if self.per else str(self.price)


def currency_code(mark: str, dollar: str = "USD") -> str:
    """The code for "C$", "euros" or "usd". `dollar` is what a bare "$" stands for."""
    mark = " ".join(mark.split())
    if mark.lower() in ("$", "dollar", "dollars"):
        return dollar
    codes = (code for code, marks in _MARKS.items() if re.fullmatch(marks, mark, re.IGNORECASE))
    return "ZAR" if mark == "R" else next(codes, mark.upper().rstrip("."))


def parse_money(text: str) -> Money:
    found = re.fullmatch(_TYPED, text)
    if not found:
        raise ValueError("is not an amount of money")
    marks = [_typed_mark(mark) for mark in (found["before"], found["after"]) if mark]
    if len(marks) == 2 and (marks[0].isalpha() or not marks[1].isalpha()):
        raise ValueError("names two currencies")
    return Money(scaled(typed_number(found["number"]), found["scale"]), marks[-1] if marks else None)


def _typed_mark(mark: str) -> str:
    return mark.upper() if len(mark) <= 3 and not mark.lower().startswith("rs") else currency_code(mark, "$")


def parse_rate(text: str) -> Rate:
    price, *units = re.split(r" per | ?/ ?", text)
    if not all(units):
        raise ValueError("has no unit after the stroke")
    return Rate(parse_money(price), " per ".join(units) or None)


def show_money(amount: Decimal, currency: str | None) -> str:
    """A worked sum: to the cent, except that a unit price keeps up to four places."""
    return str(Money(rounded(amount, 4 if abs(amount) < 100 else 2), currency))
