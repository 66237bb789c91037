"""Values as people type them. Each parser raises ValueError with the cause; its `Kind` adds the fix."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

_NUMBER = r"(?:\d{1,3}(?:[, ]\d{3}){1,5}|\d{1,15})(?:\.\d{1,8})?"
# Not the locale's month names: a spec must read the same on every machine.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MULTIPLIERS = {"k": 10**3, "m": 10**6, "mm": 10**6, "million": 10**6, "b": 10**9, "bn": 10**9, "billion": 10**9}
_CURRENCY = r"[A-Z]{0,2}[$€£¥₹]|[A-Za-z]{3}"
_MONEY = re.compile(
    rf"(?P<before>{_CURRENCY})? ?(?P<number>{_NUMBER}) ?(?P<scale>(?i:{'|'.join(_MULTIPLIERS)})\b)?"
    rf" ?(?P<after>{_CURRENCY})?"
)
_TIME_UNITS = {
    "minute": r"m(?:in(?:ute)?s?)",
    "hour": r"h(?:(?:ou)?rs?)?",
    "day": r"d|(?:calendar )?days?",
    "business day": r"(?:business|working) days?",
    "week": r"weeks?",
    "month": r"(?:calendar )?months?",
    "year": r"years?",
}


@dataclass(frozen=True, slots=True)
class Money:
    amount: Decimal
    currency: str | None = None
    """As it was typed: "$" is not turned into USD, because it may not be."""

    def __str__(self) -> str:
        currency = self.currency or ""
        cents = self.amount.as_tuple().exponent == -1
        return f"{currency}{' ' if currency.isalpha() else ''}{self.amount:{',.2f' if cents else ',f'}}"


@dataclass(frozen=True, slots=True)
class Rate:
    price: Money
    per: str | None = None

    def __str__(self) -> str:
        return f"{self.price} per {self.per}" if self.per else str(self.price)


@dataclass(frozen=True, slots=True)
class Duration:
    amount: Decimal
    unit: str

    def __str__(self) -> str:
        return f"{self.amount:,f} {self.unit}{'' if self.amount == 1 else 's'}"


def one_line(text: str) -> str:
    return " ".join("".join(char for char in text if char.isprintable() or char.isspace() or _joins(char)).split())


def _joins(char: str) -> bool:
    """The zero-width joiners are part of the spelling of Persian and Indic names."""
    return char in "\u200c\u200d"


def parse_quantity(text: str, units: dict[str, int]) -> Decimal:
    """`units` maps a pattern for each unit that may follow the number to its multiplier."""
    found = re.fullmatch(rf"({_NUMBER}) ?(\D*)", text)
    if not found:
        raise ValueError("is negative" if re.match(r"-\d", text) else "is not a number")
    for pattern, multiplier in {"": 1, **units}.items():
        if re.fullmatch(pattern, found[2]):
            return _decimal(found[1]) * multiplier
    raise ValueError("has the wrong unit")


def parse_positive(text: str, units: dict[str, int]) -> Decimal:
    if not (number := parse_quantity(text, units)):
        raise ValueError("is zero")
    return number


def parse_whole(text: str, units: dict[str, int], least: int = 1) -> int:
    number = parse_quantity(text, units)
    # "1.000" is a thousand in much of Europe.
    if number != int(number) or re.search(r"\.\d{3}\b", text):
        raise ValueError("is not a whole number")
    if number < least:
        raise ValueError(f"is less than {least}")
    return int(number)


def parse_percent(text: str) -> Decimal:
    number = parse_quantity(text, {"%|(?i:per ?cent)": 1})
    if text[-1].isdigit() and 0 < number <= 1:
        raise ValueError("could be a fraction or a percentage")
    if number > 100:
        raise ValueError("is more than 100%")
    return number


def parse_money(text: str) -> Money:
    found = _MONEY.fullmatch(text)
    if not found:
        raise ValueError("is not an amount of money")
    marks = [mark.upper() for mark in (found["before"], found["after"]) if mark]
    if len(marks) == 2 and (marks[0].isalpha() or not marks[1].isalpha()):
        raise ValueError("names two currencies")
    amount = _decimal(found["number"])
    if found["scale"]:
        amount = (amount * _MULTIPLIERS[found["scale"].lower()]).normalize()
    return Money(amount, marks[-1] if marks else None)


def parse_rate(text: str) -> Rate:
    price, *units = re.split(r" per | ?/ ?", text)
    if not all(units):
        raise ValueError("has no unit after the stroke")
    return Rate(parse_money(price), " per ".join(units) or None)


def parse_duration(text: str) -> Duration:
    found = re.fullmatch(rf"({_NUMBER}) ?(\D*)", text)
    for unit, pattern in _TIME_UNITS.items():
        if found and re.fullmatch(pattern, found[2], re.IGNORECASE):
            return Duration(parse_positive(found[1], {}), unit)
    raise ValueError("has no unit of time" if found and not found[2] else "is not a length of time")


def parse_ratio(text: str) -> str:
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?(?::|to) ?(\d+(?:\.\d+)?)", text)
    if not found or not Decimal(found[1]) or not Decimal(found[2]):
        raise ValueError("is not a ratio")
    return f"{found[1]}:{found[2]}"


def parse_date(text: str) -> date:
    year, month, day = _date_parts(re.sub(r"(?<=\d)(?:st|nd|rd|th)(?: of)?\b|,", "", text))
    try:
        return date(year, month, day)
    except ValueError:
        raise ValueError("is not a day of the calendar") from None


def show_date(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year:04}"


def _date_parts(text: str) -> tuple[int, int, int]:
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", text):
        first, second = int(found[1]), int(found[2])
        if first != second and max(first, second) <= 12:
            raise ValueError("could be day first or month first")
        return int(found[3]), min(first, second), max(first, second)
    day, month, year = r"(?P<day>\d\d?)", r"(?P<month>[A-Za-z]{3,9})\.?", r"(?P<year>\d{4})"
    if found := re.fullmatch(f"{day}[ -]{month}[ -]{year}", text) or re.fullmatch(f"{month} {day} {year}", text):
        for number, name in enumerate(_MONTHS, 1):
            if name.startswith(found["month"].capitalize()):
                return int(found["year"]), number, int(found["day"])
    raise ValueError("is not a date")


def _decimal(number: str) -> Decimal:
    return Decimal(re.sub("[, ]", "", number))
