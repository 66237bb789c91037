"""The empty document that everything starts from. python-docx's own template does not validate."""

import io
import zipfile
from dataclasses import dataclass
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined
from lxml import etree

from redhibit.word import Element

Paper = Literal["A4", "Letter"]

CLAUSE_LEVELS = 4
STYLES = "word/styles.xml"
_PAGE_TWIPS = {"A4": (11906, 16838), "Letter": (12240, 15840)}
_MARGIN_TWIPS = 1296
_TEMPLATES = Environment(loader=PackageLoader("redhibit.word.compose", "."), undefined=StrictUndefined)


@dataclass(frozen=True, slots=True)
class Page:
    """In twips."""

    width: int
    height: int
    margins: dict[str, int]

    @property
    def text_width(self) -> int:
        return self.width - sum(self.margins[side] for side in ("left", "right", "gutter"))


@dataclass(frozen=True, slots=True)
class House:
    """How a document looks. What is None takes our own form."""

    page: Page
    styles: bytes | None = None
    theme: bytes | None = None
    first_page_differs: bool = False
    even_pages_differ: bool = False


def plain_house(paper: Paper, *, landscape: bool = False) -> House:
    margins = dict.fromkeys(("top", "right", "bottom", "left"), _MARGIN_TWIPS)
    width, height = sorted(_PAGE_TWIPS[paper], reverse=landscape)
    return House(Page(width, height, margins | {"header": 620, "footer": 620, "gutter": 0}))


def own_parts(house: House) -> dict[str, Element]:
    language = "en-GB" if house.page.width == _PAGE_TWIPS["A4"][0] else "en-US"
    xml = _TEMPLATES.get_template("empty.xml.j2").render(house=house, page=house.page, language=language)
    return {part.get("name", ""): part[0] for part in etree.fromstring(xml, etree.XMLParser(remove_blank_text=True))}


def empty_document(house: House) -> io.BytesIO:
    theirs = {STYLES: house.styles, "word/theme/theme1.xml": house.theme}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, part in own_parts(house).items():
            archive.writestr(name, theirs.get(name) or etree.tostring(part))
    return package
