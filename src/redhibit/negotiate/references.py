"""Cross-references: those that follow a renumbering, and those that it leaves pointing elsewhere."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from redhibit.negotiate.align import Alignment, Link
from redhibit.negotiate.units import Passage, Unit
from redhibit.vocabulary import Words

_CLAUSE_WORD = Words("(?i)<clause>|secs?|paras?|§")
_EXHIBIT_WORD = Words("(?i)<exhibit>|<exhibits>")
_NUMBER = re.compile(r"(?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,3})*[A-Z]?(?:\([a-z]{1,4}\))*|\([a-z]{1,4}\)|[IVX]+|[A-Z]")
_BARE = re.compile(r"\d{1,2}(?:\.\d{1,2})+(?:\([a-z]{1,4}\))*")
_BEFORE_BARE = {"under", "in", "see", "per"}
_JOINERS = {",", "and", "or", "to", "through", "-", "§"}
_MEASURE = re.compile(r"%|percent|business|working|calendar|(?:second|minute|hour|day|week|month|year)s?", re.I)
_LONGEST_CAPTION = 12

Renumbering = set[tuple[bool, str, str]]
"""Whether it is an exhibit, its old number and its new one."""


@dataclass(frozen=True, slots=True)
class Reference:
    number: str
    exhibit: bool
    outside: bool
    """It goes on "of the…", and so may name a clause of something else."""


def references(passage: Passage) -> dict[int, Reference]:
    """By the place of the number among the passage's words."""
    words, found = passage.words, {}
    for start, word in enumerate(words):
        exhibit = word in _EXHIBIT_WORD
        bare = word in _BEFORE_BARE and bool(_BARE.fullmatch("".join(words[start + 1 : start + 2])))
        if not (exhibit or bare or word in _CLAUSE_WORD):
            continue
        place, numbers = start + 1 + (len(word) <= 4 and words[start + 1 : start + 2] == ["."]), []
        while place < len(words) and _NUMBER.fullmatch(words[place]):
            if _MEASURE.fullmatch("".join(words[place + 1 : place + 2])):
                break
            numbers.append(place)
            place += 1
            caption = words[place : place + _LONGEST_CAPTION]
            if caption[:1] == ["("] and ")" in caption:
                place += caption.index(")") + 1
            after = place
            while place < len(words) and words[place] in _JOINERS:
                place += 1
            if place == after:
                break
        outside = words[place : place + 1] == ["of"] and words[place + 1 : place + 2] not in (["this"], ["these"])
        found.update({number: Reference(words[number], exhibit, outside) for number in numbers})
    return found


def renumbering(alignment: Alignment) -> Renumbering:
    found: Renumbering = set()
    for link in alignment.links:
        if link.old.units and link.new.units:
            old, new = link.old.units[0], link.new.units[0]
            if old.path and new.path and old.path != new.path:
                found |= {(False, old.path, new.path), (False, old.label.strip("."), new.label.strip("."))}
            if old.exhibit and new.exhibit and old.exhibit != new.exhibit:
                found.add((True, old.exhibit, new.exhibit))
    return found


@dataclass(frozen=True, slots=True)
class Stray:
    """A reference that reads as before, though its number now belongs to another clause or to none."""

    link: Link
    number: str
    meant: Unit
    now_at: str | None
    points_at: Unit | None


def strays(alignment: Alignment) -> Iterator[Stray]:
    old_heads, new_heads = _heads(alignment.old), _heads(alignment.new)
    for link in alignment.links:
        if not (link.old.units and link.new.units) or link.new.units[0].place == "contents":
            continue
        for reference in _unchanged(link):
            before = _target(old_heads, link.old.units[0], reference)
            after = _target(new_heads, link.new.units[0], reference)
            if len(before) != 1 or len(after) > 1 or before[0] in link.old.units:
                continue
            heirs = alignment.link_of[before[0]].new.units
            numbers = [unit.exhibit if reference.exhibit else unit.path for unit in heirs]
            # The same label under another path is a difference in how two formats were read.
            is_relabelled = reference.exhibit or _labels(before[0]) != _labels(*heirs[:1]) or "(" in reference.number
            is_replaced = not heirs and bool(after) and not alignment.link_of[after[0]].old.units
            if reference.number in numbers or is_replaced or (heirs and not (numbers[0] and is_relabelled)):
                continue
            yield Stray(link, reference.number, before[0], numbers[0] if heirs else None, after[0] if after else None)


_Heads = dict[tuple[int | None, bool, str], list[Unit]]


def _unchanged(link: Link) -> list[Reference]:
    old = list(references(link.old).values())
    new = list(references(link.new).values()) if old else []
    # Where they answer one to one, "1 and 2" becoming "2 and 3" has kept neither.
    kept = {a for a, b in zip(old, new, strict=True) if a == b} if len(old) == len(new) else set(new)
    return [reference for reference in dict.fromkeys(old) if reference in kept and not reference.outside]


def _labels(*units: Unit) -> list[str]:
    return [unit.label.strip(".") for unit in units]


def _heads(units: Sequence[Unit]) -> _Heads:
    heads: _Heads = defaultdict(list)
    for unit in units:
        if unit.exhibit:
            heads[None, True, unit.exhibit].append(unit)
        elif unit.label and unit.path:
            heads[unit.scope, False, unit.path].append(unit)
    return heads


def _target(heads: _Heads, source: Unit, reference: Reference) -> list[Unit]:
    keys = ((scope, reference.exhibit, reference.number) for scope in (source.scope, None))
    return next((heads[key] for key in keys if key in heads), [])
