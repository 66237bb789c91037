"""Rich text: plain strings and formatted runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import RGBColor
from docx.text.paragraph import Paragraph

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    """Six hex digits, such as "B42318"."""
    highlight: Literal["yellow", "turquoise"] | None = None
    code: bool = False
    field: str | None = None
    """A Word field instruction, such as "PAGE". `text` is what shows until Word updates the field."""
    strike: bool = False
    underline: bool = False


Text: TypeAlias = str | Run | Sequence[str | Run]


def xml_safe(text: str) -> str:
    # Vertical tabs and form feeds separate words, so they cannot simply go.
    return _ILLEGAL_IN_XML.sub("", text).replace("\x0b", " ").replace("\x0c", " ")


def add_text(paragraph: Paragraph, text: Text) -> None:
    for piece in [text] if isinstance(text, str | Run) else text:
        if (run := Run(piece) if isinstance(piece, str) else piece).text:
            _add_run(paragraph, run)


def _add_run(paragraph: Paragraph, run: Run) -> None:
    added = paragraph.add_run(xml_safe(run.text))
    if run.code:
        added._r.style = "Code"
        # LibreOffice drops a character style's font inside a table.
        added.font.name = "Courier New"
    if run.bold:
        added.bold = True
    if run.italic:
        added.italic = True
    if run.strike:
        added.font.strike = True
    if run.underline:
        added.underline = True
    if run.colour:
        added.font.color.rgb = RGBColor.from_string(run.colour)
    if run.highlight:
        added.font.highlight_color = WD_COLOR_INDEX[run.highlight.upper()]
    if run.field:
        field = OxmlElement("w:fldSimple", {qn("w:instr"): f" {run.field} "})
        paragraph._p.append(field)
        field.append(added._r)
