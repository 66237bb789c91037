import io
import zipfile

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX

from redhibit.word.compose import Cell, Run, WordDocument
from support.word_checks import assert_valid_docx, docx_text


def reopened(document):
    return docx.Document(io.BytesIO(document.to_bytes()))


def everything(paper="Letter"):
    document = WordDocument("Review", paper=paper, header="Privileged", footer="Review")
    document.title("Review")
    document.subtitle("of a draft")
    for level in (1, 2, 3):
        document.heading("Heading", level)
    document.bullet("Point")
    for level in (1, 2, 3, 4):
        document.clause("Clause", level, bookmark=f"_Ref_{level}")
    document.paragraph(["See ", Run("1.1", field=r"REF _Ref_2 \r \h"), Run("ls", code=True, bold=True)])
    document.quote("Quoted")
    document.note("Small")
    document.page_break()
    document.table(["A", "B"], [["one", Cell(Run("two", bold=True), fill="FDECEA")], ["", "x\ny"]], (1, 3))
    return document


@pytest.mark.parametrize(("paper", "millimetres"), [("A4", 210), ("Letter", 216)])
def test_every_feature_gives_a_valid_file(paper, millimetres):
    assert_valid_docx(everything(paper).to_bytes())
    assert round(reopened(everything(paper)).sections[0].page_width.mm) == millimetres


def test_the_validity_check_rejects_a_faulty_file():
    faulty = reopened(everything())
    faulty.paragraphs[0]._p.append(docx.oxml.OxmlElement("w:tc"))
    output = io.BytesIO()
    faulty.save(output)
    with pytest.raises(AssertionError):
        assert_valid_docx(output.getvalue())


def test_text_stays_text_and_loses_only_what_xml_forbids():
    document = WordDocument("\x00" + "long " * 100)
    document.paragraph("AT&T <UK> {{ Ltd }}\x00\x1b\ud800\x0cnext")
    assert docx_text(document.to_bytes()) == "AT&T <UK> {{ Ltd }} next"


def test_runs_carry_their_formatting():
    document = WordDocument("")
    document.paragraph(["plain", Run("loud", bold=True, italic=True, colour="B42318", highlight="yellow")])
    plain, loud = reopened(document).paragraphs[0].runs
    assert (plain.bold, loud.bold, loud.italic) == (None, True, True)
    assert (str(loud.font.color.rgb), loud.font.highlight_color) == ("B42318", WD_COLOR_INDEX.YELLOW)


def test_tables_repeat_their_header_keep_rows_whole_and_share_out_the_width():
    table = reopened(everything()).tables[0]
    assert [bool(row._tr.xpath("w:trPr/w:tblHeader")) for row in table.rows] == [True, False, False]
    assert all(row._tr.xpath("w:trPr/w:cantSplit") for row in table.rows)
    assert table.columns[1].width == pytest.approx(3 * table.columns[0].width, rel=0.01)


def test_clause_numbers_are_automatic():
    clauses = [p for p in reopened(everything()).paragraphs if p.text == "Clause"]
    assert [p.style.element.xpath("w:pPr/w:numPr/w:ilvl/@w:val") for p in clauses] == [["0"], ["1"], ["2"], ["3"]]


def test_the_file_names_no_author_or_tool():
    with zipfile.ZipFile(io.BytesIO(everything().to_bytes())) as archive:
        content = b"".join(archive.read(name) for name in archive.namelist()).lower()
    assert b"python-docx" not in content
    assert b"redhibit" not in content
