import hashlib
import json
import subprocess
import sys
from datetime import date
from decimal import Decimal
from itertools import count
from pathlib import Path

import lxml.html
import pypdfium2
import pytest

import redhibit
from redhibit.diligence.record.file import load_record, record_yaml
from redhibit.diligence.record.model import QUESTION_IDS, ROLES, TOPICS
from redhibit.diligence.verdict import GATES
from support.programs import require
from support.word_checks import assert_valid_docx, docx_text

SAMPLES = Path(__file__).parents[2] / "samples"
TODAY = date(2027, 2, 1)
VALIDATED = {"answer": "Seen", "state": "validated", "source": "Visit", "date": "4 January 2027", "scope": "This block"}
REPRESENTED = {"answer": "Said", "state": "represented", "said_by": "The seller", "where": "msa.docx, 2.1"}
FOLLOW_UP = {"owner": "Counsel", "request": "Send it", "deadline": "1 March 2027", "consequence": "No deposit"}
CONTRADICTED = {"answer": "Owned", "state": "contradicted", "claim": "Owned", "conflict": "A lessor has title"}
FINDING = {"id": "term.exit", "title": "Exit", "status": "missing", "severity": "critical"}


def sound(name):
    """A record that earns a go. 100 GPUs at $2 for 12 months of 730 hours come to $1,752,000."""
    return {
        "offer": name,
        "date": "20 January 2027",
        "documents": [{"file": "msa.docx", "sha256": "ab" * 32}],
        "basis": {"bom": "NVIDIA H100 SXM"},
        "answers": dict.fromkeys(QUESTION_IDS, VALIDATED),
        "economics": {
            "rate": "$2.00 per GPU-hour",
            "gpu_count": "100",
            "term_months": "12 months",
            "prepayment": "USD 250,000",
            "prepayment_treatment": "credited",
            "billed_before_acceptance": "0 months",
            "charges_complete": "yes",
            "utilization": "80%",
        },
        "red_lines": [{"line": "Payment before evidence", "crossed": "no"}],
        "approvals": {role: {"name": f"Approver {n}", "date": "21 January 2027"} for n, role in enumerate(ROLES)},
        "gates": [{"id": id, "title": title, "status": "pass"} for id, (title, _) in GATES.items()],
    }


def paper(gate, status):
    return {"gates": [g | {"status": status} if g["id"] == gate else g for g in sound("")["gates"]]}


@pytest.fixture
def offer(tmp_path):
    numbers = count()

    def write(name="Alpha", **changes):
        data = sound(name)
        for key, value in changes.items():
            data[key] = data.get(key, {}) | value if isinstance(value, dict) else value
        path = tmp_path / f"offer-{next(numbers)}.yaml"
        path.write_text(json.dumps(data, indent=1), encoding="utf-8")
        return path

    return write


@pytest.fixture
def memo(tmp_path):
    return lambda *records, **options: redhibit.memo(records, out=tmp_path / "out", today=TODAY, **options)


def page(done):
    return lxml.html.fromstring(done.html.read_text(encoding="utf-8"))


def rows(done, title):
    section = page(done).xpath("//section[h2=$title]", title=title)[0]
    return [[" ".join(" ".join(cell.itertext()).split()) for cell in row] for row in section.xpath(".//tr")]


def test_every_question_has_a_topic():
    assert tuple(TOPICS) == QUESTION_IDS


def test_a_proven_and_approved_offer_is_a_go(offer, memo):
    record = offer()
    done = memo(record)
    [decided] = done.offers
    assert (decided.decision, decided.conditions, set(decided.gates.values())) == ("go", (), {"passed"})
    assert (decided.currency, decided.cash_at_risk) == ("USD", Decimal(250_000))
    assert_valid_docx(done.docx.read_bytes())
    for text in (docx_text(done.docx.read_bytes()), page(done).text_content()):
        for expected in ("USD 1,752,000", "1 February 2027", "20 January 2027", "ab" * 32):
            assert expected in text
        assert hashlib.sha256(record.read_bytes()).hexdigest() in text
    assert "Privileged" in page(done).text_content()


@pytest.mark.parametrize(
    ("changes", "gate", "standing", "decision"),
    [
        (paper("remedies", "fail"), "remedies", "failed", "no-go"),
        (paper("remedies", "open"), "remedies", "undecided", "no-go"),
        ({"gates": sound("")["gates"][1:]}, "seller", "undecided", "no-go"),
        ({"gates": paper("seller", "fail")["gates"] + sound("")["gates"]}, "seller", "failed", "no-go"),
        ({"answers": {"capacity.control": CONTRADICTED}}, "capacity", "failed", "no-go"),
        ({"answers": {"capacity.control": REPRESENTED}}, "capacity", "unproven", "go on conditions"),
        ({"answers": {"facility.location": FOLLOW_UP}}, "architecture", "unproven", "go on conditions"),
        ({"economics": {"charges": ["Power = unknown"]}}, "economics", "unproven", "go on conditions"),
        ({"economics": {"prepayment": None}}, "economics", "unproven", "go on conditions"),
    ],
)
def test_a_gate_needs_both_paper_and_evidence(offer, memo, changes, gate, standing, decision):
    [decided] = memo(offer(**changes)).offers
    assert decided.gates == dict.fromkeys(GATES, "passed") | {gate: standing}
    assert decided.decision == decision


def test_a_crossed_red_line_is_a_no_go_whoever_approves(offer, memo):
    done = memo(offer(red_lines=[{"line": "Payment before evidence", "crossed": "yes"}]))
    assert (done.offers[0].decision, done.offers[0].red_lines_crossed) == ("no-go", ("Payment before evidence",))
    assert "Payment before evidence" in page(done).find_class("first-page")[0].text_content()


@pytest.mark.parametrize(
    ("changes", "condition"),
    [
        ({"approvals": {"legal": None}}, "Obtain approval: legal."),
        ({"approvals": {"legal": {"name": "Counsel", "earlier_basis": "The site moved"}}}, "Obtain approval: legal."),
        ({"approvals": dict.fromkeys(ROLES, "Founder")}, "one person has given all six"),
        ({"red_lines": [{"line": "No acceptance rights"}]}, "Rule out the red lines: no acceptance rights."),
        ({"red_lines": []}, "Set the red lines"),
        ({"promises": [{"promise": "Free egress"}]}, "Write in or waive 1 sales promise: Free egress."),
        ({"risks": [{"risk": "Silent corruption"}]}, "Name who accepts: 1 remaining risk."),
        ({"findings": [FINDING]}, "Fix or accept in the contract: exit."),
        ({"documents": []}, "Record the documents"),
        ({"answers": {"platform.storage": CONTRADICTED | FOLLOW_UP}}, "Settle the contradictions: storage."),
        ({"answers": {"platform.storage": FOLLOW_UP | {"owner": None}}}, "1 unresolved item."),
        ({"answers": {"platform.storage": FOLLOW_UP | {"deadline": "31 January 2027"}}}, "overdue: storage."),
        ({"answers": {"platform.storage": REPRESENTED | {"rescore": "New site"}}}, "Score again"),
    ],
)
def test_each_loose_end_is_a_condition(offer, memo, changes, condition):
    [decided] = memo(offer(**changes)).offers
    assert decided.decision == "go on conditions"
    assert [condition in found for found in decided.conditions] == [True]


def test_what_someone_owns_or_accepts_is_no_condition(offer, memo):
    promises = [
        {"promise": "Free egress", "status": "waived", "waived_by": "Treasurer"},
        {"promise": "Spares", "status": "written in", "where": "Clause 7"},
    ]
    findings = [FINDING | {"accepted_by": "Counsel"}]
    done = memo(offer(promises=promises, findings=findings, answers={"platform.storage": FOLLOW_UP}))
    assert done.offers[0].decision == "go"
    assert rows(done, "Promises made only in an email or a deck")[1:] == [
        ["Free egress", "Knowingly waived by Treasurer"],
        ["Spares", "Written in Clause 7"],
    ]
    assert rows(done, "Remaining risks")[1] == ["In the contract: Exit", "Counsel"]
    assert rows(done, "Other unresolved items")[1] == ["Storage open", "Send it", "No deposit", "Counsel 1 March 2027"]


def test_an_empty_record_shows_blanks_and_never_a_zero(tmp_path, memo):
    record = tmp_path / "bare.yaml"
    record.write_text("offer: Bare")
    done = memo(record)
    assert (done.offers[0].decision, done.offers[0].cash_at_risk) == ("no-go", None)
    assert {row[1] for row in rows(done, "Economics")[1:]} == {"[unknown]"}
    assert [row[1] for row in rows(done, "Approvals")[1:]] == ["Missing"] * 6
    assert rows(done, "Who stands behind the offer")[1] == ["[unknown]"] * 5
    assert len(rows(done, "Evidence map")[1:]) == 9


def test_only_survivors_are_compared(offer, memo):
    cheap = offer("Cheap", economics={"rate": "$1.00 per GPU-hour"}, **paper("capacity", "fail"))
    dear = offer("Dear", economics={"charges": ["Support = $14,600 per month"]})
    done = memo(cheap, dear, offer("Plain"))
    # $2 ÷ 80% is $2.50. The support adds $14,600 ÷ 73,000 hours, so $2.20 ÷ 80% is $2.75.
    assert "Plain costs least per used GPU-hour: USD 2.50, against USD 2.75 for Dear" in done.summary
    table = rows(done, "The survivors, side by side")
    assert (table[0], len(table)) == (["Dimension", "Dear", "Plain"], 7)
    [chart] = page(done).xpath("//svg")
    assert chart.get("aria-label") == "Dear: USD 2.75; Plain: USD 2.50"
    widths = {}
    for bar in chart.xpath("rect[@height='20']"):
        widths.setdefault(bar.get("y"), []).append(float(bar.get("width")))
    dear_bar, plain_bar = widths.values()
    assert dear_bar[0] == plain_bar[0]
    assert sum(dear_bar) / sum(plain_bar) == pytest.approx(1.1, abs=0.001)
    assert_valid_docx(done.docx.read_bytes())


@pytest.mark.parametrize(
    ("changes", "obstacle"),
    [
        ({"economics": {"rate": "EUR 2.00 per GPU-hour", "prepayment": "0"}}, "no record states an exchange rate"),
        ({"basis": {"bom": "NVIDIA H200"}}, "GPU model differs"),
        ({"basis": {"bom": "NVIDIA H100 PCIe"}}, "GPU model differs"),
        ({"basis": {"bom": None}}, "GPU model is not known"),
        ({"economics": {"gpu_count": "200"}}, "size differs"),
        ({"economics": {"term_months": "24 months"}}, "term differs"),
        ({"economics": {"utilization": "50%"}}, "utilization differs"),
        ({"economics": {"charges": ["Power = unknown"]}}, "Costs are not fully known for Beta: Power"),
        ({"economics": {"rate": None}}, "Costs are not fully known for Beta"),
    ],
)
def test_unlike_offers_are_not_ranked(offer, memo, changes, obstacle):
    done = memo(offer(), offer("Beta", **changes))
    assert [obstacle in found for found in done.not_comparable] == [True]
    assert "not comparable" in done.summary
    assert "costs least" not in page(done).text_content()
    assert bool(page(done).xpath("//svg")) is ("exchange" not in obstacle)


def test_currencies_meet_only_at_one_stated_rate(offer, memo):
    euros = offer(
        "Beta", economics={"rate": "EUR 2 per GPU-hour", "prepayment": "0", "exchange_rates": ["1 EUR = 1.10 USD"]}
    )
    done = memo(offer(), euros)
    assert "USD 2.50, against USD 2.75 for Beta" in done.summary
    assert "Converted at 1 EUR = 1.10 USD" in page(done).text_content()
    [obstacle] = memo(offer(economics={"exchange_rates": ["1 EUR = 1.20 USD"]}), euros).not_comparable
    assert "rates disagree" in obstacle


def test_a_tie_has_no_winner_and_namesakes_stay_apart(offer, memo):
    done = memo(offer(), offer(basis={"bom": "100 x H100 SXM5 80GB"}))
    assert "(1) Alpha and (2) Alpha both cost USD 2.50" in done.summary


def test_one_survivor_or_none_is_not_compared(offer, memo):
    failed = [offer(name, **paper("seller", "fail")) for name in ("Beta", "Gamma")]
    for records, summary in (([offer(), *failed], "Go: Alpha."), (failed, "No-go on all 2 offers.")):
        done = memo(*records)
        assert done.summary.startswith(summary)
        assert not page(done).xpath("//svg | //h2[contains(., 'side by side')]")


def test_a_dropped_offer_shows_every_bar_and_both_sides_of_a_contradiction(offer, memo):
    dropped = offer(
        "Beta",
        answers={"capacity.control": CONTRADICTED},
        red_lines=[{"line": "Payment before evidence", "crossed": "yes"}],
        findings=[FINDING | {"ask": "Add a right to leave."}],
    )
    done = memo(offer(), dropped)
    asks = page(done).xpath("//section[h2='What would change the answer']//li")
    assert [ask.text_content().strip() for ask in asks] == [
        "Settle the contradictions: control of equipment.",
        "Lift the red line: payment before evidence.",
        "Add a right to leave.",
    ]
    assert rows(done, "Contradictions")[1] == ["Control of equipment", "Owned", "A lessor has title"]


def test_users_text_stays_text(offer, memo):
    markup = '<script>"&</w:t>{{7*7}}'
    done = memo(offer(markup, risks=[{"risk": markup}]), offer("Beta", comparison={"flexibility": markup}))
    assert not page(done).xpath("//script | //*[@src] | //link")
    assert markup in page(done).xpath("//svg")[0].text_content()
    assert_valid_docx(done.docx.read_bytes())
    assert markup in docx_text(done.docx.read_bytes())


def test_an_edited_memo_is_kept_unless_forced(offer, memo):
    record = offer()
    html = memo(record).html
    memo(record)
    html.write_text("mine")
    with pytest.raises(redhibit.InputError, match=r"memo\.html: has been edited"):
        memo(record)
    assert html.read_text() == "mine"
    assert "Hard gates" in memo(record, force=True).html.read_text(encoding="utf-8")


def test_bad_input_names_the_file_and_writes_nothing(tmp_path, offer, memo):
    record = offer()
    (tmp_path / "empty").mkdir()
    for records, message in (
        ([record, record], "offer-0.yaml: is the same record"),
        ([tmp_path / "absent.yaml"], "absent.yaml"),
        ([tmp_path / "empty"], "empty: holds no .yaml record"),
        ([SAMPLES / "deal.yaml"], "deal.yaml"),
        ([offer(approvals={"legal": "The leadership team"})], "blended"),
        ([], "No record"),
    ):
        with pytest.raises(redhibit.InputError, match=message):
            memo(*records)
    assert not (tmp_path / "out").exists()


def test_the_samples_drop_the_cheapest_and_tell_equal_rates_apart(memo):
    done = memo(SAMPLES / "records")
    rates = [load_record(o.record).economics.rate.price.amount for o in done.offers]
    assert sorted(zip(rates, (o.decision for o in done.offers), strict=True)) == [
        (Decimal("1.95"), "no-go"),
        (Decimal("2.40"), "go on conditions"),
        (Decimal("2.40"), "go on conditions"),
    ]
    # 512 GPUs for 24 months are 8,970,240 hours, of which 80% are used.
    # Tessaly: (8,970,240 × 2.40 + 24 × 6,000) ÷ 7,176,192.
    # Orrowmere: (4,485,120 × (2.40 + 2.52) + 24 × (61,000 + 28,000 + 12,000) + 180,000) ÷ 7,176,192.
    assert "Tessaly Compute costs least per used GPU-hour: USD 3.02, against USD 3.44 for Orrowmere" in done.summary


@pytest.mark.parametrize("path", sorted((SAMPLES / "records").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_sample_is_laid_out_as_record_writes_it(path):
    assert path.read_text(encoding="utf-8").endswith(record_yaml(load_record(path)))


def test_the_command_runs_without_spacy(tmp_path):
    script = "import sys; sys.modules['spacy'] = None; from redhibit.cli import main; main()"
    command = [sys.executable, "-c", script, "memo", SAMPLES / "records", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "2 of 3 offers survive" in done.stdout
    assert {path.name for path in tmp_path.glob("memo.*")} == {"memo.docx", "memo.html"}


def test_page_one_stays_one_page(tmp_path, offer):
    require("soffice")
    long = "Whatever Somebody MAY Write, however many words it runs to " * 8
    wordy = {
        "basis": {"bom": long, "site": long},
        "economics": {"rate": "$123.45 per GPU-hour", "gpu_count": "100,000", "charges": [f"{long} = unknown"]},
        "findings": [FINDING | {"id": str(n), "title": long, "ask": long} for n in range(20)],
        "answers": {id: {"rescore": long, "deadline": "1 May 2026"} for id in QUESTION_IDS},
        "approvals": dict.fromkeys(ROLES),
        "promises": [{"promise": long}],
        "risks": [{"risk": long}],
    }
    barred = {
        "gates": [gate | {"status": "fail", "reason": long} for gate in sound("")["gates"]],
        "red_lines": [{"line": long, "crossed": "yes", "why": long}] * 9,
    }
    several = [offer(f"{n} {long}", **wordy) for n in range(5)]
    cases = {
        "barred": ([offer(long, **wordy, **barred)], "The four plain questions"),
        "conditions": ([offer(long, **wordy, red_lines=[{"line": long}])], "The four plain questions"),
        "three": (several[:3], "Why the offers are not comparable"),
        "five": (several, "More offers"),
    }
    for name, (records, _) in cases.items():
        redhibit.memo(records, out=tmp_path / name, today=TODAY).docx.rename(tmp_path / f"{name}.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *(f"{name}.docx" for name in cases)]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for name, (_, opening) in cases.items():
        second_page = pypdfium2.PdfDocument(tmp_path / f"{name}.pdf")[1].get_textpage().get_text_range()
        assert opening in second_page, name
