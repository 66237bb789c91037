"""Colours, and what is too faint or too small to read, in a Word file, a web page or a picture."""

import re
from functools import lru_cache
from typing import TypeAlias

from redhibit.word import Element, W

Colour: TypeAlias = tuple[int, ...]
"""Red, green and blue, each up to 255."""

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SMALLEST_POINTS = 3
POINTS_IN = {"pt": 1.0, "in": 72.0, "cm": 28.35, "mm": 2.835, "px": 0.75}

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})\b")
_NAMED = {
    **dict.fromkeys(("white", "window", "bg1", "lt1", "background1", "light1"), "ffffff"),
    **dict.fromkeys(("black", "windowtext", "tx1", "dk1", "text1", "dark1"), "000000"),
    **{"red": "f00", "green": "0f0", "blue": "00f", "yellow": "ff0", "cyan": "0ff", "magenta": "f0f"},
    **{"darkred": "800000", "darkgreen": "008000", "darkblue": "000080", "darkyellow": "808000"},
    **{"darkcyan": "008080", "darkmagenta": "800080", "darkgray": "808080", "lightgray": "c0c0c0"},
}
_FAINTEST = 20


def colour_of(text: str | None) -> Colour | None:
    """None for "auto" and "none"."""
    name = (text or "").lower().partition(" ")[0]
    if not (match := _HEX.match(_NAMED.get(name, name))):
        return None
    digits = match[1]
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))


def shade_of(shading: Element) -> Colour | None:
    """What a `w:shd` paints, or None if it lets the background through."""
    pattern = shading.get(W + "val", "clear")
    fill = colour_of(shading.get(W + "fill"))
    if fill is None and (theme := shading.get(W + "themeFill")):
        fill = colour_of(theme) or colour_of("darkgray")
    if pattern in ("clear", "nil"):
        return fill
    share = 1 if pattern == "solid" else int(pattern[3:]) / 100 if re.fullmatch(r"pct\d\d?", pattern) else 0.5
    ink = colour_of(shading.get(W + "color")) or BLACK
    return tuple(round(over * share + under * (1 - share)) for over, under in zip(ink, fill or WHITE, strict=True))


@lru_cache(maxsize=256)
def alike(one: Colour, other: Colour) -> bool:
    """Whether text in one cannot be made out on the other."""
    return all(abs(a - b) <= _FAINTEST for a, b in zip(one, other, strict=True))


def could_hold_text(width: float, height: float) -> bool:
    """Whether a picture of this size in points is more than a logo, a signature or a rule."""
    return (width * height >= 5 * 72 * 72 and min(width, height) >= 24) or (width >= 5 * 72 and height >= 24)
