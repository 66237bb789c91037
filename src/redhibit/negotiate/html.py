"""The redline report as one HTML file that needs nothing else, or as a fragment of another page."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from redhibit.model.document import MARKING
from redhibit.negotiate.view import TITLE, RedlineReport
from redhibit.report.view import DISCLAIMER


def redline_report_html(report: RedlineReport) -> bytes:
    # A file name need not be valid Unicode.
    return _render("page.html.j2", report).encode("utf-8", "replace")


def redline_report_fragment(report: RedlineReport) -> str:
    """Escaped markup for a page that has report.css and comparison.css."""
    return _render("fragment.html.j2", report)


def _render(template: str, report: RedlineReport) -> str:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("redhibit.negotiate"), PackageLoader("redhibit.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(report=report, title=TITLE, marking=MARKING, disclaimer=DISCLAIMER)
