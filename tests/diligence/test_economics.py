"""The arithmetic, against figures worked out by hand."""

import subprocess
import sys
from decimal import Decimal, localcontext

import pytest
from pydantic import ValidationError

from redhibit import InputError
from redhibit.diligence.economics import work_out
from redhibit.diligence.economics.costing import convert
from redhibit.diligence.economics.model import Economics

# 2.00 x 1,024 x 730 = 1,495,040 a month; x 24 = 35,880,960.
BASE = {"rate": "$2.00 per GPU-hour", "gpu_count": "1,024", "gpus_per_node": 8, "term_months": "2 years"}
SLA = {"availability_target": "99%", "credit_tiers": ["10% below 99%", "25% below 95%"]}


def costed(**changes):
    return work_out(Economics(**{**BASE, "charges_complete": "yes", **changes}))


def near(figure, expected):
    return figure.value.quantize(Decimal(expected)) == Decimal(expected)


@pytest.mark.parametrize(
    ("changes", "total"),
    [
        ({}, "35880960"),
        ({"hours_per_month": 720}, "35389440"),  # 2,048 x 720 x 24
        ({"rate": "$16 per node-hour"}, "35880960"),  # 16 x 128 = 2,048 an hour
        ({"rate": "$12,000/server/month"}, "36864000"),  # 12,000 x 128 x 24
        ({"rate": "$100,000 per rack per month", "billed_units": 14}, "33600000"),
        ({"rate": "$500 per block-hour", "billed_units": 4}, "35040000"),  # 2,000 x 730 x 24
        ({"rate": None, "monthly_fee": "USD 1.5m"}, "36000000"),
        ({"ramp": ["256 from month 1", "128 nodes from month 5"]}, "31395840"),  # 1 + 20 full months
        ({"indexation": "5%"}, "36777984"),  # 17,940,480 x (1 + 1.05)
        ({"indexation": "10%", "term_months": 30}, "48528998.40"),  # 1,495,040 x (12 + 13.2 + 7.26)
        ({"rate_changes": "$1.50 per GPU-hour from month 13", "indexation": "5%"}, "31395840"),  # x (1 + 0.75)
        ({"take_or_pay": "75%"}, "26910720"),
        ({"charges": "Platform = 4% of the monthly fee"}, "37316198.40"),  # x 1.04
        ({"charges": "Platform = 4% of the fees", "take_or_pay": "75%"}, "27987148.80"),
        ({"prepayment": "$1m", "prepayment_treatment": "additional"}, "36880960"),
        ({"prepayment": "$1m", "prepayment_treatment": "credited"}, "35880960"),
        # 50,000 + 9,000 x 24 + 10,000 x 24 + 12,000 x 2 = 530,000
        (
            {"charges": "A = $50,000 once; B = $9,000 a month; C = $0.05 per GB x 200,000 a month; D: $12k per year"},
            "36410960",
        ),
        # 21 full months of 1,495,040 + 12,800
        ({"ramp": "256 from month 1; 1024 from month 5", "charges": "A = $100 per node-month"}, "31664640"),
        ({"charges": "A = EUR 1,000 per month", "exchange_rates": "1 EUR = 1.25 USD"}, "35910960"),
        ({"charges": "A = EUR 1,000 per month", "exchange_rates": "1 USD = 0.8 EUR"}, "35910960"),
    ],
)
def test_total_obligation(changes, total):
    costing = costed(**changes)
    assert (costing.total_obligation.value, costing.total_obligation.bound) == (Decimal(total), None)


def test_steps_read_as_arithmetic():
    assert costed(ramp="512 from month 1; 1,024 from month 4", indexation="3%").total_obligation.steps[:4] == (
        "USD 2 per GPU-hour × 1,024 GPUs × 730 hours = USD 1,495,040 a month",
        "Months 1 to 3: USD 1,495,040 × 512/1,024 × 3 = USD 2,242,560",
        "Months 4 to 12: USD 1,495,040 × 9 = USD 13,455,360",
        "Months 13 to 24: USD 1,495,040 × 1.03 × 12 = USD 18,478,694.40",
    )


def test_the_length_of_a_month_is_stated_only_when_it_is_a_convention():
    assert any("730" in line for line in costed().conventions)
    assert not any("730" in line for line in costed(hours_per_month=730).conventions)


@pytest.mark.parametrize(
    ("changes", "contracted", "used", "break_even"),
    [
        ({}, "2.00", "4.00", "50.00"),
        # 373,760 a month is 0.50 for each of 747,520 hours.
        ({"charges": "A = $373,760 per month"}, "2.50", "5.00", "62.50"),
        ({"take_or_pay": "80%"}, "2.00", "3.20", "40.00"),
        # Committed (0.2 + 0.5) / 0.1; used (1 + 0.5) / 0.5; 2u + 0.5 = 4u at u = 0.25.
        ({"take_or_pay": "10%", "charges": "A = $373,760 per month"}, "7.00", "3.00", "25.00"),
        ({"on_demand_rate": "$12.80 per node-hour"}, "2.00", "4.00", "125.00"),
    ],
)
def test_unit_costs_and_break_even(changes, contracted, used, break_even):
    costing = costed(**{"utilization": "50%", "on_demand_rate": "$4 per GPU-hour", **changes})
    assert near(costing.per_contracted_hour, contracted)
    assert near(costing.per_used_hour, used)
    assert near(costing.break_even, break_even)


def test_nothing_is_assumed_for_the_buyer():
    assert costed().per_used_hour.text == "unknown (needs: utilization)"
    assert costed().break_even.missing == ("on_demand_rate",)
    empty = work_out(Economics())
    figures = [*empty.figures, *(figure for outage in empty.outages for figure in outage.figures[1:])]
    assert all(figure.value is None and figure.missing for figure in figures)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"charges": "Power = unknown"}, "Power"),
        ({"charges": "Egress = $0.05 per GB"}, "Egress"),
        ({"charges": "Technician = $275 per hour"}, "Technician"),
        ({"charges": "Support = EUR 900 per month"}, "between EUR and USD"),
        ({"price_rises": "CPI"}, "CPI"),
        ({"prepayment": "$1m"}, "prepayment"),
        ({"charges_complete": None}, "not yet listed"),
    ],
)
def test_an_unknown_cost_is_named_and_not_zero(changes, named):
    costing = costed(**changes)
    assert costing.total_obligation.amount == "at least USD 35,880,960"
    assert named in costing.total_obligation.text
    assert costing.per_contracted_hour.bound == "at least"


@pytest.mark.parametrize("changes", [{"ramp_undated": "yes"}, {"ramp": "2,048 from month 1"}, {"term_months": None}])
def test_a_total_without_its_inputs_is_unknown(changes):
    assert costed(**changes).total_obligation.value is None


def test_cash_at_risk():
    costing = costed(
        prepayment="$3m",
        billed_before_acceptance="1.5 months",
        prepayment_refundable="50%",
        prepayment_secured="$1m",
        liability_cap_months=1,
    )
    assert costing.cash_at_risk.value == 5_242_560  # 3,000,000 + 1.5 x 1,495,040
    assert (costing.refundable.value, costing.secured.value) == (1_500_000, 1_000_000)
    assert costing.liability_cap.value == 1_495_040
    assert "below the cash at risk" in costing.warnings[0]
    assert costed(prepayment="$3m").cash_at_risk.amount == "at least USD 3,000,000"
    assert costed(prepayment=0).cash_at_risk.value is None
    assert costed(prepayment=0, billed_before_acceptance=0).cash_at_risk.amount == "USD 0"


def test_one_dead_node_of_128_passes_a_pooled_99():
    node, day = costed(**SLA, availability_measure="pooled").outages
    assert (node.availability.value, node.meets_target) == (Decimal("99.21875"), True)
    assert (node.cost.value, node.credit.value, node.net.value) == (11_680, 0, 11_680)  # 16 x 730
    assert (day.cost.value, day.credit.value, day.meets_target) == (49_152, 149_504, False)  # 2,048 x 24; 10%


@pytest.mark.parametrize(
    ("changes", "node", "day"),
    [
        ({}, None, 149_504),
        ({"availability_measure": "per node"}, None, 149_504),
        ({"availability_measure": "per node", "credit_base": "affected nodes"}, 2_920, 149_504),
        ({"availability_measure": "whole cluster", "credit_base": "whole fee"}, 373_760, 149_504),
        ({"availability_measure": "whole cluster", "credit_base": "whole fee", "credit_cap": "5%"}, 74_752, 74_752),
        ({"credits_discretionary": True}, 0, 0),
        # 99 - 96.71 is 2.29 points: three started, two full.
        ({"credit_tiers": None, "credit_step": "5% per started 1 point"}, None, 224_256),
        ({"credit_tiers": None, "credit_step": "5% per full 1 point"}, None, 149_504),
        ({"credit_tiers": None, "credit_multiple": "2x", "availability_measure": "per node"}, 23_360, 98_304),
        ({"credit_tiers": None, "availability_measure": "pooled"}, 0, None),
    ],
)
def test_credits(changes, node, day):
    assert [outage.credit.value for outage in costed(**{**SLA, **changes}).outages] == [node, day]


def test_converting_needs_a_stated_rate():
    costing = costed(rate="€2 per GPU-hour")
    with pytest.raises(InputError, match="between EUR and USD"):
        convert(costing, "USD", None)
    dollars = convert(costing, "USD", Economics(exchange_rates="1 EUR = 1.10 USD").exchange_rates)
    assert dollars.total_obligation.amount == "USD 39,469,056"
    assert (dollars.monthly_fee.value, dollars.outages[0].cost.value) == (1_644_544, 12_848)


def test_a_bare_dollar_is_not_guessed_beside_other_dollars():
    assert costed(rate="CAD 2 per GPU-hour", on_demand_rate="$4 per GPU-hour").break_even.value is None


def test_the_callers_precision_changes_nothing():
    economics = Economics(**BASE, charges_complete="yes")
    with localcontext(prec=3):
        assert work_out(economics).total_obligation.amount == "USD 35,880,960"


def test_it_dumps_to_strings_and_loads_back():
    economics = Economics(
        **BASE,
        **SLA,
        ramp="0 from month 1; 128 nodes from month 2",
        rate_changes="$1.90/GPU/hr from month 13",
        charges=[{"Storage": "$5 per TB x 100 TB a month"}, "Power", "Set-up = £9k one-off", "Disks = $5 x 3 once"],
        prepayment_secured="none",
        credits_discretionary=False,
        exchange_rates="£1 = $1.30",
    )
    dumped = economics.model_dump(exclude_none=True)
    assert all(isinstance(item, str) for value in dumped.values() for item in ([value], value)[isinstance(value, list)])
    assert Economics(**dumped) == economics


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("rate", "$2.35", "per GPU, node"),
        ("rate", "2.35 per GPU-hour", "no currency"),
        ("utilization", "0.7", "fraction"),
        ("charges", "Storage = $5,000", "once"),
        ("charges", "Storage $5,000 per month", "needs a name"),
        ("ramp", "512 from month 3", "from month 1"),
        ("credit_tiers", "10% below 99%; 20% below 99%", "two entries"),
        ("exchange_rates", "1 EUR = 0 USD", "not an exchange rate"),
        ("term_months", "1095", "not days"),
    ],
)
def test_bad_values_are_refused_with_the_cause(field, typed, message):
    with pytest.raises(ValidationError, match=message):
        Economics(**{field: typed})


def test_the_models_load_without_spacy():
    code = "import sys, redhibit.diligence.economics; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
