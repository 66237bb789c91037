"""Text that is in the file, but that a reader does not see or sees crossed out."""

import io

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw
from reportlab.pdfbase import pdfdoc

from redhibit.read.pdf import read_pdf
from support.pdf_fixtures import DUTY, FEES, HEIGHT, Pdf, after, rows_of, texts_of, wrap

PRICE = "The price is $2.60 for each hour."
FIGURE = (after("The price is ") - 1, 90, after("The price is $2.60") + 1, 103)
BLACK, YELLOW = (0, 0, 0), (1, 1, 0)
COVERED = ["msa.pdf: covered or blacked-out text on page 1 was left out"]
STRUCK = ["msa.pdf: struck-through text on page 1 was left out"]


def read(pdf):
    document = read_pdf("msa.pdf", pdf.data())
    return texts_of(document), document.warnings


def marker(pdf):
    pdf.canvas.setLineWidth(13)
    return pdf.rule(FIGURE[0], 96.5, FIGURE[2], 96.5)


@pytest.mark.parametrize(
    "draw",
    [
        lambda pdf: pdf.lines(PRICE).box(*FIGURE, BLACK),
        lambda pdf: pdf.box(*FIGURE, BLACK).lines(PRICE),
        lambda pdf: pdf.lines(PRICE).box(*FIGURE, BLACK).box(60, 85, 400, 110, YELLOW, 0.1),
        lambda pdf: marker(pdf.lines(PRICE)),
        lambda pdf: pdf.lines(PRICE).paste(Image.new("L", (4, 4)), *FIGURE[:2], FIGURE[2] - FIGURE[0], 13),
        lambda pdf: pdf.lines(PRICE).annotate("Redact", *FIGURE),
        lambda pdf: pdf.lines(PRICE).annotate("Square", *FIGURE, IC=[0, 0, 0], C=[0, 0, 0]),
        lambda pdf: pdf.lines(PRICE).annotate("Highlight", *FIGURE, C=[0, 0, 0], QuadPoints=quad(*FIGURE)),
    ],
)
def test_blacked_out_words_leave_a_visible_gap(draw):
    assert read(draw(Pdf())) == (["The price is [***] for each hour."], COVERED)


def quad(left, top, right, bottom):
    return [left, HEIGHT - top, right, HEIGHT - top, left, HEIGHT - bottom, right, HEIGHT - bottom]


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_patch_hides_a_paragraph_however_the_page_is_turned_and_cropped(angle):
    with pdfium.PdfDocument(Pdf().paragraph(DUTY).paragraph(FEES).box(70, 90, 545, 130).data()) as document:
        document[0].set_rotation(angle)
        document[0].set_cropbox(30, 200, 600, 780)
        document.save(saved := io.BytesIO())
    assert texts_of(read_pdf("msa.pdf", saved.getvalue())) == [FEES]


@pytest.mark.parametrize("line", [PRICE, "The price is $2.60"])
@pytest.mark.parametrize("highlighted", [False, True])
def test_what_is_typed_on_a_patch_replaces_what_is_under_it(line, highlighted):
    pdf = Pdf().lines(line).box(*FIGURE).put("$3.60", after("The price is "), 100)
    if highlighted:
        pdf.box(60, 85, 400, 110, YELLOW, 0.3)
    assert read(pdf) == ([line.replace("2.60", "3.60")], COVERED)


def test_a_text_box_on_a_patch_replaces_what_is_under_it():
    pdf = Pdf().lines(PRICE).annotate("Square", *FIGURE, IC=[1, 1, 1], C=[1, 1, 1])
    pdf.annotate("FreeText", *FIGURE, Contents=pdfdoc.PDFString("$3.10"))
    assert read(pdf) == (["The price is $3.10 for each hour."], COVERED)


def test_a_comment_tools_black_box_on_a_form():
    pdf = Pdf().lines(PRICE).annotate("Square", *FIGURE, IC=[0, 0, 0], C=[0, 0, 0])
    pdf.canvas.acroForm.textfield(name="nodes", x=72, y=100)
    assert read(pdf) == (["The price is [***] for each hour."], COVERED)


@pytest.mark.parametrize(
    ("x", "y", "size", "grey"), [(700, 200, 10, 0), (72, 900, 10, 0), (72, 200, 1, 0), (72, 200, 10, 0.98)]
)
def test_words_off_the_page_or_too_small_or_pale_to_see(x, y, size, grey):
    pdf = Pdf().paragraph(DUTY)
    pdf.canvas.setFillGray(grey)
    assert read(pdf.put(PRICE, x, y, size)) == ([DUTY], ["msa.pdf: hidden text on page 1 was left out"])


def test_a_wide_patch_on_a_letterhead_is_not_a_scan():
    pdf = Pdf().paste(Image.new("L", (4, 4), 250)).paragraph(DUTY).paragraph(FEES)
    texts, _ = read(pdf.paste(Image.new("L", (4, 4), 255), 0, 88, 612, 41))
    assert texts == [FEES]


def multiplied(pdf):
    pdf.canvas.setBlendMode("Multiply")
    return pdf.box(60, 85, 550, 135, YELLOW)


def clipped(pdf):
    path = pdf.canvas.beginPath()
    path.rect(0, 0, 50, 50)
    pdf.canvas.clipPath(path, stroke=0)
    return pdf.box(0, 0, 612, 792)


@pytest.mark.parametrize(
    "mark",
    [
        multiplied,
        clipped,
        lambda pdf: pdf.box(75, 80, 200, 96.9, YELLOW, 0.3),
        lambda pdf: pdf.box(101, 85, 333, 121, YELLOW, 0.5),
        lambda pdf: pdf.rule(72, 101.5, 500, 101.5).rule(72, 113.5, 500, 113.5),
        lambda pdf: pdf.annotate("Highlight", 70, 90, 300, 103, C=[1, 1, 0], QuadPoints=quad(70, 90, 300, 103)),
        lambda pdf: pdf.annotate("Underline", 70, 90, 300, 103, C=[1, 0, 0], QuadPoints=quad(70, 90, 300, 103)),
        lambda pdf: pdf.annotate("Square", 60, 85, 550, 135, C=[1, 0, 0]),
        lambda pdf: pdf.annotate("Square", 60, 85, 550, 135, IC=[0, 0, 0], F=2),
        lambda pdf: pdf.annotate("Ink", 70, 90, 300, 103, C=[1, 1, 0], InkList=[pdfdoc.PDFArray([70, 695, 300, 696])]),
        lambda pdf: pdf.rule(560, 60, 530, 140).rule(72, 102, 400, 101),
    ],
)
def test_marks_that_leave_the_words_legible_lose_none(mark):
    assert read(mark(Pdf().paragraph(DUTY))) == ([DUTY], [])


def test_shading_and_a_corners_diagonal_lose_no_text():
    body = [["Task", "Owner"], ["Drain", "Provider"]]
    pdf = Pdf().box(72, 100, 540, 120, (0.3, 0.4, 0.7)).box(72, 120, 540, 140, (0.9, 0.9, 0.9)).table(body)
    assert read(pdf.rule(72, 120, 220, 100)) == (["Task", "Owner", "Drain", "Provider"], [])


@pytest.mark.parametrize(
    "cross",
    [
        lambda pdf: pdf.rule(90, 90, 500, 128).rule(90, 128, 500, 90),
        lambda pdf: pdf.rule(72, 127, 530, 91),
        lambda pdf: pdf.annotate("Line", 72, 91, 530, 127, L=[72, HEIGHT - 127, 530, HEIGHT - 91], C=[1, 0, 0]),
        lambda pdf: pdf.annotate("Ink", 72, 91, 530, 127, InkList=[pdfdoc.PDFArray([72, 665, 280, 685, 530, 701])]),
    ],
)
def test_a_paragraph_that_is_crossed_out(cross):
    assert read(cross(Pdf().paragraph(DUTY).paragraph(FEES))) == ([FEES], STRUCK)


def test_a_slanted_line_strikes_only_the_words_that_it_runs_through():
    pdf = Pdf().lines("Provider shall not refund the fees.", "Fees are fixed.", gap=0)
    pdf.rule(after("Provider shall "), 100, after("Provider shall not"), 93)
    assert read(pdf) == (["Provider shall refund the fees.", "Fees are fixed."], STRUCK)


@pytest.mark.parametrize("layer", ["invisible", "invisible first", "behind"])
@pytest.mark.parametrize("blackout", [None, "drawn", "scanned"])
def test_a_scanners_text_layer_is_kept_except_where_it_is_blacked_out(layer, blackout):
    lines = [PRICE, *wrap(DUTY)]
    scan = Pdf().lines(*lines).photograph(72)
    if blackout == "scanned":
        ImageDraw.Draw(scan).rectangle(FIGURE, fill=0)
    pdf = Pdf()
    if layer == "invisible":
        pdf.paste(scan).invisible(*lines)
    else:
        (pdf.lines if layer == "behind" else pdf.invisible)(*lines).paste(scan)
    if blackout == "drawn":
        pdf.box(*FIGURE, BLACK)
    document = read_pdf("msa.pdf", pdf.data())
    assert texts_of(document) == [PRICE.replace("$2.60", "[***]") if blackout else PRICE, DUTY]
    assert document.ocr_pages == {1}


def with_balloons(*balloons, pane=True):
    pdf = Pdf()
    if pane:
        pdf.box(420, 60, 610, 730, (0.95, 0.95, 0.95))
    pdf.paragraph(DUTY, width=330).paragraph(FEES, width=330)
    for index, lines in enumerate(balloons):
        pdf.y = top = 100 + 30 * index
        pdf.canvas.roundRect(428, HEIGHT - top - 14, 170, 24, 3)
        pdf.rule(200, top - 3, 428, top - 3).lines(*lines, x=431, size=7)
    return pdf


@pytest.mark.parametrize("pane", [True, False])
@pytest.mark.parametrize(
    "opening", ["Deleted: Provider shall refund", "Commented [AB1]: Can we", "Moved up [2]: Fees", "Gelöscht: Provider"]
)
def test_words_markup_margin_is_left_out(opening, pane):
    texts, (warning,) = read(with_balloons([opening, "all prepaid fees."], ["Formatted: Font: Bold"], pane=pane))
    assert texts == [DUTY, FEES]
    assert warning.startswith("msa.pdf: the markup balloons on page 1")


def test_a_table_of_amendments_is_not_a_markup_margin():
    body = [["Clause 4", "Deleted: sole remedy"], ["Clause 5", "Inserted: refund"]]
    document = read_pdf("msa.pdf", Pdf().table(body, edges=(72, 400, 540)).data())
    assert (list(rows_of(document).values()), document.warnings) == (body, [])
