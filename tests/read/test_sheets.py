import io
from datetime import datetime, time

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from redhibit.errors import InputError
from redhibit.files.limits import Archive
from redhibit.read import parse_document
from redhibit.read.sheets.workbook import shown
from support.word_fixtures import zipped

ROWS = [["Measure", "Target", "Credit"], ["Node uptime", "99.9%", "$1,024.00"], ["Repair, on site", "4 hours", "5%"]]


def saved(rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def table(document, number=0):
    rows = {}
    for block in document.blocks:
        if block.cell and block.cell.table == number:
            rows.setdefault(block.cell.row, []).append(block.text)
    return list(rows.values())


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.999, "0.0%", "99.9%"),
        (0.05, "0%", "5%"),
        (2.345, '"$"#,##0.00', "$2.35"),
        (1024, "#,##0", "1,024"),
        (1024, "General", "1024"),
        (1000, "General", "1000"),
        (0.1 + 0.2, "General", "0.3"),
        (1500.5, "#,##0.00\\ [$€-407]", "1,500.50 €"),
        (-1500, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(1,500.00)"),
        (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
        (-5, "0;[Red]0", "-5"),
        (400, '0" Gb/s"', "400 Gb/s"),
        (99.9, '0.0"%"', "99.9%"),
        (2_500_000, '[>=1000000]0.0,,"M";0', "2.5M"),
        (0.5, "# ?/?", "0.5"),
        (datetime(2027, 4, 3), "mm-dd-yy", "3 April 2027"),
        (datetime(2027, 5, 1), "mmm-yy", "May 2027"),
        (time(4, 30), "h:mm", "04:30"),
    ],
)
def test_values_as_shown(value, number_format, text):
    assert shown(value, number_format) == text


@pytest.mark.parametrize(
    "source",
    [
        'Exhibit C: Service Levels,,\n,,\nMeasure,Target,Credit\nNode uptime,99.9%,"$1,024.00"\n,,\n'
        '"Repair, on site",4 hours,5%\n',
        "Exhibit C: Service Levels\r\nMeasure;Target;Credit\r\n\r\nNode uptime;99.9%;$1,024.00\r\n"
        "Repair, on site;4 hours;5%",
        "sep=;\nExhibit C: Service Levels\n;Measure;Target;Credit\n;Node uptime;99,9%;$1.024,00\n"
        ";Repair, on site;4 hours;5%",
        "Exhibit C: Service Levels;;\nMeasure;Target;Credit\nNode uptime;99,9%;$1 024,00\nRepair, on site;4 hours;5%",
        '```csv\nExhibit C: Service Levels\nMeasure,Target,Credit\nNode uptime,99.9%,"$1,024.00"\n'
        '"Repair, on site",4 hours,5%\n```',
        None,
    ],
)
def test_a_title_and_empty_rows_leave_one_table(source):
    data = source.encode("utf-16") if source else saved([["Exhibit C: Service Levels"], [], *ROWS[:2], [], ROWS[2]])
    document = parse_document("levels.csv", data)
    assert table(document) == ROWS
    assert [block.text for block in document.blocks if block.cell and block.cell.header] == ROWS[0]
    assert [exhibit.name for exhibit in document.exhibits] == ["Exhibit C"]


def test_a_title_with_a_neighbour_is_no_header():
    document = parse_document("a.csv", b"Exhibit C,,,Draft\nItem,Count,Rate,Due\nServer,64,$2.35,3 May 2027")
    assert [block.text for block in document.blocks if block.cell and block.cell.header][:2] == ["Item", "Count"]
    assert [exhibit.name for exhibit in document.exhibits] == ["Exhibit C"]


def test_two_tables_and_a_note():
    rows = [*ROWS, [], ["Fees"], ["Item", "Rate"], ["GPU hour", "$2.35"], [], ["Provider shall pay credits in cash."]]
    document = parse_document("a.xlsx", saved(rows))
    assert (table(document), table(document, 1)) == (ROWS, rows[5:7])
    assert [block.text for block in document.blocks if not block.cell] == ["Fees", rows[-1][0]]


def test_merged_cells_and_formats():
    def change(sheet):
        sheet.title = "Schedule 2"
        sheet.merge_cells("A2:A3")
        sheet["C2"].number_format = "0.0%"

    document = parse_document("a.XLSX", saved([ROWS[0], ["Uptime", "Node", 0.999], [None, "Rack", "n/a"]], change))
    cells = {block.text: block.cell for block in document.blocks}
    assert (cells["Uptime"].rows, cells["Rack"].column, cells["99.9%"].row) == (2, 1, 1)
    assert [exhibit.name for exhibit in document.exhibits] == ["Schedule 2"]


def test_what_is_hidden_or_struck_is_reported_and_left_out():
    def change(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet.column_dimensions.group("C", "D", hidden=True)
        sheet["D2"] = "Margin"
        sheet["B1"].font = Font(strike=True)
        sheet["B2"] = CellRichText(TextBlock(InlineFont(strike=True), "99.9%"), "95%")
        costs = sheet.parent.create_sheet("Costs")
        costs["A1"], costs.sheet_state = "Secret", "hidden"

    document = parse_document("a.xlsx", saved(ROWS, change))
    assert [block.text for block in document.blocks] == ["Measure", "Node uptime", "95%"]
    assert all(word in " ".join(document.warnings) for word in ("row 3", "column C", "column D", "“Costs”", "struck"))


def test_a_formula_gives_its_stored_value_or_a_warning():
    data = saved([["Total", "=2*256"]])
    document = parse_document("a.xlsx", data)
    assert document.unread and "Sheet!B1" in document.warnings[0]
    archive = Archive("a.xlsx", data, "a workbook")
    parts = {name: archive.read(name).replace(b"<v></v>", b"<v/>") for name in archive.names()}
    document = parse_document("a.xlsx", zipped({n: xml.replace(b"<v/>", b"<v>512</v>") for n, xml in parts.items()}))
    assert (table(document), document.warnings) == ([["Total", "512"]], [])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b'a,b\nc,"d\ne,f\n', "row 2 opens a quotation mark"),
        ("a.xlsx", saved(ROWS)[:900], "damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": "<a/>"}), "damaged"),
        ("a.xlsx", saved(ROWS, lambda sheet: sheet.merged_cells.add("D1:ZZ90000")), "too large"),
    ],
    ids=range(4),
)
def test_bad_sheets(name, data, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        parse_document(name, data)
