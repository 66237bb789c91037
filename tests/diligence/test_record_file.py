"""The record's stored format."""

from datetime import date
from pathlib import Path

import pytest

from redhibit import InputError
from redhibit.diligence.record.file import load_record, record_yaml
from redhibit.diligence.record.model import Record

FROZEN = Path(__file__).with_name("format-1.yaml")


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        path = tmp_path / "record.yaml"
        path.write_text(text, "utf-8")
        return load_record(path)

    return from_text


def test_format_1_still_loads(load):
    record = load_record(FROZEN)
    assert len(record.answers) == 36
    assert {answer.state for answer in record.answers.values()} == {
        *("validated", "represented", "conditional", "open", "contradicted")
    }
    assert record.answers["capacity.evidence"].date == date(2027, 5, 3)
    assert record.answers["facility.location"].earlier[0].source == "Site visit"
    assert record.promises[0].waived_by == "General Counsel"
    assert record.economics.utilization == 70
    assert [role for role, approval in record.approvals if approval.stands] == ["finance"]
    assert load(record_yaml(record)) == record


@pytest.mark.parametrize(
    "text",
    ["a: b", "#1", "it's", "- x", "null", "~", "[x]", "a\nb", "x\u00a0y", "日本語", "a\u2028b", "\x07", " x ", "𝔘\t"],
)
def test_text_stays_text(load, text):
    record = Record.model_validate({"offer": text, "promises": [{"promise": text}]})
    assert load(record_yaml(record)) == record


@pytest.mark.parametrize(
    ("state", "needs"),
    [
        ("validated", "source.*date.*scope"),
        ("represented", "said_by.*where"),
        ("conditional", "depends_on.*target_date"),
        ("contradicted", "claim.*conflict"),
    ],
)
def test_a_state_is_refused_without_what_it_needs(load, state, needs):
    with pytest.raises(InputError, match=f"record.yaml:3: answers.facility.power: {state} needs {needs}"):
        load(f"offer: A\nanswers:\n  facility.power:\n    answer: Yes\n    state: {state}\n")


@pytest.mark.parametrize(
    "entry",
    [
        "finance and legal: CFO",
        "finance, legal: CFO",
        "all: CEO",
        "legal: team",
        "legal: All",
        "security: {name: Security team}",
        "legal: CFO and General Counsel",
        "legal: A. Buyer & B. Buyer",
        "- {roles: [legal, finance], name: CFO}",
    ],
)
def test_a_blended_approval_is_refused(load, entry):
    with pytest.raises(InputError, match="blended"):
        load(f"offer: A\napprovals:\n  {entry}\n")


@pytest.mark.parametrize("name", ["Head of Risk and Compliance", "Platform Team Lead", "VP, Finance"])
def test_a_title_is_one_person(load, name):
    approvals = load(f"offer: A\napprovals:\n  legal: {name}\n").approvals
    assert (approvals.legal.name, approvals.finance.stands) == (name, False)


def test_errors_come_together_with_line_field_and_fix(load):
    with pytest.raises(InputError) as caught:
        load(
            "offer: A\nbasis:\n  delivery_date: 03/04/2027\nanswers:\n  facility.powr:\n  facility.cooling:\n"
            "    ownr: B\npromises:\n  - promise: Free egress\n    status: waived\n"
        )
    head, *lines = str(caught.value).splitlines()
    assert head.endswith("4 errors")
    expected = [
        ':3: basis.delivery_date: "03/04/2027" could be day first or month first. Write it like this: 3 May 2027',
        ':5: answers.facility.powr: is not a question. Did you mean "facility.power"?',
        ':7: answers.facility.cooling.ownr: is not a field. Did you mean "owner"?',
        ":9: promises.0: waived needs waived_by",
    ]
    assert all(part in line for part, line in zip(expected, lines, strict=True))


def test_pasted_text_is_read(load):
    record = load("```yaml\r\noffer:\u00a0A\r\nanswers:\r\n\u00a0 facility.power:\r\n    state: Open.\r\n```")
    assert (record.offer, record.answers["facility.power"].state) == ("A", "open")


def test_a_later_format_is_refused(load):
    with pytest.raises(InputError, match="reads format 1, not 2"):
        load("format: 2\noffer: A\n")
