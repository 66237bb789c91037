"""A contract that is typed in capitals throughout."""

from pathlib import Path

import pytest

import redhibit
from redhibit.read import parse_document

DEALS = Path(__file__).parents[1] / "deals"
OPENING = (
    'This is made between Fernhollow Compute, Inc. ("Fernhollow") and Blue Ridge Labs, Inc. ("Blue Ridge").\n\n'
    "1. Fernhollow shall provide the cluster, and Blue Ridge shall pay the fees.\n\n"
)


def check_in_capitals(folder, text):
    (folder / "msa.txt").write_text((OPENING + text).upper(), encoding="utf-8")
    return redhibit.check(folder)


def test_parties_are_found_and_quotes_keep_their_capitals(tmp_path):
    sentence = "Fernhollow shall replace any failed GPU."
    result = check_in_capitals(tmp_path, f"2. {sentence}")
    assert (result.parties.provider, result.parties.customer) == ("Fernhollow Compute, Inc.", "Blue Ridge Labs, Inc.")
    replace = result.finding("raci.replace")
    assert (replace.status, replace.owner, replace.evidence[0].quote) == ("met", "provider", sentence.upper())
    assert any(warning.startswith("msa.txt: is typed in capitals") for warning in result.warnings)


@pytest.mark.parametrize(
    ("sentence", "met"),
    [
        ("Fernhollow will operate the hosting facility and the physical servers in Oregon.", False),
        ("The cluster shall be hosted at Millbeck Data Center, 880 Quarry Road, Hillsboro, Oregon.", True),
    ],
)
def test_ordinary_words_do_not_name_a_facility(tmp_path, sentence, met):
    assert (check_in_capitals(tmp_path, f"2. {sentence}").finding("att.facility").status == "met") is met


def test_an_unused_definition_is_no_remedy(tmp_path):
    result = check_in_capitals(tmp_path, '2. "Delay Damages" means liquidated damages accruing for each day of delay.')
    assert result.finding("remedy.late-delivery").status == "missing"


@pytest.mark.parametrize("deal", ["dogwood", "oak", "pine", "sequoia"])
def test_a_deal_keeps_its_statuses(tmp_path, deal):
    files = sorted((DEALS / deal).glob("*.md"))
    for path in files:
        (tmp_path / path.name).write_text(path.read_text(encoding="utf-8").upper(), encoding="utf-8")
    usual, shouted = ({f.id: f.status for f in redhibit.check(each).findings} for each in (files, tmp_path))
    assert shouted == usual


def test_a_disclaimer_in_capitals_does_not_make_the_document_so():
    disclaimer = "2. THE CLUSTER IS PROVIDED AS IS, AND THE PROVIDER SHALL NOT BE LIABLE FOR ANY OF THE LOSS."
    assert not parse_document("msa.txt", (OPENING + disclaimer).encode()).in_capitals
