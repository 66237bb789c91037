import pytest

from redhibit.errors import InputError
from redhibit.model.document import Cell
from redhibit.read.docx import read_docx
from redhibit.word import W
from redhibit.word.package import Package
from redhibit.word.runs import run_text
from support import word_fixtures as w
from support.word_fixtures import cell, paragraph, row, run, table


def read(*body, **parts):
    return read_docx("msa.docx", w.docx("".join(body), **parts))


def texts(*body, **parts):
    return [block.text for block in read(*body, **parts).blocks]


def test_tracked_changes_read_as_accepted():
    assert texts(
        paragraph("Provider shall ", f"<w:ins>{run('not ')}</w:ins>", f"<w:del>{run('always ')}</w:del>", "pay"),
        paragraph(f"<w:moveFrom>{run('Moved')}</w:moveFrom>", f"<w:ins><w:del>{run('Gone')}</w:del></w:ins>"),
        paragraph("Joined ", properties="<w:rPr><w:del/></w:rPr>"),
        paragraph(f"<w:moveTo>{run('here')}</w:moveTo>"),
    ) == ["Provider shall not pay", "Joined here"]


def test_deleted_rows_and_cells_are_gone():
    rows = row(cell("Old"), properties="<w:del/>"), row(cell("Kept"), cell("Cut", "<w:cellDel/>"))
    assert [(block.text, block.cell) for block in read(table(*rows)).blocks] == [("Kept", Cell(0, 0, 0, columns=2))]


def test_merged_and_nested_cells():
    late = row(cell("Late"), properties='<w:gridBefore w:val="1"/>')
    document = read(
        table(
            row(cell("Head", '<w:gridSpan w:val="2"/>'), properties="<w:tblHeader/>"),
            row(cell("Tall", '<w:vMerge w:val="restart"/>'), cell("One")),
            row(cell("", "<w:vMerge/>"), cell(table(row(cell("Inner"))) + paragraph("After"))),
            f"<w:sdt><w:sdtContent>{late}</w:sdtContent></w:sdt>",
        )
    )
    assert {block.text: block.cell for block in document.blocks} == {
        "Head": Cell(0, 0, 0, columns=2, header=True),
        "Tall": Cell(0, 1, 0, rows=2),
        "One": Cell(0, 1, 1),
        "Inner": Cell(1, 0, 0),
        "After": Cell(0, 2, 1),
        "Late": Cell(0, 3, 1),
    }


def test_fields_and_content_controls_give_what_they_show():
    nested = w.mark("begin") + w.code("IF ") + w.field("REF x", "code") + w.mark("separate") + run("7.2")
    box = '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar>'
    assert texts(
        paragraph("Section ", nested, w.mark("end")),
        paragraph(f'<w:fldSimple w:instr="DATE">{run("1 May")}</w:fldSimple>'),
        f"<w:sdt><w:sdtContent>{paragraph('Chosen')}</w:sdtContent></w:sdt>",
        paragraph(box + "</w:r>", w.code("FORMCHECKBOX"), w.mark("end"), " Yes"),
        paragraph(w.mark("begin"), w.code("REF never closed")),
        paragraph("Still read"),
    ) == ["Section 7.2", "1 May", "Chosen", "☒ Yes", "Still read"]


def test_a_contents_field_marks_its_paragraphs_and_no_more():
    document = read(
        paragraph(w.mark("begin"), w.code(" TOC \\o"), w.mark("separate"), "Exhibit A"),
        paragraph("Exhibit B"),
        paragraph(w.mark("end"), "Terms"),
        w.styled("T", "Exhibit C"),
        styles=w.style("T", name="toc 1"),
    )
    assert [block.kind for block in document.blocks] == ["contents", "contents", "paragraph", "contents"]


def test_a_clause_set_in_a_heading_style_is_not_a_heading():
    body = [w.styled("H", text) for text in ("Service Levels.", "Provider shall replace it.", "the racks; and")]
    blocks = read(*body, styles=w.style("H", name="heading 2")).blocks
    assert [(block.kind, block.level) for block in blocks] == [("heading", 1), ("paragraph", None), ("paragraph", None)]


def test_labels_bullets_and_a_run_in_heading():
    numbering = w.abstract(0, w.level(0, "%1 Schedule", "ordinalText"), w.level(1, "%2."), w.level(2, "o", "bullet"))
    blocks = read(
        w.item(1, text=""),
        w.item(1, 1, "Fees. ", "<w:rPr><w:vanish/><w:specVanish/></w:rPr>"),
        paragraph("Customer pays."),
        w.item(1, 2, "monthly"),
        paragraph("7.2 Typed"),
        numbering=numbering + w.instance(1, 0),
    ).blocks
    assert [(block.number, block.text, block.bullet, block.level) for block in blocks] == [
        ("First Schedule", "", False, 0),
        ("1.", "Fees. Customer pays.", False, 1),
        (None, "monthly", True, 2),
        (None, "7.2 Typed", False, None),
    ]


def test_a_text_box_is_read_once():
    box = f"<w:txbxContent>{paragraph('Boxed')}</w:txbxContent>"
    both = (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing>{box}</w:drawing></mc:Choice>'
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )
    assert texts(paragraph("Before ", both, "after")) == ["Before after", "Boxed"]


def test_notes_follow_their_paragraph_or_table():
    def refer(kind, key):
        return f'<w:r><w:{kind}Reference w:id="{key}"/></w:r>'

    blocks = read(
        paragraph("Uptime", f"<w:del>{refer('footnote', 4)}</w:del>", refer("footnote", 5)),
        table(row(cell(paragraph("Fee", refer("endnote", 1))), cell("Ten"))),
        footnotes="".join(f'<w:footnote w:id="{key}">{paragraph(f" Note {key}")}</w:footnote>' for key in (4, 5)),
        endnotes=f'<w:endnote w:id="1">{paragraph("Net")}</w:endnote>',
    ).blocks
    assert [block.text for block in blocks] == ["Uptime", "Note 5", "Fee", "Ten", "Net"]
    assert [(block.number, block.spans[0].run.part) for block in blocks if block.kind == "footnote"] == [
        ("1", "word/footnotes.xml"),
        ("i", "word/endnotes.xml"),
    ]


def test_links_behind_text():
    document = read(
        paragraph(f'<w:hyperlink r:id="a">{run("SLA")}</w:hyperlink>'),
        paragraph(w.field('HYPERLINK "https://example.com/aup"', "AUP"), w.field('HYPERLINK \\l "_Toc1"', "")),
        links={"a": "https://example.com/sla"},
    )
    assert document.links == ["https://example.com/sla", "https://example.com/aup"]


def test_every_character_maps_to_its_run():
    mixed = (
        "<w:r><w:t>non</w:t><w:noBreakHyphen/><w:t>block</w:t><w:softHyphen/><w:t>ing</w:t><w:tab/>"
        '<w:sym w:font="Symbol" w:char="F0B3"/><w:br/><w:t>x </w:t></w:r>'
    )
    data = w.docx(paragraph("  AT&T <UK> ", f"<w:del>{run('old')}</w:del>", mixed))
    (block,) = read_docx("a.docx", data).blocks
    runs = list(Package("a.docx", data).body.iter(W + "r"))
    traced = [run_text(runs[span.run.run])[span.run.offset :][: span.end - span.start] for span in block.spans]
    assert block.text == "".join(traced) == "AT&T <UK> non-blocking\t≥\nx"


def test_struck_and_hidden_text_is_left_out_with_a_warning():
    document = read(
        paragraph("Refund ", run("all fees ", "<w:strike/>"), run("nothing", '<w:strike w:val="0"/>')),
        w.styled("Note", "Our fallback"),
        styles=w.style("Note", look="<w:vanish/>"),
    )
    assert [block.text for block in document.blocks] == ["Refund nothing"]
    assert document.warnings == [
        "msa.docx: struck-through text in 1 paragraph was left out, starting with “all fees”",
        "msa.docx: hidden text in 1 paragraph was left out",
    ]
    assert not document.unread


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (paragraph(w.picture(6, 4)), "1 picture"),
        (
            paragraph('<w:r><w:pict><v:shape style="width:6in;height:300pt"><v:imagedata/></v:shape></w:pict></w:r>'),
            "1 picture",
        ),
        (paragraph("<w:r><w:object><o:OLEObject/></w:object></w:r>"), "1 embedded object"),
        ('<w:altChunk r:id="x"/>', "1 embedded document"),
    ],
)
def test_what_cannot_be_read_is_a_warning(body, named):
    document = read(body)
    assert document.unread
    assert document.warnings[0].startswith(f"msa.docx: {named} could not be read")


def test_a_logo_is_not_a_warning():
    document = read(paragraph(w.picture(2, 0.8), "Terms"))
    assert (document.unread, document.warnings) == (False, [])


ENTITY = f'<!DOCTYPE d [<!ENTITY e "not">]><w:document {w.NAMESPACES}><w:body><w:t>&e;</w:t></w:body></w:document>'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Word file"),
        (w.docx(paragraph("Cut short"))[:200], "damaged"),
        (w.zipped({"xl/workbook.xml": "<a/>"}), "not a Word file"),
        (w.docx("<w:p>"), "damaged"),
        (w.zipped({"word/document.xml": ENTITY}), "entities"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"\xd0\xcf\x11\xe0", "old .doc"),
    ],
    ids=["empty", "truncated", "workbook", "malformed", "entity", "encrypted", "doc"],
)
def test_bad_files(data, cause):
    with pytest.raises(InputError, match=f"^msa.docx: .*{cause}"):
        read_docx("msa.docx", data)
