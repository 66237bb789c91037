"""A report as HTML: one file that needs nothing else, or a part of the page."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from redhibit.model.document import MARKING
from redhibit.report.blocks import Heading, Look, Report, Span, Text, spans

_TAGS: dict[Look, str] = {"strong": "b", "italic": "i", "detail": "small", "added": "ins", "removed": "del"}


def inline(text: Text) -> Markup:
    """Escaped markup for running text."""
    return Markup().join(map(_span, spans(text)))


def _span(span: Span) -> Markup:
    markup = Markup("<br>").join(span.text.split("\n"))
    if span.link:
        markup = Markup('<a href="#{}">{}</a>').format(span.link, markup)
    if span.anchor:
        markup = Markup('<span id="{}">{}</span>').format(span.anchor, markup)
    if span.look == "plain" and not span.tone:
        return markup
    classes = " ".join(filter(None, (span.look, span.tone)))
    markup = Markup('<{0} class="{1}">{2}</{0}>').format(_TAGS.get(span.look, "span"), classes, markup)
    return " " + markup if span.look == "caveat" else markup


_ENVIRONMENT = Environment(
    loader=PackageLoader("redhibit.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters["inline"] = inline
_ENVIRONMENT.tests["a"] = lambda value, kind: type(value).__name__ == kind


def to_html(report: Report) -> bytes:
    page = _ENVIRONMENT.get_template("report.html.j2").render(report=report, marking=MARKING)
    # A file name need not be valid Unicode.
    return page.encode("utf-8", "replace")


def to_fragment(report: Report) -> Markup:
    """For a page that has its own title, and includes report.css."""
    blocks = [block for block in report.blocks if not (isinstance(block, Heading) and block.is_title)]
    return Markup(_ENVIRONMENT.get_template("blocks.html.j2").render(blocks=blocks))
