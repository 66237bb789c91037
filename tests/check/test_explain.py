import pytest

import redhibit
from redhibit.analysis import Analysis
from redhibit.checking.explain import explain_entry
from redhibit.library import load_library
from redhibit.report.explanation import explanation_blocks
from support.checking import deal_of
from support.reports import terminal_text

DUTY = "Provider shall cordon any faulty node."


def explained(id, deal):
    library = load_library()
    analysis = Analysis(deal, library)
    return explain_entry(library.entries[id], library, ([analysis.checker], analysis.result()))


def reasons(id, text, **options):
    return " / ".join(miss.reason for miss in explained(id, deal_of(text, **options)).elements[0].close)


def test_what_counted():
    element = explained("raci.drain", deal_of(DUTY)).elements[0]
    assert (element.found, [passage.quote for passage in element.counted], element.close) == (True, [DUTY], ())
    assert "a firm duty of one named party with words like “drain”" in element.ways[0]


@pytest.mark.parametrize(
    ("id", "text", "reason"),
    [
        ("raci.drain", "Provider has no obligation to cordon any faulty node.", "denied"),
        ("raci.drain", "Provider may cordon any faulty node.", "only “may”"),
        ("raci.drain", "Provider shall use reasonable efforts to cordon any faulty node.", "only an effort"),
        ("raci.drain", "Faulty nodes will be drained.", "no named owner"),
        ("raci.drain", "The procedure to drain a faulty node is to be agreed.", "put off"),
        ("raci.drain", '"Benching" means that Provider shall cordon a faulty node.', "an unused definition"),
        ("remedy.late-delivery", "If delivery is late, Provider may terminate this Agreement.", "wrong party"),
        ("remedy.late-delivery", "If delivery is delayed, the parties shall discuss a plan.", "only a duty to talk"),
    ],
)
def test_why_a_passage_fell_short(id, text, reason):
    assert reason in reasons(id, text)


def test_the_wrong_kind_of_paper():
    assert "in an email" in reasons(
        "raci.drain", "None.", others={"a.eml": f"From: a@example.com\nSubject: Hi\n\n{DUTY}"}
    )
    assert "in a DPA" in reasons("raci.drain", "None.", others={"dpa.md": f"# Data Processing Agreement\n\n{DUTY}"})


def test_an_overridden_clause():
    deal = deal_of(f"1. {DUTY}\n\n2. That is struck out.")
    deal.statements[-2].overridden_by = deal.statements[-1]
    assert explained("raci.drain", deal).elements[0].close[0].reason == "overridden by agreement.md, 2"


def test_every_entry_can_be_explained_with_and_without_a_draft():
    library = load_library()
    deal = deal_of("\n\n".join(texts[0] for texts in library.passages.values()))
    analysis = Analysis(deal, library)
    result = analysis.result()
    for entry in library.entries.values():
        for checked in (None, ([analysis.checker], result)):
            text = terminal_text(explanation_blocks(explain_entry(entry, library, checked)))
            assert entry.ask in text
            assert ("In this draft" in text) == bool(checked)


@pytest.mark.parametrize(
    ("typed", "meant"), [("raci.drian", "raci.drain"), ("spares", "term.spares"), ("BOM", "att.bom")]
)
def test_an_unknown_id_suggests_the_nearest(typed, meant):
    with pytest.raises(redhibit.InputError, match=f"Did you mean {meant}"):
        redhibit.explain(typed)
