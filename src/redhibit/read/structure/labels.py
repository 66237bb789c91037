"""The grammar of clause labels: "7.2", "(a)", "iv.", "A.1", "Section 3.1", "ARTICLE IV."."""

import re
from dataclasses import dataclass
from functools import lru_cache

from redhibit.values.numbers import to_roman

BULLET = re.compile(r"(?:[•·▪▫◦●○■‣⁃➢➤►\uf0b7\uf0a7]\s*|[-*+–—]\s+(?![*-] )|o(?:\t|\s{2})\s*)")
NUMBER_WORDS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]

_TOKEN = r"(?:\d{1,3}|[a-z]|[A-Z]|aa|bb|cc|dd|ee|ff|gg|hh|[ivxl]{2,6}|[IVXL]{2,6})"
_DECIMAL = r"(?:\d{1,3}[A-Z]?|[A-Z]\d?)(?:\.\d{1,3}[A-Z]?){1,6}"
_LABEL = re.compile(
    rf"""(?:
        (?P<worded>(?:Section|SECTION|Article|ARTICLE|Clause|CLAUSE|Part|PART|Paragraph|Chapter|CHAPTER|Sec\.|Art\.)\s+
            |§\s*)
        (?:{_DECIMAL}|\d{{1,4}}[A-Z]?|[IVXL]{{1,7}}|[A-Z]|[a-z](?=[.:]|$)|(?i:{"|".join(NUMBER_WORDS)}))(?:\({_TOKEN}\))*[.:]?
      | (?P<decimal>{_DECIMAL})(?:\({_TOKEN}\))*[.)]?
      | (?:\({_TOKEN}\))+\.?
      | (?:{_TOKEN}|\d{{1,2}}[A-Z])[.)]
    )(?:\s+|$|(?<=\))(?=[A-Za-z“"]{{2}})|(?<=[\d.])(?<![A-Za-z]\.)(?=[A-Z][a-z]{{2}}|[“"][A-Z]))""",
    re.VERBOSE,
)
_WORD_BEFORE = re.compile(r"([A-Za-z]{3,}|§)\.?\s*(?=\S)(?<![A-Za-z])")
_ROMAN = {to_roman(value): value for value in range(1, 90)}


@dataclass(frozen=True, slots=True)
class Label:
    core: str
    """Without its word and outer punctuation: "7.2", "a", "IV"."""
    word: str
    """ "Article", "Section", "Part", or "" for a bare label."""
    parts: tuple[str, ...]
    """The places of an outline number, so that "ARTICLE IV" and "4.0" both hold "4.2". Empty for "(a)"."""
    readings: tuple[tuple[str, int], ...]
    """Each series that it could belong to, with its place in it: "(i)" is the ninth letter or the first numeral."""

    @property
    def is_decimal(self) -> bool:
        return len(self.parts) > 1

    @property
    def is_item(self) -> bool:
        return not self.parts

    def holds(self, other: "Label") -> bool:
        return 0 < len(self.parts) < len(other.parts) and other.parts[: len(self.parts)] == self.parts

    def comes_after(self, other: "Label") -> bool:
        """Whether an outline could go straight from `other` to this: 7.2 to 7.2.1, 7.3, 8 or 8.1."""
        for depth, part in enumerate(self.parts):
            if depth == len(other.parts):
                return depth > 0 and set(self.parts[depth:]) == {"1"}
            if part != other.parts[depth]:
                before = other.parts[depth]
                steps = part.isdigit() and before.isdigit() and int(part) == int(before) + 1
                return steps and set(self.parts[depth + 1 :]) <= {"1"}
        return False


def leading_label(text: str) -> re.Match[str] | None:
    """What has the shape of a label at the start of the text, with the space after it."""
    return _LABEL.match(text)


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


@lru_cache(maxsize=4096)
def parse_label(number: str) -> Label:
    """Any label, typed or automatic. One in no known series is a series of its own."""
    worded = _WORD_BEFORE.match(number)
    word = worded[1].capitalize() if worded else ""
    word = {"Art": "Article", "Sec": "Section", "§": "Section"}.get(word, word)
    body = number[worded.end() if worded else 0 :].strip(" \t.:-–—")
    if re.fullmatch(r"\w+(?:\.\w+)+|\w+(?:\.\w+)*(?:\(\w+\))+", body):
        parts = [part.lstrip("0") or "0" for part in re.findall(r"\w+", body)]
        if parts[1:] == ["0"]:
            return Label(body, word, (parts[0],), (("1.", _value(parts[0])),))
        return Label(body, word, tuple(parts), ())
    core = body.strip("()[]")
    if word:
        is_letter = len(core) == 1 and core.isalpha() and (core not in "IVX" or word == "Part")
        value = ord(core.upper()) - ord("A") + 1 if is_letter else _value(core)
        return Label(core, word, (core if is_letter else str(value),), ((word, value),))
    shape = "({})" if body.endswith(")") else "{}."
    if digits := re.fullmatch(r"(\d{1,6})[A-Z]?", core):
        return Label(core, "", () if body.endswith(")") else (core,), ((shape.format(1), int(digits[1])),))
    readings = []
    if core.isalpha() and len(set(core)) == 1 and core.isascii():
        place = ord(core[0].lower()) - ord("a") + 1 + 26 * (len(core) - 1)
        readings.append((shape.format("a" if core.islower() else "A"), place))
    if core.lower() in _ROMAN:
        readings.append((shape.format("i" if core.islower() else "I"), _ROMAN[core.lower()]))
    return Label(core, "", (), tuple(readings) or (("other", 0),))


def _value(token: str) -> int:
    token = token.lower()
    if digits := re.match(r"\d{1,6}", token):
        return int(digits[0])
    return NUMBER_WORDS.index(token) + 1 if token in NUMBER_WORDS else _ROMAN.get(token, 0)
