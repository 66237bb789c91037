import json
from datetime import date

import docx
import pytest

import redhibit
from redhibit.extract.facts import deal_facts
from redhibit.specs.draft import spec_from_facts
from redhibit.specs.model import FIELDS, load_spec
from support.checking import PREAMBLE, deal_of

COUNT = "Provider shall provide 1,000 NVIDIA H100 GPUs in 128 nodes."
FAULTY = f"1.1 {COUNT} Each node has 8 GPUs.\n\n1.2 Billing starts on the Delivery Date.\n"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_errors_of_form_and_of_engineering_come_together_and_nothing_is_written(write, tmp_path):
    spec = write("deal.yaml", "hardware:\n  cpus: 2\n  gpu_count: 100\n  node_count: 16\n  gpus_per_node: 8\nsite: X\n")
    draft = write("msa.md", PREAMBLE + FAULTY)
    for run in (lambda out: redhibit.exhibits(spec, out=out), lambda out: redhibit.review(draft, spec=spec, out=out)):
        with pytest.raises(redhibit.InputError) as raised:
            run(tmp_path / "out")
        lines = [line.split("deal.yaml")[1] for line in str(raised.value).splitlines()]
        assert lines[0] == ": 3 errors"
        assert lines[2].startswith(":3: hardware.gpu_count: 16 nodes of 8 GPUs make 128 GPUs, not 100. Correct")
        assert not (tmp_path / "out").exists()


def test_a_warning_is_told_and_stops_nothing(write, tmp_path):
    spec, told = write("deal.yaml", "hardware:\n  gpu_model: Gaudi 3\n"), []
    assert redhibit.exhibits(spec, out=tmp_path / "out", on_warning=told.append)
    assert [warning.split("deal.yaml")[1][:32] for warning in told] == [':2: hardware.gpu_model: "Gaudi 3']


def test_the_sellers_faults_are_reported_and_reach_no_exhibit(write, tmp_path):
    draft, internal = write("msa.md", PREAMBLE + FAULTY), tmp_path / "out" / "internal"
    done = redhibit.review(draft, out=tmp_path / "out")
    assert [fault.id for fault in done.check.engineering] == ["gpu-count", "billing-start"]
    assert done.check.engineering == redhibit.check(draft).engineering
    assert done.spec_warnings == ()
    problem = "128 nodes of 8 GPUs make 1,024 GPUs, not 1,000."
    first = json.loads((internal / "findings.json").read_text())["engineering"][0]
    assert (first["problem"], first["evidence"][0]["quote"]) == (problem, COUNT)
    assert problem in (internal / "report.html").read_text(encoding="utf-8")
    assert problem in docx.Document(internal / "report.docx").element.xml
    assert f"# DOES NOT ADD UP, so left empty: {problem}" in (internal / "deal.yaml").read_text(encoding="utf-8")
    bom = next(exhibit for exhibit in done.exhibits if exhibit.id == "att.bom")
    assert "number of GPUs" in " ".join(bom.blanks)
    again = redhibit.review(draft, spec=internal / "deal.yaml", out=tmp_path / "out")
    assert again.check.engineering == done.check.engineering


def test_a_given_value_wins_over_one_of_the_draft_that_it_contradicts(write, tmp_path):
    draft = write("msa.md", PREAMBLE + "1.1 Provider shall provide 1,024 GPUs in 128 nodes. Each node has 8 GPUs.")
    done = redhibit.review(draft, spec=write("deal.yaml", "hardware:\n  gpu_count: 512\n"), out=tmp_path / "out")
    hardware = load_spec(tmp_path / "out" / "internal" / "deal.yaml").hardware
    assert (hardware.gpu_count, hardware.node_count, done.check.engineering) == (512, None, ())
    assert done.spec_warnings[0].startswith("hardware.node_count is left empty: 128 nodes")


def test_cooling_owners_are_missed_only_where_the_draft_gives_nobody_the_cooling(write):
    racks = PREAMBLE + "1.1 The Cluster is housed in liquid-cooled racks."
    assert [fault.id for fault in redhibit.check(write("a.md", racks)).engineering] == ["cooling-owners"]
    assert redhibit.check(write("b.md", racks + " Provider operates the power and cooling.")).engineering == ()


TABLE = "| Milestone | Date |\n|---|---|\n"


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        (TABLE + "| Hardware arrival | 5 April 2027 |", "milestones.arrival", date(2027, 4, 5)),
        (TABLE + "| Burn-in complete | 28 May 2027 |", "milestones.burn_in", date(2027, 5, 28)),
        (TABLE + "| Burn-in starts | 20 May 2027 |", "milestones.burn_in", None),
        (TABLE + "| Acceptance long-stop date | 1 August 2027 |", "milestones.acceptance", None),
        ("Provider shall complete installation by April 23, 2027.", "milestones.installation", date(2027, 4, 23)),
        ("Customer may terminate if Acceptance has not occurred by 1 August 2027.", "milestones.acceptance", None),
        (TABLE + "| Racks installed and energized | 3 May 2027 |", "milestones.energization", date(2027, 5, 3)),
        (
            "| Step | East | West |\n|-|-|-|\n| Racks installed | 3 May 2027 | 9 June 2027 |",
            "milestones.installation",
            None,
        ),
        ("Fees start on signature of the certificate.", "pricing.billing_start", None),
        ("Fees accrue from the Acceptance Date.", "pricing.billing_start", "acceptance"),
        ("Billing begins on 1 June 2027.", "pricing.billing_start", date(2027, 6, 1)),
        ("Charges shall commence upon delivery.", "pricing.billing_start", "delivery"),
        ("No Fees accrue from delivery.", "pricing.billing_start", None),
        ("Fees accrue from delivery or Acceptance, whichever is later.", "pricing.billing_start", None),
        (
            '"Delivery Date" means the day Customer accepts the Cluster.\n\nFees accrue from the Delivery Date.',
            "pricing.billing_start",
            None,
        ),
        ("The Cluster is housed in liquid-cooled racks.", "facility.cooling", "liquid"),
        ("The racks are not liquid-cooled.", "facility.cooling", None),
        ("Provider shall operate and maintain the CDUs.", "facility.cdu_owner", "provider"),
        ("The fabric has 32 leaf and 16 spine switches.", "network.leaf_switches", 32),
        ("The storage network has 4 leaf switches.", "network.leaf_switches", None),
    ],
)
def test_the_draft_fills_only_what_it_states(text, path, value):
    assert FIELDS[path].value(spec_from_facts(deal_facts(deal_of(text)))) == value
