"""The eleven exhibits on the site, the service and the money."""

import re
from pathlib import Path

import pytest

from redhibit.exhibiting import EXHIBIT_IDS, write_exhibits
from redhibit.specs.model import DealSpec, build_spec, load_spec, merge_specs
from support.word_checks import docx_text

SAMPLE = load_spec(Path(__file__).parents[2] / "samples" / "deal.yaml")
CORE = {"att.bom", "att.topology", "att.acceptance", "att.raci", "att.remedies"}
COMMERCIAL = [id for id in EXHIBIT_IDS if id not in CORE]
RACKS = {"hardware.gpu_model": "NVIDIA GB200 NVL72", "hardware.gpus_per_node": 4, "network.scale_up_gpus": 72}


def text_of(values, *ids, base=None):
    spec = merge_specs(base or DealSpec(), build_spec(values))
    return "\n".join(docx_text(written.content) for written in write_exhibits(spec, ids or COMMERCIAL))


def test_the_worked_example_is_computed_from_the_spec():
    text = text_of({}, "att.sla-method", "att.remedies", base=SAMPLE)
    assert "128 × 720 hours\n92,160" in text
    assert "planned maintenance\n128 × 4 hours\n512" in text
    assert "(91,648 − 694) ÷ 91,648, which is 99.242% after rounding down" in text
    assert "by 0.258 percentage points" in text
    assert "would be 10% of the Monthly Fees, or $179,404.80." in text


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"hardware.node_count": 10, "service.availability": "99%"}, "(7,200 − 144) ÷ 7,200, which is 98.000%"),
        ({"hardware.node_count": 1, "service.availability": "100%"}, "(720 − 57) ÷ 720, which is 92.083%"),
        ({}, "(720 − 3) ÷ 720, which is 99.583%"),
    ],
)
def test_the_example_follows_the_size_and_the_commitment(values, expected):
    assert expected in text_of(values, "att.sla-method")


def test_the_example_gives_a_credit_only_as_far_as_the_deal_does():
    small = {"hardware.node_count": 1, "service.availability": "99.9%", "pricing.monthly_fee": "EUR 10,000"}
    both = ("att.sla-method", "att.remedies")
    assert "would be [80%, proposed] of the Monthly Fees." in text_of(small, *both)
    capped = text_of(small | {"remedies.downtime_credit": "25%"}, *both)
    assert "would be 100% of the Monthly Fees, or EUR 10,000." in capped
    assert "would be" not in text_of(small, "att.sla-method")
    assert "falls short of paragraph" not in text_of({"hardware.node_count": 8}, *both)


@pytest.mark.parametrize(
    ("values", "present", "absent"),
    [
        ({}, "shall pay [● price and billing unit]", "For example"),
        ({"pricing.rate": "$2.35"}, "shall pay $2.35 per [● billing unit]", "For example"),
        ({"pricing.monthly_fee": "£90,000"}, "shall pay £90,000 per month", "[● price"),
        ({"pricing.rate": "$2.35/GPU-hour", "hardware.gpu_count": 8}, "which is $13,536.", "Monthly fee"),
        ({"pricing.rate": "$19.99 per node hour", "hardware.node_count": 3}, "which is $43,178.40.", "GPUs ×"),
        ({"pricing.rate": "$1,500 per GPU-month", "hardware.gpu_count": 8}, "per GPU-month", "For example"),
        (
            {"pricing.rate": "$2 per GPU-hour", "hardware.gpu_count": 8, "pricing.monthly_fee": "$11,680"},
            "calculated as 8 GPUs × 730 hours × $2 per GPU-hour",
            "For example",
        ),
        (
            {"pricing.rate": "$2 per GPU-hour", "hardware.gpu_count": 8, "pricing.monthly_fee": "$11,000"},
            "one fee of $11,000 per month",
            "calculated as",
        ),
        ({"pricing.annual_increase": "3%"}, "rises by no more than 3%", "No indexation"),
        ({"pricing.billing_start": "1 July 2027"}, "on Acceptance or, if later, on 1 July 2027", "start only"),
        ({"pricing.billing_start": "delivery"}, "only on Acceptance, and not on delivery", "if later"),
    ],
)
def test_pricing_says_only_what_the_spec_supports(values, present, absent):
    text = text_of(values, "att.pricing")
    assert present in text
    assert absent not in text


def test_liquid_cooling_names_an_owner_or_leaves_a_blank():
    values = {"facility.cooling": "liquid", "facility.cdu_owner": "provider", "facility.water_owner": "customer"}
    text = text_of(values | {"parties.customer_term": "the Tenant"}, "att.facility")
    assert "within the manufacturer’s limits.\nProvider\n" in text
    assert "treat its quality.\nTenant\n" in text
    assert "make good the damage.\n[● party that handles leaks]\n" in text
    assert "so long as the Tenant carries out its duties in paragraph 3.4" in text


def test_air_cooled_servers_have_no_coolant_or_trays():
    assert not re.search(r"coolant|CDU|leak|liquid|switch tray", text_of({}, base=SAMPLE), re.IGNORECASE)


def test_a_rack_scale_system_is_reserved_and_measured_by_the_rack():
    text = text_of(RACKS)
    assert "scale-up domain of 72 GPUs is dedicated to Customer as a whole" in text
    assert "every Node in that rack is down" in text


@pytest.mark.parametrize(
    ("values", "present", "absent"),
    [
        ({"hardware.gpu_model": "AMD Instinct MI300X"}, "ROCm and RCCL", "NVIDIA|CUDA|DCGM|NCCL|MIG"),
        ({"hardware.gpu_model": "NVIDIA H100 SXM"}, "CUDA and NCCL", "AMD|amdgpu|ROCm|RCCL"),
        ({"service.scheduler": "Slurm"}, "shall operate Slurm", "Kubernetes"),
        ({"service.scheduler": "Kubernetes"}, "shall operate Kubernetes", "Slurm"),
    ],
)
def test_the_wording_fits_the_gpu_and_the_scheduler(values, present, absent):
    text = text_of(values)
    assert present in text
    assert not re.search(absent, text)


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("owned", "it owns the equipment"),
        ("leased", "it leases the equipment"),
        ("allocated", "it holds a binding allocation"),
        (None, "[● whether the equipment is owned"),
    ],
)
def test_title_to_the_equipment_is_never_assumed(title, said):
    assert said in text_of({"tenancy.equipment_title": title}, "att.tenancy")


def test_a_charge_is_included_priced_or_proposed():
    text = text_of({"charges.storage": "Included", "charges.egress": "$0.01 per GB"}, "att.excluded-charges")
    assert "reads and writes\nIncluded in the fees\n" in text
    assert "during the term\n$0.01 per GB\n" in text
    assert "onboarding\n[included, proposed]\n" in text


def test_the_security_notice_is_stated_once():
    for ids in (["att.security"], ["att.security", "att.remedies"]):
        assert text_of({}, *ids, base=SAMPLE).count("within 24 hours of becoming aware") == 1


def test_no_commercial_exhibit_repeats_a_sentence_of_another():
    texts = {written.id: docx_text(written.content) for written in write_exhibits(SAMPLE, EXHIBIT_IDS)}
    # Each stands alone, so all share their opening. Pointers to the remedies may recur too.
    bodies = {id: text.partition("signed by both parties.")[2] for id, text in texts.items()}
    sentences = {id: set(re.findall(r"[^.\n]{70,}\.", body)) for id, body in bodies.items()}
    repeated = {s for id in COMMERCIAL for other in texts if other != id for s in sentences[id] & sentences[other]}
    assert all(bodies.values())
    assert {sentence for sentence in repeated if "has the remedies" not in sentence} == set()
