"""What Word works out on opening a file, and so is not in its runs."""

import io
import struct
from datetime import UTC, datetime
from email.message import EmailMessage

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

import redhibit
from redhibit.model.markup import AddParagraph, Ask, Change, Piece, Replace, Stretch, StrikeParagraph
from redhibit.read import parse_file
from redhibit.read.docx import read_docx
from redhibit.redlining.marking import mark_up
from support import word_fixtures as w
from support.tracked import faults
from support.word_fixtures import paragraph, run

UP = '<w:vertAlign w:val="superscript"/>'
STORE = "{11111111-2222-3333-4444-555555555555}"
CHUNK = '<w:altChunk r:id="inner"/>'


def lines(data):
    return [f"{block.number or ''} {block.text}".strip() for block in read_docx("a.docx", data).blocks]


def body(*content, **parts):
    return lines(w.docx("".join(content), **parts))


def control(settings, content):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def box(state, content):
    return control(f'<w14:checkbox><w14:checked w14:val="{state}"/></w14:checkbox>', content)


def form_box(settings):
    begin = f'<w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox>{settings}</w:checkBox></w:ffData></w:fldChar>'
    return f"<w:r>{begin}</w:r>" + w.code("FORMCHECKBOX") + w.mark("end")


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        (box(0, run("☐")), "☐"),
        (box(1, run("✔")), "☒"),
        (box(0, run("○")), "☐"),
        (box(1, ""), "☒"),
        (form_box('<w:default w:val="1"/><w:checked w:val="0"/>'), "☐"),
        (form_box("<w:checked/>"), "☒"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', "☒"),
        ('<w:r><w:sym w:font="Wingdings 2" w:char="F02A"/></w:r>', "☐"),
        (run("\uf0a8", '<w:rFonts w:ascii="Wingdings"/>'), "☐"),
    ],
)
def test_a_tick_box_is_one_of_two_signs(markup, shown):
    assert body(paragraph(markup, " Spares")) == [f"{shown} Spares"]


def bulleted(*signs):
    fonts = '<w:rPr><w:rFonts w:ascii="{}"/></w:rPr>'
    lists = [w.abstract(n, w.level(0, s, "bullet", fonts.format(f))) for n, (s, f) in enumerate(signs, 1)]
    numbers = range(1, len(signs) + 1)
    return body(*map(w.item, numbers), numbering="".join(lists + [w.instance(n, n) for n in numbers]))


def test_a_box_as_a_bullet_is_a_tick_box_unless_it_is_an_ornament():
    shadowed = ("\uf071", "Wingdings")
    assert bulleted(("\uf0a8", "Wingdings"), ("☐", "MS Gothic")) == ["☐ Text", "☐ Text"]
    assert bulleted(shadowed, ("\uf0fe", "Wingdings")) == ["☐ Text", "☒ Text"]
    assert bulleted(shadowed, ("o", "Courier New"), ("\uf0a8", "Symbol"), ("\uf0a7", "Wingdings")) == ["Text"] * 4


def test_raised_figures_stay_apart():
    lifted = '<w:position w:val="6"/><w:sz w:val="12"/>'
    assert body(
        paragraph("99.5", run("4", UP), "% and 10", run("-12", UP), " by the 3", run("rd", UP)),
        paragraph("8", run("2", '<w:rStyle w:val="Mark"/>'), " and 16", run("3", lifted)),
        paragraph("Net ", run("30", '<w:position w:val="6"/>'), run(" or within 45 days", UP)),
        paragraph("$5", run("m", UP), " and $6", run("(a)", UP)),
        styles=w.style("Mark", look=UP),
    ) == ["99.5⁴% and 10⁻¹² by the 3rd", "8² and 16³", "Net 30 or within 45 days", "$5ᵐ and $6⁽ᵃ⁾"]


def bound(data, stored="$2.10", settings="<w:text/>", path="/n:deal[1]/n:v[1]"):
    binding = f'<w:dataBinding w:prefixMappings="xmlns:n=\'urn:deal\'" w:xpath="{path}" w:storeItemID="{STORE}"/>'
    file = w.docx(paragraph("It is ", control(binding + settings, run(stored[:2]) + run(stored[2:]))))
    return w.with_parts(file, {"customXml/item1.xml": f'<deal xmlns="urn:deal"><v>{data}</v></deal>'})


@pytest.mark.parametrize(
    ("file", "shown"),
    [
        (bound("$3.40"), "$3.40"),
        (bound(""), "[________]"),
        (bound("", "[Price]", "<w:showingPlcHdr/>"), "[Price]"),
        (bound("$3.40", path="/n:deal/n:other"), "$2.10"),
        (bound("$3.40", path="//*[count(//*)]"), "$2.10"),
        (bound("<broken"), "$2.10"),
        (bound("2", "Gold", '<w:dropDownList><w:listItem w:displayText="Tin" w:value="2"/></w:dropDownList>'), "Tin"),
        (bound("2027-04-03T00:00:00Z", "x", '<w:date><w:dateFormat w:val="MMMM d, yyyy"/></w:date>'), "April 3, 2027"),
        (bound("true", "☐", '<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>'), "☒"),
    ],
    ids=range(9),
)
def test_a_bound_control_shows_its_data(file, shown):
    assert lines(file) == [f"It is {shown}"]


def test_a_control_may_be_bound_to_a_property():
    import docx
    from docx.oxml import parse_xml

    document, output = docx.Document(), io.BytesIO()
    document.core_properties.title = "Order 7"
    binding = (
        '<w:dataBinding w:prefixMappings="xmlns:d=\'http://purl.org/dc/elements/1.1/\'" w:xpath="/*[1]/d:title[1]" '
        'w:storeItemID="{6c3c8bc8-f283-45ae-878a-bab7291924a1}"/>'
    )
    markup = paragraph(control(binding, run("Order 6"))).replace("<w:p>", f"<w:p {w.NAMESPACES}>")
    document.element.body.insert(0, parse_xml(markup))
    document.save(output)
    assert lines(output.getvalue()) == ["Order 7"]


def m(name, settings="", **parts):
    inside = "".join(f"<m:{key}>{math(content)}</m:{key}>" for key, content in parts.items())
    return f"<m:{name}><m:{name}Pr>{settings}</m:{name}Pr>{inside}</m:{name}>"


def math(*content):
    return "".join(each if each.startswith("<") else f"<m:r><m:t>{each}</m:t></m:r>" for each in content)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (math("A=", m("f", num="Total-Down", den="Total"), "×100"), "A=(Total-Down)/Total×100"),
        (math("Total-", m("f", num="Down", den="Total")), "Total-Down/Total"),
        (m("f", num="a", den=m("f", num="b", den="2c")), "a/(b/(2c))"),
        (math("1", m("f", num="1", den="2")), "1(1/2)"),
        (m("sSup", e=m("d", e="1+r"), sup="n-1"), "(1+r)^(n-1)"),
        (m("sSup", e="10", sup="-12"), "10⁻¹²"),
        (m("nary", '<m:chr m:val="∑"/>', sub="i=1", sup="n", e=m("sSub", e="d", sub="i")), "∑_(i=1)^n (d_i)"),
        (m("rad", deg="", e="a+b"), "√(a+b)"),
        (m("rad", deg="3", e="x"), "(x)^(1/3)"),
        (m("d", '<m:begChr m:val="⌈"/><m:endChr m:val="⌉"/>', e="h"), "⌈h⌉"),
        (m("func", fName="min", e=m("d", e="a,b")), "min(a,b)"),
        (math("a", "<m:r><w:del><m:t>+b</m:t></w:del></m:r><m:r><w:ins><m:t>-c</m:t></w:ins></m:r>"), "a-c"),
    ],
)
def test_an_equation_keeps_its_meaning(content, line):
    assert body(paragraph(f"<m:oMath>{content}</m:oMath>")) == [line]


def counter(code):
    return w.mark("begin") + w.code(code) + w.mark("end")


def test_fields_that_count_give_their_numbers():
    def heading(level, code):
        return paragraph(counter(code), " Fees", properties=f'<w:outlineLvl w:val="{level}"/>')

    assert body(*[paragraph(counter("AUTONUM"), " Fees")] * 2) == ["1. Fees", "2. Fees"]
    legal = [heading(level, "AUTONUMLGL \\e") for level in (0, 1, 1, 0)]
    assert body(*legal) == ["1 Fees", "1.1 Fees", "1.2 Fees", "2 Fees"]
    assert body(heading(0, "AUTONUMOUT"), heading(1, "AUTONUMOUT")) == ["I. Fees", "A. Fees"]
    simple = '<w:fldSimple w:instr="LISTNUM NumberDefault \\l 5 \\s 3"/>'
    assert body(paragraph("It will ", simple, " rack and ", w.field("LISTNUM", "(z)"), " cable")) == [
        "It will (c) rack and (d) cable"
    ]


def test_listnum_carries_on_the_list_of_its_paragraph():
    numbering = w.abstract(1, w.level(0, "%1."), w.level(1, "(%2)", "lowerLetter")) + w.instance(1, 1)
    first = paragraph("Fees. ", counter("LISTNUM"), " Due.", properties=w.in_list(1))
    assert body(first, w.item(1, 1), numbering=numbering) == ["1. Fees. (a) Due.", "(b) Text"]


def importing(name, content, before="Before.", after="After."):
    around = [paragraph(text) if text else "" for text in (before, after)]
    return w.with_parts(w.docx(CHUNK.join(around)), {f"word/{name}": content}, inner=("aFChunk", name))


def mht(html):
    message = EmailMessage()
    message.set_content(html, subtype="html", cte="base64")
    message.make_related()
    return message.as_bytes()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.html", "<p>Fees are €2.</p><p hidden>Not this.</p>"),
        ("c.mht", mht("<p>Fees are €2.</p>")),
        ("c.txt", "Fees are €2.".encode("utf-16")),
        ("c.dat", w.docx(paragraph("Fees are €2."))),
    ],
    ids=["html", "mht", "text", "docx"],
)
def test_imported_text_is_read_in_its_place(name, content):
    data = importing(name, content)
    assert lines(data) == ["Before.", "Fees are €2.", "After."]
    assert [bool(block.spans[0].run) for block in read_docx("a.docx", data).blocks] == [True, False, True]


def test_a_damaged_import_is_unread():
    document = read_docx("a.docx", importing("c.docx", b"PK\x03\x04 cut short"))
    assert document.unread
    assert "1 embedded document could not be read" in document.warnings[0]


def embedding(name, content, aspect="Content"):
    shape = f'<w:r><w:object><v:shape/><o:OLEObject Type="Embed" DrawAspect="{aspect}" r:id="inner"/></w:object></w:r>'
    file = w.docx(w.table(w.row(w.cell("Term"), w.cell("36"))) + paragraph(shape) + paragraph("After."))
    files = {f"word/embeddings/{name}": content}
    return read_docx("a.docx", w.with_parts(file, files, inner=("package", f"embeddings/{name}")))


def workbook():
    book, output = openpyxl.Workbook(), io.BytesIO()
    for row in (["Item", "Price"], ["GPU-hour", "$2.10"]):
        book.active.append(row)
    book.create_sheet("Margin").append(["Cost", "$1.20"])
    book.save(output)
    return output.getvalue()


def test_an_embedded_workbook_is_the_table_that_the_page_shows():
    document = embedding("s.xlsx", workbook())
    assert [(block.text, block.cell and block.cell.table) for block in document.blocks] == [
        *(("Term", 0), ("36", 0)),
        *(("Item", 1), ("Price", 1), ("GPU-hour", 1), ("$2.10", 1)),
        ("After.", None),
    ]
    assert "Margin" in document.warnings[0]
    assert not document.unread


def test_a_workbook_shows_raised_figures_and_no_white_cell_on_white():
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Spares", CellRichText("8", TextBlock(InlineFont(vertAlign="superscript"), "2")), "Ceiling"])
    book.active["A1"].font = book.active["C1"].font = Font(color="FFFFFF")
    book.active["A1"].fill = PatternFill("solid", fgColor="1F3864")
    book.save(output)
    assert [block.text for block in parse_file("a.xlsx", output.getvalue()).blocks] == ["Spares", "8²"]


def ole(stream, content):
    """A compound file of one stream, padded so that it needs no table of small sectors."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, child, start, size):
        label = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3I36xIQ", label, len(label), kind, 1, free, free, child, start, size)

    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    table = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, 10), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(stream, 2, free, 2, 4096)
    return header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + directory.ljust(512, b"\0") + content.ljust(4096)


def test_other_embedded_files_are_attached():
    packaged = b"\0\0\0\0\2\0terms.txt\0C:\\terms.txt\0\0\0\3\0\2\0\0\0t\0\5\0\0\0Terms"
    for document, name, start in [
        (embedding("s.xlsx", workbook(), "Icon"), "s.xlsx", b"PK"),
        (embedding("d.docx", w.docx(paragraph("Terms"))), "d.docx", b"PK"),
        (embedding("o.bin", ole("CONTENTS", b"%PDF-1.7")), "o.pdf", b"%PDF-"),
        (embedding("o.bin", ole("\x01Ole10Native", packaged)), "terms.txt", b"Terms"),
    ]:
        assert [(file.name, file.data[: len(start)]) for file in document.attached] == [(f"a.docx/{name}", start)]
    assert embedding("o.bin", ole("Equation Native", b"x")).unread


def test_the_headers_and_footers_that_show_are_kept_apart():
    import docx

    document, output = docx.Document(), io.BytesIO()
    document.add_paragraph("Body.")
    section = document.sections[0]
    section.header.paragraphs[0].text = "Not binding."
    section.header.paragraphs[0].add_run(" Our ceiling").font.hidden = True
    section.footer.paragraphs[0].text = "Page "
    section.first_page_footer.paragraphs[0].text = "Never shown."
    document.save(output)
    assert read_docx("a.docx", output.getvalue()).margins == ["Not binding."]


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        (bound("$2.10"), bound("$3.40"), "3.40"),
        (w.docx(paragraph("Keep 82 spares.")), w.docx(paragraph("Keep 8", run("2", UP), " spares.")), "8²"),
        (w.docx(paragraph(box(1, run("☒")), " Spares")), w.docx(paragraph(box(0, run("☐")), " Spares")), "☐"),
        (importing("c.html", "<p>It shall pay.</p>"), importing("c.html", "<p>It may pay.</p>"), "may"),
        (
            w.docx(paragraph("Uptime ", f"<m:oMath>{m('f', num='Total-Down', den='Total')}</m:oMath>")),
            w.docx(paragraph("Uptime ", f"<m:oMath>{math('Total-', m('f', num='Down', den='Total'))}</m:oMath>")),
            "Total-Down/Total",
        ),
    ],
    ids=["bound", "raised", "box", "imported", "equation"],
)
def test_compare_sees_the_change(tmp_path, old, new, word):
    (tmp_path / "old.docx").write_bytes(old)
    (tmp_path / "new.docx").write_bytes(new)
    (change,) = redhibit.compare(tmp_path / "old.docx", tmp_path / "new.docx").changes
    assert word in change.new


def redlined(data, make):
    document = parse_file("a.docx", data)
    index = next(index for index, block in enumerate(document.blocks) if "may" in block.text)
    start = document.blocks[index].text.index("may")
    change = Change((make(Stretch(document, index, start, start + 3)),), "We ask for this.")
    (draft,) = mark_up([change], "Counsel", datetime(2027, 2, 1, tzinfo=UTC), "Letter")
    assert not faults(draft.content) - faults(data)
    return lines(draft.content)


def shall(place):
    return Replace(place, (Piece("shall"),))


@pytest.mark.parametrize(
    ("make", "added"),
    [
        (shall, ["In “It may pay.”, “may” is replaced by “shall”."]),
        (StrikeParagraph, ["In “It may pay.”, “may” is deleted."]),
        (lambda place: AddParagraph(place, place.block, (Piece("New."),)), ["New."]),
        (Ask, []),
    ],
)
def test_text_with_no_run_is_amended_in_words(make, added):
    assert redlined(importing("c.html", "<p>It may pay.</p>"), make) == ["Before.", "It may pay.", *added, "After."]


def test_a_bound_value_and_a_file_of_imported_text_alone_are_edited_in_place():
    assert redlined(bound("what it may be"), shall) == ["It is what it shall be"]
    assert "It shall pay." in redlined(importing("c.html", "<p>It may pay.</p>", "", ""), shall)
