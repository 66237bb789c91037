"""Ticks, typed values, raised type and other things that a PDF shows but does not spell out."""

import io
import zlib

import pypdfium2 as pdfium
import pytest
from reportlab.pdfbase import pdfdoc
from typer.testing import CliRunner

from redhibit.cli import app
from redhibit.errors import InputError
from redhibit.read import parse_file
from redhibit.read.pdf import integrity, read_pdf
from redhibit.read.pdf.text import symbols_of
from support.pdf_fixtures import DUTY, FEES, HEIGHT, Pdf, after, rows_of, texts_of, wrap

OPTIONS = ["Provider may move the cluster", "Provider shall not move the cluster"]


def read(pdf):
    return read_pdf("msa.pdf", pdf.data())


def dingbat(pdf, glyph, x, y, size=10):
    pdf.canvas.setFont("ZapfDingbats", size)
    pdf.canvas.drawString(x, HEIGHT - y, glyph)


def widget(pdf, y, ticked):
    pdf.canvas.acroForm.checkbox(name=f"box{y}", x=72, y=HEIGHT - y - 1, size=10, checked=ticked)


def radio(pdf, y, ticked):
    pdf.canvas.acroForm.radio(name="move", value=f"v{y}", x=72, y=HEIGHT - y - 1, size=10, selected=ticked)


def square(pdf, y):
    pdf.canvas.rect(72, HEIGHT - y - 1, 10, 10)


def drawn_tick(pdf, y, ticked):
    square(pdf, y)
    if ticked:
        pdf.rule(73, y - 5, 76, y - 1).rule(76, y - 1, 84, y - 11)


def typed_cross(pdf, y, ticked):
    square(pdf, y)
    pdf.put("X" * ticked, 74, y - 0.5, size=9)


def dingbat_tick(pdf, y, ticked):
    square(pdf, y)
    dingbat(pdf, "✔" * ticked, 73, y - 1, 9)


def dingbat_box(pdf, y, ticked):
    dingbat(pdf, "❑", 72, y, 12)
    dingbat(pdf, "✘" * ticked, 73, y - 1)


def four_sides(pdf, y, ticked):
    pdf.rule(72, y - 9, 82, y - 9).rule(72, y + 1, 82, y + 1).rule(72, y - 9, 72, y + 1).rule(82, y - 9, 82, y + 1)
    if ticked:
        pdf.box(74, y - 7, 80, y - 1, (0, 0, 0))


def circle(pdf, y, ticked):
    pdf.canvas.circle(77, HEIGHT - y + 4, 5)
    if ticked:
        pdf.canvas.circle(77, HEIGHT - y + 4, 2.5, fill=1)


def pen_tick(pdf, y, ticked):
    square(pdf, y)
    if ticked:
        ink = pdfdoc.PDFArray([73, HEIGHT - y + 5, 76, HEIGHT - y + 1, 84, HEIGHT - y + 11])
        pdf.annotate("Ink", 70, y - 13, 86, y + 2, InkList=[ink], C=[0, 0, 1])


@pytest.mark.parametrize("chosen", [0, 1])
@pytest.mark.parametrize(
    "draw", [widget, radio, drawn_tick, typed_cross, dingbat_tick, dingbat_box, four_sides, circle, pen_tick]
)
def test_a_tick_box_stands_before_its_option(draw, chosen):
    pdf = Pdf()
    for index, option in enumerate(OPTIONS):
        draw(pdf, 100 + 14 * index, index == chosen)
        pdf.put(option, 88, 100 + 14 * index)
    document = read(pdf)
    assert texts_of(document) == [f"{'☐☒'[index == chosen]} {option}" for index, option in enumerate(OPTIONS)]
    assert document.warnings == []


def test_tick_boxes_in_a_tables_cells():
    pdf = Pdf().table([["", OPTIONS[0]], ["", OPTIONS[1]]], edges=(66, 90, 400))
    drawn_tick(pdf, 114, ticked=False)
    drawn_tick(pdf, 134, ticked=True)
    assert list(rows_of(read(pdf)).values()) == [["☐", OPTIONS[0]], ["☒", OPTIONS[1]]]


@pytest.mark.parametrize(
    "draw",
    [
        lambda pdf, y: circle(pdf, y, False),
        lambda pdf, y: dingbat(pdf, "❑", 72, y),
        lambda pdf, y: pdf.box(72, y - 7, 79, y, (0.2, 0.6, 1)),
        lambda pdf, y: pdf.box(72, y - 7, 79, y, (0, 0, 0)),
    ],
)
def test_bullets_are_not_tick_boxes(draw):
    pdf = Pdf()
    for index, option in enumerate(OPTIONS):
        draw(pdf, 100 + 20 * index)
        pdf.put(option, 88, 100 + 20 * index)
    assert texts_of(read(pdf)) == OPTIONS


@pytest.mark.parametrize(
    ("font", "codes"),
    [
        (b"ABCDEF+Wingdings-Regular", "oþ"),
        (b"Wingdings", "\uf06f\uf078"),
        (b"OpenSymbol", "\uf06f\uf052"),
        (b"Wingdings 2", "\uf0a3R"),
    ],
)
def test_wingdings_boxes(font, codes):
    assert codes.translate(symbols_of(font)) == "☐☒"


@pytest.mark.parametrize(
    ("before", "rest", "value", "filled"),
    [
        ("The price is $", "/hour.", "2.40", "The price is $2.40/hour."),
        ("Delivery is due by", "at noon.", "1 May", "Delivery is due by 1 May at noon."),
        ("Uptime is [", "]%.", "99.9", "Uptime is 99.9%."),
        ("Site: ", "", "Hall 4, Example Park, Reno", "Site: Hall 4, Example Park, Reno"),
    ],
)
@pytest.mark.parametrize("rise", [0.5, 2, 6])
def test_a_value_typed_over_a_blank_fills_it(before, rest, value, filled, rise):
    pdf = Pdf().lines(f"{before}________{rest}").lines("Name: ________")
    assert texts_of(read(pdf.put(value, after(before) + 2, 100 - rise, size=9))) == [filled, "Name: ________"]


def test_a_viewers_text_box_fills_a_blank():
    pdf = Pdf().lines("Nodes: ________ in all.")
    document = read(pdf.annotate("FreeText", 108, 88, 150, 102, Contents=pdfdoc.PDFString("128")))
    assert (texts_of(document), document.warnings) == (["Nodes: 128 in all."], [])


@pytest.mark.parametrize(
    ("before", "raised", "rest", "shown"),
    [
        ("Repair in 8", "2", " hours.", "Repair in 8² hours."),
        ("Uptime is 99.5", "4", "%.", "Uptime is 99.5⁴%."),
        ("Errors stay under 10", "-12", ".", "Errors stay under 10⁻¹²."),
        ("Errors stay under 10", "–12", " a bit.", "Errors stay under 10⁻¹² a bit."),
        ("It costs $2.40", "(1)", " an hour.", "It costs $2.40⁽¹⁾ an hour."),
        ("It starts on the 3", "rd", " day.", "It starts on the 3rd day."),
    ],
)
@pytest.mark.parametrize(("size", "rise"), [(6, 4), (6.5, 3), (10, 3.5), (6, 5)])
def test_raised_type_never_joins_a_figure(before, raised, rest, shown, size, rise):
    pdf = Pdf()
    text = pdf.canvas.beginText(72, 600)
    for piece, points, up in ((before, 10, 0), (raised, size, rise), (rest, 10, 0)):
        text.setFont("Helvetica", points)
        text.setRise(up)
        text.textOut(piece)
    pdf.canvas.drawText(text)
    assert texts_of(read(pdf)) == [shown]


SPELT = "Written notice of termination is optimal after software testing time, as a 2nd may find for InfiniBand."


@pytest.mark.parametrize(("ti", "ft"), [("5", "["), ("T", "W"), (",", "^"), (">", "_"), ("@", "\\")])
def test_ligatures_with_the_wrong_character_are_mended(ti, ft):
    document = read(Pdf().paragraph(SPELT.replace("ti", ti).replace("ft", ft)))
    assert (texts_of(document), document.warnings) == ([SPELT], [])


@pytest.mark.parametrize("lost", ["", " "])
def test_lost_ligatures_are_warned_of(lost):
    document = read(Pdf().paragraph(SPELT.replace("ti", lost).replace("ft", lost)))
    assert document.unread
    assert "letter pairs such as ti and ft are lost" in document.warnings[0]


def test_names_with_figures_and_capitals_are_not_ligatures():
    text = (
        "Run k8s on ec2 p5en and p4de nodes with RoCEv2, NVMe, log4net and/or iSCSI for the add-on item(s) at a@b.io."
    )
    document = read(Pdf().paragraph(text))
    assert (texts_of(document), document.warnings) == ([text], [])


def with_files(files):
    with pdfium.PdfDocument(Pdf().paragraph(DUTY).data()) as document:
        for name, data in files.items():
            document.new_attachment(name).set_data(data)
        document.save(saved := io.BytesIO())
    return saved.getvalue()


def test_attached_files_are_handed_on_but_not_a_printers_settings():
    data = with_files({"C:\\deals\\rider.txt": FEES.encode(), "Standard.joboptions": b"<< >>"})
    assert parse_file("msa.pdf", data).attached == [("msa.pdf/rider.txt", FEES.encode())]


def test_a_change_in_an_attached_file_is_a_change(tmp_path):
    for name, rider in (("old.pdf", FEES), ("new.pdf", FEES.replace("thirty", "ten"))):
        (tmp_path / name).write_bytes(with_files({"rider.txt": rider.encode()}))
    result = CliRunner().invoke(app, ["compare", str(tmp_path / "old.pdf"), str(tmp_path / "new.pdf")])
    assert "1 silent edit." in result.output
    assert "[-thirty-][+ten+]" in result.output


def pinned(content):
    stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), zlib.compress(content))
    stream.dictionary["Type"] = "/EmbeddedFile"
    pdf = Pdf().paragraph(DUTY)
    file = {"F": pdfdoc.PDFString("rider.txt"), "EF": pdfdoc.PDFDictionary({"F": pdf.canvas._doc.Reference(stream)})}
    return pdf.annotate("FileAttachment", 20, 20, 40, 40, FS=pdfdoc.PDFDictionary(file))


def test_a_file_behind_a_paper_clip_is_handed_on():
    assert read(pinned(FEES.encode())).attached == [("msa.pdf/rider.txt", FEES.encode())]


def test_an_attachment_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(integrity, "MAX_PART_BYTES", 1000)
    with pytest.raises(InputError, match=r"msa\.pdf: .*in an attachment"):
        read(pinned(b"0" * 2000))


@pytest.mark.parametrize(
    ("footer", "size"),
    [
        (["Not an offer.", "{}"], 8),
        (["Not an offer. Page {} of 3"], 10),
        (["Not an offer."], 8),
        (["Not an offer."], 10),
    ],
)
def test_a_footer_that_follows_the_text_is_dropped(footer, size):
    lines, pdf = wrap(DUTY), Pdf()
    for number, line in enumerate(lines, 1):
        pdf.y += 90 * number
        pdf.lines(line, gap=20).lines(*(text.format(number) for text in footer), x=250, size=size).page()
    document = read(pdf)
    assert (texts_of(document), document.margins) == ([DUTY], ["Not an offer."])


def test_a_clause_that_ends_every_order_form_is_kept():
    pdf = Pdf()
    for number in (1, 2, 3):
        pdf.y = 200
        pdf.lines(f"Order {number}").paragraph(DUTY, gap=20).lines("Fees are not refundable.").page()
    assert texts_of(read(pdf)).count("Fees are not refundable.") == 3


def test_running_headers_and_footers_are_kept_apart_without_page_numbers():
    pdf = Pdf()
    for number in (1, 2, 3):
        pdf.put("Draft, not binding", 72, 40).put(f"Example Compute | Page {number} of 3", 72, 760)
        pdf.y = 200
        pdf.paragraph(FEES).page()
    assert read(pdf).margins == ["Draft, not binding", "Example Compute"]


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("angle", [90, 270])
def test_a_table_turned_on_an_upright_page(angle, ruled):
    body = [["Item", "Unit price"], ["Leaf switch", "$1,200"], ["Storage shelf", "$7,500"]]
    pdf = Pdf().paragraph(DUTY)
    pdf.canvas.translate(306, 396)
    pdf.canvas.rotate(angle)
    pdf.canvas.translate(-306, -396)
    pdf.y = 380
    document = read(pdf.table(body, edges=(200, 300, 400), across=ruled, down=ruled))
    assert list(rows_of(document).values()) == body
    assert [block.text for block in document.blocks if not block.cell] == [DUTY]


@pytest.mark.parametrize("label", ["5.6.10", "12.10", "10."])
def test_a_label_that_touches_its_text(label):
    pdf = Pdf().paragraph(DUTY).put(label, 72, 200).put("power cuts;", after(label), 200)
    assert texts_of(read(pdf)) == [DUTY, f"{label} power cuts;"]
