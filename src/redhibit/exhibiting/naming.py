"""What the exhibits and the parties are called in this deal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from string import ascii_uppercase

from redhibit.files.yaml import shipped_yaml
from redhibit.specs.model import DealSpec
from redhibit.values.numbers import to_roman

TITLES: dict[str, str] = shipped_yaml("exhibits", "titles.yaml")
_PLURALS = {"Annex": "Annexes", "Appendix": "Appendices", "Addendum": "Addenda"}
_NUMBERED_BY_CUSTOM = {"schedule", "annex"}
_PRONOUNS = {"we", "us", "our", "you", "your"}
_ROMAN = [to_roman(number).upper() for number in range(50)]


def exhibit_word(spec: DealSpec) -> str:
    word = (spec.agreement.exhibit_word or "").rstrip(".:") or "Exhibit"
    return word.title() if word.isupper() or word.islower() else word


def plural_word(spec: DealSpec) -> str:
    word = exhibit_word(spec)
    return _PLURALS.get(word, f"{word}s")


def exhibit_names(spec: DealSpec, ids: Sequence[str]) -> dict[str, str]:
    """In the order in which they will stand: first those that fill the draft's open slots, then the new ones."""
    word, slots = exhibit_word(spec), slot_names(spec)
    filled: dict[str, str] = {}
    for exhibit_id in ids:
        if exhibit_id in slots and slots[exhibit_id] not in filled.values():
            filled[exhibit_id] = slots[exhibit_id]
    reserved = [name for name in slots.values() if name.startswith(f"{word} ")]
    labels = _next_labels([*(spec.agreement.exhibit_labels or ()), *reserved], word)
    roman = all(name.rpartition(" ")[2] in _ROMAN for name in filled.values())
    names = dict(sorted(filled.items(), key=lambda entry: _place(entry[1], word, roman)))
    return names | {exhibit_id: f"{word} {next(labels)}" for exhibit_id in ids if exhibit_id not in filled}


def slot_names(spec: DealSpec) -> dict[str, str]:
    """By exhibit id. A slot may be typed as a bare label, or with a word of its own."""
    names = {}
    for key, slot in spec.agreement.exhibit_slots or ():
        word, _, label = slot.rpartition(" ")
        names[f"att.{key.replace('_', '-')}"] = f"{word.capitalize() or exhibit_word(spec)} {label}"
    return names


def with_names(spec: DealSpec, names: Mapping[str, str]) -> DealSpec:
    """`names` are those that the draft already gives to our exhibits, by exhibit id."""
    if not names:
        return spec
    slots = {id.removeprefix("att.").replace("-", "_"): name for id, name in (slot_names(spec) | dict(names)).items()}
    agreement = spec.agreement.model_copy(update={"exhibit_slots": tuple(slots.items())})
    return spec.model_copy(update={"agreement": agreement})


def _place(name: str, usual_word: str, roman: bool) -> tuple[bool, str, str]:
    word, _, label = name.rpartition(" ")
    label = str(_ROMAN.index(label)) if roman and label in _ROMAN else label
    return word != usual_word, word, re.sub(r"\d+", lambda digits: digits[0].zfill(6), label)


def party_terms(spec: DealSpec) -> tuple[str, str]:
    """The draft's words, unless they are "we" and "you", which the exhibits' grammar cannot carry."""
    provider, customer = (
        term if term and term.lower() not in _PRONOUNS else role
        for term, role in ((spec.parties.provider_term, "Provider"), (spec.parties.customer_term, "Customer"))
    )
    return ("Provider", "Customer") if provider.casefold() == customer.casefold() else (provider, customer)


def _next_labels(used: Sequence[str], word: str) -> Iterator[str]:
    """After the highest label, in the style that most of them have. "B-1" counts as B, and "3.2" as 3."""
    bare = (label.upper().removeprefix(f"{word.upper()} ") for label in used)
    stems = [found[0] for label in bare if (found := re.search(r"\d{1,6}|[A-Z]+", label))]
    numbers = [int(stem) for stem in stems if stem.isdigit()]
    letters = [stem for stem in stems if stem.isalpha() and (len(stem) == 1 or stem in _ROMAN or stem == stem[0] * 2)]
    if len(numbers) > len(letters) or (not letters and word.lower() in _NUMBERED_BY_CUSTOM):
        return map(str, count(max(numbers, default=0) + 1))
    if letters and all(stem in _ROMAN for stem in letters):
        start = max(map(_ROMAN.index, letters)) + 1
        return (_ROMAN[number] if number < len(_ROMAN) else str(number) for number in count(start))
    # Lawyers go on from Z with AA, BB and CC.
    alphabet = [letter * width for width, letter in product((1, 2, 3), ascii_uppercase)]
    taken = [alphabet.index(stem) for stem in letters if stem in alphabet[:52]]
    return iter(alphabet[max(taken, default=-1) + 1 :])
