"""The phrase language that the vocabulary and the rules share.

    take|pull ... out_of service?      `|` offers a choice, `_` joins words, `?` makes a slot optional
    NODE .. be @REPLACE                capitals name a concept, `@` marks the word whose actor and force count
    ..  ...  ....                      gaps of up to 3, 8 and 30 words; only the longest crosses a semicolon
    fail  failed  =fails               a base form matches any inflection; -ed, -ing and `=` match that form alone
    ^street                            this very form, with a capital letter

Commas separate alternative patterns, and bind more loosely than spaces, which bind more loosely than `|`.
"""

import re
from functools import cache
from typing import NamedTuple

GAPS = {"..": 3, "...": 8, "....": 30}
BUILT_IN = frozenset(
    {"PROVIDER", "CUSTOMER", "NUMBER", "CODE", "DOTTED_DATE", "REDACTED", "PLACEHOLDER", "URL", "EMAIL"}
    | {"REFERENCE", "EXHIBIT", "CAPITALIZED", "COMMA", "ITEM", "START", "END"}
)
"""Concepts that extraction finds by itself."""

_CONCEPT = re.compile(r"[A-Z][A-Z_]+")


class Slot(NamedTuple):
    choices: frozenset[str]
    gap: int
    """How many words may stand before it."""
    optional: bool
    head: bool


Pattern = tuple[Slot, ...]


@cache
def is_concept(choice: str) -> bool:
    return _CONCEPT.fullmatch(choice) is not None


@cache
def parse(text: str) -> tuple[Pattern, ...]:
    return tuple(_parse_one(part) for part in text.split(",") if part.strip())


def concepts_in(text: str) -> set[str]:
    return {choice for pattern in parse(text) for slot in pattern for choice in slot.choices if is_concept(choice)}


def _parse_one(text: str) -> Pattern:
    slots: list[Slot] = []
    gap = 0
    for word in text.split():
        if word in GAPS:
            gap = GAPS[word]
            continue
        choices = word.removeprefix("@").removesuffix("?").split("|")
        if not all(choices):
            raise ValueError(f"'{text.strip()}' has an empty choice")
        if mixed := [choice for choice in choices if not is_concept(choice) and choice != choice.lower()]:
            raise ValueError(f"write '{mixed[0]}' in lower case for a word, or in capitals for a concept")
        slots.append(Slot(frozenset(choices), gap, word.endswith("?"), word.startswith("@")))
        gap = 0
    if gap or slots[0].gap or slots[0].optional:
        raise ValueError(f"'{text.strip()}' must not start with a gap or an optional word, or end with a gap")
    return tuple(slots)
