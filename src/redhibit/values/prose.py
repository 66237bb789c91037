"""Finds the values in a document's sentences. What can be read in two ways is queried, and never guessed."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Literal

from redhibit.values.dates import DATE, IN_FIGURES, days_meant, show_date
from redhibit.values.money import CODES, CURRENCY, Money, currency_code
from redhibit.values.numbers import IN_DIGITS, NUMBER, SCALE, readings, scaled, show_number
from redhibit.values.units import MEASURE, TIME_UNIT, Duration, Measure, measure_unit, time_unit

Kind = Literal["number", "percent", "money", "duration", "measure", "date"]

_UNIT = (
    r"(?:\s?(?P<percent>%|(?i:per\s?cent(?:um\b|\.(?=\s\()|\b)))"
    r"|\s?(?P<cents>¢|(?i:(?:(?:euro|U\.?S\.?)\s?)?cents?|pence|paise)\b|(?<=\d)p\b(?!\.m))"
    rf"|(?:[.,]-)?\s?(?P<after>{CURRENCY})(?!\s?\.?\d)|[\s‑-]?{TIME_UNIT}|[\s‑-]?(?:usable\s)?(?P<measure>{MEASURE}))"
)
_PATTERNS = {
    "term": (
        rf"(?:(?<![A-Za-z])(?P<before>{CURRENCY})(?:\s?[$£€])?\s?|(?P<bare_sign>[$£€])\s?|(?<!\w)(?<![\w)]\.)(?<!\d,))"
        rf"(?P<number>{NUMBER})"
        rf"(?:[\s-]?(?P<scale>(?i:{SCALE}|bn\b|(?(before)(?:mm|mn|mio|[kmb])\b|(?:(?<=\d)k\b|m(?=\s?{CURRENCY}))))))?{_UNIT}?"
    ),
    "unit": _UNIT,
    "date": rf"(?<![\w/])(?<!\d[.-]){DATE}",
    # Only a figure with a currency or a unit shows the decimal mark: "7.2" alone may be a clause.
    "telling": (
        rf"(?<![\d.,])(?=\d+[.,]\d)(?:(?:(?<=[$£€])|(?<=[$£€]\s)|(?<=(?:{'|'.join(CODES)})\s))(?P<sum>{IN_DIGITS})"
        rf"|(?P<size>{IN_DIGITS})\s?(?:%|€|{'|'.join(CODES)}|{MEASURE})|(?P<count>\d\d?[.,]\d{{3}})\s(?:GPU|[Nn]ode)s)"
    ),
}
_LABEL = re.compile(
    r"(?i)\b(?:tranche|phase|wave|batch|lot|stage|tier|level|year|month|week|day|part|item|hall|no\.|section|clause"
    r"|article|exhibit|schedule|annex|option|severity|priority|gen|nvlink|pcie)\s$|[a-z]-$"
)
_OPENS = re.compile(r"(?:/-)?\s*[(\[]\s?(?i:(?:in words|say):?\s)?")
_CLOSES = re.compile(r"(?i:\sonly)?\s?[)\]]")
_SCALE_AFTER = re.compile(rf"(?i)\s({SCALE})")
_MORE_DIGITS = re.compile(r"(?:[.,]\d+)+")
_AND_A_HALF = re.compile(r"(?i) and (?:a|one)[ -]half\b(?![ -](?:an? )?(?:hour|day|week|month|year))")
_AND = re.compile(r"(?i),?\s+(?:and\s+)?")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """Compiled on first use, since most commands read no prose."""
    return re.compile(_PATTERNS[name])


@dataclass(frozen=True, slots=True)
class Style:
    """How one document writes its values."""

    decimal_marks: frozenset[str] = frozenset()
    day_first: bool | None = None
    dollar: str = "USD"
    """What a bare "$" stands for."""

    @classmethod
    def of(cls, text: str, dollar: str = "USD") -> "Style":
        """From those of its numbers and dates that can be read in one way only."""
        marks: set[str] = set()
        orders: set[bool] = set()
        for found in _pattern("telling").finditer(text):
            ways = readings(found["sum"] or found["size"] or found["count"])
            possible = [mark for mark, amount in ways.items() if not found["count"] or amount == int(amount)]
            marks.update(possible if len(possible) == 1 else ())
        for written in re.findall(rf"(?<![\w/.-]){IN_FIGURES}", text):
            with suppress(ValueError):
                orders.update(days if len(days := days_meant(written)) == 1 and "." not in written else ())
        return cls(frozenset(marks), orders.pop() if len(orders) == 1 else None, dollar)


@dataclass(frozen=True, slots=True)
class Written:
    """A value at `start:end` of a text."""

    kind: Kind
    start: int
    end: int
    amount: Decimal | None = None
    unit: str = ""
    """A currency's code, a unit of time or a measure's unit."""
    day: date | None = None
    doubt: str = ""
    """Why there is no amount or day, worded to follow the quote: "could be 1.5 or 1,500"."""
    conflict: bool = False
    """The words and the digits disagree."""
    ways: tuple[Decimal, ...] = ()
    """What the digits come to under each decimal mark, or both sides of a conflict."""
    days: tuple[date, ...] = ()
    """The days that it could be."""
    in_words: bool = False

    @property
    def value(self) -> Decimal | Money | Measure | date | None:
        if self.amount is None or self.kind in ("number", "percent"):
            return self.day or self.amount
        if self.kind == "money":
            return Money(self.amount, self.unit)
        return (Duration if self.kind == "duration" else Measure)(self.amount, self.unit)

    def to(self, unit: str) -> Decimal | None:
        """The amount in another unit, if the two convert exactly."""
        return None if self.amount is None else Measure(self.amount, self.unit).to(unit)

    def fitting(self, fits: Callable[[Decimal], bool]) -> "Written":
        """Settled by what is being measured: "1.024" GPUs can only be 1,024."""
        possible = [amount for amount in self.ways if fits(amount)]
        return replace(self, amount=possible[0], doubt="") if len(possible) == 1 and not self.conflict else self


@cache
def names_money(word: str) -> bool:
    """Whether a sum may stand beside this word, which is in lower case."""
    return bool(re.fullmatch(rf"{CURRENCY}|cents?|pence|paise|francs?|[rp¢]", word))


def values_in(text: str, style: Style = Style()) -> list[Written]:
    """In order, and without overlap."""
    found: list[Written] = []
    start = 0
    for day in _pattern("date").finditer(text):
        found += [*_amounts(text[: day.start()], start, style), _day(day, style)]
        start = day.end()
    return [*found, *_amounts(text, start, style)]


def _day(found: re.Match[str], style: Style) -> Written:
    written = Written("date", *found.span())
    try:
        days = days_meant(found[0])
    except ValueError as error:
        doubt = str(error).replace("is not a date", "is not a full date")
        return replace(written, doubt=doubt, conflict="in words" in doubt)
    day_first = True if found[0].count(".") == 2 else style.day_first
    if len(set(days.values())) == 1:
        return replace(written, day=days.popitem()[1])
    if day_first is None:
        either = tuple(days.values())
        return replace(written, days=either, doubt=f"could be {' or '.join(map(show_date, either))}")
    return replace(written, day=days[day_first])


def _amounts(text: str, start: int, style: Style) -> Iterator[Written]:
    while found := _pattern("term").search(text, start):
        written = _repeated(text, _with_remainder(text, _term(found, style), style), style)
        written = _with_remainder(text, written, style)
        yield written
        start = written.end


def _term(found: re.Match[str], style: Style) -> Written:
    """One number, with its currency or its unit."""
    number, before, text = found["number"], found["before"] or found["bare_sign"], found.string
    apart = re.match(r"\d+(?= [1-9]\d\d)", number)
    # "Tranche 1 256 GPUs" and "8 400G links" hold two numbers each.
    if apart and not before and (_is_label(text, found.start()) or re.match(r"[A-Za-z]", text[found.end("number") :])):
        return Written("number", found.start(), found.start() + apart.end(), Decimal(apart[0]))
    if before and (garbled := _MORE_DIGITS.match(text, found.end("number"))):
        return Written("money", found.start(), garbled.end(), doubt="is not a number")
    ways = {mark: scaled(amount, found["scale"]) for mark, amount in readings(number).items()}
    written = Written("number", *found.span(), ways=tuple(dict.fromkeys(ways.values())), in_words=number[0].isalpha())
    if before:
        named = found["after"] if currency_code(before, "") == "" else None
        end = found.end() if found["after"] else max(found.end("number"), found.end("scale"))
        written = replace(written, kind="money", end=end, unit=currency_code(named or before, style.dollar))
    else:
        written = _with_unit(written, found, style)
    marks = style.decimal_marks
    # English groups by commas, and so do all who write "$" or "£".
    if len(marks) != 1 and (written.unit in ("USD", "GBP", style.dollar) or ("," in number and not marks)):
        marks = frozenset(".")
    settled = {amount for mark, amount in ways.items() if mark in marks or len(written.ways) == 1}
    if len(settled) == 1:
        written = replace(written, amount=settled.pop() / 100 if found["cents"] and not before else settled.pop())
    else:
        either = " or ".join(map(show_number, sorted(written.ways)))
        written = replace(written, doubt=f"could be {either}" if either else "is not a number")
    return written.fitting(lambda amount: amount <= 100) if written.kind == "percent" else written


def _with_unit(written: Written, found: re.Match[str], style: Style) -> Written:
    written = replace(written, end=found.end())
    if cents := (found["cents"] or "").lower():
        code = {"eu": "EUR", "us": "USD", "u.": "USD", "pa": "INR", "pe": "GBP", "p": "GBP"}.get(cents[:2])
        return replace(written, kind="money", unit=code or style.dollar, ways=tuple(way / 100 for way in written.ways))
    if found["after"]:
        return replace(written, kind="money", unit=currency_code(found["after"], style.dollar))
    if found["time"]:
        return replace(written, kind="duration", unit=time_unit(found["time"]))
    if found["measure"]:
        return replace(written, kind="measure", unit=measure_unit(found["measure"]))
    return replace(written, kind="percent") if found["percent"] else written


def _is_label(text: str, start: int) -> bool:
    return bool(_LABEL.search(text, max(0, start - 10), start))


def _after(gap: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    between = gap.match(text, start)
    return _pattern("term").match(text, between.end()) if between else None


def _with_remainder(text: str, first: Written, style: Style) -> Written:
    """ "Two dollars and forty cents", "three years and six months"."""
    if first.kind == "duration" and first.amount and (half := _AND_A_HALF.match(text, first.end)):
        return replace(first, end=half.end(), amount=first.amount + Decimal("0.5"), ways=())
    if first.kind not in ("money", "duration") or not (found := _after(_AND, text, first.end)):
        return first
    rest = _term(found, style)
    if first.kind == "money":
        if not found["cents"] or first.amount is None or rest.amount is None or rest.amount >= 1:
            return first
        return replace(first, end=rest.end, amount=round(first.amount + rest.amount, 2), ways=())
    rest = _repeated(text, rest, style)
    if rest.kind != "duration":
        return first
    whole = Duration(first.amount or Decimal(1), first.unit).plus(Duration(rest.amount or Decimal(1), rest.unit))
    if whole and (doubted := first if first.doubt else rest if rest.doubt else None):
        return replace(doubted, start=first.start, end=rest.end, ways=())
    return replace(first, end=rest.end, amount=whole.amount, unit=whole.unit, ways=()) if whole else first


def _repeated(text: str, first: Written, style: Style) -> Written:
    """One value in both words and digits: "thirty (30) days", "$500 (five hundred dollars)"."""
    if not (found := _after(_OPENS, text, first.end)):
        return first
    second = _with_remainder(text, _term(found, style), style)
    closed = _CLOSES.match(text, second.end)
    if not closed or first.in_words == second.in_words:
        return first
    words, digits = (first, second) if first.in_words else (second, first)
    if "number" not in (words.kind, digits.kind) and words.kind != digits.kind:
        return first
    both = replace(words if digits.kind == "number" else digits, start=first.start, end=closed.end(), ways=())
    if {words.unit, digits.unit} == {"year", "month"}:
        words = replace(words, amount=words.to(digits.unit), unit=digits.unit)
    if words.kind == digits.kind and words.unit != digits.unit:
        if both.kind != "money" or style.dollar not in (words.unit, digits.unit):
            return first  # a conversion: "one year (365 days)"
        both = replace(both, unit=digits.unit if words.unit == style.dollar else words.unit)
    if both.kind == "number" and (scale := _SCALE_AFTER.match(text, both.end)):
        # "Two (2) million", and "two (2,000,000) million".
        both = replace(both, end=scale.end())
        words = replace(words, amount=scaled(words.amount or Decimal(0), scale[1]))
        digits = replace(digits, ways=(*digits.ways, *(scaled(way, scale[1]) for way in digits.ways)))
    unit = _pattern("unit").match(text, both.end)
    if unit and not unit["cents"]:
        both = _with_unit(both, unit, style) if both.kind == "number" else replace(both, end=unit.end())
    if words.amount is None or (digits.amount is None and not digits.ways):
        return first
    # "Two-thirds (66.7%)" is a share, and "thirty-three and one-third (33.33)" is rounded.
    said = words.amount * (100 if words.kind != digits.kind == "percent" and words.amount < 1 and not unit else 1)
    meant = [way for way in digits.ways or [digits.amount] if way is not None and _agree(said, way)]
    if meant:
        cents = Decimal(100 if unit and unit["cents"] and both.kind == "number" else 1)
        both = _with_unit(both, unit, style) if unit and cents > 1 else both
        return replace(both, amount=meant[0] / cents, doubt="")
    if _is_label(text, first.start) or (first.kind == "number" != second.kind and not unit):
        return first  # "Phase One (128)", "for one ($500)"
    ways = (said, digits.ways[0] if digits.amount is None else digits.amount)
    doubt = "says {} in words and {} in digits".format(*map(show_number, ways))
    return replace(both, amount=None, ways=ways, doubt=doubt, conflict=True)


def _agree(words: Decimal, digits: Decimal) -> bool:
    recurring = len(words.as_tuple().digits) > 20
    return words == digits or (recurring and abs(words - digits) < words / 50)
