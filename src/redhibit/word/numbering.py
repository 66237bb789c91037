"""Automatic numbering: the label that Word puts before each paragraph, and the fields that count."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from string import ascii_lowercase, ascii_uppercase

from redhibit.model.document import TICKED, UNTICKED
from redhibit.model.symbols import in_font
from redhibit.values.dates import ORDINALS
from redhibit.values.numbers import NUMBER_WORDS, to_roman
from redhibit.word import Element, W, child, integer, switch, value
from redhibit.word.styles import ParagraphFormat

_WORDS = {worth: word for word, worth in NUMBER_WORDS.items()}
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
    last = count % 100 if count % 100 < 20 else count % 10
    return words.removesuffix(_WORDS[last]) + ORDINALS[last - 1] if last else re.sub("y$", "ie", words) + "th"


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


_DEPTH = 9
_PLACEHOLDER = re.compile(r"%([1-9])")
_SWITCH = re.compile(r'\\([a-z])\s*"?([^\s"\\]*)', re.IGNORECASE)
_LIST_NAME = re.compile(r'\s*LISTNUM\s+(?:"([^"]*)"|([^\s\\]+))', re.IGNORECASE)
_SWITCH_FORMATS = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_OUTLINE = "I. A. 1. a) (1) (a) (i) (a) (i)"
_BUILT_IN = {
    "numberdefault": "1) a) i) (1) (a) (i) 1. a. i.",
    "outlinedefault": _OUTLINE,
    "autonumout": _OUTLINE,
    "autonum": "1. " * _DEPTH,
}
"""The first label of each level. Any other name counts 1., 1.1., 1.1.1."""
_TICKED_BULLETS = {TICKED, "☑", "🗹", "🗷"}
_SHADOWED_BOXES = {*"pqr\uf070\uf071\uf072❏❐❑❒□◻"}
"""Word offers these as ornaments too, so they are tick boxes only in a file that has ticked ones."""


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    """Empty for a bullet, and for a level that shows nothing."""
    level: int
    bullet: bool = False
    box: str = ""
    """The tick box that stands as its bullet."""


@dataclass(frozen=True, slots=True)
class _Level:
    start: int = 0
    format: str = "decimal"
    pattern: str = ""
    style: str | None = None
    legal: bool = False
    capitals: bool = False
    font: str | None = None
    restart_after: int | None = None
    """The deepest level, from 1, that restarts this one; 0 for never."""


@dataclass(slots=True)
class _List:
    levels: dict[int, _Level]
    counts: dict[int, int] = field(default_factory=dict)
    """Shared by all lists of one abstract definition: Word numbers them as one."""
    restarts: set[int] = field(default_factory=set)
    """Levels with a `w:startOverride`, which acts once, at the list's first paragraph of that level."""


class Numbering:
    """Counts paragraphs, so ask for their labels once each, in document order."""

    def __init__(self, root: Element | None) -> None:
        self._lists: dict[int, _List] = {}
        self._named: dict[str, _List] = {}
        self._latest: tuple[_List, int] | None = None
        self._heading_depths: dict[str, int] = {}
        self._has_ticks = False
        if root is None:
            return
        abstracts = {each.get(W + "abstractNumId"): each for each in root.iterchildren(W + "abstractNum")}
        by_style = {value(each, "styleLink"): each for each in abstracts.values() if value(each, "styleLink")}
        defined: dict[Element, _List] = {}
        for instance in root.iterchildren(W + "num"):
            list_id, abstract = integer(instance.get(W + "numId")), abstracts.get(value(instance, "abstractNumId"))
            if list_id and abstract is not None:
                abstract = by_style.get(value(abstract, "numStyleLink"), abstract)
                if abstract not in defined:
                    stated = {integer(each.get(W + "ilvl")) or 0: each for each in abstract.iterchildren(W + "lvl")}
                    defined[abstract] = _List({depth: _read_level(each) for depth, each in stated.items()})
                self._lists[list_id] = _read_list(instance, defined[abstract])
                if name := value(abstract, "name"):
                    self._named.setdefault(name.lower(), self._lists[list_id])
        levels = (level for listing in self._lists.values() for level in listing.levels.values())
        self._has_ticks = any(in_font(level.pattern, level.font) in _TICKED_BULLETS for level in levels)

    def next_label(self, paragraph: ParagraphFormat) -> Label | None:
        listing = self._lists.get(paragraph.list_id or 0)
        if listing is None:
            return None
        depth = _depth_of(paragraph, listing)
        if depth not in listing.levels:
            return None
        _advance(listing, depth)
        level = listing.levels[depth]
        sign = in_font(level.pattern.strip(), level.font)
        if sign in _TICKED_BULLETS:
            return Label("", depth, bullet=True, box=TICKED)
        if (sign == UNTICKED and level.pattern not in _SHADOWED_BOXES) or (
            self._has_ticks and (sign == UNTICKED or sign in _SHADOWED_BOXES - set("pqr"))
        ):
            return Label("", depth, bullet=True, box=UNTICKED)
        if level.format == "bullet":
            return Label("", depth, bullet=bool(sign))
        self._latest = listing, depth
        return _label(listing, depth)

    def next_field(self, code: str, paragraph: ParagraphFormat, *, under_label: bool) -> Label:
        """The number of a LISTNUM or AUTONUM field. `under_label` if it is the first after its paragraph's number."""
        kind = code.split("\\")[0].split()[0].lower()
        switches = {letter.lower(): setting for letter, setting in _SWITCH.findall(code)}
        if kind != "listnum":
            listing = self._list_named(kind)
            depth = self._heading_depths.get(kind, -1) + 1 if paragraph.outline is None else paragraph.outline
            if paragraph.outline is not None:
                self._heading_depths[kind] = depth
            depth = min(depth, _DEPTH - 1)
            _advance(listing, depth)
            text = _label(listing, depth).text
            text = text.removesuffix(".") if "e" in switches else text
            return Label(text.replace(".", switches.get("s", ".")[:1]), depth)
        name = _LIST_NAME.match(code)
        listing, depth = self._latest or (self._list_named("numberdefault"), 0)
        if name and (named := self._list_named((name[1] or name[2] or "numberdefault").lower())) is not listing:
            listing, depth = named, 0
        elif self._latest:
            depth += under_label
        depth = min(max((integer(switches.get("l")) or depth + 1) - 1, 0), _DEPTH - 1)
        if depth not in listing.levels:
            listing = self._list_named("numberdefault")
        _advance(listing, depth)
        if (start := integer(switches.get("s"))) is not None:
            listing.counts[depth] = start
        self._latest = listing, depth
        return _label(listing, depth)

    def _list_named(self, name: str) -> _List:
        if name not in self._named:
            levels = {}
            for depth in range(_DEPTH):
                if name in _BUILT_IN:
                    first = _BUILT_IN[name].split()[depth]
                    count = first.strip("().")
                    levels[depth] = _Level(1, _SWITCH_FORMATS[count], first.replace(count, f"%{depth + 1}"))
                else:
                    levels[depth] = _Level(1, pattern="".join(f"%{above + 1}." for above in range(depth + 1)))
            self._named[name] = _List(levels)
        return self._named[name]


def _label(listing: _List, depth: int) -> Label:
    level = listing.levels[depth]

    def shown(placeholder: re.Match[str]) -> str:
        index = int(placeholder[1]) - 1
        source = listing.levels.get(index, _Level())
        arabic = level.legal and source.format not in ("decimalZero", "none")
        return format_number(listing.counts.get(index, source.start), "decimal" if arabic else source.format)

    text = " ".join(_PLACEHOLDER.sub(shown, level.pattern).split())
    if not any(character.isalnum() for character in text):
        return Label("", depth, bullet=bool(text))
    return Label(text.upper() if level.capitals else text, depth)


def _depth_of(paragraph: ParagraphFormat, listing: _List) -> int:
    if paragraph.list_level is not None:
        return paragraph.list_level
    linked = (depth for style in paragraph.styles for depth, level in listing.levels.items() if level.style == style)
    return next(linked, 0)


def _advance(listing: _List, depth: int) -> None:
    counts = listing.counts
    for index, level in listing.levels.items():
        if index <= depth and index in listing.restarts:
            listing.restarts.remove(index)
            if index == depth:
                counts.pop(index, None)
        if index < depth:
            # A skipped level is used up: after an opening 1.1 comes 2.
            counts.setdefault(index, level.start)
        elif index == depth:
            counts[index] = counts[index] + 1 if index in counts else level.start
        elif level.restart_after is None or depth < level.restart_after:
            counts.pop(index, None)


def _read_list(instance: Element, abstract: _List) -> _List:
    levels, restarts = dict(abstract.levels), set()
    for override in instance.iterchildren(W + "lvlOverride"):
        depth = integer(override.get(W + "ilvl")) or 0
        if (definition := child(override, "lvl")) is not None:
            levels[depth] = _read_level(definition, levels.get(depth, _Level()).start)
        if depth in levels and (start := integer(value(override, "startOverride"))) is not None:
            levels[depth] = replace(levels[depth], start=start)
            restarts.add(depth)
    return _List({depth: level for depth, level in levels.items() if 0 <= depth < _DEPTH}, abstract.counts, restarts)


def _read_level(level: Element, default_start: int = 0) -> _Level:
    # A custom format sits inside mc:AlternateContent, ahead of its fallback.
    style = next(level.iter(W + "numFmt"), None)
    start, fonts = integer(value(level, "start")), child(level, "rPr", "rFonts")
    return _Level(
        start=default_start if start is None else start,
        format="decimal" if style is None else style.get(W + "format") or style.get(W + "val", "decimal"),
        pattern=value(level, "lvlText") or "",
        style=value(level, "pStyle"),
        legal=bool(switch(level, "isLgl")),
        capitals=bool(switch(child(level, "rPr"), "caps")),
        font=None if fonts is None else fonts.get(W + "ascii"),
        restart_after=integer(value(level, "lvlRestart")),
    )
