"""A counter's value in each of Word's number formats."""

from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase

from redhibit.values.numbers import NUMBER_WORDS, to_roman

_WORDS = {worth: word for word, worth in NUMBER_WORDS.items()}
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "y": "ieth",
}
_LARGEST = 32767


def _repeated(alphabet: str, count: int) -> str:
    """After "z" Word goes on "aa", "bb", not "aa", "ab"."""
    rounds, place = divmod(count - 1, len(alphabet))
    return alphabet[place] * (rounds + 1)


def _words(count: int) -> str:
    if count < 100:
        return _WORDS.get(count) or f"{_WORDS[count - count % 10]}-{_WORDS[count % 10]}"
    unit, name = (100, "hundred") if count < 1000 else (1000, "thousand")
    return f"{_words(count // unit)} {name}" + (f" {_words(count % unit)}" if count % unit else "")


def _ordinal_words(count: int) -> str:
    words = _words(count)
    for ending, ordinal in _IRREGULAR_ORDINALS.items():
        if words.endswith(ending):
            return words.removesuffix(ending) + ordinal
    return words + "th"


def _ordinal(count: int) -> str:
    suffix = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{suffix}"


_FORMATS: dict[str, Callable[[int], str]] = {
    "lowerLetter": lambda count: _repeated(ascii_lowercase, count),
    "upperLetter": lambda count: _repeated(ascii_uppercase, count),
    "lowerRoman": to_roman,
    "upperRoman": lambda count: to_roman(count).upper(),
    "ordinal": _ordinal,
    "cardinalText": lambda count: _words(count).capitalize(),
    "ordinalText": lambda count: _ordinal_words(count).capitalize(),
    "decimalZero": lambda count: f"{count:02}",
    "decimalEnclosedParen": lambda count: f"({count})",
    "decimalEnclosedFullstop": lambda count: f"{count}.",
    "decimalEnclosedCircle": lambda count: chr(ord("①") + count - 1) if count <= 20 else str(count),
    "numberInDash": lambda count: f"- {count} -",
    "hex": lambda count: f"{count:X}",
    "chicago": lambda count: _repeated("*†‡§", count),
}


def format_number(count: int, style: str) -> str:
    """`style` is a `w:numFmt` value, or a custom sample such as "001, 002, 003, ...". Others come out as digits."""
    if style in ("none", "bullet"):
        return ""
    if style.startswith("0"):
        return str(count).zfill(len(style.partition(",")[0]))
    if 0 < count <= _LARGEST or style == "decimalZero":
        return _FORMATS.get(style, str)(count)
    return str(count)
