"""Note marks, exponents, and what a header or a footer says."""

import pytest

from redhibit.analysis import Analysis
from redhibit.extract import extract_deal
from redhibit.extract.facts import deal_facts
from redhibit.library import load_library
from redhibit.read import parse_document
from support.checking import PREAMBLE, deal_of, finding

REPLACES = "1.3 Provider shall replace a failed node within four (4) hours.\n\n1.4 Notices are in writing.\n\n"


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("8² GPUs", "8 gpus"),
        ("99.5⁴% or 99.5%⁴,⁵ up", "99.5 % or 99.5 % up"),
        ("thirty (30)¹ days", "30 days"),
        ("thirty¹ (30) days", "30 days"),
        ("$2.40³ each", "$ 2.40 each"),
        ("$1,250² and $5m²", "$ 1250 and $ 5000000"),
        ("below 10⁻¹²", "below 0.000000000001"),
        ("10⁶ IOPS", "1000000 iops"),
        ("within 10² days", "within 10 days"),
        ("² Or more.\n\nkeeps 10² spares", "keeps 10 spares"),
        ("500 m² of floor", "500 m² of floor"),
        ("shall¹ not† move[2] nodesᵃ", "shall not move nodes"),
        ("within 4⁽¹⁾ hours", "within 4 hours"),
    ],
)
def test_note_marks_and_exponents(text, forms):
    assert " ".join(token.form for token in deal_of(text).statements[-1].tokens) == forms


def test_a_note_mark_neither_joins_sentences_nor_hides_a_party():
    text = "4.1 Repair.¹ Customer shall not move it.² Provider³ shall replace a failed node⁴ within 4⁵ hours.⁶"
    found = finding("raci.replace-time", text)
    assert (found.status, found.evidence[0].quote) == ("met", "Provider³ shall replace a failed node⁴ within 4⁵ hours.")


def test_figures_are_read_without_their_marks():
    text = "Provider shall supply 512² H100 GPUs. The price is $2.40³ per GPU-hour. The term is 36¹ months."
    assert {"512", "USD 2.40 per GPU-hour", "36"} <= {str(fact.value) for fact in deal_facts(deal_of(text)).facts}


def statuses(body, *margins):
    document = parse_document("agreement.md", (PREAMBLE + body).encode())
    document.margins = list(margins)
    return {
        f.id: f.status for f in Analysis(extract_deal([document], load_library()), load_library()).result().findings
    }


@pytest.mark.parametrize(
    "disclaimer",
    [
        "Section 1.3 is illustrative only and is not binding on Provider.",
        "Clauses 1.2 and 1.3 are for information only.",
        "The times in Section 1.3 are not a commitment.",
        "Nothing in Section 1.3 is binding.",
        "This document is provided for informational purposes only.",
        "This document creates no obligation.",
    ],
)
def test_a_disclaimer_counts_in_a_footer_as_in_the_body(disclaimer):
    in_footer = statuses(REPLACES, disclaimer)
    assert in_footer["raci.replace-time"] == "partial"
    assert in_footer == statuses(REPLACES + "2. " + disclaimer)


@pytest.mark.parametrize(
    "footer", ["Confidential | Non-binding", "For illustration only", "All response times are targets only."]
)
def test_a_footer_that_names_no_clause_speaks_of_them_all(footer):
    assert statuses(REPLACES, footer)["raci.replace-time"] == "partial"


def test_a_footer_raises_a_flag():
    assert statuses(REPLACES, "Provider may relocate the Cluster at any time.")["flag.relocation"] == "raised"


@pytest.mark.parametrize(
    "footer",
    [
        "Confidential",
        "Page 3",
        "Draft",
        "Draft – not binding until signed by both parties",
        "Subject to contract",
        "Example Compute, Inc. | 1 Main Street | www.example.com/terms",
        "This paper is not to be shown to anyone outside the parties.",
        "Headings are for reference only.",
        "Section 1.4 is illustrative only.",
        "The example in Section 1.3 is illustrative only.",
    ],
)
def test_other_footers_change_nothing(footer):
    assert statuses(REPLACES, footer) == statuses(REPLACES)
