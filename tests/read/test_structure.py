import pytest

from redhibit.model.document import Block, Document, RunOrigin, Span
from redhibit.read import parse_document
from redhibit.read.structure import add_structure


def read(*paragraphs, name="msa.md"):
    return parse_document(name, "\n\n".join(paragraphs).encode())


def structured(*blocks):
    document = Document("msa.docx", "docx", list(blocks))
    add_structure(document)
    return document


def names(document):
    return [(exhibit.name, exhibit.title) for exhibit in document.exhibits]


@pytest.mark.parametrize(
    "label",
    [
        "7.2",
        "7.2.1",
        "1.",
        "1.0",
        "(a)",
        "a.",
        "a)",
        "(iv)",
        "A.1",
        "Section 3.1",
        "ARTICLE IV.",
        "Clause 4",
        "Part A.",
    ],
)
def test_typed_label_is_split_off(label):
    (block,) = read(f"{label} Provider shall act.").blocks
    assert (block.number, block.text) == (label, "Provider shall act.")
    assert block.spans == [Span(0, 19, line=1)]


@pytest.mark.parametrize(
    "text",
    [
        "99.5% of the month",
        "1.2 MW of critical load",
        "512 x NVIDIA H100",
        "2.5 Gb/s per port",
        "30 days after notice",
        "3 May 2027",
        "1.5 times the fee",
        "Section 6.1 applies to each Node.",
        "Section 6.1 (Termination) applies.",
        "SECTION 4.7 STATES THE ONLY REMEDY.",
        "U.S. law governs.",
    ],
)
def test_figures_and_citations_are_not_labels(text):
    block = read("1.1 Provider shall act.", text).blocks[1]
    assert (block.number, block.text) == (None, text)


def test_splitting_a_label_moves_the_run_origin():
    origin = RunOrigin("word/document.xml", 4)
    (block,) = structured(Block("7.2\tProvider shall act.", [Span(0, 23, run=origin)])).blocks
    assert block.spans == [Span(0, 19, run=RunOrigin("word/document.xml", 4, 4))]


def test_label_on_its_own_line_joins_its_title():
    blocks = read("ARTICLE IV", "OPERATIONS", "4.1 Provider shall act.", name="msa.txt").blocks
    assert [(b.kind, b.number, b.path, b.parent) for b in blocks] == [
        ("heading", "ARTICLE IV", "IV", None),
        ("paragraph", "4.1", "4.1", 0),
    ]


def test_bare_number_is_a_label_when_it_opens_a_clause():
    assert read("3 Charges", "3.1 Customer shall pay.").blocks[0].number == "3"


@pytest.mark.parametrize(
    ("labels", "paths"),
    [
        ("(a) (i) (ii) (b)", "(a) (a)(i) (a)(ii) (b)"),
        ("(g) (h) (i) (j)", "(g) (h) (i) (j)"),
        ("(h) (i) (ii) (i)", "(h) (h)(i) (h)(ii) (i)"),
        ("(a) (i) (A) (B) (ii)", "(a) (a)(i) (a)(i)(A) (a)(i)(B) (a)(ii)"),
    ],
)
def test_letters_and_numerals(labels, paths):
    blocks = read("7.2 Provider shall:", *(f"{label} act;" for label in labels.split()), "7.3 It ends.").blocks
    assert [b.clause for b in blocks] == ["7.2", *(f"7.2{path}" for path in paths.split()), "7.3"]


def test_items_tables_and_closing_words_stand_under_their_clause():
    blocks = read(
        "## 4. Faults", "4.1 Provider shall:", "- drain it;\n  - at once", "That is free.", "4.2 Dates are:",
        "| Ref | Step |\n|---|---|\n| M1 | Racked |\n| 99.5 | Uptime |",
    ).blocks  # fmt: skip
    assert [(b.parent, b.clause) for b in blocks] == [
        (None, "4"), (0, "4.1"), (1, "4.1"), (2, "4.1"), (1, "4.1"), (0, "4.2"),
        (5, "4.2"), (5, "4.2"), (5, "M1"), (5, "M1"), (5, "4.2"), (5, "4.2"),
    ]  # fmt: skip
    assert blocks[8].text == "M1"


def test_unnumbered_text_is_cited_by_its_heading():
    assert read("# Terms", "## Support", "We answer email.").blocks[2].clause == "Support"


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("LIMITATION OF LIABILITY", "heading"),
        ("Section 4.4 Disaster Recovery.", "heading"),
        ("4. Replacement of failed nodes", "heading"),
        ("ALL FEES ARE FINAL", "paragraph"),
        ("4.4 Hardware breaks.", "paragraph"),
        ("EXAMPLE COMPUTE, INC.", "paragraph"),
        ("## 4.4 Provider shall replace failed Nodes.", "paragraph"),
        ("## What we will do", "heading"),
    ],
)
def test_headings_are_told_from_sentences(line, kind):
    assert read("The parties have agreed.", line, "Provider shall act.").blocks[1].kind == kind


def test_short_list_items_are_not_headings():
    blocks = read("1.1 Provider shall supply:", "(a) Spare Nodes", "(b) Remote Hands", "They are free.").blocks
    assert {block.kind for block in blocks} == {"paragraph"}


@pytest.mark.parametrize(
    ("clause", "caption"),
    [
        ("Sourcing. Subscriber acknowledges it.", "Sourcing. "),
        ("When the meter starts. No fee accrues.", "When the meter starts. "),
        ("Overdue amounts. Interest accrues.", "Overdue amounts. "),
        ("**Spare parts**: Provider shall keep two on site.", "Spare parts: "),
        ("Hardware breaks. We may fix it.", ""),
        ("Provider shall replace failed Nodes. It is free.", ""),
        ("Provider replaces failed nodes. It is free.", ""),
        ("**Provider** shall act. It is free.", ""),
        ("Example Compute, Inc. (the Provider) shall act.", ""),
    ],
)
def test_captions(clause, caption):
    block = read("2.1 Fees. Customer shall pay.", f"2.2 {clause}").blocks[1]
    assert block.text[: block.caption_end] == caption


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("SCHEDULE 1: SERVICE LEVELS", ("Schedule 1", "SERVICE LEVELS")),
        ("Third Schedule", ("Schedule 3", "")),
        ("EXHIBIT B\n\nACCEPTANCE TESTS", ("Exhibit B", "ACCEPTANCE TESTS")),
        ("Annex II – Security", ("Annex II", "Security")),
        ("APPENDIX 1 TO ATTACHMENT A", ("Appendix 1", "")),
        ("Call-Off Schedule 13 (Testing)", ("Schedule 13", "Testing")),
        ("## Technical Annex", ("Technical Annex", "Technical Annex")),
    ],
)
def test_exhibit_headings(heading, expected):
    document = read("# Agreement", "7.1 Provider shall act.", heading, "2.1 Provider shall test.")
    assert names(document) == [expected]
    assert [b.clause for b in document.blocks if b.number] == ["7.1", f"{expected[0]}, 2.1"]


@pytest.mark.parametrize(
    "line", ["Exhibit B sets out the tests.", "Exhibit B (Tests) applies.", "## Schedule", "## Delivery Schedule"]
)
def test_lines_that_are_not_exhibits(line):
    assert read("# Agreement", "1.1 Provider shall act.", line, "Racks arrive in May.").exhibits == []


def test_automatic_exhibit_number():
    document = structured(Block("It is agreed.", number="1."), Block("Fees", kind="heading", number="Schedule 1"))
    assert names(document) == [("Schedule 1", "Fees")]


def test_filing_label_and_contents_are_not_exhibits():
    document = read(
        "Exhibit 10.14", "HOSTING AGREEMENT", "CONTENTS", "1. Services ..... 2", "Exhibit A Fees ..... 9",
        "1. Services", "Provider shall act.", "EXHIBIT A", "Fees are due.", name="exhibit-10-14.txt",
    )  # fmt: skip
    assert [b.kind for b in document.blocks[:6]] == ["label", "heading", *["contents"] * 3, "heading"]
    assert (document.title, names(document)) == ("HOSTING AGREEMENT", [("Exhibit A", "")])


def test_list_of_exhibits_is_not_the_exhibits():
    document = read("9.1 It ends.", "Exhibits:", "Exhibit A – Fees", "Exhibit B – Tests", "EXHIBIT A", "Fees are due.")
    assert [b.kind for b in document.blocks[2:4]] == ["contents", "contents"]
    assert names(document) == [("Exhibit A", "")]


def test_blank_exhibits_are_exhibits():
    document = read("9.1 It ends.", "EXHIBIT A", "[to be agreed]", "EXHIBIT B", "EXHIBIT C")
    assert [(e.label, e.title, e.start, e.end) for e in document.exhibits] == [
        ("A", "", 1, 3),
        ("B", "", 3, 4),
        ("C", "", 4, 5),
    ]


def test_annex_inside_a_schedule():
    document = read("9.1 It ends.", "SCHEDULE 1", "ANNEX A", "1. Provider shall act.", "SCHEDULE 2", "None.")
    assert document.blocks[3].clause == "Schedule 1, Annex A, 1"
    assert [(e.start, e.end) for e in document.exhibits] == [(1, 4), (2, 4), (4, 6)]


@pytest.mark.parametrize(
    ("name", "expected"), [("exhibit-c.md", ["Exhibit C"]), ("msa-with-exhibit-c.md", []), ("exhibit-10-1.md", [])]
)
def test_exhibit_by_file_name(name, expected):
    assert [e.name for e in read("# Tests", "Provider shall test.", name=name).exhibits] == expected


@pytest.mark.parametrize("listed", [["Exhibit A: Hardware"], ["Exhibit A: Hardware", "Addendum 1: Build"]])
@pytest.mark.parametrize("entry", ["1.0 Delivery 2", "Delivery ........ 2"])
def test_exhibits_named_on_a_contents_page_do_not_take_in_the_body(entry, listed):
    lines = ["# Agreement", "Contents", entry, *(f"## {name}" for name in listed), "Confidential"]
    lines += ["1.0 Delivery", "1.1 Provider will deliver it.", "## Exhibit A: Hardware", "It has 8 GPUs."]
    document = parse_document("a.md", "\n\n".join(lines).encode())
    assert [block.clause for block in document.blocks[-3:]] == ["1.1", "Exhibit A", "Exhibit A"]
