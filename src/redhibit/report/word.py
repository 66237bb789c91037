"""The report as a Word document for the legal team."""

from redhibit.model.document import MARKING
from redhibit.report.view import DISCLAIMER, TITLE, Cell, Issue, Report, Table, Tone
from redhibit.word import compose as word
from redhibit.word.compose import Run, WordDocument

INK: dict[Tone, str] = {"good": "1B6B3A", "caution": "855400", "bad": "A82018", "neutral": "555E6B"}
FILL: dict[Tone, str] = {"good": "E7F3EA", "caution": "FDF3DC", "bad": "FCEBE9", "neutral": "EEF0F3"}
_MUTED = INK["neutral"]
# Page one must stay one page, so longer lists carry on overleaf. Both are counts of characters.
_ROOM_FOR_WARNINGS = 400
_ROOM_FOR_FILES = 220
_SHORT_TABLE_ROWS = 7


def report_docx(report: Report) -> bytes:
    document = WordDocument(TITLE, header=Run(MARKING, bold=True), footer=DISCLAIMER)
    _page_one(document, report)
    for table in report.overview:
        add_section(document, table)
    if report.issues:
        document.heading("Issues, worst first")
    for issue in report.issues:
        _issue(document, issue)
    if report.minor_issues:
        document.heading("Minor issues")
        rows = [_minor_issue(issue) for issue in report.minor_issues]
        document.table(("Issue", "Status", "Why it matters, and the ask"), rows, (22, 12, 66))
    for table in report.closing:
        add_section(document, table)
    return document.to_bytes()


def _page_one(document: WordDocument, report: Report) -> None:
    files, more_files = _split(report.files, _ROOM_FOR_FILES)
    warnings, more_warnings = _split(report.warnings, _ROOM_FOR_WARNINGS)
    document.title(TITLE)
    parties: list[str | Run] = [
        Run("Provider: ", bold=True),
        report.provider,
        Run("    Customer: ", bold=True),
        report.customer,
    ]
    document.note([*parties, Run("\nFiles: ", bold=True), ", ".join(files)])
    if warnings:
        add_banner(document, [Run("Warning: ", bold=True), "\n".join(warnings)], "caution")
    tone = report.answer.tone or "neutral"
    document.heading(["Can we sign? ", Run(report.answer.text, colour=INK[tone])], 2)
    document.note(report.answer.detail)
    add_table(document, report.gates)
    if report.top_issues:
        document.heading("What matters most", 3)
        document.table(None, [_top_issue(issue) for issue in report.top_issues], (26, 74))
    document.page_break()
    if more_warnings:
        add_banner(document, [Run("More warnings: ", bold=True), "\n".join(more_warnings)], "caution")
    if more_files:
        document.note([Run("More files: ", bold=True), ", ".join(more_files)])


def _split(items: tuple[str, ...], room: int) -> tuple[list[str], list[str]]:
    """The items that fit, at least one, with a pointer to the rest; and the rest."""
    count = 1
    while count < len(items) and sum(map(len, items[: count + 1])) <= room:
        count += 1
    shown, rest = list(items[:count]), list(items[count:])
    return ([*shown, f"and {len(rest)} more on the next page"] if rest else shown), rest


def add_banner(document: WordDocument, text: word.Text, tone: Tone) -> None:
    document.table(None, [[word.Cell(text, FILL[tone])]])


def add_section(document: WordDocument, table: Table) -> None:
    document.heading(table.title)
    if table.note:
        document.note(table.note, keep_with_next=True)
    add_table(document, table)


def add_table(document: WordDocument, table: Table, *, aside: Tone = "caution", whole: bool = False) -> None:
    """`aside` colours the small print under a status. `whole` keeps even a longer table on one page."""
    rows = [[_cell(cell, aside) for cell in row] for row in table.rows]
    document.table(table.header, rows, table.widths, keep_together=whole or len(rows) <= _SHORT_TABLE_ROWS)


def _cell(cell: Cell, aside: Tone = "caution") -> word.Cell:
    if cell.tone:
        return word.Cell(_status(cell, "\n", aside), FILL[cell.tone])
    return word.Cell([cell.text, Run(cell.detail and f"\n{cell.detail}", colour=_MUTED)])


def _status(cell: Cell, separator: str, aside: Tone = "caution") -> list[Run]:
    return [
        Run(cell.text, bold=True, colour=INK[cell.tone or "neutral"]),
        Run(cell.detail and separator + cell.detail, italic=True, colour=INK[aside]),
    ]


def _top_issue(issue: Issue) -> list[word.Text]:
    reference = Run(f" (issue {issue.number})", colour=_MUTED)
    return [
        [Run(f"{issue.title}\n", bold=True), *_status(issue.status, ", "), reference],
        [issue.why, Run(issue.place and f" ({issue.place})", colour=_MUTED), Run("\nAsk: ", bold=True), issue.ask],
    ]


def _issue(document: WordDocument, issue: Issue) -> None:
    document.heading([f"{issue.number}. {issue.title}: ", *_status(issue.status, ", ")], 2)
    for passage in issue.passages:
        source = Run(f"{passage.source}\n", italic=True, colour=_MUTED)
        document.quote([source, f"“{passage.quote}”"])
    lines = [run for label, text in issue.particulars for run in (Run(f"{label}: ", bold=True), Run(f"{text}\n"))]
    document.paragraph([*lines, Run(f"{issue.weight} ({issue.id})", colour=_MUTED)])


def _minor_issue(issue: Issue) -> list[word.Text | word.Cell]:
    small_print = [Run(f"\n{line}", colour=_MUTED) for line in issue.small_print]
    return [
        f"{issue.number}. {issue.title}",
        _cell(issue.status),
        [issue.why, Run(" Ask: ", bold=True), issue.ask, *small_print],
    ]
