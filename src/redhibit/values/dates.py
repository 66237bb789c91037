"""Days of the calendar."""

import re
from contextlib import suppress
from datetime import date

# Not the locale's month names: a file must read the same on every machine.
MONTHS = "January February March April May June July August September October November December".split()
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
ORDINALS += [*(f"twenty {ordinal}" for ordinal in ORDINALS[:9]), "thirtieth", "thirty first"]

# In lower case, "may" and "march" are verbs.
_MONTH = (
    rf"(?:(?:{'|'.join(MONTHS)})\b|(?:{'|'.join(month[:3] for month in MONTHS)}|Sept)\b\.?)"
    r"(?-i:(?<!may)(?<!may\.)(?<!march))"
)
_DAY = rf"(?:\d\d?(?:\s?(?:st|nd|rd|th|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ))?|{'|'.join(day.replace(' ', '[ -]') for day in ORDINALS)})\b"
_DAY += r"(?:\s\(\d\d?(?:st|nd|rd|th)\))?"
_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_YEAR = r"(?:19|20)\d\d\b"
_BREAK = "[-‑–/.]"
IN_FIGURES = (
    rf"(?:{_YEAR}{_BREAK}\d\d?{_BREAK}\d\d?|\d\d?(?:{_BREAK}\d\d?{_BREAK}{_YEAR}|/\d\d?/[23]\d\b(?<!24/7/..)))"
    r"(?!\d|[/.]\d)"
)
DATE = (
    rf"(?i:{IN_FIGURES}|[QH][1-4]\s+(?:of\s+)?{_YEAR}|(?:{_WEEKDAY},?\s+)?(?:"
    rf"(?:(?:the|this)\s+)?{_DAY}(?:\.?\s+(?:day\s+)?(?:of\s+)?{_MONTH}(?:,?\s+{_YEAR})?|-{_MONTH}-(?:{_YEAR}|[23]\d\b))"
    rf"|{_MONTH}\s+(?:(?:the\s+)?{_DAY}(?![.,]\d\d?\b|%)(?:,?\s*{_YEAR})?|{_YEAR})))"
)
"""Also what names no one day: "May 3", "May 2027", "Q2 2027"."""


def days_meant(text: str) -> dict[bool, date]:
    """The day that `text` names, by whether the day comes before the month: "03/04/2027" names two."""
    plain = re.sub(r"(?<=\d) ?(?:st|nd|rd|th|[ˢᵗⁿᵈʳʰ]+)\b|\b(?:the|this|\w*day|of)\b|[^\w]", " ", text.lower())
    plain = re.sub(r"[a-z]+(?: [a-z]+(?:th|st|nd|rd)\b)?", lambda words: _in_digits(words[0]), plain)
    month = [number for word in plain.split() for number, name in enumerate(MONTHS, 1) if _is_short_for(word, name)]
    parts = [word for word in plain.split() if word.isdecimal()]
    if month and len(parts) == 3 and int(parts[0]) != int(parts.pop(0 if len(parts[1]) > 2 else 1)):
        raise ValueError("gives one day in words and another in digits")
    if len(month) > 1 or len(month) + len(parts) != 3 or any(map(_is_stray, plain.split())):
        raise ValueError("is not a date")
    if month or len(parts[0]) == 4:
        orders = dict.fromkeys((True, False), (parts[1], str(month[0]), parts[0]) if month else tuple(parts))
    else:
        orders = {True: (parts[2], parts[1], parts[0]), False: (parts[2], parts[0], parts[1])}
    days = {}
    for day_first, (year, *rest) in orders.items():
        with suppress(ValueError, OverflowError):
            days[day_first] = date(int(year) + 2000 * (len(year) == 2), *map(int, rest))
    if not days:
        raise ValueError("is not a day of the calendar")
    return days


def _in_digits(words: str) -> str:
    if words in ORDINALS:
        return str(ORDINALS.index(words) + 1)
    return " ".join(map(_in_digits, words.split())) if " " in words else words


def _is_short_for(word: str, month: str) -> bool:
    return len(word) >= 3 and month.lower().startswith(word)


def _is_stray(word: str) -> bool:
    return not word.isdecimal() and not any(_is_short_for(word, month) for month in MONTHS)


def parse_date(text: str) -> date:
    if not re.search(r"^\d{4}[-/.]|\b\d{4},?$", text):
        raise ValueError("is not a date")
    days = set(days_meant(text).values())
    if len(days) > 1:
        raise ValueError("could be day first or month first")
    return days.pop()


def show_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year:04}"
