"""How a document looks: our own styles and page, or those of a firm's document, with its headers and footers.

Only those are copied, and only what they show, so that its text, markup and properties cannot reach the other side.
"""

import io
import zipfile
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.parts.hdrftr import FooterPart, HeaderPart
from docx.section import Section
from jinja2 import Environment, PackageLoader, StrictUndefined
from lxml import etree

from redhibit.errors import InputError
from redhibit.files.limits import MAX_FILE_BYTES, within
from redhibit.word import Element, R, W, child, integer, switch, value
from redhibit.word.edit.packing import pages_only
from redhibit.word.package import Package, Relationship

Paper = Literal["A4", "Letter"]

CLAUSE_LEVELS = 4
_STYLES = "word/styles.xml"
_PAGE_TWIPS = {"A4": (11906, 16838), "Letter": (12240, 15840)}
_MARGIN_TWIPS = 1296
_NARROWEST_TWIPS = 5760
_MARGINS = {"top": 1440, "right": 1440, "bottom": 1440, "left": 1440, "header": 720, "footer": 720, "gutter": 0}
_CITES_A_STYLE = [W + name for name in ("basedOn", "next", "link", "pStyle", "rStyle", "tblStyle")]
_LEFT_BEHIND = [W + name for name in ("bookmarkStart", "bookmarkEnd", "numPr")]
_SIDES = {
    "header": (HeaderPart, CONTENT_TYPE.WML_HEADER, RELATIONSHIP_TYPE.HEADER),
    "footer": (FooterPart, CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}
_PHOTO = "http://schemas.microsoft.com/office/2007/relationships/hdphoto"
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


def _own_parts(house: House) -> dict[str, Element]:
    language = "en-GB" if house.page.width == _PAGE_TWIPS["A4"][0] else "en-US"
    xml = _TEMPLATES.get_template("empty.xml.j2").render(house=house, page=house.page, language=language)
    return {part.get("name", ""): part[0] for part in etree.fromstring(xml, etree.XMLParser(remove_blank_text=True))}


def empty_document(house: House) -> io.BytesIO:
    """python-docx's own template does not validate."""
    theirs = {_STYLES: house.styles, "word/theme/theme1.xml": house.theme}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, part in _own_parts(house).items():
            archive.writestr(name, theirs.get(name) or etree.tostring(part))
    return package


@dataclass(frozen=True, slots=True)
class Picture:
    suffix: str
    content_type: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Margin:
    """A header or a footer."""

    side: str
    """ "header" or "footer"."""
    pages: str
    """ "default", "first" or "even"."""
    xml: bytes
    links: dict[str, Picture | str]
    """By relationship id: a picture, or the address of a hyperlink."""


@dataclass(frozen=True, slots=True)
class Reference:
    house: House
    margins: tuple[Margin, ...]


def load_reference(path: Path) -> Reference:
    try:
        within(path, path.stat().st_size, MAX_FILE_BYTES, "bytes")
        data = path.read_bytes()
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror or error
        raise InputError(f"{path}: cannot be read as a reference document: {cause}") from error
    package = Package(str(path), pages_only(str(path), data))
    styles = package.companion("styles")
    if styles is None:
        raise InputError(f"{path}: has no styles to copy. Open it in Word and save it as .docx")
    sections = [
        found for found in package.body.iter(W + "sectPr") if next(found.iterancestors(W + "sectPr"), None) is None
    ]
    page = _page(sections[-1] if sections else None)
    if page.text_width < _NARROWEST_TWIPS:
        raise InputError(f"{path}: leaves less than 4 inches (10 cm) between its margins, too narrow for the tables")
    renamed = _adopt_styles(styles, page)
    used = {"default"}
    if sections and switch(sections[-1], "titlePg"):
        used.add("first")
    if switch(package.companion("settings"), "evenAndOddHeaders"):
        used.add("even")
    # A section that names no header keeps that of the section before it.
    cited = {
        (side, link.get(W + "type", "default")): link.get(R + "id", "")
        for section in sections
        for side in ("header", "footer")
        for link in section.findall(f"{W}{side}Reference")
    }
    margins = tuple(_margin(package, *place, key, renamed) for place, key in cited.items() if place[1] in used)
    house = House(page, etree.tostring(styles), _theme(package), "first" in used, "even" in used)
    return Reference(house, margins)


def _page(section: Element | None) -> Page:
    def measure(element: str, name: str, usual: int) -> int:
        found = child(section, element)
        given = None if found is None else integer(found.get(W + name))
        return usual if given is None else given

    margins = {side: measure("pgMar", side, usual) for side, usual in _MARGINS.items()}
    return Page(measure("pgSz", "w", 12240), measure("pgSz", "h", 15840), margins)


def _theme(package: Package) -> bytes | None:
    part = package.related(package.main, "theme")
    theme = package.tree(part)
    # A theme with pictures of its own would need those too.
    return None if theme is None or package.relationships(part or "") else etree.tostring(theme)


def _adopt_styles(styles: Element, page: Page) -> dict[str, str]:
    """Gives the firm's styles our ids where the names agree, and adds those it lacks. Returns the changed ids."""
    ours = {_name(style): style for style in _own_parts(House(page))[_STYLES].findall(W + "style")}
    our_ids = {style.get(W + "styleId") for style in ours.values()}
    theirs = {_name(style): style for style in styles.findall(W + "style")}
    numbered = {name for name, style in theirs.items() if style.find(f"{W}pPr/{W}numPr") is not None}
    renamed = {}
    for name, style in theirs.items():
        old = style.get(W + "styleId", "")
        renamed[old] = ours[name].get(W + "styleId", "") if name in ours else f"{old}Firm" if old in our_ids else old
        style.set(W + "styleId", renamed[old])
        if name in numbered:
            # Their lists stay behind, and so do the indents that made room for the numbers.
            etree.strip_elements(style, W + "ind")
    _clean(styles, renamed)
    # Firms that number their headings set clause headings in Heading 1.
    model = child(theirs.get("heading 1" if "heading 1" in numbered else "heading 2"), "rPr")
    for name, style in ours.items():
        if name not in theirs:
            if "normal" not in theirs and any(found.get(W + "type") == "paragraph" for found in _defaults(styles)):
                style.attrib.pop(W + "default", "")
            if name == "clause 1" and model is not None:
                _put(style, deepcopy(model))
            styles.append(style)
        elif (layout := child(style, "pPr")) is not None and child(layout, "numPr") is not None:
            styles.replace(theirs[name], style)
            if (font := child(theirs[name], "rPr")) is not None:
                _put(style, font)
    return renamed


def _defaults(styles: Element) -> list[Element]:
    return [style for style in styles.findall(W + "style") if style.get(W + "default") in ("1", "true")]


def _put(style: Element, font: Element) -> None:
    etree.strip_elements(style, W + "rPr")
    style.append(font)


def _name(style: Element) -> str:
    return (value(style, "name") or style.get(W + "styleId", "")).lower()


def _clean(root: Element, renamed: dict[str, str]) -> None:
    etree.strip_elements(root, *_LEFT_BEHIND)
    for citation in root.iter(*_CITES_A_STYLE):
        cited = citation.get(W + "val", "")
        citation.set(W + "val", renamed.get(cited, cited))


def _margin(package: Package, side: str, pages: str, key: str, renamed: dict[str, str]) -> Margin:
    link = package.relationships(package.main).get(key)
    root = package.tree(link.target if link else None)
    if link is None or root is None:
        raise InputError(f"{package.name}: is damaged: its {side} is missing")
    root = deepcopy(root)
    _clean(root, renamed)
    # A bundle repeats the footer, and these ids must be unique.
    for control in root.iter(W + "sdtPr"):
        etree.strip_elements(control, W + "id")
    etree.strip_attributes(root, "{*}paraId", "{*}textId")
    used = {cited for item in root.iter() for name, cited in item.attrib.items() if str(name).startswith(R)}
    related = package.relationships(link.target)
    links = {str(key): _linked(package, side, related.get(str(key))) for key in used if key}
    return Margin(side, pages, etree.tostring(root), links)


def _linked(package: Package, side: str, link: Relationship | None) -> Picture | str:
    if link and link.kind == "hyperlink":
        return link.target
    if link and link.kind in ("image", "hdphoto") and not link.external and (content := package.read(link.target)):
        suffix = link.target.rpartition(".")[2].lower()
        types = package.tree("[Content_Types].xml")
        declared = {
            (entry.get("PartName") or entry.get("Extension", "")).lower(): entry.get("ContentType")
            for entry in (() if types is None else types)
        }
        return Picture(suffix, declared.get(f"/{link.target.lower()}") or declared.get(suffix) or "image/png", content)
    raise InputError(f"{package.name}: its {side} holds a linked or embedded object. Replace that with a picture")


def add_margin(section: Section, margin: Margin, drawing_ids: Iterator[int], *, pages_restart: bool) -> None:
    document: Any = section.part
    package = document.package
    part_class, content_type, relationship = _SIDES[margin.side]
    root = parse_xml(margin.xml.replace(b"NUMPAGES", b"SECTIONPAGES") if pages_restart else margin.xml)
    part = part_class(package.next_partname(f"/word/{margin.side}%d.xml"), content_type, root, package)
    link = {qn("w:type"): margin.pages, qn("r:id"): document.relate_to(part, relationship)}
    section._sectPr.insert(0, OxmlElement(f"w:{margin.side}Reference", link))

    keys = {}
    for key, target in margin.links.items():
        if isinstance(target, str):
            keys[key] = part.relate_to(target, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        else:
            name = package.next_partname(f"/word/media/image%d.{target.suffix if target.suffix.isalnum() else 'bin'}")
            picture = Part(name, target.content_type, target.content, package)
            keys[key] = part.relate_to(picture, _PHOTO if target.suffix == "wdp" else RELATIONSHIP_TYPE.IMAGE)
    for item in root.iter():
        for attribute, cited in item.items():
            if str(attribute).startswith(R) and cited:
                item.set(attribute, keys[str(cited)])
        if item.tag == qn("wp:docPr"):
            item.set("id", str(next(drawing_ids)))
