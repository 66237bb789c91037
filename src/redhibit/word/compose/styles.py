"""The empty document that everything starts from. python-docx's own template does not validate."""

import io
import zipfile
from dataclasses import dataclass
from typing import Literal

Paper = Literal["A4", "Letter"]

CLAUSE_LEVELS = 4
_PAGE_TWIPS = {"A4": (11906, 16838), "Letter": (12240, 15840)}
_MARGIN_TWIPS = 1296
_INK = "1F2937"
_MUTED = "555E6B"
# Labels must fit their boxes whatever a firm's Normal style says.
_FIGURE_LINES = (
    '<w:spacing w:before="0" w:after="0" w:line="240" w:lineRule="auto"/><w:ind w:left="0" w:firstLine="0"/>'
)
_FIGURE_FONT = '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>'
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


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


def empty_document(house: House) -> io.BytesIO:
    parts = {
        "styles": house.styles or own_styles(house.page),
        "numbering": _numbering(),
        "settings": _settings(house),
        "fontTable": f"<w:fonts {_WORD}/>",
    }
    word_type = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    overrides = "".join(
        f'<Override PartName="/word/{part}.xml" ContentType="{word_type}.{part}+xml"/>' for part in parts
    )
    overrides += (
        '<Override PartName="/word/theme/theme1.xml" '
        'ContentType="application/vnd.openxmlformats-officedocument.theme+xml"/>'
    )
    related = {part: f"{part}.xml" for part in parts} | {"theme": "theme/theme1.xml"}
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/word/document.xml" ContentType="{word_type}.document.main+xml"/>{overrides}</Types>',
        "_rels/.rels": _relationships({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": _relationships(related),
        "word/theme/theme1.xml": house.theme or _theme(),
        "word/document.xml": _body(house),
        **{f"word/{part}.xml": xml for part, xml in parts.items()},
    }
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, xml in files.items():
            archive.writestr(name, xml)
    return package


def _relationships(targets: dict[str, str]) -> str:
    entries = "".join(
        f'<Relationship Id="rId{number}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{entries}</Relationships>'


def _body(house: House) -> str:
    page = house.page
    margins = " ".join(f'w:{side}="{twips}"' for side, twips in page.margins.items())
    turned = ' w:orient="landscape"' if page.width > page.height else ""
    return (
        f'<w:document {_WORD}><w:body><w:sectPr><w:pgSz w:w="{page.width}" w:h="{page.height}"{turned}/>'
        f"<w:pgMar {margins}/>{'<w:titlePg/>' * house.first_page_differs}</w:sectPr></w:body></w:document>"
    )


def _settings(house: House) -> str:
    # Without the last setting, Word opens the file in compatibility mode.
    return (
        f"<w:settings {_WORD}>{'<w:evenAndOddHeaders/>' * house.even_pages_differ}"
        "<w:compat><w:compatSetting w:name='compatibilityMode' "
        "w:uri='http://schemas.microsoft.com/office/word' w:val='15'/></w:compat></w:settings>"
    )


def _theme() -> str:
    """No style uses the theme, but strict validators ask for one."""
    slots = {"dk1": "000000", "lt1": "FFFFFF", "dk2": _INK, "lt2": "E5E8EC"}
    slots |= dict.fromkeys([*(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink"], _MUTED)
    colours = "".join(f'<a:{slot}><a:srgbClr val="{value}"/></a:{slot}>' for slot, value in slots.items())
    font = '<a:latin typeface="Calibri"/><a:ea typeface=""/><a:cs typeface=""/>'
    fill = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>'
    line, effect = f"<a:ln>{fill}</a:ln>", "<a:effectStyle><a:effectLst/></a:effectStyle>"
    return (
        '<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Plain"><a:themeElements>'
        f'<a:clrScheme name="Plain">{colours}</a:clrScheme><a:fontScheme name="Plain">'
        f'<a:majorFont>{font}</a:majorFont><a:minorFont>{font}</a:minorFont></a:fontScheme><a:fmtScheme name="Plain">'
        f"<a:fillStyleLst>{fill * 3}</a:fillStyleLst><a:lnStyleLst>{line * 3}</a:lnStyleLst>"
        f"<a:effectStyleLst>{effect * 3}</a:effectStyleLst><a:bgFillStyleLst>{fill * 3}</a:bgFillStyleLst>"
        "</a:fmtScheme></a:themeElements></a:theme>"
    )


def _numbering() -> str:
    def level(index: int, form: str, label: str, style: str, left: int, hanging: int) -> str:
        return (
            f'<w:lvl w:ilvl="{index}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:pStyle w:val="{style}"/>'
            f'<w:lvlText w:val="{label}"/><w:lvlJc w:val="left"/>'
            f'<w:pPr><w:ind w:left="{left}" w:hanging="{hanging}"/></w:pPr></w:lvl>'
        )

    clauses = (
        level(0, "decimal", "%1.", "Clause1", 620, 620)
        + level(1, "decimal", "%1.%2", "Clause2", 620, 620)
        + level(2, "lowerLetter", "(%3)", "Clause3", 1120, 500)
        + level(3, "lowerRoman", "(%4)", "Clause4", 1620, 500)
    )
    lists = {1: clauses, 2: level(0, "bullet", "•", "Bullet1", 360, 260)}
    abstracts = "".join(
        f'<w:abstractNum w:abstractNumId="{key}"><w:multiLevelType w:val="multilevel"/>{levels}</w:abstractNum>'
        for key, levels in lists.items()
    )
    instances = "".join(f'<w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/></w:num>' for key in lists)
    return f"<w:numbering {_WORD}>{abstracts}{instances}</w:numbering>"


def _style(style_id: str, name: str, paragraph: str = "", run: str = "", base: str = "Normal") -> str:
    return (
        f'<w:style w:type="paragraph" w:styleId="{style_id}"><w:name w:val="{name}"/><w:basedOn w:val="{base}"/>'
        f"<w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>"
    )


def _font(points: float, colour: str | None = None, *, bold: bool = False) -> str:
    weight = "<w:b/>" if bold else ""
    ink = f'<w:color w:val="{colour}"/>' if colour else ""
    return f'{weight}{ink}<w:sz w:val="{int(points * 2)}"/>'


def _spacing(before: int, after: int) -> str:
    return f'<w:spacing w:before="{before * 20}" w:after="{after * 20}"/>'


def _numbered(list_id: int, level: int) -> str:
    return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'


def _heading(before: int, after: int, level: int, numbering: str = "") -> str:
    return f'<w:keepNext/><w:keepLines/>{numbering}{_spacing(before, after)}<w:outlineLvl w:val="{level}"/>'


def own_styles(page: Page) -> str:
    right_tab = f'<w:tabs><w:tab w:val="right" w:pos="{page.text_width}"/></w:tabs>{_spacing(0, 0)}'
    quote_rule = '<w:pBdr><w:left w:val="single" w:sz="18" w:space="8" w:color="C3C9D1"/></w:pBdr>'
    paragraphs = [
        _style("Title", "Title", "<w:keepNext/>" + _spacing(0, 6), _font(18, _INK, bold=True)),
        _style("Subtitle", "Subtitle", _spacing(0, 12), _font(11, _MUTED)),
        _style("Heading1", "heading 1", _heading(16, 6, 0), _font(14, _INK, bold=True)),
        _style("Heading2", "heading 2", _heading(12, 4, 1), _font(12, _INK, bold=True)),
        _style("Heading3", "heading 3", _heading(10, 3, 2), _font(10.5, _INK, bold=True)),
        _style("Clause1", "Clause 1", _heading(14, 6, 1, _numbered(1, 0)), _font(11.5, _INK, bold=True)),
        *(_style(f"Clause{n + 1}", f"Clause {n + 1}", _numbered(1, n)) for n in range(1, CLAUSE_LEVELS)),
        _style("Bullet1", "Bullet 1", _numbered(2, 0) + _spacing(0, 3)),
        _style("Quote", "Quote", quote_rule + '<w:ind w:left="360" w:right="360"/>', _font(10, "374151")),
        _style("Note", "Note", "", _font(9, _MUTED)),
        _style("TableText", "Table Text", _spacing(2, 2), _font(9.5)),
        _style("TableHeading", "Table Heading", "<w:keepNext/>", _font(9.5, _INK, bold=True), "TableText"),
        _style("TableGap", "Table Gap", '<w:spacing w:after="0" w:line="160" w:lineRule="exact"/>', _font(4)),
        _style("Caption", "caption", _spacing(4, 10), _font(9, _MUTED)),
        _style("FigureText", "Figure Text", _FIGURE_LINES, _FIGURE_FONT + _font(8, _INK)),
        _style("TOCHeading", "TOC Heading", "<w:keepNext/>" + _spacing(16, 6), _font(14, _INK, bold=True)),
        _style("TOC1", "toc 1", _spacing(0, 5)),
        _style("PageLine", "Page Line", right_tab, _font(8.5, _MUTED)),
        _style("Header", "header", right_tab, _font(8.5, _MUTED)),
        _style("Footer", "footer", right_tab, _font(8.5, _MUTED)),
    ]
    borders = "".join(
        f'<w:{side} w:val="single" w:sz="4" w:space="0" w:color="B8BFC9"/>'
        for side in ("top", "left", "bottom", "right", "insideH", "insideV")
    )
    padding = "".join(f'<w:{side} w:w="90" w:type="dxa"/>' for side in ("left", "right"))
    language = "en-GB" if page.width == _PAGE_TWIPS["A4"][0] else "en-US"
    return (
        f"<w:styles {_WORD}><w:docDefaults><w:rPrDefault><w:rPr>"
        f'<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Calibri"/>{_font(10.5)}<w:lang w:val="{language}"/>'
        f"</w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:widowControl/>{_spacing(0, 6)}</w:pPr></w:pPrDefault>"
        '</w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
        f"<w:qFormat/></w:style>{''.join(paragraphs)}"
        '<w:style w:type="character" w:styleId="Code"><w:name w:val="Code"/>'
        f'<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>{_font(8.5)}</w:rPr></w:style>'
        '<w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/>'
        f"<w:tblPr><w:tblBorders>{borders}</w:tblBorders><w:tblCellMar>{padding}</w:tblCellMar></w:tblPr></w:style>"
        "</w:styles>"
    )
