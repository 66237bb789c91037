"""Reads a fact's value out of the words that state it."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal

from redhibit.extract.words import number_in
from redhibit.model.statement import Statement, Tag

STATED = ("must", "states", "efforts", "restricted")


_SYMBOLS = {"$": "USD", "£": "GBP", "€": "EUR", "¥": "JPY", "dollars": "USD", "pounds": "GBP", "euros": "EUR"}
_SYMBOLS |= {
    "cents": "USD",
    "pence": "GBP",
    "yen": "JPY",
    "rs": "INR",
    "₹": "INR",
    "₪": "ILS",
    "nis": "ILS",
    "r": "ZAR",
}
_DOLLARS = {"S": "SGD", "SG": "SGD", "A": "AUD", "AU": "AUD", "C": "CAD", "CA": "CAD", "NZ": "NZD", "HK": "HKD"}
_COUNTRIES = {"australian": "AUD", "canadian": "CAD", "singapore": "SGD", "new": "NZD", "hong": "HKD"}
_SCALES = {"cents": Decimal("0.01"), "pence": Decimal("0.01"), "lakh": Decimal(10**5), "crore": Decimal(10**7)}
_GROUPED = re.compile(
    r"(\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+|\d{1,3}(?:\.\d{3}){2,}|\d{1,2}(?:,\d\d)+,\d{3})(?:[.,](\d\d?))?(?!\d)"
)
_DECIMAL_COMMA = re.compile(r"(\d{1,3}(?:\.\d{3})*|\d+),(\d\d?)(?![\d,])")
_FIGURE_BEFORE = re.compile(
    r"(?<![\w.,])\d{1,3}(?:[ \u00a0\u202f'’]\d{3})*[ \u00a0\u202f'’](?=\d{3}\b)|\d+,(?=\d\d?\b)"
)


def stated(statement: Statement, concept: str, forces: tuple[str, ...] = STATED) -> list[Tag]:
    """Matches in the statement's own words that are neither supposed, denied nor named only to be replaced."""
    if concept not in statement.tags:
        return []
    old = {tag.head for tag in statement.tags.get("FACT_OLD_VALUE", ())}
    return [
        tag
        for tag in statement.tags.get(concept, ())
        if statement.tokens[tag.head].start >= 0 and statement.stances[tag.head].force in forces and tag.head not in old
    ]


def before(statement: Statement, place: int, *concepts: str) -> bool:
    return any(tag.start < place for concept in concepts for tag in statement.tags.get(concept, ()))


def value_at(statement: Statement, concept: str, head: int) -> Tag:
    """The longest tag of `concept` that starts at a fact's marked word."""
    starting = (tag for tag in statement.tags.get(concept, ()) if tag.start == head)
    return max(starting, key=lambda tag: tag.end, default=Tag(head, head + 1, head))


def number(statement: Statement, tag: Tag) -> Decimal | None:
    """The first figure in `tag`, also where it is written "1 250 000", "1,25,000" or "1,95". None if redacted."""
    bare = any(other.end == tag.end for other in statement.tags.get("CURRENCY", ()))
    tag = tag._replace(end=tag.end + bare)
    tokens = statement.tokens[tag.start : tag.end + 1]
    place = next((place for place, token in enumerate(tokens[: tag.end - tag.start]) if token.form[0].isdigit()), None)
    if place is None:
        return None
    start = tokens[place].start
    if start >= 0:
        start = next((m.start() for m in _FIGURE_BEFORE.finditer(statement.text) if m.end() == start), start)
        if foreign := _GROUPED.match(statement.text, start) or _DECIMAL_COMMA.match(statement.text, start):
            return Decimal(re.sub(r"\D", "", foreign[1]) + (f".{foreign[2]}" if foreign[2] else ""))
    value = number_in(tokens[place : place + 2])
    scale = _SCALES.get(tokens[place + 1].form) if tokens[place + 1 :] else None
    return value * scale if value and scale else value


def currency(statement: Statement, money: Tag) -> str:
    first = statement.tokens[money.start]
    if first.form == "$" and (prefix := re.search(r"\b([A-Z]{1,3})$", statement.text[: max(0, first.start)])):
        return prefix[1] if len(prefix[1]) == 3 else _DOLLARS.get(prefix[1], "USD")
    forms = [token.form for token in statement.tokens[money.start : money.end]]
    codes = (
        _SYMBOLS.get(form, form.upper()) for form in forms if form in _SYMBOLS or (len(form) == 3 and form.isalpha())
    )
    return next(codes, next((form for form in reversed(forms) if form.isalpha()), forms[0]))


def dollars_of(statements: Iterable[Statement]) -> str:
    """What "$" means: US dollars, unless the draft says that its dollars are another country's."""
    named = (s.tokens[tag.head].form for s in statements for tag in s.tags.get("FACT_WHICH_DOLLARS", ()))
    return next((_COUNTRIES.get(form, form.upper()) for form in named), "USD")


def in_dollars(unit: str, statement: Statement, dollars: str) -> str:
    return unit if re.search(r"US ?\$|USD|U\.S\. ?\$", statement.text) else unit.replace("USD", dollars)


def unit(statement: Statement, rate: Tag) -> str | None:
    """Such as "GPU-hour" or "node-month"."""
    forms = [token.form for token in statement.tokens[rate.start : rate.end]]

    def first(concept: str) -> int:
        return min((t.start for t in statement.tags.get(concept, ()) if rate.start <= t.start < rate.end), default=-1)

    periods = {"h": "hour", "hr": "hour", "hourly": "hour", "monthly": "month"}
    period = next((periods[form] for form in forms if form in ("hourly", "monthly")), None)
    if (place := first("TIME_UNIT")) >= 0:
        period = statement.tokens[place].form.removesuffix("s")
    thing = "node" if first("NODE") >= 0 else "GPU" if first("GPU") >= 0 else "rack"
    return f"{thing}-{periods.get(period, period)}" if period else None


def calendar_date(text: str) -> date | None:
    """None where day and month could be swapped, or the day is not given. Dates with dots put the day first."""
    plain = " ".join(
        re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\bday\b|\bof\b|[,./-]", " ", text).replace("Sept ", "Sep ").split()
    )
    # With more than five layouts in turn, `strptime` compiles each of them anew every time.
    numeric = ["%Y %m %d", "%d %m %Y", *([] if text.count(".") == 2 else ["%m %d %Y"])]
    named = ["%B %d %Y", "%d %B %Y", "%b %d %Y", "%d %b %Y"]
    readings = set(_readings(plain, numeric if plain.replace(" ", "").isdecimal() else named))
    return readings.pop() if len(readings) == 1 else None


def _readings(text: str, layouts: list[str]) -> Iterable[date]:
    for layout in layouts:
        try:
            yield datetime.strptime(text, layout).date()
        except ValueError:
            continue
