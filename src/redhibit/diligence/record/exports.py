"""What is exported from a record: our own tracker, and the evidence request for the provider.

The request is written from `Ask` values alone, so nothing else in the record can reach it.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from redhibit.diligence.record.model import AREAS, STATES, Record, area_of
from redhibit.diligence.record.questions import questions
from redhibit.diligence.record.tracking import COLUMNS, EXPORTED, SHEET, marks_of, row_of
from redhibit.model.document import REQUEST_TITLE
from redhibit.report.blocks import Block, Heading, Paragraph, Report, Table
from redhibit.report.word import to_docx
from redhibit.values import show_date
from redhibit.word.compose.text import xml_safe


@dataclass(frozen=True, slots=True)
class Ask:
    area: str
    request: str
    by: date | None


def asks_of(record: Record) -> list[Ask]:
    known = questions()
    return [
        Ask(AREAS[area_of(id)], answer.request or known[id].request, answer.deadline)
        for id, answer in record.unresolved.items()
        if known[id].side == "provider"
    ]


def request_docx(asks: Sequence[Ask], provider: str | None, today: date) -> bytes:
    addressed = Paragraph(f"To {provider}, {show_date(today)}" if provider else show_date(today), "subtitle")
    blocks = [Heading(REQUEST_TITLE, is_title=True), addressed, *_letter(asks)]
    return to_docx(Report(REQUEST_TITLE, blocks, footer=REQUEST_TITLE, privileged=False))


def _letter(asks: Sequence[Ask]) -> Iterator[Block]:
    if not asks:
        yield Paragraph("Thank you for the documents that you have sent. We have no further requests at present.")
        return
    yield Paragraph(
        "Thank you for your proposal. To help us complete our review, we would be grateful for the items below. "
        "Documents that you already hold are welcome, provided that they concern the capacity offered to us. "
        "If an item is not yet available, please tell us when you expect it."
    )
    dated = any(ask.by for ask in asks)
    header = ["No.", "Please send", *["Requested by"] * dated, "Your reply or reference"]
    for area, group in groupby(enumerate(asks, 1), key=lambda pair: pair[1].area):
        rows = [[str(n), ask.request, *[show_date(ask.by) if ask.by else ""] * dated, ""] for n, ask in group]
        yield Table(area, header, (6, 50, 18, 26) if dated else (7, 61, 32), rows)
    yield Paragraph("We are glad to go through any of these on a call. Thank you for your help.")
    yield Paragraph("This request is for information only. It is not an offer, and it accepts no terms.", "note")


_HEADER_ROW = 4
_WIDTHS = {"id": 28, "question": 42, "state": 14, "answer": 60, "deadline": 18, "request": 48, "consequence": 36}
_USUAL_WIDTH = 26
_LINE_POINTS, _TALLEST = 15, 400
_HELP = (
    "Internal: not for the provider. Fill in the cells, and write dates like 3 May 2027. A state needs the columns "
    "that bear its name. Read it back with: redhibit record -o RECORD.yaml --from-tracker FILE.xlsx"
)


def tracker_xlsx(record: Record) -> bytes:
    book = Workbook()
    book.properties.creator = None
    sheet = book.worksheets[0]
    sheet.title = SHEET
    rows = [row_of(id, answer) for id, answer in record.unresolved.items()]
    _put(sheet, 1, [f"Unresolved items: {record.offer}"])
    _put(sheet, 2, [_HELP])
    sheet["A1"].font = Font(bold=True, size=14)
    _put(sheet, _HEADER_ROW, COLUMNS.values())
    for column, name in enumerate(COLUMNS, 1):
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(name, _USUAL_WIDTH)
        heading = sheet.cell(_HEADER_ROW, column)
        heading.font, heading.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F3864")
    states = DataValidation(type="list", formula1=f'"{",".join(STATES)}"', showErrorMessage=True)
    for number, row in enumerate(rows, _HEADER_ROW + 1):
        _put(sheet, number, row.values())
        for column, (name, text) in enumerate(row.items(), 1):
            cell = sheet.cell(number, column)
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if name == "state":
                states.add(cell)
            elif name in ("owner", "deadline") and not text:
                cell.fill = PatternFill("solid", fgColor="FFF2CC")
        lines = max(len(text) // (_WIDTHS.get(name, _USUAL_WIDTH) - 4) + 1 for name, text in row.items())
        sheet.row_dimensions[number].height = min(lines * _LINE_POINTS, _TALLEST)
    if rows:
        sheet.add_data_validation(states)
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    sheet.auto_filter.ref = f"A{_HEADER_ROW}:{get_column_letter(len(COLUMNS))}{_HEADER_ROW + len(rows)}"

    exported = book.create_sheet(EXPORTED)
    exported.sheet_state = "hidden"
    for number, texts in enumerate([marks_of(record), *(row.values() for row in rows)], 1):
        _put(exported, number, texts)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _put(sheet: Worksheet, row: int, texts: Iterable[str]) -> None:
    for column, text in enumerate(texts, 1):
        cell = sheet.cell(row, column, xml_safe(text) or None)
        # As text, so that neither what we write nor what is typed later becomes a formula or a guessed date.
        cell.number_format = "@"
        if text:
            cell.data_type = "s"
            cell.quotePrefix = text[0] in "=+-@"
