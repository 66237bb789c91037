from pathlib import Path

import pytest

import redhibit
from redhibit.extract.facts import deal_facts
from redhibit.specs.draft import read_field
from redhibit.specs.model import FIELDS, load_spec
from support.checking import checked, deal_of, finding

CASES = Path(__file__).parents[1] / "cases" / "values" / "figures-misread"


def reading(path, text):
    found = read_field(FIELDS[path], deal_facts(deal_of(text)))
    return found.queried or (found.value and FIELDS[path].kind.show(found.value))


@pytest.mark.parametrize(
    ("case", "path", "shown"),
    [
        ("point95", "pricing.rate", "USD 0.95 per GPU-hour"),
        ("words", "pricing.rate", "USD 2.40 per GPU-hour"),
        ("cad", "pricing.rate", "CAD 2.40 per GPU-hour"),
        ("eur-after", "pricing.rate", "EUR 2.40 per GPU-hour"),
        ("term", "agreement.term_months", "42 months"),
        ("day-of", "service.delivery_date", "3 April 2027"),
    ],
)
def test_a_figure_reaches_the_spec_as_the_draft_means_it(case, path, shown, tmp_path):
    written = redhibit.spec(CASES / f"{case}.md", out=tmp_path / "deal.yaml")
    assert FIELDS[path].shown(load_spec(written.path)) == shown


@pytest.mark.parametrize(
    ("case", "path", "label", "query"),
    [
        ("kw", "facility.power_kw", "UNCLEAR", '"1.500 kW" could be 1.5 or 1,500 (kw.md, 2.1)'),
        ("words-vs-digits", "hardware.gpu_count", "CONFLICT", '"five hundred twelve (256)" says 512 in words and 256'),
    ],
)
def test_an_unclear_figure_stays_empty_and_is_queried_with_its_quote(case, path, label, query, tmp_path):
    written = redhibit.spec(CASES / f"{case}.md", out=tmp_path / "deal.yaml")
    assert FIELDS[path].shown(load_spec(written.path)) is None
    assert f"# {label}. In the draft, {query}" in written.path.read_text(encoding="utf-8")
    assert any(warning.startswith(path) and query in warning for warning in written.warnings)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Customer shall pay Two Dollars and Forty Cents ($2.40) per GPU-hour.", "USD 2.40"),
        ("Customer shall pay $2.40 (two dollars and forty cents) per GPU-hour.", "USD 2.40"),
        ("Customer shall pay ninety-five cents per GPU-hour.", "USD 0.95"),
        ("Customer shall pay $2.40 CAD per GPU-hour.", "CAD 2.40"),
        ("Customer shall pay $2.40 per GPU-hour (CAD).", "CAD 2.40"),
        ("Customer shall pay 2.40 Australian dollars per GPU-hour.", "AUD 2.40"),
        ("Customer shall pay 2,40 CHF per GPU-hour.", "CHF 2.40"),
        ("Customer shall pay €2,125 per GPU-hour.", "EUR 2.125"),
        ('Customer shall pay $2.40 per GPU-hour. "$" means the lawful currency of Canada.', "CAD 2.40"),
        ('Customer shall pay $2.40 per GPU-hour. References to "$" are to Australian dollars.', "AUD 2.40"),
        ('Customer shall pay $2.40 per GPU-hour. "$" means SGD.', "SGD 2.40"),
        ("Customer shall pay US$2.40 per GPU-hour. Other amounts are in Canadian dollars.", "USD 2.40"),
        ("| Item | Value |\n|---|---|\n| Rate per GPU-hour (EUR) | 2.40 |", "EUR 2.40"),
        ("Customer shall pay 95¢ per GPU-hour.", "USD 0.95"),
        ("Customer shall pay $2.40 per GPU-hour.\n\nCurrency: CAD", "CAD 2.40"),
        ('Customer shall pay $2.40 per GPU-hour. Tax is in Canadian dollars. "$" means U.S. dollars.', "USD 2.40"),
    ],
)
def test_a_rate_in_other_words(text, shown):
    assert reading("pricing.rate", text) == f"{shown} per GPU-hour"


DELIVERY = "Provider shall deliver the Cluster by"


@pytest.mark.parametrize(
    ("path", "text", "shown"),
    [
        ("pricing.monthly_fee", "Customer shall pay CHF 1’250’000 per month.", "CHF 1,250,000"),
        ("pricing.monthly_fee", "Customer shall pay 1 250 000 SEK per month.", "SEK 1,250,000"),
        ("pricing.prepayment", "Customer shall pay a deposit of two and a half million dollars.", "USD 2,500,000"),
        ("pricing.prepayment", "Customer shall pay a deposit of half a million dollars.", "USD 500,000"),
        ("pricing.monthly_fee", "| Item | Value |\n|---|---|\n| Monthly fee (CAD) | $1,250,000 |", "CAD 1,250,000"),
        ("service.delivery_date", f"{DELIVERY} Monday, 5 April 2027.", "5 April 2027"),
        ("service.delivery_date", f"{DELIVERY} April the third, 2027.", "3 April 2027"),
        ("agreement.term_months", "The term is three years and a half.", "42 months"),
        ("agreement.term_months", "The term is 2½ years.", "30 months"),
        ("agreement.term_months", "The term is two and a half years.", "30 months"),
        ("service.availability", "Provider shall keep availability of ninety-nine point five percent.", "99.5%"),
        ("hardware.gpu_count", "Provider shall supply 1.024 GPUs.", "1,024"),
        ("facility.power_kw", "Provider shall reserve 1.500 kW of power. The rate is EUR 2,40.", "1,500 kW"),
        ("facility.power_kw", "Provider shall reserve 1.2 MW of power.", "1,200 kW"),
        ("service.delivery_date", f"{DELIVERY} the twenty-first day of May, 2027.", "21 May 2027"),
        ("service.delivery_date", f"{DELIVERY} 03/04/2027. This offer lapses on 25/01/2027.", "3 April 2027"),
        ("service.delivery_date", f"{DELIVERY} 03/04/2027. This offer lapses on 01/25/2027.", "4 March 2027"),
        ("service.delivery_date", f"{DELIVERY} 03/04/2027.\n\nThe Delivery Date is 3 April 2027.", "3 April 2027"),
    ],
)
def test_other_figures_in_other_words(path, text, shown):
    assert reading(path, text) == shown


@pytest.mark.parametrize(
    ("path", "text", "query"),
    [
        ("service.delivery_date", f"{DELIVERY} 03/04/2027.", '"03/04/2027" could be 3 April 2027 or 4 March 2027'),
        ("service.delivery_date", f"{DELIVERY} 03/04/2027.\n\nThe Delivery Date is 1 June 2027.", '"03/04/2027" could'),
        ("service.delivery_date", f"{DELIVERY} Q2 2027.", '"Q2 2027" is not a full date'),
        ("pricing.rate", "Customer shall pay EUR 2.125 per node-month.", '"EUR 2.125" could be 2.125 or 2,125'),
        ("pricing.rate", "Customer shall pay two dollars ($2.40) per GPU-hour.", "says 2 in words and 2.4 in digits"),
        ("service.delivery_date", f"{DELIVERY} the 3rd day of April.", '"the 3rd day of April" is not a full date'),
        ("pricing.prepayment", "Customer shall pay a deposit of $1,25,0000.", '"$1,25,0000" is not a number'),
        ("agreement.term_months", "The term is three years (24 months).", "says 36 in words and 24 in digits"),
        ("network.leaf_switches", "The fabric has sixteen (32) leaf switches.", "says 16 in words and 32 in digits"),
        ("agreement.term_months", "The term is thirty-six (24) months.", "says 36 in words and 24 in digits"),
    ],
)
def test_what_stays_unclear_is_queried(path, text, query):
    assert query in reading(path, text)


def test_an_ordinal_is_no_fraction():
    assert reading("agreement.term_months", "This Agreement continues until the forty-eighth month.") is None


def test_words_against_digits_are_inconsistent_and_an_ambiguity_is_not():
    raised = finding("flag.inconsistent", "Provider shall supply five hundred twelve (256) NVIDIA H100 GPUs.")
    assert raised.status == "raised"
    assert "five hundred twelve (256)" in raised.evidence[0].quote
    assert finding("flag.inconsistent", f"{DELIVERY} 03/04/2027.").status == "clear"


def test_words_against_digits_in_any_clause_get_a_warning():
    result = checked("7.1 Customer may terminate on thirty (60) days' notice, or on ten (10) days' notice for cause.")
    assert [warning for warning in result.warnings if "in words" in warning] == [
        'agreement.md, 7.1: "thirty (60) days" says 30 in words and 60 in digits.'
    ]
