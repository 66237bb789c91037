"""Numbers in digits and in words. A `parse_` function reads one typed value, or raises ValueError with the cause."""

import re
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from unicodedata import normalize

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = dict(zip([*_SMALL, *_TENS], [*range(20), *range(20, 100, 10)], strict=True))
_SCALES = {"hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9}
_MULTIPLIERS = _SCALES | {"k": 10**3, "b": 10**9, "bn": 10**9} | dict.fromkeys(("m", "mm", "mn", "mio"), 10**6)
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_PARTS |= {"hundredth": 100, "thousandth": 1000}

SMALL = rf"(?:{'|'.join(NUMBER_WORDS)})\b"
SCALE = rf"(?:{'|'.join(_SCALES)})s?\b"
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})[\s‑–-]+(?:{'|'.join(_SMALL[1:10])})\b|{SMALL})"
_WHOLE = (
    rf"(?:{_BELOW_100}|a(?=\s{SCALE}))"
    rf"(?:[\s-]+{SCALE}(?:(?:,?\s+(?:and\s+)?|-){_BELOW_100})?){{0,12}}"
)
_A_PART = rf"(?:{'|'.join(_PARTS)})"
# "The forty-eighth month", "one third party" and "one fifth-generation link" hold no fractions.
_PART = rf"(?:(?:one|an?)[\s-]+{_A_PART}|{_BELOW_100}[\s-]+(?:one[\s-])?{_A_PART}s)\b(?!\spart|-[a-z])"
IN_WORDS = (
    rf"(?:(?:{_PART}|half)\s+(?:of\s+)?(?:one|a)(?=\s+(?:per\s?cent|million))|(?=\w+-|\w+\s+half|\w+\s+\w+ths?\b){_PART}"
    rf"|{_WHOLE}(?:\s+point(?:[\s-]+{SMALL})+|\s+and\s+(?:{_PART}|(?:\d\d?|no|xx)/100(?:ths)?\b))?)"
)
_GROUPED = (
    r"\d{1,2}(?:,\d\d){1,6},\d{3}|\d{1,3}(?:[, \u00a0\u202f\u2009'’]\d{3}){1,5}|[1-9]\d{0,2}(?:\.\d{3}){1,5}(?!\.\d)"
)
IN_DIGITS = rf"(?:(?:(?:{_GROUPED})(?!\d)|\d{{1,15}})(?:\.\d{{1,8}}|,\d{{1,4}}(?!,\d))?|\.\d{{1,8}})(?!\d)"
FRACTION = r"(?:\s?[¼½¾⅓⅔]|[\s-][1-7]/[2348]\b(?!/))"
NUMBER = rf"(?:\d{{1,3}}{FRACTION}|{IN_DIGITS}|(?i:{IN_WORDS}))"
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_ROOMY = Context(prec=200, rounding=ROUND_HALF_UP)


def readings(number: str) -> dict[str, Decimal]:
    """What a match of NUMBER comes to under each decimal mark that it allows: "1.500" allows both."""
    if number[0].isalpha():
        return dict.fromkeys(".,", from_words(number))
    if found := re.fullmatch(rf"(\d+)({FRACTION})", number):
        above, below = re.findall(r"\d", normalize("NFKD", found[2]))
        return dict.fromkeys(".,", int(found[1]) + Decimal(above) / int(below))
    return {
        mark: Decimal(re.sub(r"\D", "", whole) + (f".{fraction}" if fraction else ""))
        for mark in ".,"
        for whole, _, fraction in [number.partition(mark)]
        if re.fullmatch(r"\d*", fraction) and re.fullmatch(rf"\d*|(?!0\D)(?:{_GROUPED})", whole)
    }


def from_words(number: str) -> Decimal:
    text = " ".join(re.findall(r"[\w/]+", number.lower()))
    if found := re.fullmatch(r"(.+) point (.+)", text):
        digits = (str(from_words(group)) for group in re.findall(_BELOW_100, found[2]))
        return from_words(found[1]) + Decimal(f".{''.join(digits)}")
    if found := re.fullmatch(r"(.+) and (\w+)/100\w*", text):
        return from_words(found[1]) + Decimal(found[2] if found[2].isdecimal() else 0) / 100
    if found := re.fullmatch(rf"(?:(.+) and )?(.*?)(?: one)? ?({_A_PART})s?(?: of)?(?: one| a)?", text):
        return from_words(found[1] or "") + (from_words(found[2]) or Decimal(1)) / _PARTS[found[3]]
    parts: list[int] = []
    for word in text.split():
        if scale := _SCALES.get(word.removesuffix("s")):
            # A scale multiplies all that is smaller before it: "two million five hundred thousand".
            parts = [*(part for part in parts if part > scale), scale * sum(part for part in parts if part <= scale)]
        else:
            parts.append(1 if word == "a" else NUMBER_WORDS.get(word, 0))
    return Decimal(sum(parts))


def plain(amount: Decimal) -> Decimal:
    """Without trailing zeros after the point, and without an exponent."""
    return Decimal(f"{amount.normalize():f}")


def scaled(amount: Decimal, scale: str | None) -> Decimal:
    return plain(amount * _MULTIPLIERS[scale.lower().removesuffix("s")]) if scale else amount


def typed_number(number: str) -> Decimal:
    """In a typed value the decimal mark is the point, because "1,25" is as likely a slip for 1,250."""
    if number[0].isalpha():
        return from_words(number)
    if not re.fullmatch(rf"(?:{_GROUPED}|\d*)(?:\.\d+)?", number) or number.count(".") > 1:
        raise ValueError("needs a point as its decimal mark")
    return Decimal(re.sub(r"[^\d.]", "", number))


def parse_quantity(text: str, units: dict[str, int]) -> Decimal:
    """`units` maps a pattern for each unit that may follow the number to its multiplier."""
    found = re.fullmatch(rf"({NUMBER}) ?(\D*)", text)
    if not found:
        raise ValueError("is negative" if re.match(r"-\d", text) else "is not a number")
    for pattern, multiplier in {"": 1, **units}.items():
        if re.fullmatch(pattern, found[2]):
            return typed_number(found[1]) * multiplier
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


def parse_ratio(text: str) -> str:
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?(?::|to) ?(\d+(?:\.\d+)?)", text)
    if not found or not Decimal(found[1]) or not Decimal(found[2]):
        raise ValueError("is not a ratio")
    return f"{found[1]}:{found[2]}"


def rounded(number: Decimal | int, places: int) -> Decimal:
    """Half up, and without trailing zeros."""
    return _ROOMY.quantize(number, Decimal(10) ** -places).normalize(_ROOMY)


def show_number(number: Decimal | int, places: int = 4) -> str:
    return f"{rounded(number, places):,f}"


def counted(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last


def first_few(items: Sequence[str], most: int) -> str:
    return "; ".join(items[:most]) + (f"; and {len(items) - most} more" if len(items) > most else "")


def to_roman(value: int) -> str:
    digits = ""
    for digit, worth in _ROMAN.items():
        count, value = divmod(value, worth)
        digits += digit * count
    return digits
