"""A cell's value as its number format shows it. openpyxl gives the format, but does not apply it."""

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

from redhibit.values.dates import MONTHS

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[Ee][+-]0+|[#0?.,]*[#0?][#0?.,]*|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>]=?|=|<>)(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}

_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return " ".join(_number(Decimal(f"{value:.15g}"), number_format).split())
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, date):
        return _date(value, number_format)
    return str(value).strip()


def _date(value: date, number_format: str) -> str:
    """Always with the month's name: 03/04/2027 is shown differently from one country to the next."""
    codes = "".join(token for token in _TOKEN.findall(number_format.lower()) if len(token) == 1)
    text = f"{MONTHS[value.month - 1]} {value.year}"
    if "d" in codes or "y" not in codes:
        text = f"{value.day} {text}"
    return f"{text} {value:%H:%M}" if isinstance(value, datetime) and "h" in codes else text


def _number(value: Decimal, number_format: str) -> str:
    tokens, signed = _section(value, number_format)
    digits = [token for token in tokens if _is_digits(token)]
    if len(digits) > 1 or "@" in tokens or any(re.fullmatch(r"[Ee][+-]0+", token) for token in tokens):
        return f"{value:f}"  # Fractions, telephone numbers and exponents: the plain value says the same.
    size = abs(value) * 100 ** tokens.count("%")
    return "-" * (signed and value < 0) + "".join(_piece(token, size) for token in tokens)


def _section(value: Decimal, number_format: str) -> tuple[list[str], bool]:
    """The part of "positive;negative;zero" that applies, and whether it leaves the minus sign to us."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if _CONDITION.search(number_format):
        for section in sections:
            test = _CONDITION.search("".join(section))
            if not test or _TESTS[test[1]](value, Decimal(test[2])):
                return section, not {"-", "\\-", "("} & set(section)
        return ["General"], True
    if value < 0 and len(sections) > 1:
        # Red alone may mark a negative, and text has no colour.
        return sections[1], any(map(_is_digits, sections[1])) and not re.search(r"[-(]", _literals(sections[1]))
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _literals(tokens: list[str]) -> str:
    return "".join(token for token in tokens if token[0] not in "[_")


def _is_digits(token: str) -> bool:
    return token[0] in "#0?.," and bool(token.strip(".,"))


def _piece(token: str, size: Decimal) -> str:
    if token.lower() == "general":
        return f"{size.normalize():f}"
    if _is_digits(token):
        return _digits(token, size)
    if token.startswith("[$"):
        return token[2:-1].split("-")[0]
    if token[0] in "[_*":
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]


def _digits(pattern: str, size: Decimal) -> str:
    bare = pattern.rstrip(",")
    whole, _, fraction = bare.partition(".")
    scaled = size.scaleb(-3 * (len(pattern) - len(bare)))
    rounded = scaled.quantize(Decimal(1).scaleb(-len(fraction)), context=_EXACT)
    if not rounded and "0" not in bare:
        return ""
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
