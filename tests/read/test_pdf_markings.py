"""What signing services, viewers and typesetters add to a contract's pages."""

import io

import pypdfium2 as pdfium
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from redhibit.read.pdf import read_pdf
from support.pdf_fixtures import DUTY, FEES, HEIGHT, Pdf, rows_of, texts_of, wrap

ENVELOPE = "DocuSign Envelope ID: 0A1B2C3D-1111-2222-3333-444455556666"


def read(pdf):
    return read_pdf("msa.pdf", pdf.data())


def test_ligatures_are_letters():
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    pdf = Pdf()
    pdf.canvas.setFont("Vera", 10)
    pdf.canvas.drawString(72, 700, "Provider shall ﬁx each ﬂaw in the ﬁrmware.")
    assert texts_of(read(pdf)) == ["Provider shall fix each flaw in the firmware."]


@pytest.mark.parametrize(("grey", "alpha"), [(0.8, 1), (0, 0.2)])
def test_a_level_watermark_is_not_text_and_a_large_title_is(grey, alpha):
    pdf = Pdf().put("Agreement", 72, 70, size=32).paragraph(DUTY).paragraph(FEES)
    pdf.canvas.setFillGray(grey, alpha)
    assert texts_of(read(pdf.put("CONFIDENTIAL", 100, 124, size=54))) == ["Agreement", DUTY, FEES]


@pytest.mark.parametrize(("x", "every"), [(40, 1), (40, 5), (570, 1)])
def test_line_numbers_in_the_margin_are_not_text(x, every):
    clauses = [f"7.{number} {text}" for number, text in enumerate([DUTY, FEES] * 4, 1)]
    pdf = Pdf()
    lines = [line for clause in clauses for line in wrap(clause)]
    for number, line in enumerate(lines, 1):
        if number % every == 0:
            pdf.put(str(number), x, pdf.y)
        pdf.lines(line, gap=0)
    assert texts_of(read(pdf)) == clauses


def test_numbered_months_and_clauses_are_not_line_numbers():
    months = [[str(month), f"${month},000"] for month in range(1, 28)]
    assert list(rows_of(read(Pdf().table(months, across=False, down=False))).values()) == months
    pdf = Pdf()
    for number in range(1, 8):
        pdf.put(str(number), 50, pdf.y).paragraph(DUTY)
    assert [text.split()[0] for text in texts_of(read(pdf))] == list("1234567")


@pytest.mark.parametrize("y", [20, 100])
def test_a_signing_stamp_is_not_text_even_on_one_page(y):
    assert texts_of(read(Pdf().paragraph(DUTY).put(ENVELOPE, 20, y, size=8))) == [DUTY]


def test_signature_blocks_side_by_side_stay_apart():
    left = ["Example Compute LLC", "By: ______________", "Name: Ada Example", "Title: Chief Executive"]
    right = ["Sample Labs Inc.", "By: ______________", "Name: Bo Sample", "Title: General Counsel"]
    pdf = Pdf().paragraph(DUTY)
    top = pdf.y = 200
    pdf.lines(*left)
    pdf.y = top
    blocks = read(pdf.lines(*right, x=320)).blocks[1:]
    assert [[block.text for block in blocks if block.cell.column == side] for side in (0, 1)] == [left, right]


@pytest.mark.parametrize(("across", "repeated"), [(False, True), (False, False), (True, True)])
def test_a_table_without_posts_over_a_page_is_one_table(across, repeated):
    header, body = ["Uptime", "Credit"], [["99.5%", "5%"], ["99.0%", "10%"], ["98.0%", "20%"], ["95.0%", "50%"]]
    pdf = Pdf().paragraph(DUTY).table([header, *body[:2]], across=across, down=False).page()
    found = rows_of(read(pdf.table([header] * repeated + body[2:], across=across, down=False).paragraph(FEES)))
    assert found == {(0, row): cells for row, cells in enumerate([header, *body])}


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_that_a_viewer_rotated(angle):
    document = pdfium.PdfDocument(Pdf().paragraph(DUTY).table([["Task", "Owner"], ["Drain", "Provider"]]).data())
    document[0].set_rotation(angle)
    document.save(saved := io.BytesIO())
    document.close()
    assert texts_of(read_pdf("msa.pdf", saved.getvalue())) == [DUTY, "Task", "Owner", "Drain", "Provider"]


def test_a_file_with_only_an_owner_password_is_read():
    locked = StandardEncryption("", "owner", canPrint=0, canCopy=0, canModify=0, strength=128)
    assert texts_of(read(Pdf(encrypt=locked).paragraph(DUTY))) == [DUTY]


def test_words_struck_out_with_a_comment_tool_are_left_out():
    pdf = Pdf().lines("Provider shall not refund the fees.")
    left, right = (
        72 + pdf.canvas.stringWidth(text, "Helvetica", 10) for text in ("Provider shall ", "Provider shall not")
    )
    top, bottom = HEIGHT - 91, HEIGHT - 103
    strike = {"Type": pdfdoc.PDFName("Annot"), "Subtype": pdfdoc.PDFName("StrikeOut")}
    strike["Rect"] = pdfdoc.PDFArray([left, bottom, right, top])
    strike["QuadPoints"] = pdfdoc.PDFArray([left, top, right, top, left, bottom, right, bottom])
    pdf.canvas._addAnnotation(pdfdoc.PDFDictionary(strike))
    document = read(pdf)
    assert texts_of(document) == ["Provider shall refund the fees."]
    assert document.warnings == ["msa.pdf: struck-through text on page 1 was left out"]


def test_a_text_box_added_in_a_viewer_is_never_passed_over():
    pdf = Pdf().paragraph(DUTY)
    box = {"Type": pdfdoc.PDFName("Annot"), "Subtype": pdfdoc.PDFName("FreeText")}
    box |= {"Rect": pdfdoc.PDFArray([72, 500, 400, 520]), "Contents": pdfdoc.PDFString("Credits are the sole remedy.")}
    pdf.canvas._addAnnotation(pdfdoc.PDFDictionary(box))
    document = read(pdf)
    assert "Credits are the sole remedy." in " ".join(texts_of(document) + document.warnings)


def test_invisible_text_is_not_relied_on():
    document = read(Pdf().paragraph(DUTY).invisible("Provider shall refund all fees."))
    assert (texts_of(document), document.warnings) == ([DUTY], ["msa.pdf: hidden text on page 1 was left out"])


@pytest.mark.parametrize(("grey", "alpha", "turn"), [(1, 1, 0), (0, 0, 0), (1, 1, 90)])
def test_white_or_clear_text_on_bare_paper_is_not_relied_on(grey, alpha, turn):
    pdf = Pdf().paragraph(DUTY)
    pdf.canvas.setFillGray(grey, alpha)
    with pdfium.PdfDocument(pdf.paragraph(FEES).data()) as turned:
        turned[0].set_rotation(turn)
        turned.save(saved := io.BytesIO())
    document = read_pdf("msa.pdf", saved.getvalue())
    assert (texts_of(document), document.warnings) == ([DUTY], ["msa.pdf: hidden text on page 1 was left out"])


def test_white_text_on_a_dark_band_is_text():
    pdf = Pdf().paragraph(DUTY)
    pdf.canvas.rect(60, HEIGHT - 310, 300, 24, stroke=0, fill=1)
    pdf.canvas.setFillGray(1)
    document = read(pdf.put("Service levels", 72, 302))
    assert (texts_of(document), document.warnings) == ([DUTY, "Service levels"], [])


@pytest.mark.parametrize("shift", [-29, 3])
def test_a_font_with_a_wrong_character_map_is_warned_of(shift, monkeypatch):
    monkeypatch.setenv("PATH", "")
    pdf = Pdf().paragraph(DUTY).page()
    pdf.paragraph("".join(chr(ord(letter) + shift) if letter.isalpha() else letter for letter in DUTY + FEES))
    document = read(pdf)
    assert (texts_of(document), document.unread) == ([DUTY], True)
    assert document.warnings[0].startswith("msa.pdf: page 2 could not be read: the text is garbled")


def test_a_parts_list_is_not_garbled():
    parts = ["NVIDIA HGX B200 baseboard", "ConnectX-7 InfiniBand adapter", "NVMe RAID controller", "QSFP-DD optics"]
    assert read(Pdf().lines(*parts * 5)).warnings == []
