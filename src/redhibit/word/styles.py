"""What a paragraph or a run inherits from its style."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from redhibit.word.legibility import Colour, colour_of, shade_of
from redhibit.word.markup import OFF, ON, REMOVED, W14, Element, W, child, integer, value

_HEADING = re.compile(r"heading ?([1-9])")
_CONTENTS = re.compile(r"toc ?(\d|heading)|table of figures|contents (\d|heading)")
_BODY_TEXT_LEVEL = 9
_PARAGRAPH_SETTINGS = (W + "numPr", W + "outlineLvl", W + "shd")
_HALF_POINTS = re.compile(r"(-?\d{1,5}(?:\.\d+)?)(pt)?")
_SETTINGS: dict[object, str] = {
    **dict.fromkeys(REMOVED, "removed"),
    W + "vanish": "hidden",
    W + "specVanish": "hidden",
    W + "strike": "strike",
    W + "dstrike": "double_strike",
    W + "rFonts": "font",
    W + "color": "colour",
    W + "highlight": "highlight",
    W + "shd": "shade",
    W14 + "textFill": "unfilled",
    W + "sz": "size",
    W + "vertAlign": "superscript",
    W + "position": "lift",
}


class Look(NamedTuple):
    """The character formatting that decides whether text is live, and which glyphs it shows."""

    removed: bool = False
    """By a tracked change."""
    hidden: bool = False
    strike: bool = False
    double_strike: bool = False
    font: str | None = None
    colour: Colour | None = None
    """None is automatic."""
    highlight: Colour | None = None
    shade: Colour | None = None
    unfilled: bool = False
    size: int = 20
    """In half points."""
    superscript: bool = False
    lift: int = 0
    """Above the baseline, in half points."""

    def under(self, properties: Element | None) -> "Look":
        if properties is None:
            return self
        changes: dict[str, Any] = {}
        for setting in properties:
            if (name := _SETTINGS.get(setting.tag)) is None:
                continue
            stated = setting.get(W + "val")
            if name in ("removed", "hidden", "strike", "double_strike"):
                on = stated not in OFF
                if on or setting.tag != W + "specVanish":
                    changes[name] = on
            elif name == "font":
                changes[name] = setting.get(W + "ascii") or self.font
            elif name in ("size", "lift"):
                if number := _HALF_POINTS.fullmatch(stated or ""):
                    changes[name] = round(float(number[1]) * (2 if number[2] else 1))
            elif name == "superscript":
                changes[name] = stated == "superscript"
            elif name == "shade":
                changes[name] = shade_of(setting)
            elif name == "unfilled":
                outlined = properties.find(f"{W14}textOutline/{W14}solidFill") is not None
                changes[name] = setting.find(W14 + "noFill") is not None and not outlined
            else:
                changes[name] = colour_of(stated) or colour_of(setting.get(W + "themeColor"))
        if changes.get("size") == 0:  # Word ignores it.
            del changes["size"]
        return self._replace(**changes) if changes else self


class TableFormat(NamedTuple):
    look: Look
    shade: Colour | None = None


@dataclass(frozen=True, slots=True)
class ParagraphFormat:
    styles: tuple[str, ...] = ()
    """The paragraph's style, then those it is based on."""
    list_id: int | None = None
    list_level: int | None = None
    outline: int | None = None
    contents: bool = False
    look: Look = Look()  # noqa: RUF009
    shade: Colour | None = None

    def under(self, properties: Element | None) -> "ParagraphFormat":
        if properties is None or next(properties.iterchildren(*_PARAGRAPH_SETTINGS), None) is None:
            return self
        result, numbering = self, child(properties, "numPr")
        if (list_id := integer(value(numbering, "numId"))) is not None:
            result = replace(result, list_id=list_id)
        if (list_level := integer(value(numbering, "ilvl"))) is not None:
            result = replace(result, list_level=list_level)
        if (outline := integer(value(properties, "outlineLvl"))) is not None:
            result = replace(result, outline=outline if 0 <= outline < _BODY_TEXT_LEVEL else None)
        if (shading := child(properties, "shd")) is not None:
            result = replace(result, shade=shade_of(shading))
        return result


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall(W + "style")
        self._by_id = {style.get(W + "styleId", ""): style for style in styles}
        self._defaults = {
            style.get(W + "type"): name
            for name, style in reversed(self._by_id.items())
            if style.get(W + "default") in ON
        }
        self._plain = Look().under(child(root, "docDefaults", "rPrDefault", "rPr"))
        self._formats: dict[tuple[str, Look | None], ParagraphFormat] = {}
        self._looks: dict[tuple[object, ...], Look] = {}
        self._tables: dict[tuple[str | None, tuple[str, ...]], TableFormat] = {}

    def paragraph(self, properties: Element | None, in_table: Look | None = None) -> ParagraphFormat:
        key = (value(properties, "pStyle") or self._defaults.get("paragraph", ""), in_table)
        if key not in self._formats:
            self._formats[key] = self._resolve(key[0], in_table or self._plain)
        return self._formats[key].under(properties)

    def has_regions(self, table_style: str | None) -> bool:
        return any(child(self._by_id.get(name), "tblStylePr") is not None for name in self._ancestry(table_style))

    def table(self, name: str | None, regions: tuple[str, ...]) -> TableFormat:
        """What a table style gives a cell that lies in regions such as "firstRow"."""
        if (name, regions) not in self._tables:
            ancestry = reversed(self._ancestry(name or self._defaults.get("table")))
            styles = [self._by_id[ancestor] for ancestor in ancestry if ancestor in self._by_id]
            parts = [part for style in styles for part in style.iterchildren(W + "tblStylePr")]
            applied = [part for region in ("wholeTable", *regions) for part in parts if part.get(W + "type") == region]
            look, shade = self._plain, None
            for layer in styles + applied:
                look = look.under(child(layer, "rPr"))
                for holder in ("tblPr", "tcPr", "pPr"):
                    if (shading := child(layer, holder, "shd")) is not None:
                        shade = shade_of(shading) or shade
            self._tables[name, regions] = TableFormat(look, shade)
        return self._tables[name, regions]

    def run(self, properties: Element | None, paragraph: ParagraphFormat) -> Look:
        look = paragraph.look
        if properties is None or not len(properties):
            return look
        # Most runs of a file share a few sets of properties.
        key = (look, *[(setting.tag, *setting.items()) for setting in properties.iterdescendants()])
        if key not in self._looks:
            for name in reversed(self._ancestry(value(properties, "rStyle"))):
                look = look.under(child(self._by_id.get(name), "rPr"))
            self._looks[key] = look.under(properties)
        return self._looks[key]

    def _ancestry(self, name: str | None) -> list[str]:
        names: list[str] = []
        while name and name not in names:
            names.append(name)
            name = value(self._by_id.get(name), "basedOn")
        return names

    def _resolve(self, name: str, look: Look) -> ParagraphFormat:
        ancestry = self._ancestry(name)
        result = ParagraphFormat(styles=tuple(ancestry), look=look)
        for ancestor in reversed(ancestry):
            style = self._by_id.get(ancestor)
            shown = (value(style, "name") or ancestor).lower()
            if heading := _HEADING.fullmatch(shown):
                result = replace(result, outline=int(heading[1]) - 1)
            elif shown == "title" and ancestor == name:
                result = replace(result, outline=0)
            result = replace(
                result.under(child(style, "pPr")),
                look=result.look.under(child(style, "rPr")),
                contents=bool(_CONTENTS.fullmatch(shown)),
            )
        return result
