import pytest

from redhibit.read.docx import read_docx
from redhibit.word.package import Package
from redhibit.word.runs import run_text
from redhibit.word.styles import unseen_runs
from support.word_fixtures import cell, docx, paragraph, row, run, style, table

WHITE = '<w:color w:val="FFFFFF"/>'
NAVY = '<w:shd w:val="clear" w:fill="1F3864"/>'
PAGE_BREAK = paragraph('<w:r><w:br w:type="page"/></w:r>')
STYLES = (
    style("Note", look="<w:vanish/>")
    + style("Aside", based_on="Note")
    + style("Pale", look=WHITE)
    + style("Banner", NAVY, look=WHITE)
    + style("Ghost", look="<w:vanish/>")
    + '<w:style w:type="table" w:styleId="Grid4"><w:tblStylePr w:type="firstRow">'
    + f"<w:rPr>{WHITE}</w:rPr><w:tcPr>{NAVY}</w:tcPr></w:tblStylePr></w:style>"
)


def words(look="", properties=""):
    return paragraph(run("words", look), properties=properties)


def in_table(name, *rows):
    return table(f'<w:tblPr><w:tblStyle w:val="{name}"/></w:tblPr>', *(row(cell(each)) for each in rows))


def shape(fill, content=""):
    box = f"<wps:txbx><w:txbxContent>{content}</w:txbxContent></wps:txbx>" if content else ""
    return paragraph(
        '<w:r><w:drawing><wp:anchor><wp:extent cx="6000000" cy="3000000"/>'
        f"<wps:wsp><wps:spPr>{fill}</wps:spPr>{box}</wps:wsp></wp:anchor></w:drawing></w:r>"
    )


def solid(colour):
    return f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>'


def judged(body, styles=STYLES):
    """The runs that are unseen, and whether the reader gives the words."""
    data = docx(body, styles=styles)
    package = Package("a.docx", data)
    read = any("words" in block.text for block in read_docx("a.docx", data).blocks)
    return [run_text(each) for each in unseen_runs(package, package.main)], read


@pytest.mark.parametrize(
    "body",
    [
        words("<w:vanish/>"),
        words("<w:specVanish/>"),
        words('<w:rStyle w:val="Aside"/>'),
        words(properties='<w:pStyle w:val="Aside"/>'),
        in_table("Ghost", words()),
        words(WHITE),
        words('<w:color w:val="FDFDFD"/>'),
        words('<w:rStyle w:val="Pale"/>'),
        words('<w:color w:val="auto" w:themeColor="background1"/>'),
        words('<w:highlight w:val="black"/>'),
        words('<w:color w:val="1F3864"/>', NAVY),
        words("<w14:textFill><w14:noFill/></w14:textFill>"),
        words('<w:sz w:val="2"/>'),
        table(row(cell(words(WHITE), '<w:shd w:val="clear" w:fill="auto"/>'))),
        in_table("Grid4", paragraph("Head"), words(WHITE)),
        shape(solid("FFFFFF"), words(WHITE)),
        shape("<a:noFill/>", words(WHITE)),
        shape(solid("1F3864")) + PAGE_BREAK + words(WHITE),
    ],
)
def test_what_a_reader_cannot_see_is_found_and_not_read(body):
    assert judged(body) == (["words"], False)


@pytest.mark.parametrize(
    "body",
    [
        words('<w:rStyle w:val="Note"/><w:vanish w:val="0"/>'),
        words(WHITE + NAVY),
        words(WHITE, NAVY),
        words(WHITE + '<w:highlight w:val="darkBlue"/>'),
        words(WHITE, '<w:shd w:val="solid" w:color="auto" w:fill="FFFFFF"/>'),
        words(properties='<w:pStyle w:val="Banner"/>'),
        words(properties='<w:shd w:val="clear" w:fill="000000"/>'),
        words('<w:color w:val="BFBFBF"/><w:sz w:val="10"/>'),
        table(row(cell(words(WHITE), NAVY))),
        table(row(cell(table(row(cell(words(WHITE)))), NAVY))),
        in_table("Grid4", words(), words()),
        in_table("Grid4", words(WHITE), paragraph("Body")),
        shape(solid("1F3864"), words(WHITE)),
        shape('<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>', words(WHITE)),
        shape(solid("1F3864")) + words(WHITE),
        paragraph("two", run(" ", WHITE + '<w:sz w:val="2"/>'), "words"),
    ],
)
def test_what_a_reader_sees_stays(body):
    assert judged(body) == ([], True)


def test_the_defaults_of_a_file_can_hide_text():
    defaults = "<w:docDefaults><w:rPrDefault><w:rPr><w:vanish/></w:rPr></w:rPrDefault></w:docDefaults>"
    assert judged(words() + paragraph(run("Shown", '<w:vanish w:val="0"/>')), defaults) == (["words"], False)
