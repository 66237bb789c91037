"""The report as one HTML file that needs nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from redhibit.model.document import MARKING
from redhibit.report.view import DISCLAIMER, TITLE, Report


def report_html(report: Report) -> bytes:
    environment = Environment(
        loader=PackageLoader("redhibit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html.j2")
    text = page.render(report=report, title=TITLE, marking=MARKING, disclaimer=DISCLAIMER)
    # A file name need not be valid Unicode.
    return text.encode("utf-8", "replace")
