"""Reading the economics out of a draft: right, or silent."""

from decimal import Decimal

import pytest

import redhibit
from redhibit.analysis import Analysis
from redhibit.diligence.economics import work_out
from redhibit.diligence.economics.draft import economics_from_draft
from redhibit.diligence.record.file import load_record
from redhibit.library import load_library
from support.checking import PREAMBLE, deal_of

SLA = "## Service level\n\nProvider shall maintain Availability of at least 99.5% in each month. "
TABLE = SLA + "Provider shall credit the monthly fee as follows.\n\n| Availability | Credit |\n|---|---|\n"
RAMP = "| Period | Capacity |\n|---|---|\n| Months 1 to 3 | 256 GPUs |\n| Months 4 to 24 | 512 GPUs |"
PRICES = "| Period | Rate |\n|---|---|\n| Year 1 | $2.40 per GPU-hour |\n| Year 2 | $2.10 per GPU-hour |"


FEE = "The rate is $2.25 per GPU-hour for 1,024 GPUs for a term of 30 months. The Monthly Fee is $1,681,920.\n\n"
EXTRAS = "Additional charges, which are not included in the rate:\n\n| Service | Charge |\n|---|---|\n"
PREPAID = "Customer shall pay a prepayment of $12,614,400 on signature.\n\n"


def drafted(text):
    analysis = Analysis(deal_of(text), load_library())
    return economics_from_draft(analysis, analysis.result())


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


@pytest.mark.parametrize(
    ("text", "charges"),
    [
        (
            EXTRAS + "| Platform and support fee | 4% of the Monthly Fee |",
            ["Platform and support fee = 4% of the fees"],
        ),
        (EXTRAS + "| Managed Slurm | $8,000 per month |", ["Managed Slurm = USD 8,000 per month"]),
        (EXTRAS + "| Observability | 1.5% of monthly fees |", ["Observability = 1.5% of the fees"]),
        (EXTRAS + "| Observability | Quoted on request |", ["Observability = unknown"]),
        (EXTRAS + "| Observability | Included |", None),
        ("Customer shall pay a management fee of three percent (3%) of the Fees.", ["Management fee = 3% of the fees"]),
        ("A surcharge equal to 2% of each monthly invoice applies.", ["Surcharge = 2% of the fees"]),
        ("Support is charged at 5% of the Monthly Fee.", ["Support = 5% of the fees"]),
        ("Customer shall also pay a platform fee of $5,000 per month.", ["Platform fee = USD 5,000 per month"]),
        ("Customer shall pay a non-refundable set-up fee of $50,000.", ["Set-up = USD 50,000 once"]),
        ("Egress is billed at 0,05 EUR per GB.", ["Data transfer = EUR 0.05 per GB"]),
        ("Customer shall pay 4% of the Monthly Fee for premium support.", ["Support = 4% of the fees"]),
        ("Customer shall pay $45,000 per month for shared storage.", ["Storage = USD 45,000 per month"]),
        (
            "| Item | Price |\n|---|---|\n| Managed service | 6% of Monthly Fee |",
            ["Managed service = 6% of the fees"],
        ),
        # Seen, and not to be counted as they stand.
        ("Each invoice carries a 3% administration fee.", ["Administration fee = unknown"]),
        ("The maintenance fee is 20% of the licence fee.", ["Maintenance fee = unknown"]),
        ("There is a one-time processing fee of 50% of the Monthly Fee.", ["Processing fee = unknown"]),
        ("The management fee is up to 4% of the Monthly Fee.", ["Management fee = unknown"]),
        ("The management fee is [***]% of the Monthly Fee.", ["Management fee = unknown"]),
        ("The management fee is four percent (5%) of the Monthly Fee.", ["Management fee = unknown"]),
        ("Customer shall pay a carbon offset fee of $12,000 per quarter.", ["Carbon offset fee = unknown"]),
        ("The support fee is the greater of $10,000 per month or 4% of the Monthly Fee.", ["Support = unknown"]),
        ("Provider will add a 5% service charge to each invoice.", ["Service charge = unknown"]),
        (EXTRAS + "| Insurance levy | $2,000 per month |", ["Insurance levy = unknown"]),
        # No part of the cost.
        ("Customer shall pay $1,681,920 per month for the Cluster and storage.", None),
        ("A late charge of 1.5% of the overdue fees applies.", None),
        ("On early exit Customer shall pay a termination fee of 50% of the remaining fees.", None),
        ("The Capacity Fee is $1,681,920 per month.", None),
        ("If Support misses a response time, Provider shall credit 2% of the Monthly Fee.", None),
    ],
)
def test_a_fee_is_counted_or_named(text, charges):
    economics = drafted(FEE + text).economics
    assert economics.model_dump()["charges"] == charges
    assert str(economics.monthly_fee) == "USD 1,681,920"
    left_out = work_out(economics).total_obligation.missing
    for name, _, price in (charge.partition(" = ") for charge in charges or ()):
        assert (f"{name} (amount unknown)" in left_out) == (price == "unknown")


def test_a_percentage_fee_is_in_the_total():
    rows = "| Shared storage | $45,000 per month |\n| Platform and support fee | 4% of the Monthly Fee |"
    total = work_out(drafted(FEE + EXTRAS + rows).economics).total_obligation
    assert total.value == (1_681_920 * Decimal("1.04") + 45_000) * 30


def test_a_platform_fee_that_is_the_only_price_is_not_counted_twice():
    economics = drafted("The Platform Fee is $900,000 per month.").economics
    assert (str(economics.monthly_fee), economics.charges) == ("USD 900,000", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PREPAID + "“Monthly Fees” means the fees for one full month (USD 1,681,920 at signature).", "USD 12,614,400"),
        (PREPAID + "The Contract Value ($50,457,600 as at signing) is adjusted for any change.", "USD 12,614,400"),
        ("The monthly fee is $1,681,920 at signature.", None),
        ("Customer shall pay $3,000,000 at signing.", "USD 3,000,000"),
        ("On signing Customer shall pay an advance of Rs. 48,00,00,000/- only.", "INR 480,000,000"),
        (FEE + "Customer shall pay a deposit of two months' fees on signature.", "USD 3,363,840"),
        ("The total commitment is $50,000,000.\n\nCustomer shall prepay 10% of the total commitment.", "USD 5,000,000"),
        ("| Item | Terms |\n|---|---|\n| Deposit | None |", "0"),
    ],
)
def test_the_prepayment_is_the_one_that_the_flag_names(text, expected):
    analysis = Analysis(deal_of(text), load_library())
    result = analysis.result()
    assert economics_from_draft(analysis, result).economics.model_dump()["prepayment"] == expected
    assert expected in (None, "0") or expected in result.finding("flag.payment-at-risk").note


def test_our_own_exhibits_leave_the_prepayment_as_it_was(tmp_path):
    draft = tmp_path / "draft.md"
    draft.write_text(PREAMBLE + FEE + PREPAID)
    redhibit.spec(draft, out=tmp_path / "deal.yaml")
    redhibit.exhibits(tmp_path / "deal.yaml", out=tmp_path / "exhibits")
    redhibit.record([draft, *(tmp_path / "exhibits").glob("*remedies.docx")], out=tmp_path / "record.yaml")
    record = load_record(tmp_path / "record.yaml")
    assert len(record.documents) == 2
    assert str(record.economics.prepayment) == "USD 12,614,400"


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("Customer shall pay $.95 per GPU-hour.", "rate", "USD 0.95 per GPU-hour"),
        ("Customer shall pay two dollars and forty cents per GPU-hour.", "rate", "USD 2.40 per GPU-hour"),
        ("Customer shall pay CAD $2.40 per GPU-hour.", "rate", "CAD 2.40 per GPU-hour"),
        ("Customer shall pay 2.40 EUR per GPU-hour.", "rate", "EUR 2.40 per GPU-hour"),
        ("The term of this Agreement is three (3) years and six (6) months.", "term_months", "42 months"),
        (SLA + "If it misses, Provider shall credit 2,5% of the fee, up to 7,5%.", "credit_cap", "7.5%"),
        ("This Agreement continues until the end of the forty-eighth month after delivery.", "term_months", None),
        (TABLE + "| Below 99,5 % | 7,5 % |", "credit_tiers", ["7.5% below 99.5%"]),
    ],
)
def test_figures_as_people_write_them(text, field, expected):
    assert drafted(text).economics.model_dump()[field] == expected


@pytest.mark.parametrize(
    ("text", "field", "reason"),
    [
        ("Provider shall supply five hundred twelve (256) NVIDIA H100 GPUs.", "gpu_count", "512 in words and 256"),
        ("The Fees increase by three percent (4%) on each anniversary.", "indexation", "3 in words and 4"),
        ("Customer shall pay a deposit of two million dollars ($3,000,000).", "prepayment", "2,000,000 in words"),
        (SLA + "If it misses, Provider shall credit ten percent (15%) of the fee.", "credit_tiers", "10 in words"),
    ],
)
def test_an_unclear_figure_is_queried_with_its_quote(text, field, reason):
    draft = drafted(text)
    assert getattr(draft.economics, field) is None
    assert reason in draft.reasons[field]
    assert draft.sources[field][0].quote in text


def test_an_answer_queries_an_unclear_figure(tmp_path):
    said = "Provider shall reserve 1.500 kW of critical power for the Cluster."
    (tmp_path / "draft.md").write_text(PREAMBLE + said)
    redhibit.record(tmp_path / "draft.md", out=tmp_path / "record.yaml")
    answer = load_record(tmp_path / "record.yaml").answers["facility.power"]
    assert (answer.state, answer.quotes[0].quote) == ("open", said)
    assert '"1.500 kW" could be 1.5 or 1,500' in answer.answer


def test_a_firm_can_add_a_kind_of_fee(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/fees.yaml").write_text("format: 1\nconcepts:\n  COST_SIDE_FEE: carbon_offset\n")
    (tmp_path / "draft.md").write_text(PREAMBLE + FEE + "Customer shall pay a carbon offset fee of $900 per quarter.")
    redhibit.record(tmp_path / "draft.md", library=tmp_path / "ours", out=tmp_path / "record.yaml")
    charges = load_record(tmp_path / "record.yaml").economics.model_dump()["charges"]
    assert charges == ["Carbon offset fee = USD 900 per quarter"]


def test_only_a_ticked_option_gives_a_figure():
    options = "{} The Fees increase by 3% on each anniversary.\n\n{} The Fees increase by 5% on each anniversary."
    assert drafted(options.format("☐", "☒")).economics.indexation == 5
    assert drafted(options.format("☐", "☐")).economics.indexation is None


def test_an_option_that_may_not_be_chosen_is_queried():
    deal = deal_of("The rate is $2.40 per GPU-hour.\n\nEgress is billed at $0.05 per GB.")
    for statement in deal.statements:
        statement.undecided = True
    analysis = Analysis(deal, load_library())
    draft = economics_from_draft(analysis, analysis.result())
    assert draft.economics.model_dump(exclude_none=True) == {"charges": ["Data transfer = unknown"]}
    assert "option" in draft.reasons["rate"]
