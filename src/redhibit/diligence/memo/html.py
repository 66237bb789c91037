"""The memo as one HTML file that needs nothing else."""

from collections.abc import Sequence

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from redhibit.diligence.memo.view import DISCLAIMER, TITLE, Chart, Part, Points
from redhibit.model.document import MARKING
from redhibit.word.compose import Line


def memo_html(parts: Sequence[Part]) -> bytes:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("redhibit.diligence.memo"), PackageLoader("redhibit.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["chart"] = lambda block: isinstance(block, Chart)
    environment.tests["points"] = lambda block: isinstance(block, Points)
    environment.tests["line"] = lambda shape: isinstance(shape, Line)
    page = environment.get_template("memo.html.j2")
    # A file name need not be valid Unicode.
    return page.render(parts=parts, title=TITLE, marking=MARKING, disclaimer=DISCLAIMER).encode("utf-8", "replace")
