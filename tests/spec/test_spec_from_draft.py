from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from redhibit.model.finding import Evidence, Parties
from redhibit.model.statement import DealFacts, Fact
from redhibit.specs.catalogue import load_catalogue
from redhibit.specs.draft import spec_from_facts
from redhibit.specs.dump import spec_yaml
from redhibit.specs.model import FIELDS, DealSpec, build_spec, load_spec
from redhibit.specs.settle import settle
from redhibit.values import Money, Rate


def fact(name, value, clause="2.1"):
    return Fact(name, value, Evidence("msa.pdf", clause, 3, "…"))


def deal(*facts):
    return DealFacts(Parties("Corvane, Inc.", "Halden Ltd", "Supplier", "Client"), facts, "Schedule", ("1", "2"))


def line_for(name, spec, facts, given=None):
    settled = facts and settle(facts, given, load_catalogue())
    return next(line for line in spec_yaml(spec, facts, settled).splitlines() if line.startswith(f"  {name}:"))


def reloaded(spec, facts, folder):
    (folder / "deal.yaml").write_text(spec_yaml(spec, facts), encoding="utf-8")
    return load_spec(folder / "deal.yaml")


@pytest.mark.parametrize(
    ("stated", "path", "shown"),
    [
        (fact("agreement_title", "Cloud Agreement"), "agreement.title", "Cloud Agreement"),
        (fact("gpu_count", 1024), "hardware.gpu_count", "1,024"),
        (fact("gpu_memory_gb", 80), "hardware.gpu_memory_gb", "80 GB"),
        (fact("link_speed_gbps", 400), "network.link_speed_gbps", "400 Gb/s"),
        (fact("blocking_ratio", "1:1"), "network.blocking_ratio", "1:1"),
        (fact("storage_capacity", "2 PB"), "storage.capacity", "2 PB"),
        (fact("delivery_date", date(2027, 3, 4)), "service.delivery_date", "4 March 2027"),
        (fact("term_months", 36), "agreement.term_months", "36 months"),
        (fact("rate", Rate(Money(Decimal("2.4"), "USD"), "GPU-hour")), "pricing.rate", "USD 2.40 per GPU-hour"),
        (fact("rate", Rate(Money(Decimal("2.4")), "GPU-hour")), "pricing.rate", "2.40 per GPU-hour"),
        (fact("prepayment", Money(Decimal("1.2E+7"), "GBP")), "pricing.prepayment", "GBP 12,000,000"),
        (fact("availability", Decimal("99.90")), "service.availability", "99.90%"),
        (fact("power_kw", Decimal(1600)), "facility.power_kw", "1,600 kW"),
        (fact("scheduler", "Slurm"), "service.scheduler", "Slurm"),
    ],
)
def test_a_fact_fills_its_field_cites_its_clause_and_loads_again(stated, path, shown, tmp_path):
    facts = deal(stated)
    spec = spec_from_facts(facts)
    assert FIELDS[path].shown(spec) == shown
    assert "# From msa.pdf, 2.1, page 3 [read " in line_for(FIELDS[path].name, spec, facts)
    assert reloaded(spec, facts, tmp_path) == spec


def test_the_drafts_words_carry_over():
    spec = spec_from_facts(deal())
    assert (spec.parties.provider, spec.parties.customer_term) == ("Corvane, Inc.", "Client")
    assert (spec.agreement.exhibit_word, spec.agreement.exhibit_labels) == ("Schedule", ("1", "2"))


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [("gpu_count", 512, 256), ("gpu_model", "NVIDIA H100", "NVIDIA H200"), ("blocking_ratio", "1:1", "2:1")],
)
def test_a_conflict_stays_blank_and_shows_both_sides(name, first, second):
    facts = deal(fact(name, first), fact(name, second, clause="Schedule 1"))
    value, comment = line_for(name, spec_from_facts(facts), facts).split("#")
    assert value.strip() == f"{name}:"
    assert f'"{first}" (msa.pdf, 2.1, page 3) and "{second}" (msa.pdf, Schedule 1, page 3)' in comment


def test_a_shorter_name_for_the_same_thing_is_no_conflict():
    facts = deal(*(fact("gpu_model", name) for name in ("H100", "NVIDIA H100 80GB SXM5", "Nvidia H100 SXM")))
    assert spec_from_facts(facts).hardware.gpu_model == "NVIDIA H100 80GB SXM5"


def test_an_impossible_fact_stays_blank_and_is_shown():
    facts = deal(fact("availability", Decimal(150)))
    spec = spec_from_facts(facts)
    assert spec.service.availability is None
    assert '"150%" (msa.pdf' in line_for("availability", spec, facts)


def test_a_users_value_is_not_credited_to_the_draft():
    facts = deal(fact("gpu_count", 512))
    spec = build_spec({"hardware.gpu_count": 1024})
    assert 'Your value. The draft says "512"' in line_for("gpu_count", spec, facts, given=spec)


def test_every_blank_is_explained_and_a_proposal_is_not_stored_as_a_value(tmp_path):
    entries = [line for line in spec_yaml(DealSpec(), None).splitlines() if line.startswith("  ")]
    assert len(entries) == len(FIELDS)
    assert all("  # " in line for line in entries)
    assert "proposed as 4 hours" in line_for("replace_within", DealSpec(), None)
    assert reloaded(DealSpec(), None, tmp_path) == DealSpec()


@pytest.mark.parametrize(
    "text",
    [
        "AT&T <UK> {{ Ltd }}",
        "Hall #2: east",
        'a "b" \\ c',
        "null",
        "~",
        "- x",
        "*y",
        "x:",
        "a\nb\x85c\x00",
        "株式会社 😀",
    ],
)
def test_awkward_text_loads_again_unchanged(text, tmp_path):
    facts = deal(fact("site", text, clause="a\nb: c"))
    spec = spec_from_facts(facts)
    assert spec.facility.site
    assert reloaded(spec, facts, tmp_path) == spec


def test_a_complete_spec_loads_again_unchanged(tmp_path):
    spec = load_spec(Path(__file__).with_name("format-1.yaml"))
    assert reloaded(spec, None, tmp_path) == spec
