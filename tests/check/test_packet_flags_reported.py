import io
import json
from dataclasses import replace

import lxml.html
import pytest
from rich.console import Console

from redhibit import InputError
from redhibit.analysis import Analysis
from redhibit.library import load_library
from redhibit.report.build import build_report
from redhibit.report.data import findings_json
from redhibit.report.html import report_html
from redhibit.report.terminal import print_report
from redhibit.report.word import report_docx
from support.checking import checked, deal_of
from support.word_checks import docx_text

LINKED = "The Service Terms at https://example.com/terms?a=1&b=2 apply."


def terminal(report):
    console = Console(file=io.StringIO(), width=400)
    print_report(console, report)
    return console.file.getvalue()


def html(report):
    return lxml.html.fromstring(report_html(report)).body.text_content()


def word(report):
    return docx_text(report_docx(report))


every_format = pytest.mark.parametrize("text_of", [terminal, html, word])


@every_format
def test_linked_terms_are_listed_as_documents_to_ask_for(text_of):
    text = text_of(build_report(checked(LINKED)))
    assert "Documents to ask for" in text and f"“{LINKED}”" in text
    assert "Documents to ask for" not in text_of(build_report(checked("Provider shall supply GPUs.")))


@every_format
def test_both_sides_of_a_conflict_are_quoted(text_of):
    sides = ["The term is 24 months.", "The term is 36 months."]
    text = text_of(build_report(checked(sides[0], others={"order.md": f"# Order\n\n{sides[1]}"})))
    assert all(side in text for side in sides)


def test_the_json_gives_name_address_and_passage():
    assert json.loads(findings_json(checked(f"4.1 {LINKED}")))["documents_to_request"] == [
        {
            "name": "Service Terms",
            "url": "https://example.com/terms?a=1&b=2",
            "evidence": {"file": "agreement.md", "clause": "4.1", "page": None, "quote": LINKED, "ocr": False},
        }
    ]


def test_an_unknown_computed_check_is_an_error():
    library = load_library()
    entry = library.entries["flag.precedence"].model_copy(update={"computed": "precedents"})
    with pytest.raises(InputError, match=r"flag\.precedence\.computed: no such check; choose from agree-later"):
        Analysis(deal_of("Fees are net."), replace(library, entries=library.entries | {entry.id: entry})).result()
