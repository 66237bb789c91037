"""A finder in plain words."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from redhibit.library import Library, patterns
from redhibit.library.schema import Finder

_READINGS = {
    "duty": "a firm duty",
    "rule": "a firm rule",
    "right": "a right",
    "power": "a power",
    "ban": "a ban",
    "denial": "a denial",
    "mention": "a mention that is not denied",
    "words": "any passage",
}
_WHOSE = {
    "provider": " on the provider's side",
    "customer": " on the customer's side",
    "not-provider": ", other than the provider's,",
    "not-customer": ", other than the customer's,",
    "one-party": " of one named party",
    "both": " of both parties",
}
_PLAIN = {"COMMA": ",", "START": "", "END": "", "ITEM": "(a)", "NUMBER": "[number]", "CAPITALIZED": "[Name]"}


def in_plain_words(finder: Finder, library: Library) -> str:
    place = "a table row" if finder.row else _READINGS.get(finder.reading, finder.reading)
    parts = [f"{place}{_WHOSE.get(finder.by, '')} with words like {sample_words(finder.say, library)}"]
    parts += [f"with {sample_words(text, library)}" for text in finder.with_]
    parts += [f"near {sample_words(text, library)}" for text in finder.near]
    return "; ".join(parts) + (" (partial at best)" if finder.weak else "")


def sample_words(phrases: str, library: Library, most: int = 3) -> str:
    wordings = dict.fromkeys(filter(None, islice(_wordings(phrases, library), 4 * most)))
    return " or ".join(f"“{wording}”" for wording in list(wordings)[:most])


def _wordings(phrases: str, library: Library) -> Iterator[str]:
    """In the order typed, which the parsed form does not keep: the plainest word comes first."""
    for pattern in phrases.split(","):
        slots = [slot.removeprefix("@") for slot in pattern.split() if not slot.endswith("?")]
        if len(slots) == 1:
            yield from _choices(slots[0], library)
        else:
            words = ("…" if slot in patterns.GAPS else next(_choices(slot, library)) for slot in slots)
            yield " ".join(filter(None, words))


def _choices(slot: str, library: Library) -> Iterator[str]:
    each = [_one(choice, library) for choice in slot.split("|")]
    return (word for word in chain.from_iterable(zip_longest(*each)) if word is not None)


def _one(choice: str, library: Library) -> Iterator[str]:
    if choice in library.concepts and choice not in patterns.BUILT_IN:
        yield from _wordings(library.concepts[choice].say, library)
    elif patterns.is_concept(choice):
        yield _PLAIN.get(choice, f"[{choice.lower().replace('_', ' ')}]")
    else:
        yield (choice.lstrip("=^") or choice).replace("_", " ")
