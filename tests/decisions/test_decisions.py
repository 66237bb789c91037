import json
import shutil
from datetime import date
from pathlib import Path

import docx
import pytest

import redhibit
from redhibit import InputError
from redhibit.checking.decisions import fingerprint
from redhibit.report.data import findings_json
from redhibit.report.wording import worst_first
from support.checking import PREAMBLE

FROZEN = Path(__file__).with_name("format-1.yaml")
TEXT = (
    "## 1. Operations\n\n1.1 Faulty nodes will be drained.\n\n"
    "1.2 Provider shall monitor every GPU for Xid errors. Provider shall replace any failed GPU. "
    "Provider shall return each repaired node to the scheduler.\n\n"
    "1.3 All chores fall to the seller.\n"
)


@pytest.fixture
def write(tmp_path):
    def write(text, name="draft.md"):
        (tmp_path / name).write_text(PREAMBLE + text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def file(tmp_path):
    return tmp_path / "decisions.yaml"


@pytest.fixture
def decide(write, file):
    def decide(id, text=TEXT, by="Counsel", reason="Agreed.", **options):
        return redhibit.decide(id, write(text), decisions=file, by=by, reason=reason, **options)

    return decide


def test_the_first_released_format_still_applies(write):
    result = redhibit.check(write(TEXT), decisions=FROZEN)
    drain, spares = result.finding("raci.drain"), result.finding("term.spares")
    assert (drain.status, drain.is_issue, drain.lacks) == ("met", False, ())
    assert (spares.status, spares.is_issue, spares.decision.by) == ("missing", False, "Head of Infrastructure")
    shown = next(f for f in json.loads(findings_json(result))["findings"] if f["id"] == "raci.drain")
    assert shown["decision"] == {
        "by": "General Counsel",
        "date": "2027-03-01",
        "reason": "Clause 1.3 makes this the provider's job.",
        "status": "met",
        "found": "partial",
        "reopened": None,
    }


def test_a_decision_survives_renumbering_and_another_format_and_name(tmp_path):
    document = docx.Document()
    for line in (PREAMBLE + TEXT).replace("1.", "7.").replace("#", "").split("\n\n"):
        document.add_paragraph(line.strip().replace("Faulty nodes", "Faulty\u00a0Nodes"))
    document.save(tmp_path / "round 2.docx")
    result = redhibit.check(tmp_path / "round 2.docx", decisions=FROZEN)
    assert (result.finding("raci.drain").status, result.warnings) == ("met", ())


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("will be drained.", "will be drained each quarter.", "has changed"),
        ("fall to the seller", "fall to the buyer", "has changed"),
        ("1.3 All chores fall to the seller.", "", "has changed"),
        ("Faulty nodes will be drained.", "Nothing.", "found it partial then, and finds it missing now"),
        ("seller.\n", "seller.\n\n1.4 Provider may cordon a faulty node.\n", "A new passage"),
    ],
)
def test_a_decision_reopens_in_plain_sight(write, old, new, why):
    result = redhibit.check(write(TEXT.replace(old, new)), decisions=FROZEN)
    drain = result.finding("raci.drain")
    assert why in drain.decision.reopened
    assert (drain.status, drain.is_issue, drain.review) == (drain.decision.found, True, True)
    assert result.warnings == (f"Decisions reopened by this draft: {drain.title}.",)
    assert result.finding("att.raci").status == "partial"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("99.5%", "9.95%"),
        ("1 | 25", "12 | 5"),
        ("≥ 4", "≤ 4"),
        ("under 2.5 seconds", "under 9.5 seconds"),
        ("$5", "£5"),
    ],
)
def test_a_changed_figure_is_changed_text(old, new):
    assert fingerprint(old) != fingerprint(new)


def test_a_note_mark_is_no_digit():
    assert fingerprint("8² GPUs") != fingerprint("82 GPUs")


def test_layout_and_references_are_not():
    assert fingerprint("“Burn-in” as in Exhibit B, Section 4.2(a)") == fingerprint('"burnin" as in Exhibit D Clause 9')


def test_a_member_counts_in_its_summary_the_top_issues_and_the_exhibits(decide, write, file, tmp_path):
    before = redhibit.review(write(TEXT), out=tmp_path / "out")
    decide("raci.drain", status="met")
    after = redhibit.review(write(TEXT), out=tmp_path / "out", decisions=file)
    summary = after.check.finding("att.raci")
    assert (summary.status, summary.decision.found, summary.decision.by) == ("met", "partial", "Counsel")
    assert {e.id for e in before.exhibits} - {e.id for e in after.exhibits} == {"att.raci"}
    assert not {"att.raci", "raci.drain"} & {issue.id for issue in worst_first(after.check)}


def test_an_accepted_risk_keeps_its_status_and_settles_its_summary(decide, write, file):
    decide("raci.drain", accept_risk=True)
    summary = redhibit.check(write(TEXT), decisions=file).finding("att.raci")
    assert (summary.status, summary.is_issue) == ("partial", False)


def test_a_pass_can_be_taken_away(decide):
    found = decide("raci.detect", status="missing").finding
    assert (found.status, found.owner, found.is_issue, found.decision.found) == ("missing", None, True, "met")


def test_a_gate_that_passes_by_a_decision_says_so(decide, write, file):
    def gate(**options):
        return next(g for g in redhibit.check(write(TEXT), **options).gates if g.id == "remedies")

    for id in gate().findings:
        decide(id, accept_risk=True)
    assert (gate().status, gate(decisions=file).status) == ("fail", "pass")
    assert "(risk accepted by Counsel)" in gate(decisions=file).reason


def test_an_override_of_missing_rests_on_the_quoted_clause(decide, write, file):
    done = decide("term.spares", status="met", quotes="fall to the SELLER")
    assert done.passages == ("All chores fall to the seller.",)
    assert redhibit.check(write(TEXT.replace("All", "No")), decisions=file).finding("term.spares").status == "missing"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_deciding_keeps_every_other_line(decide, file, write, newline):
    file.write_bytes((FROZEN.read_text() + "# The end.\n").replace("\n", newline).encode())
    file.chmod(0o600)
    mode = file.stat().st_mode
    reason = 'AT&T: "no" #1\n\n# and {{ more }}'
    decide("raci.drain", accept_risk=True, by="yes", reason=reason)
    decide("term.power", accept_risk=True)
    text = file.read_bytes().decode().replace(newline, "\n")
    assert FROZEN.read_text().split("\n\n")[1] in text
    assert text.startswith("# Frozen") and text.endswith("# The end.\n") and "  #   by: General Counsel\n" in text
    assert file.stat().st_mode == mode
    decision = redhibit.check(write(TEXT), decisions=file).finding("raci.drain").decision
    assert (decision.by, decision.reason, decision.status) == ("yes", reason, None)
    assert date.fromisoformat(decision.date) <= date.today()


@pytest.mark.parametrize("start", ["", "# Ours", "format: 1", "decisions: {}\nformat: 1\n", "decisions:  # none\n"])
def test_deciding_starts_from_an_empty_file(decide, file, start):
    file.write_text(start)
    assert decide("term.power", accept_risk=True).finding.is_accepted


@pytest.mark.parametrize(
    ("id", "options", "message"),
    [
        ("raci.drian", {"status": "met"}, "Did you mean raci.drain"),
        ("raci.drain", {}, "either --status or --accept-risk"),
        ("raci.drain", {"status": "met", "accept_risk": True}, "either --status or --accept-risk"),
        ("raci.drain", {"status": "clear"}, "met, partial, missing"),
        ("raci.drain", {"status": "met", "by": " "}, "--by: must not be empty"),
        ("raci.drain", {"status": "met", "quotes": "unicorns"}, "no clause in force has the words"),
        ("raci.detect", {"accept_risk": True}, "no risk to accept"),
    ],
)
def test_a_bad_decision_writes_nothing(decide, file, id, options, message):
    with pytest.raises(InputError, match=message):
        decide(id, **options)
    assert not file.exists()


def test_another_file_is_never_overwritten(write, file, decide):
    draft = write(TEXT)
    with pytest.raises(InputError, match="is an input"):
        redhibit.decide("raci.drain", draft, decisions=draft, by="A", reason="B", status="met")
    shutil.copy(Path(__file__).parents[2] / "samples" / "deal.yaml", file)
    before = file.read_bytes()
    with pytest.raises(InputError, match="is not a section"):
        decide("raci.drain", status="met")
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":2: format: this version of Redhibit reads format 1, not 2"),
        ("status: met", "status: raised", ":5: raci.drain.status: use one of: met, partial, missing"),
        ("    by: General Counsel\n", "", ":4: raci.drain.by: is required"),
        ("2027-03-01", "1/3/27", ":7: raci.drain.date: write the date as"),
        ("found: partial", "fuond: partial", ':9: raci.drain.fuond: is not a field. Did you mean "found"?'),
        ("term.spares:", "term.spare:", ":16: term.spare: no such requirement or flag. Did you mean term.spares"),
        ("term.spares:", "raci.drain:", ":16: decisions.raci.drain: is already given on line 4"),
        ("accept_risk: true", "accept_risk: false", ":16: term.spares: give either a status"),
    ],
)
def test_errors_name_file_line_and_field(write, file, old, new, message):
    file.write_text(FROZEN.read_text().replace(old, new))
    with pytest.raises(InputError) as error:
        redhibit.check(write(TEXT), decisions=file)
    assert str(error.value).startswith(f"{file}{message}")


@pytest.mark.parametrize(("status", "day"), [("Met", "1 March 2027"), ("met.", "2027/03/01"), ("MET", "Mar 1, 2027")])
def test_a_status_and_a_date_are_read_as_people_type_them(write, file, status, day):
    file.write_text(FROZEN.read_text().replace("status: met", f"status: {status}").replace("2027-03-01", day))
    decision = redhibit.check(write(TEXT), decisions=file).finding("raci.drain").decision
    assert (decision.status, decision.date) == ("met", "2027-03-01")


def test_a_decision_typed_without_a_draft_applies_with_a_warning(write, file):
    file.write_text("decisions:\n  raci.drain: {status: met, by: Counsel, date: 2027-03-01, reason: Fine.}\n")
    result = redhibit.check(write(TEXT), decisions=file)
    assert result.finding("raci.drain").status == "met"
    assert "never reopen" in result.warnings[0]
