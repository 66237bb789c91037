"""An unticked option counts for nothing, however its box is drawn and wherever it stands."""

import pytest

from redhibit.extract.facts import deal_facts
from redhibit.read import parse_document
from support.checking import PREAMBLE, checked, deal_of

REPLACES = "Provider will replace a failed node within four hours after it is reported."
RELOCATES = "Provider may relocate the Cluster to another data center at any time without notice."
BOXES = [("☐", "☒"), ("□", "☑"), ("❏", "✓"), ("[ ]", "[x]"), ("[]", "[X]"), ("( )", "(x)"), ("[    ]", "[ x ]")]
LAYOUTS = [
    "{box} {words}",
    "- {box} {words}",
    "{words} {box}",
    "4.1 {box} {words}",
    "{box} 4.1 {words}",
    "4.1 Extra Terms. {box} {words}",
    "(a) {box} {words}",
    "{other} Nothing further is agreed. {box} {words}",
    "{words} Yes {box} No {other}",
    "{words} {box} Yes {other} No",
    "{box} Yes {other} No – {words}",
    "Yes {box} No {other} {words}",
    "4.1 {other} Nothing further is agreed.\n\n{box} {words}",
    "4.1 {other} Basic Terms\n\n{box} {words}",
    "{box} Premium. It is the best.\n\n{words}\n\n{other} Basic. It is not.",
    "## Exhibit C\n\n{box} This Exhibit applies.\n\n{words}",
    "{words}\n\n{box} Included {other} Not included",
    "{words}\n\n{box} Yes\n\n{other} No",
    "| Selected | Term |\n|---|---|\n| {box} | {words} |\n| {other} | Nothing further |",
    "| Term | Applies? |\n|---|---|\n| {words} | {box} |\n| Nothing further | {other} |",
    "| Term | Yes | No |\n|---|---|---|\n| {words} | {box} | {other} |",
    "| Term | Answer |\n|---|---|\n| {words} | Yes {box} No {other} |",
    "| Plan | Term |\n|---|---|\n| {box} Premium | {words} |\n| {other} Basic | Nothing further |",
    "| | {box} Premium | {other} Basic |\n|---|---|---|\n| Terms | {words} | Nothing further |",
    "## {box} Premium\n\n{words}\n\n## General\n\nNotices are in writing.",
    "{box} Option A\n\nThis is the first.\n\n{words}\n\n{other} Option B\n\nNothing further is agreed.",
    "{box} These further terms apply:\n\n- Notices are in writing.\n- {words}",
    "{box} 4. Premium Terms\n\n4.1 {words}\n\n5. General",
    "4. {box} Premium Terms\n\n4.1 Notices are in writing.\n\n4.2 {words}",
]


def counted(text):
    return [statement.text for statement in deal_of(text).statements[1:]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("empty", "ticked"), BOXES)
def test_only_ticked_words_count(layout, empty, ticked):
    def stands(box, other):
        return any(RELOCATES in text for text in counted("Tick one.\n\n" + layout.format(**locals(), words=RELOCATES)))

    assert stands(ticked, empty)
    assert not stands(empty, ticked)


@pytest.mark.parametrize(("box", "statuses"), [("☐", ("missing", "clear")), ("☒", ("met", "raised"))])
def test_findings_follow_the_tick(box, statuses):
    result = checked(f"1. Options.\n\n{box} {REPLACES}\n{box} {RELOCATES}")
    assert (result.finding("raci.replace-time").status, result.finding("flag.relocation").status) == statuses


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Term: ☐ 12 months ☒ 36 months ☐ 60 months", ["Term: 36 months"]),
        ("Term: 12 months ☐ 36 months ☒", ["Term: 36 months"]),
        ("Term 12 months [ ] 36 months [x]", ["Term 36 months"]),
        ("Cooling: ☒ Air ☐ Liquid Fabric: ☐ RoCE ☒ InfiniBand", ["Cooling: Air Fabric: InfiniBand"]),
        ("Cooling: ■ Air □ Liquid", ["Cooling: Air"]),
        ("It is fixed within ☒ 4 hours ☐ 8 hours after notice.", ["It is fixed within 4 hours after notice."]),
        ("It is fixed within [ ] 4 [x] 8 hours.", ["It is fixed within 8 hours."]),
        ("Provider ☒ may ☐ may not move it.", ["Provider may move it."]),
        ("Provider [ ] shall [x] shall not move it.", ["Provider shall not move it."]),
        ("Provider ☐ may ☐ may not move it. Fees are fixed.", ["Fees are fixed."]),
        ("Billing: ☒ monthly ☐ yearly. Fees are fixed.", ["Billing: monthly.", "Fees are fixed."]),
        ("It is moved. Yes ☐ No ☒ It is fixed. Yes ☒ No ☐", ["It is fixed."]),
        ("Spares on site: ☐ Yes, two nodes ☒ No", []),
        ("☐ No refund is given. ☒ Fees are refunded.", ["Fees are refunded."]),
        ("Spares: [ ]\n\nCredits: [x]", ["Credits:"]),
        ("☒ Air\n\n☐ Liquid\n\nFees are fixed.", ["Air", "Fees are fixed."]),
        ("☐ Provider shall:\n\n(a) move it; and\n\n(b) fix it.\n\n2. Fees are fixed.", ["Fees are fixed."]),
        ("Prepayment: ☒ None ☐ 20% of fees", ["Prepayment: None"]),
        ("[ ] Business Days only\n\n[x] Any day", ["Any day"]),
        ("It may be moved. It may be cancelled: ☐ Yes ☒ No", ["It may be moved."]),
        ("☐ Send invoices by email\n\nIt may be moved.", ["It may be moved."]),
        ("☒ Air\n\n☐ Liquid\n\nIt may be moved.\n\nPay:\n\n☒ Now", ["Air", "It may be moved.", "Pay:", "Now"]),
        ("Site: [ ]\n\n[x] Agreed to all", ["Site: [ ]", "Agreed to all"]),
        ("| Plan | Price | Selected |\n|---|---|---|\n| A | $2.60 | |\n| B | $2.40 | X |", ["B | $2.40"]),
        ("| Plan | Price | |\n|---|---|---|\n| A | $2.60 | [ ] |", []),
        ("- [ ] Premium\n  - [x] Spares\n- [x] Basic", ["Basic"]),
        ("| Selected | Plan |\n|---|---|\n| ✓ | Basic |\n| | Premium |", ["Basic"]),
        ("| Cooling | ☐ | Air | ☒ | Liquid |\n|---|---|---|---|---|", ["Cooling | Liquid"]),
    ],
)
def test_what_is_left(text, expected):
    assert counted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The price is $[ ] per GPU-hour.",
        "Provider shall replace it within [ ] days after notice.",
        "Provider shall replace it within [X] hours, at [ ] or at [ ].",
        "[ ] days after delivery, Provider may relocate the Cluster.",
        "[ ], a Delaware corporation, shall pay.",
        "Uptime is [ ]% and credits are [x]%.",
        "Delivery date: [ ]",
        "Fees are the sum of (x) the rate and (y) the tax.",
    ],
)
def test_a_blank_is_no_box(text):
    assert counted(text) == [text]


def test_a_line_to_mark_is_a_box_beside_a_marked_one():
    deal = deal_of("", others={"order.txt": "___ It may be moved.\n\n_X_ It stays.\n\nName:\n\n____ shall pay."})
    assert [statement.text for statement in deal.statements[1:]] == ["It stays.", "Name:", "____ shall pay."]


def test_a_blank_cell_is_no_box():
    assert counted("| Item | Value |\n|---|---|\n| Price | [ ] |") == ["Price | [ ]"]


def test_a_ticked_option_takes_its_lead_in():
    lead = "Provider shall replace a failed node:\n\n"
    assert checked(lead + "☐ when it can\n\n☒ within four hours").finding("raci.replace-time").status == "met"
    assert checked(lead + "☐ when it can\n\n☐ within four hours").finding("raci.replace").status == "partial"


def test_facts_come_from_the_ticked_option():
    facts = deal_facts(deal_of("The price is ☐ $2.10 ☒ $2.40 per GPU-hour.\n\n☐ The term is 12 months.")).facts
    assert [str(fact.value) for fact in facts if fact.name != "agreement_title"] == ["USD 2.40 per GPU-hour"]


def test_a_line_that_may_be_an_option_gives_no_fact():
    assert [fact.name for fact in deal_facts(deal_of("□ The term is 12 months.")).facts] == ["agreement_title"]


def test_boxes_in_a_responsibility_table():
    table = "| Task | Provider | Customer |\n|---|---|---|\n| Replace failed nodes | {} | {} |"
    assert checked(table.format("☒", "☐")).finding("raci.replace").owner == "provider"
    assert checked(table.format("[ ]", "[x]")).finding("raci.replace").owner == "customer"
    assert checked(table.format("☐", "☐")).finding("raci.replace").status == "missing"


def test_squares_that_may_be_bullets_pass_nothing_and_hide_nothing():
    result = checked(f"1. Duties\n\n□ {REPLACES}\n\n□ {RELOCATES}")
    assert (result.finding("raci.replace-time").status, result.finding("flag.relocation").status) == (
        "partial",
        "raised",
    )
    assert any("may be bullets or unticked boxes" in warning for warning in result.warnings)


def test_a_quote_keeps_the_boxes_between_its_words():
    assert deal_of("Term: ☐ 12 months ☒ 36 months").statements[-1].quote == "Term: ☐ 12 months ☒ 36 months"


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_the_outline_keeps_each_box_on_its_line(name):
    lines = [f"□ {REPLACES}", "[ ] replace it", "✓ Air"]
    blocks = parse_document(name, (PREAMBLE + "\n".join(lines)).encode()).blocks
    assert [block.text for block in blocks[-3:]] == lines
