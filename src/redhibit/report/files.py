"""The report in each format that `review` keeps."""

from collections.abc import Sequence

from redhibit.exhibiting import WrittenExhibit
from redhibit.model.finding import CheckResult
from redhibit.report.build import build_report
from redhibit.report.data import findings_json
from redhibit.report.html import report_html
from redhibit.report.word import report_docx


def report_files(result: CheckResult, written: Sequence[WrittenExhibit]) -> dict[str, bytes]:
    report = build_report(result, written)
    return {
        "report.docx": report_docx(report),
        "report.html": report_html(report),
        "findings.json": findings_json(result).encode(),
    }
