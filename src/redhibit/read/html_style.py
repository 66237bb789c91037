"""How the text of a web page looks, by its tags, its inline styles and the style sheets that it holds."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

from redhibit.model.symbols import UNKNOWN, in_font, raised
from redhibit.read.builder import DocumentBuilder
from redhibit.word import Element
from redhibit.word.legibility import BLACK, POINTS_IN, SMALLEST_POINTS, WHITE, Colour, alike

_USED = re.compile(
    r"display|visibility|opacity|color|background(?:-color|-image)?|text-decoration(?:-line)?|vertical-align|"
    r"font(?:-size|-weight|-family)?|mso-hide|position|left|top|text-indent|overflow(?:-y)?|(?:max-)?height"
)
_LONGHAND = {"text-decoration": "text-decoration-line", "background": "background-color", "overflow-y": "overflow"}
_LENGTH = re.compile(r"(-?\d*\.?\d+)(px|pt|r?em|%|in|cm|mm)?")
_USUAL_POINTS, _OFF_THE_PAGE = 12.0, -749
_NOT_A_WIDE_SCREEN = re.compile(r"print|speech|max-(?:device-)?width|prefers-|\bnot\b")
_BY_TAG = {
    **{tag: {"text-decoration-line": "line-through"} for tag in ("del", "s", "strike")},
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong")},
    "sup": {"vertical-align": "super"},
    "mark": {"background-color": "yellow", "color": "black"},
}
_BY_ATTRIBUTE = {"bgcolor": "background-color", "background": "background-image", "face": "font-family"}


class Appearance(NamedTuple):
    gone: bool = False
    """Nothing inside it shows, whatever its own style."""
    veiled: bool = False
    struck: bool = False
    raised: bool = False
    bold: bool = False
    font: str | None = None
    points: float = _USUAL_POINTS
    colour: Colour | None = BLACK
    """None where it cannot be worked out, and () for transparent."""
    background: Colour | None = WHITE

    @property
    def unseen(self) -> bool:
        blends = self.colour == () or bool(self.colour and self.background and alike(self.colour, self.background))
        return self.gone or self.veiled or self.points < SMALLEST_POINTS or blends

    def live(self, text: str, reading: DocumentBuilder) -> str:
        """The text as it shows. What is left out keeps its lines, and still parts the words around it."""
        if self.struck or self.unseen:
            reading.note_left_out(text, struck=not self.unseen)
            return "\n" * text.count("\n") or " " * any(map(str.isspace, text))
        if self.font and "dings" in self.font and len(sign := text.strip()) == 1:
            glyph = in_font(sign, self.font)
            text = text if glyph == UNKNOWN else text.replace(sign, glyph)
        return raised(text) if self.raised else text

    def under(self, style: dict[str, str]) -> "Appearance":
        if not style:
            return self
        background = _colour(style.get("background-color", "none"), ())
        floats = style.get("position") in ("absolute", "fixed")
        if style.get("background-image", "none") != "none" or (floats and background == ()):
            background = None
        offsets = ("text-indent", *(("left", "top") if "position" in style else ()))
        shut = style.get("overflow") == "hidden" and any(_points(style.get(k)) == 0 for k in ("height", "max-height"))
        size = _points(style.get("font-size"), self.points)
        weight = style.get("font-weight")
        return Appearance(
            gone=self.gone
            or style.get("display") == "none"
            or style.get("mso-hide") == "all"
            or _points(style.get("opacity")) == 0
            or shut
            or any((_points(style.get(side)) or 0) <= _OFF_THE_PAGE for side in offsets),
            veiled=style["visibility"] in ("hidden", "collapse") if "visibility" in style else self.veiled,
            struck=self.struck or "line-through" in style.get("text-decoration-line", ""),
            raised=self.raised or style.get("vertical-align") == "super",
            bold=self.bold or bool(weight and re.match("bold|[6-9]00", weight)),
            font=style["font-family"].split(",")[0].strip("'\" ") if "font-family" in style else self.font,
            points=(_USUAL_POINTS if "font-size" in style else self.points) if size is None else size,
            colour=_colour(style.get("color", "inherit"), self.colour),
            background=self.background if background == () else background,
        )


class StyleSheet:
    """The rules that hold on a wide screen. Linked sheets are never fetched."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._matcher = cssselect2.Matcher()
        self._has_rules = False
        for source in sources:
            for rule in _rules(tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True)):
                if declarations := _declarations(tinycss2.serialize(rule.content)):
                    with suppress(cssselect2.SelectorError):
                        for selector in cssselect2.compile_selector_list(rule.prelude):
                            self._matcher.add_selector(selector, declarations)
                            self._has_rules = True

    def styles(self, root: Element) -> dict[Element, dict[str, str]]:
        """The settings of each element that has any."""
        matched = {}
        if self._has_rules:
            for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
                rules = (found for _, _, pseudo, found in self._matcher.match(wrapper) if pseudo is None)
                matched[wrapper.etree_element] = [declaration for rule in rules for declaration in rule]
        return {each: style for each in root.iter("*") if (style := _style(each, matched.get(each, [])))}


def _style(element: Element, matched: list[tuple[bool, str, str]]) -> dict[str, str]:
    style = dict(_BY_TAG.get(element.tag, ()))
    for attribute, setting in element.items():
        if attribute == "hidden":
            style["display"] = "none"
        elif attribute == "style":
            matched = [*matched, *_declarations(str(setting))]
        elif attribute in _BY_ATTRIBUTE or (element.tag, attribute) in (("font", "color"), ("body", "text")):
            name = _BY_ATTRIBUTE.get(str(attribute), "color")
            style[name] = re.sub(r"^(?=[0-9a-f]{6}$)", "#", str(setting).lower().strip())
    style.update((name, setting) for _, name, setting in sorted(matched, key=lambda declaration: declaration[0]))
    return style


def _rules(nodes: list[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content and node.lower_at_keyword in ("media", "layer", "supports"):
            queries = tinycss2.serialize(node.prelude).lower().split(",")
            if not all(map(_NOT_A_WIDE_SCREEN.search, queries)):
                yield from _rules(tinycss2.parse_rule_list(node.content, skip_comments=True, skip_whitespace=True))


@lru_cache(maxsize=1024)
def _declarations(source: str) -> tuple[tuple[bool, str, str], ...]:
    """Each as whether it is important, its name, and its value."""
    found = []
    for each in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and _USED.fullmatch(name := each.lower_name):
            tokens = [token for token in each.value if token.type != "comment"]
            setting = tinycss2.serialize(tokens).strip().lower()
            if name == "font":
                sizes = (token.serialize() for token in tokens if token.type in ("dimension", "percentage"))
                name, setting = "font-size", "0" if re.match(r"0\b(?!\.)", setting) else next(sizes, "medium")
            found.append((each.important, _LONGHAND.get(name, name), setting))
    return tuple(found)


@lru_cache(maxsize=1024)
def _colour(setting: str, inherited: Colour | None) -> Colour | None:
    if setting in ("inherit", "none", "unset", "currentcolor"):
        return inherited
    colour = parse_color({"windowtext": "black", "window": "white"}.get(setting, setting))
    if colour is None or 0 < colour.alpha < 1:
        return None
    return tuple(round(min(max(part, 0), 1) * 255) for part in colour[:3]) if colour.alpha else ()


def _points(setting: str | None, inherited: float = _USUAL_POINTS) -> float | None:
    if not (length := _LENGTH.fullmatch(setting or "")):
        return None
    units = {**POINTS_IN, "rem": _USUAL_POINTS, "em": inherited, "%": inherited / 100}
    return float(length[1]) * units[length[2] or "px"]
