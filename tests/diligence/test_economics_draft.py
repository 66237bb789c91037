"""Reading the economics out of a draft: right, or silent."""

import pytest

from redhibit.analysis import Analysis
from redhibit.diligence.economics.draft import economics_from_draft
from redhibit.extract.facts import deal_facts
from redhibit.library import load_library
from support.checking import deal_of

SLA = "## Service level\n\nProvider shall maintain Availability of at least 99.5% in each month. "
TABLE = SLA + "Provider shall credit the monthly fee as follows.\n\n| Availability | Credit |\n|---|---|\n"
RAMP = "| Period | Capacity |\n|---|---|\n| Months 1 to 3 | 256 GPUs |\n| Months 4 to 24 | 512 GPUs |"
PRICES = "| Period | Rate |\n|---|---|\n| Year 1 | $2.40 per GPU-hour |\n| Year 2 | $2.10 per GPU-hour |"


def drafted(text):
    deal = deal_of(text)
    return economics_from_draft(deal, deal_facts(deal), Analysis(deal, load_library()).result(), load_library())


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("Customer shall pay $2.35 per GPU-hour.", "rate", "USD 2.35 per GPU-hour"),
        (RAMP, "ramp", ["256 GPUs from month 1", "512 GPUs from month 4"]),
        ("Provider shall deliver 512 GPUs in two tranches.", "ramp_undated", "yes"),
        (PRICES, "rate", "USD 2.40 per GPU-hour"),
        (PRICES, "rate_changes", ["USD 2.10 per GPU-hour from month 13"]),
        ("The Fees increase by three percent (3%) on each anniversary.", "indexation", "3%"),
        ("The Fees may increase by up to 3% on each anniversary.", "indexation", None),
        ("The Fees increase by 3% a year in any renewal term.", "indexation", None),
        ("The Fees are adjusted annually by the change in CPI.", "price_rises", "by a price index"),
        ("The Fees shall not increase with inflation.", "price_rises", None),
        ("Customer shall pay for 80% of the reserved GPU-hours, whether or not it uses them.", "take_or_pay", "80%"),
        ("Egress is billed at $0.05 per GB.", "charges", ["Data transfer = USD 0.05 per GB"]),
        ("Customer shall pay a one-time installation fee of $40,000.", "charges", ["Set-up = USD 40,000 once"]),
        ("Cross-connects are $300 each per month.", "charges", ["Circuits = USD 300 per item per month"]),
        ("Electricity is billed separately.", "charges", ["Power = unknown"]),
        ("Storage is not billed separately.", "charges", None),
        ("The fee, including storage and support, is $500,000 per month.", "charges", None),
        ("Storage is included, and the monthly fee is $500,000 per month.", "charges", None),
        ("Provider's liability shall not exceed six (6) months of fees.", "liability_cap_months", "6 months"),
        (SLA + "Availability is measured separately for each Node.", "availability_measure", "per node"),
        (SLA + "Availability is healthy node-hours divided by all node-hours.", "availability_measure", "pooled"),
        (
            SLA + "If Availability is below 99%, Provider shall credit 10% of the monthly fee; if below 95%, 30%.",
            "credit_tiers",
            ["10% below 99%", "30% below 95%"],
        ),
        (
            TABLE + "| 99.5% or more | None |\n| 99.0% to less than 99.5% | 5% |\n| Below 99.0% | 20% |",
            "credit_tiers",
            ["5% below 99.5%", "20% below 99.0%"],
        ),
        (TABLE + "| 99.0% to under 99.5 | 5% |", "credit_tiers", ["5% below 99.5%"]),
        (SLA + "For each two or more points that it falls short, Provider shall credit 3%.", "credit_tiers", None),
        (
            SLA + "For each whole or part percentage point that it falls short, Provider shall credit 3%.",
            "credit_step",
            "3% per started 1 points",
        ),
        (TABLE + "| Below 99.5% | 5% |\n| Below 98% | [***]% |", "credit_tiers", None),
        (TABLE + "| Below 99.5% | 5% |\n| Below 98% | One week of fees |", "credit_tiers", None),
        (SLA + "If it misses, Provider shall credit 1% of the fee for each hour of downtime.", "credit_tiers", None),
        (SLA + "If it misses, Provider shall not credit 10% of the monthly fee.", "credit_tiers", None),
        (
            SLA + "Provider shall credit 2% of the monthly fee for each full percentage point of shortfall.",
            "credit_step",
            "2% per full 1 points",
        ),
        (
            SLA + "If it misses, Provider shall credit 10% of the fees for the affected Nodes.",
            "credit_base",
            "affected nodes",
        ),
        (SLA + "If it misses, Provider may, in its sole discretion, issue a credit.", "credits_discretionary", "yes"),
        ("Provider shall maintain Availability of 99.5% on annual average.", "availability_target", None),
    ],
)
def test_reading(text, field, expected):
    draft = drafted(text)
    assert draft.economics.model_dump()[field] == expected
    assert expected is None or all(part in text for e in draft.sources[field] for part in e.quote.split(" | "))


def test_a_conflict_is_left_unknown_with_both_sides():
    draft = drafted("Customer shall pay $2.35 per GPU-hour.\n\nThe rate is $2.53 per GPU-hour.")
    assert draft.economics.rate is None
    assert "2.35" in draft.reasons["rate"]
    assert "2.53" in draft.reasons["rate"]
    assert len(draft.sources["rate"]) == 2


def test_a_silent_draft_gives_nothing():
    assert drafted("Notices shall be in writing.").economics.model_dump(exclude_none=True) == {}
