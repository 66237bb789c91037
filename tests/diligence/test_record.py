"""Starting a record from a draft, updating it, and exporting it."""

import hashlib
import io
import re
import zipfile
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

import redhibit
from redhibit.api.options import Options
from redhibit.cli import app
from redhibit.diligence.record.answering import UNREAD
from redhibit.diligence.record.drafting import record_from_draft
from redhibit.diligence.record.file import load_record
from redhibit.diligence.record.model import QUESTION_IDS
from redhibit.diligence.record.questions import load_checklist, questions
from redhibit.diligence.record.tracking import COLUMNS
from redhibit.library import load_library
from redhibit.specs.model import FIELDS

DRAFT = """\
# Compute Agreement

This Agreement is between Example Compute, Inc. ("Provider") and Example Labs, Inc. ("Customer").

1. Provider shall provide 512 NVIDIA H100 GPUs in 64 nodes.

2. The Cluster is located at the Dry Fork Data Center, 100 Main Street, Dallas, Texas.

3. Provider shall deliver the Cluster by June 1, 2027.

4. Customer shall pay $2.40 per GPU-hour, invoiced monthly in arrears.

5. Provider shall make the Services available at least 99.5% of the time in each calendar month.
"""
OWNS = "\n6. Provider owns the GPUs and the servers.\n"
VALIDATED = (
    "answer: Seen in hall 2\n    state: validated\n    source: Site visit\n    date: 3 May 2027\n    scope: All racks"
)


class Deal:
    def __init__(self, folder):
        self.draft, self.path = folder / "draft.md", folder / "record.yaml"
        self.tracker, self.request = folder / "tracker.xlsx", folder / "request.docx"

    def run(self, text=DRAFT, **options):
        self.draft.write_text(text, "utf-8")
        return redhibit.record(self.draft, out=self.path, **options)

    def edit(self, pattern, new):
        text, count = re.subn(pattern, new, self.path.read_text("utf-8"), count=1)
        assert count
        self.path.write_text(text, "utf-8")

    def score(self, id, lines):
        self.edit(rf"(\n  {id}:\n    question: .*\n)    answer:.*\n    state: .*", rf"\1    {lines}")

    def fill(self, id, **cells):
        book = openpyxl.load_workbook(self.tracker)
        row = next(row for row in book["Tracker"].iter_rows() if row[0].value == id)
        for name, value in cells.items():
            row[list(COLUMNS).index(name)].value = value
        book.save(self.tracker)

    def read_back(self):
        return redhibit.record(out=self.path, from_tracker=self.tracker)

    @property
    def record(self):
        return load_record(self.path)


@pytest.fixture
def deal(tmp_path):
    made = Deal(tmp_path)
    made.run(tracker=made.tracker)
    return made


def test_the_questions_name_only_what_exists():
    entries, checklist = load_library().entries, load_checklist()
    assert tuple(questions()) == QUESTION_IDS
    assert len(QUESTION_IDS) == 36
    for question in checklist.questions:
        names = set()
        for need in question.needs:
            id, _, element = need.partition(": ")
            own = {each.name for each in (*entries[id].core, *entries[id].further)}
            assert not element or element in own
            names |= own
        assert set(question.further) <= names
        assert all(entries[id].is_flag for id in question.flags)
        assert {*question.facts, *question.needs_facts, *question.enough} <= FIELDS.keys()
    assert all(id in entries for line in checklist.red_lines for id in (*line.crossed_by, *line.doubted_by))


def test_a_fresh_record_quotes_the_draft_and_invents_nothing(deal):
    record = deal.record
    assert record.documents[0].sha256 == hashlib.sha256(deal.draft.read_bytes()).hexdigest()
    assert record.basis.delivery_date == date(2027, 6, 1)
    assert record.answers["facility.location"].state == "represented"
    assert record.answers["facility.location"].quotes[0].clause == "2"
    assert record.answers["capacity.state"].target_date == date(2027, 6, 1)
    assert record.answers["capacity.control"].state == "open"
    for answer in record.answers.values():
        assert answer.state != "validated"
        assert (answer.owner, answer.deadline) == (None, None)
        assert answer.request
        assert answer.consequence
        assert all(quote.quote in DRAFT for quote in answer.quotes)
    assert not any(approval.stands for _, approval in record.approvals)


def test_an_email_contradicts_and_never_represents(tmp_path):
    deal, email = Deal(tmp_path), tmp_path / "email.md"
    email.write_text("We commit to 99.9% uptime.\n\nWe own the GPUs.\n")
    deal.run(informal=email)
    sla = deal.record.answers["operations.sla"]
    assert (sla.state, "99.9%" in sla.claim, "99.5%" in sla.conflict) == ("contradicted", True, True)
    assert deal.record.answers["capacity.control"].state == "open"
    assert deal.record.promises[0].status == "unresolved"
    deal.edit("status: unresolved\n    where:\n    waived_by:", "status: waived\n    waived_by: General Counsel")
    deal.run(DRAFT + OWNS)
    assert deal.record.promises[0].waived_by == "General Counsel"


def test_two_prices_contradict(deal):
    deal.run(DRAFT + "\n6. The price is $2.90 per GPU-hour.\n")
    answer = deal.record.answers["economics.billing-unit"]
    assert (answer.state, "2.40" in answer.claim, "2.90" in answer.conflict) == ("contradicted", True, True)


def test_unread_pages_are_admitted(deal):
    analysis = Options().analyse(deal.draft)
    analysis.deal.documents[0].unread = True
    record = record_from_draft(analysis, analysis.result(), date(2027, 1, 4))
    assert UNREAD in record.answers["capacity.control"].answer
    assert UNREAD in record.answers["capacity.evidence"].answer
    assert record.red_lines[0].crossed is None
    assert deal.record.red_lines[0].crossed is True


def test_the_same_draft_changes_nothing(deal):
    before = deal.path.read_bytes()
    result = deal.run()
    assert (result.changes, result.written, deal.path.read_bytes()) == ((), (), before)


def test_an_update_keeps_entries_and_comments_and_reports_upgrades(deal):
    deal.score("capacity.evidence", VALIDATED + '  # bring a torch\n    note: "rack #4"')
    deal.edit("\n  utilization:", "\n  # from the forecast\n  utilization: 70 %")
    deal.edit("  legal:\n    name:", "  legal:\n    name: General Counsel")
    result = deal.run(DRAFT.replace("2.40", "2.30") + OWNS)
    record, text = deal.record, deal.path.read_text("utf-8")
    assert (record.answers["capacity.evidence"].state, record.answers["capacity.evidence"].note) == (
        "validated",
        "rack #4",
    )
    assert (record.economics.utilization, str(record.economics.rate.price.amount)) == (70, "2.30")
    assert record.approvals.legal.stands
    assert "scope: All racks  # bring a torch\n" in text
    assert "  # from the forecast\n  utilization: 70%" in text
    assert text.count("#4") == 1
    assert "capacity.control: open -> represented (by the draft)" in result.changes
    assert record.answers["capacity.control"].earlier[0].state == "open"


def test_a_persons_figure_and_downgrade_outlast_the_draft(deal):
    deal.edit("\n  rate: .*", "\n  rate: $2.00 per GPU-hour")
    deal.score("facility.location", "answer:\n    state: open")
    result = deal.run(DRAFT.replace("2.40", "2.30"))
    assert deal.record.economics.rate.price.amount == 2
    assert deal.record.answers["facility.location"].state == "open"
    assert any(warning.startswith("economics.rate: your entry was kept") for warning in result.warnings)


@pytest.mark.parametrize(
    ("old", "new", "sent_back"),
    [
        ("Dry Fork", "Elm Creek", ("capacity.state", "facility.location")),
        ("June 1", "August 1", ("capacity.state",)),
        ("H100", "H200", ("capacity.state", "architecture.bom")),
        ("Example Compute", "Other Compute", ("capacity.state", "facility.location", "architecture.bom")),
    ],
)
def test_a_change_of_basis_sends_back_what_rested_on_it(deal, old, new, sent_back):
    scored = ("workload.profile", "capacity.state", "facility.location", "architecture.bom")
    for id in scored:
        deal.score(id, VALIDATED)
    deal.edit("  legal:\n    name:", "  legal:\n    name: General Counsel")
    assert deal.run(DRAFT.replace(old, new)).sent_back == sent_back
    deal.run(DRAFT.replace(old, new) + OWNS)
    record = deal.record
    assert [record.answers[id].state for id in scored] == ["open" if id in sent_back else "validated" for id in scored]
    assert record.answers["capacity.state"].earlier[0].source == "Site visit"
    assert (record.approvals.legal.name, record.approvals.legal.stands) == ("General Counsel", False)


def test_a_site_changed_by_hand_sends_back_once(deal):
    deal.score("facility.location", VALIDATED)
    deal.edit("\n  site: .*", "\n  site: Reno")
    assert deal.run().sent_back == ("facility.location",)
    deal.score("facility.location", VALIDATED)
    assert deal.run().sent_back == ()
    assert (deal.record.basis.site, deal.record.answers["facility.location"].rescore) == ("Reno", None)


def test_outputs_destroy_nothing(deal, tmp_path):
    other = tmp_path / "deal.yaml"
    other.write_text("hardware:\n")
    with pytest.raises(redhibit.InputError, match="is not a diligence record"):
        redhibit.record(deal.draft, out=other)
    with pytest.raises(redhibit.InputError, match="is an input"):
        redhibit.record(deal.draft, out=other, decisions=other, force=True)
    deal.run(request=deal.request)
    deal.run(request=deal.request, tracker=deal.tracker)
    deal.request.write_bytes(b"edited")
    with pytest.raises(redhibit.InputError, match="has been edited"):
        deal.run(request=deal.request)
    deal.fill("capacity.control", owner="Buyer")
    with pytest.raises(redhibit.InputError, match="holds entries that are not in the record"):
        deal.run(tracker=deal.tracker)
    deal.edit("state: open", "state: sure")
    broken = deal.path.read_bytes()
    with pytest.raises(redhibit.InputError, match="sure"):
        deal.run(force=True)
    assert deal.path.read_bytes() == broken


def test_the_request_holds_nothing_internal(deal):
    deal.edit("offer: .*", "offer: SECRET favourite")
    deal.edit("  legal:\n    name:", "  legal:\n    name: SECRET Counsel")
    text = deal.path.read_text("utf-8").replace("    owner:\n", "    owner: SECRET owner\n    note: SECRET note\n")
    deal.path.write_text(text.replace("    deadline:\n", "    deadline: 3 May 2027\n"), "utf-8")
    redhibit.record(out=deal.path, request=deal.request)
    with zipfile.ZipFile(io.BytesIO(deal.request.read_bytes())) as package:
        parts = " ".join(name + package.read(name).decode("utf-8", "replace") for name in package.namelist())
    for id, answer in deal.record.answers.items():
        assert (answer.request in parts) == (answer.is_unresolved and questions()[id].side == "provider")
        assert not any(text in parts for text in (id, answer.question, answer.consequence, answer.answer) if text)
    assert "3 May 2027" in parts
    assert not re.search(
        "(?i)SECRET|redhibit|record.yaml|draft.md|validated|represented|contradicted|unresolved", parts
    )
    assert not re.search(r"(?i)\b(open|conditional|consequence)\b", re.sub("<[^>]*>", " ", parts))


def test_a_tracker_is_filled_in_and_read_back(deal):
    deal.fill(
        "capacity.evidence", state="Validated", answer="Seen", source="Visit", scope=64, date=datetime(2027, 5, 3)
    )
    deal.fill("capacity.control", owner="Buyer", deadline="May 3, 2027")
    deal.edit(r"(capacity.control:\n)", r"\1    note: typed meanwhile\n")
    assert "capacity.evidence: open -> validated (from the tracker)" in deal.read_back().changes
    control = deal.record.answers["capacity.control"]
    assert (control.owner, control.deadline, control.note) == ("Buyer", date(2027, 5, 3), "typed meanwhile")
    assert deal.record.answers["capacity.evidence"].date == date(2027, 5, 3)
    assert deal.read_back().changes == ()
    assert redhibit.record(out=deal.path, tracker=deal.tracker).written == (deal.tracker,)


def test_cell_text_never_becomes_a_formula(deal):
    deal.edit(r"(capacity.control:\n)", r"\1    note: =SUM(A1:A9)\n")
    redhibit.record(out=deal.path, tracker=deal.tracker)
    cells = [cell for sheet in openpyxl.load_workbook(deal.tracker) for row in sheet.iter_rows() for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=SUM(A1:A9)"] == ["s", "s"]
    assert deal.read_back().changes == ()
    deal.fill("capacity.control", owner="=A1")
    with pytest.raises(redhibit.InputError, match="Owner: holds a formula"):
        deal.read_back()


def test_a_trackers_faults_come_together_and_change_nothing(deal):
    deal.fill("capacity.evidence", state="validated")
    deal.fill("capacity.control", deadline="03/04/2027")
    deal.fill("workload.profile", owner="Research Lead")
    deal.edit("    owner:\n", "    owner: Platform Lead\n")
    before = deal.path.read_bytes()
    with pytest.raises(
        redhibit.InputError, match=r"(?s)3 errors.*out of date.*day first or month first.*validated needs"
    ):
        deal.read_back()
    assert deal.path.read_bytes() == before


def test_a_stale_or_foreign_tracker_is_caught(deal, tmp_path):
    deal.run(DRAFT + OWNS)
    with pytest.raises(redhibit.InputError, match="is out of date"):
        deal.read_back()
    deal.path = tmp_path / "other.yaml"
    deal.run(DRAFT.replace("Example Compute", "Other Compute"))
    with pytest.raises(redhibit.InputError, match="tracker of another record"):
        deal.read_back()
    openpyxl.Workbook().save(deal.tracker)
    with pytest.raises(redhibit.InputError, match="not a Redhibit tracker"):
        deal.read_back()
    deal.tracker.write_text("Item,State")
    with pytest.raises(redhibit.InputError, match="not a Redhibit tracker"):
        deal.read_back()


def test_the_command_records_the_sample(tmp_path):
    sample = Path(__file__).parents[2] / "samples" / "draft"
    result = CliRunner().invoke(app, ["record", str(sample), "-o", str(tmp_path / "record.yaml")])
    assert (result.exit_code, "0 validated" in result.output) == (0, True)
    assert [document.informal for document in load_record(tmp_path / "record.yaml").documents] == [None, True]
