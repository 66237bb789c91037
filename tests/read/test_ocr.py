import io
import subprocess

import pytest
from PIL import Image, ImageFilter

import redhibit
from redhibit.errors import InputError
from redhibit.read.pdf import read_pdf
from redhibit.read.pdf.image import read_image
from redhibit.read.pdf.ocr import mend_row_labels, respelled
from redhibit.read.pdf.ocr.reading import Seen
from redhibit.report.wording import citation
from support.pdf_fixtures import DUTY, FEES, HEIGHT, Pdf, rows_of, texts_of, wrap
from support.programs import require

INSTALL = "install Tesseract for OCR (apt install tesseract-ocr, brew install tesseract, or its Windows installer)"
TIERS = [["Uptime", "Credit"], ["Below 99.5%", "10%"], ["Below 98.0%", "25%"]]


def read(pdf):
    return read_pdf("msa.pdf", pdf.data())


def scan(pdf, turn=0.0):
    require("tesseract")
    image = pdf.photograph().rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    width, height = (side * 72 / 200 for side in image.size)
    scanned = Pdf()
    scanned.canvas.setPageSize((width, height))
    return scanned.paste(image, 0, HEIGHT - height, width, height)


@pytest.mark.parametrize("turn", [0, -1.5, 90.7, 180])
def test_a_scan_gives_clauses_and_tables_however_it_lay(turn):
    pdf = Pdf().lines("7. Service levels", bold=True).paragraph(f"7.1 {DUTY}").table(TIERS)
    document = read(scan(pdf, turn))
    assert [(block.kind, block.text) for block in document.blocks[:2]] == [
        ("heading", "7. Service levels"),
        ("paragraph", f"7.1 {DUTY}"),
    ]
    assert list(rows_of(document).values()) == TIERS
    assert (document.unread, document.ocr_pages) == (False, {1})


def test_two_scanned_columns():
    pdf = Pdf().paragraph(DUTY, width=220)
    pdf.y = 100
    assert texts_of(read(scan(pdf.paragraph(f"2. {FEES}", x=320, width=220)))) == [DUTY, f"2. {FEES}"]


def test_a_scanned_header_row_in_white_on_black():
    pdf = Pdf()
    pdf.canvas.rect(72, HEIGHT - 120, 468, 20, fill=1)
    pdf.canvas.setFillGray(1)
    pdf.table(TIERS[:1]).canvas.setFillGray(0)
    pdf.y = 120
    assert list(rows_of(read(scan(pdf.table(TIERS[1:]).paragraph(DUTY)))).values()) == TIERS


def test_a_scanned_strike_blank_and_bullet():
    pdf = Pdf().paragraph(DUTY).lines("Provider shall refund all of the prepaid fees.")
    width = pdf.canvas.stringWidth
    start, end = (72 + width(f"Provider shall refund {more}", "Helvetica", 10) for more in ("", "all of the prepaid"))
    pdf.rule(start, pdf.y - 23, end, pdf.y - 23).lines("Delivery date: ______________").lines("•  spare nodes on site")
    document = read(scan(pdf))
    assert texts_of(document)[1:] == ["Provider shall refund fees.", "Delivery date: ________", "spare nodes on site"]
    assert "msa.pdf: struck-through text on page 1 was left out" in document.warnings


def test_only_the_scanned_page_of_a_mixed_file_is_marked(tmp_path):
    require("tesseract")
    signed = Pdf().paragraph("2. Provider shall replace each failed node within 4 hours after it is detected.")
    pdf = (
        Pdf().lines('Example Compute LLC ("Provider") and Sample Labs Inc. ("Customer") agree:').paragraph(f"1. {FEES}")
    )
    pdf.page().paste(signed.photograph()).put("DocuSign Envelope ID: 0A1B2C3D-1111-2222-3333-444455556666", 20, 20)
    (tmp_path / "msa.pdf").write_bytes(pdf.data())
    result = redhibit.check(tmp_path / "msa.pdf")
    assert any(warning.startswith("msa.pdf: text on page 2 was read by OCR") for warning in result.warnings)
    quoted = [passage for finding in result.findings for passage in (*finding.evidence, *finding.nearby)]
    assert {(passage.page, passage.ocr, "read by OCR" in citation(passage)) for passage in quoted} == {
        (1, False, False),
        (2, True, True),
    }


def test_a_table_pasted_as_a_picture_is_read_in_its_place():
    require("tesseract")
    table = Pdf().table(TIERS).photograph(216).crop((180, 270, 1680, 510))
    pdf = Pdf().paragraph(DUTY).paste(table, 60, 150, 500, 80)
    pdf.y = 260
    document = read(pdf.paragraph(FEES))
    assert texts_of(document) == [DUTY, *(cell for row in TIERS for cell in row), FEES]
    assert not document.unread


def test_an_illegible_page_is_unread_and_a_blank_one_is_not():
    require("tesseract")
    smudged = Pdf().paragraph(FEES).photograph().filter(ImageFilter.GaussianBlur(5))
    document = read(Pdf().paragraph(DUTY).page().paste(smudged).page().picture(0, 0, 612, 792))
    assert (texts_of(document), document.unread) == ([DUTY], True)
    (warning,) = document.warnings
    assert warning.startswith("msa.pdf: page 2 could not be read")


def test_a_page_that_is_legible_only_in_part_is_unread():
    require("tesseract")
    image = Pdf().paragraph(DUTY).paragraph(DUTY).paragraph(FEES).paragraph(FEES).photograph()
    foot = (0, 510, image.width, 700)
    image.paste(image.crop(foot).filter(ImageFilter.GaussianBlur(3)).point(lambda grey: 255 * (grey > 215)), foot)
    document = read(Pdf().paste(image))
    assert (texts_of(document)[0], document.unread) == (DUTY, True)


def test_a_scan_with_its_own_text_layer_is_read_once_and_marked(monkeypatch):
    monkeypatch.setenv("PATH", "")
    document = read(Pdf().paste(Pdf().paragraph(DUTY).photograph(72)).invisible(*wrap(DUTY)))
    assert (texts_of(document), document.unread, document.ocr_pages) == ([DUTY], False, {1})


def test_without_tesseract_the_pages_are_named_and_so_is_the_cure(monkeypatch):
    monkeypatch.setenv("PATH", "")
    pdf = Pdf().picture(480, 20, 60, 60).paragraph(DUTY).page().picture(0, 0, 612, 792).page().picture(0, 0, 612, 792)
    pdf.y = 20
    pdf.paragraph(FEES).page().page().paragraph(DUTY).picture(72, 300, 400, 300)
    document = read(pdf)
    assert document.unread
    assert document.warnings == [
        f"msa.pdf: pages 2–3 could not be read: no text layer (a scan or an image); {INSTALL}",
        f"msa.pdf: a picture on page 5 could not be read; any terms in it were not checked; {INSTALL}",
    ]
    with pytest.raises(InputError, match=r"^msa.pdf: page 1 could not be read.*install Tesseract"):
        read(Pdf().picture(0, 0, 612, 792))


@pytest.mark.parametrize(
    ("failure", "said"),
    [(subprocess.TimeoutExpired("tesseract", 1), "took more than"), (PermissionError(13, "denied"), "not be started")],
)
def test_a_failing_tesseract_leaves_the_page_unread(failure, said, monkeypatch):
    require("tesseract")

    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(subprocess, "run", fail)
    document = read(Pdf().paragraph(DUTY).page().paste(Pdf().paragraph(FEES).photograph(72)))
    assert document.unread
    assert said in document.warnings[0]


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_an_image_file(kind):
    require("tesseract")
    first, second = (Pdf().paragraph(text).photograph() for text in (DUTY, FEES))
    first.save(saved := io.BytesIO(), kind, **({"save_all": True, "append_images": [second]} if kind == "TIFF" else {}))
    assert texts_of(read_image("page", saved.getvalue())) == ([DUTY, FEES] if kind == "TIFF" else [DUTY])


def test_look_alike_characters_are_mended_only_where_they_cannot_be_meant():
    slips = {"xX": "X", "1O%": "10%", "Hl00": "H100", "{a)": "(a)", "Pl": "P1", "XX": "XX", "10l": "10l", "$2": "$2"}
    assert {seen: respelled(seen) for seen in slips} == slips
    column = [
        Seen(text, left, 0, left + 50, 30, 30, 90) for text, left in [("S1", 0), ("$2", 0), ("S3", 0), ("$4", 900)]
    ]
    mend_row_labels(column)
    assert [seen.text for seen in column] == ["S1", "S2", "S3", "$4"]
