import pytest

from redhibit.read.pdf import read_pdf
from support.pdf_fixtures import DUTY, FEES, HEIGHT, Pdf, rows_of, texts_of, wrap

FULL = "Provider shall keep the cluster available at all times during the term and shall pay the credits stated in"


def read(pdf):
    return read_pdf("msa.pdf", pdf.data())


def texts(pdf):
    return texts_of(read(pdf))


def rows(pdf):
    return rows_of(read(pdf))


@pytest.mark.parametrize("gap", [0, 8])
def test_paragraphs_are_rejoined_with_or_without_space_between_them(gap):
    clauses = [f"7.1 {DUTY}", f"7.2 {FEES}", DUTY]
    pdf = Pdf()
    for clause in clauses:
        pdf.paragraph(clause, gap=gap)
    assert texts(pdf) == clauses


def test_a_number_that_wraps_to_the_start_of_a_line_is_not_a_label():
    pdf = Pdf().lines(f"{FULL} Section", "7.2 (Credits) each month.", "7.3 Fees are fixed.", gap=0)
    assert texts(pdf) == [f"{FULL} Section 7.2 (Credits) each month.", "7.3 Fees are fixed."]


def test_a_short_line_that_breaks_off_at_a_preposition_goes_on():
    pdf = Pdf().lines(f"7.1 {FULL} it,", "and may move it on notice to", "Customer.", gap=0)
    assert texts(pdf) == [f"7.1 {FULL} it, and may move it on notice to Customer."]


def test_a_label_after_a_full_line_starts_a_clause():
    assert texts(Pdf().lines(f"(a) {FULL} it;", "(b) report monthly.")) == [f"(a) {FULL} it;", "(b) report monthly."]


def test_a_paragraph_runs_over_a_page_past_the_header_and_footer():
    first, *rest = wrap(DUTY)
    pdf = Pdf()
    for number, lines in enumerate([[first], rest], 1):
        pdf.put("Example Compute - Confidential", 72, 40).put(f"Services Agreement v3 / {number}", 72, 750)
        pdf.put(f"- {number} -", 300, 765).lines(*lines).page()
    (block,) = read(pdf).blocks
    assert block.text == DUTY
    assert [block.page_at(at) for at in (0, len(first) - 1, len(first) + 1, len(DUTY) - 1)] == [1, 1, 2, 2]


def test_numbered_schedules_at_the_top_of_pages_are_not_a_running_header():
    pdf = Pdf()
    for number in (1, 2, 3):
        pdf.put(f"Schedule {number}", 72, 60, bold=True).paragraph(f"{'ABC'[number - 1]} {DUTY}").page()
    assert texts(pdf)[::2] == ["Schedule 1", "Schedule 2", "Schedule 3"]


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("avail-", "able", "available"),
        ("non-", "blocking", "non-blocking"),
        ("A-", "100", "A-100"),
        ("termina-", "tion", "termination"),
    ],
)
def test_line_end_hyphens(end, start, joined):
    assert texts(Pdf().lines(f"{FULL} {end}", f"{start} terms.")) == [f"{FULL} {joined} terms."]


def test_headings_bullets_and_contents():
    pdf = Pdf().lines("Agreement", size=16).lines("Fees ........ 3").lines("1. Service", bold=True).paragraph(DUTY)
    pdf.lines("Provider is not liable for outages.", bold=True).lines("• spare nodes")
    assert [(block.kind, block.level, block.bullet) for block in read(pdf).blocks] == [
        ("heading", 0, False),
        ("contents", None, False),
        ("heading", 1, False),
        ("paragraph", None, False),
        ("paragraph", None, False),
        ("paragraph", None, True),
    ]


def test_contents_without_leaders_are_not_a_table():
    pdf = (
        Pdf().lines("Contents").table([["Exhibit A Hardware", "4"], ["Exhibit B Fees", "9"]], across=False, down=False)
    )
    assert [(block.kind, block.text) for block in read(pdf).blocks[1:]] == [
        ("contents", "Exhibit A Hardware 4"),
        ("contents", "Exhibit B Fees 9"),
    ]


def test_two_columns_are_read_one_after_the_other():
    pdf = Pdf().paragraph(FEES)
    top, lines = pdf.y, wrap(DUTY, 220)
    pdf.paragraph(f"1. {FEES}", width=220).lines(*lines[:3])
    pdf.y = top + 3
    pdf.lines(*lines[3:], x=320).paragraph(f"2. {FEES}", x=320, width=220)
    assert texts(pdf) == [FEES, f"1. {FEES}", DUTY, f"2. {FEES}"]


@pytest.mark.parametrize(("across", "down"), [(True, True), (True, False), (False, False)])
def test_tables_are_rows_of_cells_however_they_are_ruled(across, down):
    body = [
        ["Task", "Owner"],
        ["Drain", "Provider, within one hour after the fault is first\ndetected"],
        ["Return", "Both"],
    ]
    pdf = Pdf().paragraph(DUTY).table(body, across=across, down=down).paragraph(FEES)
    assert list(rows(pdf).values()) == [[text.replace("\n", " ") for text in row] for row in body]


def test_a_label_centred_in_its_row_does_not_cut_the_sentence_beside_it():
    pdf = Pdf().rule(72, 100, 540, 100).rule(72, 170, 540, 170).rule(72, 200, 540, 200)
    pdf.y = 116
    pdf.paragraph(DUTY, x=220, width=310).put("Repairs", 76, 134).put("Term", 76, 188).put("Two years", 220, 188)
    assert list(rows(pdf).values()) == [["Repairs", DUTY], ["Term", "Two years"]]


def test_a_merged_cell_appears_once():
    blocks = read(Pdf().table([["Credits", None], ["99%", "5%"]])).blocks
    assert [(block.text, block.cell.columns) for block in blocks] == [("Credits", 2), ("99%", 1), ("5%", 1)]


def test_a_table_over_a_page_is_one_table_with_one_header():
    header = ["Task", "Owner"]
    pdf = Pdf().table([header, ["Drain", "Provider, within"]]).page()
    pdf.table([header, ["", "one hour"], ["Return", "Both"]])
    assert rows(pdf) == {(0, 0): header, (0, 1): ["Drain", "Provider, within one hour"], (0, 2): ["Return", "Both"]}


def test_a_footnote_leaves_the_sentence_and_its_figure_whole():
    pdf = Pdf().paragraph(DUTY).put("Uptime is 99.9", 72, 200)
    pdf.put("1", 72 + pdf.canvas.stringWidth("Uptime is 99.9", "Helvetica", 10), 196, size=6)
    blocks = read(pdf.put("1 Measured monthly.", 72, 700, size=8)).blocks
    assert [(block.kind, block.text) for block in blocks[1:]] == [
        ("paragraph", "Uptime is 99.9¹"),
        ("footnote", "Measured monthly."),
    ]


def test_struck_words_are_left_out_and_underlined_ones_kept():
    pdf = Pdf().lines("Refund in 3060 days")
    start, middle, end = (72 + pdf.canvas.stringWidth("Refund in 3060"[:n], "Helvetica", 10) for n in (10, 12, 14))
    document = read(pdf.rule(start, 97, middle, 97).rule(middle, 101, end, 101))
    assert [block.text for block in document.blocks] == ["Refund in 60 days"]
    assert document.warnings == ["msa.pdf: struck-through text on page 1 was left out"]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_page(angle):
    pdf = Pdf()
    pdf.canvas.translate(306, 396)
    pdf.canvas.rotate(angle)
    pdf.canvas.translate(-306, -396)
    pdf.y = 250
    pdf.paragraph(DUTY).table([["Task", "Owner"], ["Drain", "Provider"]])
    assert texts(pdf) == [DUTY, "Task", "Owner", "Drain", "Provider"]


def test_a_slanted_watermark_is_not_text():
    pdf = Pdf().paragraph(DUTY)
    pdf.canvas.rotate(45)
    assert texts(pdf.put("DRAFT", 400, 600, size=60)) == [DUTY]


def test_links_and_form_values():
    pdf = Pdf().lines("Nodes:")
    pdf.canvas.linkURL("https://example.com/sla", (72, 600, 100, 612))
    pdf.canvas.acroForm.textfield(name="nodes", value="128", x=110, y=HEIGHT - 104, width=60, height=14, fontSize=10)
    document = read(pdf)
    assert document.links == ["https://example.com/sla"]
    assert " ".join(block.text for block in document.blocks) == "Nodes: 128"


def test_a_figure_cut_by_a_narrow_cell_is_mended():
    pdf = Pdf().table([["Fee", "US$364,4\n16"], ["Nodes", "128\n256"]], edges=(72, 220, 274))
    assert list(rows(pdf).values()) == [["Fee", "US$364,416"], ["Nodes", "128", "256"]]


def test_stretched_justified_lines_are_not_a_table():
    pdf = Pdf()
    lines = ["Provider maintains commercially", "reasonable administrative safeguards"]
    for index, line in enumerate(lines):
        pdf.canvas.setFont("Helvetica", 10)
        spare = 468 - pdf.canvas.stringWidth(line, "Helvetica", 10)
        pdf.canvas.drawString(72, HEIGHT - 100 - 12 * index, line, wordSpace=spare / 2)
    assert texts(pdf) == [" ".join(lines)]


def test_a_table_that_runs_into_the_second_column_is_one_table():
    pdf = Pdf().paragraph(FEES, width=220).table([["Task", "Owner"], ["Drain", "Provider"]], edges=(72, 180, 292))
    pdf.y = 90
    pdf.table([["Task", "Owner"], ["Return", "Both"]], edges=(320, 428, 540)).paragraph(DUTY, x=320, width=220)
    assert texts(pdf) == [FEES, "Task", "Owner", "Drain", "Provider", "Return", "Both", DUTY]
