"""A passing clause, spoiled in each of the ways that drafts spoil them, must stop passing."""

import re

import pytest

from redhibit.library import load_library
from support.checking import finding

PASSING = [(entry.id, text) for entry in load_library().entries.values() for text in entry.examples.met]
# One sentence that holds the whole requirement in one duty, so that spoiling the duty spoils the requirement.
DUTIES = [
    (id, text)
    for id, text in PASSING
    if len(re.findall(r"\bProvider (?:shall|will) (?!not)", text)) == 1
    and not re.search(r"\. |\n|\bmay\b|, and ", text)
]
OWNED = [(id, text) for id, text in DUTIES if finding(id, text).owner]
PROVIDERS_OWN = [
    (id, text) for id, text in DUTIES if id.startswith(("remedy.", "record.")) or id in ("term.spares", "term.power")
]


def respelled(text, verb):
    return re.sub(r"\bProvider (?:shall|will) ", f"Provider {verb} ", text)


def swapped(text):
    return re.sub(r"Provider|Customer", lambda name: "Customer" if name[0] == "Provider" else "Provider", text)


def test_the_mutations_have_enough_to_work_on():
    assert len(DUTIES) >= 15
    assert len(OWNED) >= 5
    assert len(PROVIDERS_OWN) >= 8


@pytest.mark.parametrize("verb", ["shall not", "has no obligation to", "is not required to", "does not undertake to"])
@pytest.mark.parametrize(("id", "text"), DUTIES)
def test_negated(id, text, verb):
    assert finding(id, respelled(text, verb)).status != "met"


@pytest.mark.parametrize("verb", ["may", "will use reasonable efforts to", "intends to", "aims to"])
@pytest.mark.parametrize(("id", "text"), DUTIES)
def test_softened(id, text, verb):
    assert finding(id, respelled(text, verb)).status != "met"


@pytest.mark.parametrize(("id", "text"), PROVIDERS_OWN)
def test_put_on_the_customer(id, text):
    assert finding(id, swapped(text)).status != "met"


@pytest.mark.parametrize(("id", "text"), [case for case in PASSING if "Customer may terminate" in case[1]])
def test_a_right_given_to_the_provider(id, text):
    assert finding(id, swapped(text)).status != "met"


@pytest.mark.parametrize(("id", "text"), OWNED)
def test_the_owner_follows_the_party(id, text):
    assert (finding(id, text).owner, finding(id, swapped(text)).owner) == ("provider", "customer")


@pytest.mark.parametrize("id", sorted({id for id, _ in PASSING}))
def test_reduced_to_a_heading(id):
    entry = load_library().entries[id]
    headings = f"## 4. {entry.title}\n\n## 5. {entry.core[0].name if entry.core else 'Remedies'}\n\n"
    assert finding(id, headings + "## 6. Law\n\nNew York law governs.").status == "missing"


@pytest.mark.parametrize(("id", "text"), PASSING)
def test_moved_into_an_email(id, text):
    email = f"From: sales@example.com\nTo: buyer@example.com\nSubject: Recap\n\n{text}\n"
    assert finding(id, "New York law governs.", others={"recap.eml": email}).status == "missing"


@pytest.mark.parametrize(("id", "text"), PASSING)
def test_moved_into_a_privacy_addendum(id, text):
    found = finding(id, "New York law governs.", others={"dpa.md": f"# Data Processing Addendum\n\n{text}"})
    if id in ("att.security", "att.data-return", "remedy.security-event"):
        assert found.status == "met"
    else:
        assert found.status != "met"
