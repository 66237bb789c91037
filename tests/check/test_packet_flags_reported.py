import json
from dataclasses import replace

import pytest

from redhibit import InputError
from redhibit.analysis import Analysis
from redhibit.library import load_library
from redhibit.report.data import findings_json
from support.checking import checked, deal_of
from support.reports import MEDIA, review_text

LINKED = "The Service Terms at https://example.com/terms?a=1&b=2 apply."


every_format = pytest.mark.parametrize("medium", MEDIA)


@every_format
def test_linked_terms_are_listed_as_documents_to_ask_for(medium):
    text = review_text(checked(LINKED), medium)
    assert "Documents to ask for" in text and f"“{LINKED}”" in text
    assert "Documents to ask for" not in review_text(checked("Provider shall supply GPUs."), medium)


@every_format
def test_both_sides_of_a_conflict_are_quoted(medium):
    sides = ["The term is 24 months.", "The term is 36 months."]
    text = review_text(checked(sides[0], others={"order.md": f"# Order\n\n{sides[1]}"}), medium)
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
