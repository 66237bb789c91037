from email.message import EmailMessage

import pytest

from redhibit.files.text import decode
from redhibit.read import parse_document
from support.checking import PREAMBLE, deal_of


def read(name, source):
    return parse_document(name, source.encode())


def texts(document):
    return [block.text for block in document.blocks]


def grid(document):
    return [(b.text, b.cell.row, b.cell.column, b.cell.header) for b in document.blocks if b.cell]


@pytest.mark.parametrize(
    "text",
    ["$[***] for [***] days and [*] or [*]", "By: ______ Title: ______", "8*80GB and 2*400G", "AT&T <UK> {{ Ltd }}"],
)
def test_markdown_leaves_marks_intact(text):
    assert texts(read("a.md", text)) == [text]


def test_markdown_markup_is_removed():
    document = read("a.md", "---\ntitle: x\n---\n\nSee **the** [policy](https://example.com/p) &amp; _more_.")
    assert texts(document) == ["See the policy & more."]
    assert (document.links, document.blocks[0].spans[0].line) == (["https://example.com/p"], 5)


def test_markdown_never_renumbers():
    assert [b.number for b in read("a.md", "1. It is.\n1. It was.\n7. It will.").blocks] == ["1.", "1.", "7."]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.md", "| Item | Count |\n|---|---|\n| Nodes | 64 |"),
        ("a.md", "Item | Count\n---|---\nNodes | 64"),
        ("a.md", "<table><tr><th>Item</th><th>Count</th></tr>\n\n<tr><td>Nodes</td><td>64</td></tr></table>"),
        ("a.txt", "Item\tCount\nNodes\t64"),
        ("a.txt", "Item      Count\n-----     -----\nNodes     64"),
    ],
)
def test_tables(name, source):
    expected = [("Item", 0, 0, True), ("Count", 0, 1, True), ("Nodes", 1, 0, False), ("64", 1, 1, False)]
    assert grid(read(name, source)) == expected


def test_empty_header_row_is_no_header():
    assert grid(read("a.md", "| | |\n|---|---|\n| Nodes | 64 |")) == [("Nodes", 0, 0, False), ("64", 0, 1, False)]


def test_tab_after_a_label_is_not_a_table():
    blocks = read("a.txt", "1.1\tProvider shall act.\n1.2\tCustomer shall pay.").blocks
    assert [(b.number, b.cell) for b in blocks] == [("1.1", None), ("1.2", None)]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_hard_wraps_are_rejoined(name):
    source = (
        "1.1 Provider shall replace each failed Node that Customer\n"
        "reports to it, at no charge to Customer, and within thirty\n"
        "(30) days, subject to the limits that are given in Section\n"
        "7.2. No other remedy applies.\n"
        "1.2 Customer shall pay.\n"
    )
    blocks = read(name, source).blocks
    assert [b.number for b in blocks] == ["1.1", "1.2"]
    assert [span.line for span in blocks[0].spans] == [1, 2, 3, 4]


def test_filing_on_one_line():
    source = (
        "Exhibit 10.2    HOSTING AGREEMENT   1. SERVICES   -----------   1.1 Power. Provider shall supply air     "
        "conditioning and power to the Site.   1.2 Fees. Customer shall pay.\n\n  2\n\n1.3 It ends."
    )
    document = read("a.txt", source)
    assert [(b.kind, b.number) for b in document.blocks] == [
        ("label", None), ("heading", None), ("heading", "1."), ("paragraph", "1.1"), ("paragraph", "1.2"),
        ("label", None), ("paragraph", "1.3"),
    ]  # fmt: skip
    assert document.blocks[3].text == "Power. Provider shall supply air conditioning and power to the Site."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(encoding):
    data = "The “Fee” is £5.\r\n\r\nIt is due.".encode(encoding)
    assert texts(parse_document("a.txt", data)) == ["The “Fee” is £5.", "It is due."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["Total £5", "2 × Xeon,8 × H100,½,™®©", "GEBÜHREN FÜR ÄÖÜ", "Due: §§ ____ ••• €2"])
def test_short_text_full_of_symbols(text, encoding):
    assert decode("a.txt", text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "saved", "declared"),
    [
        ("Cena w zł", "iso-8859-2", "iso-8859-2"),
        ("GPU、2 ×", "shift_jis", "shift_jis"),
        ("“Fee” ≥ 5", "utf-7", "utf-7"),
        ("The “Fee”", "cp1252", "iso-8859-1"),
        ("The “Fee”", "utf-8", "us-ascii"),
        ("The “Fee”", "utf-8", "windows-1252"),
        ("The “Fee”", "cp1252", "x-unknown"),
    ],
)
def test_an_emails_charset_counts_where_it_fits(text, saved, declared):
    head = f"From: a@example.com\nContent-Type: text/plain; charset={declared}\n\n"
    assert texts(parse_document("a.eml", head.encode() + text.encode(saved))) == [text]


@pytest.mark.parametrize("saved", ["cp1250", "utf-8"])
def test_a_pages_charset_counts_unless_it_was_saved_again(saved):
    page = '<html><meta charset="windows-1250"><p>Cena w zł</p></html>'
    assert texts(parse_document("a.html", page.encode(saved))) == ["Cena w zł"]


def test_html_drops_furniture_and_splits_clauses():
    source = "<nav>Home</nav><script>x()</script><p>1.1 It is<!-- c --> so<br>and stays so.<br>1.2 It ends.</p>"
    assert [(b.number, b.text) for b in read("a.html", source).blocks] == [
        ("1.1", "It is so and stays so."),
        ("1.2", "It ends."),
    ]


def test_html_list_numbering():
    source = '<ol start="7"><li>It shall:<ol type="a" start="2"><li><p>act;</p></li><li>pay.</li></ol></li></ol>'
    assert [(b.number, b.clause) for b in read("a.html", source).blocks] == [
        ("7.", "7"),
        ("b.", "7(b)"),
        ("c.", "7(c)"),
    ]


def test_html_merged_cells():
    source = '<table><tr><td rowspan="2">a</td><td colspan="2">b</td></tr><tr><td>c</td><td>d</td></tr></table>'
    cells = [(b.cell.row, b.cell.column, b.cell.rows, b.cell.columns) for b in read("a.html", source).blocks]
    assert cells == [(0, 0, 2, 1), (0, 1, 1, 2), (1, 1, 1, 1), (1, 2, 1, 1)]


def test_html_with_unclosed_tags_loses_nothing():
    assert texts(read("a.html", "<div>It is so." * 400 + "</body><p>It ends."))[399:] == ["It is so.", "It ends."]


@pytest.mark.parametrize(
    ("name", "source", "unread"),
    [
        ("a.md", "See below.\n\n![Topology](net.png)", True),
        ("a.html", '<p>See below.<img src="net.png">', True),
        ("a.html", '<p>See below.<img src="logo.png"><img src="t.gif" width="1" height="1">', False),
    ],
)
def test_images_are_unread(name, source, unread):
    document = read(name, source)
    assert (document.unread, len(document.warnings)) == (unread, int(unread))


def test_struck_text_is_deleted_with_a_warning():
    document = read("a.md", "Provider shall ~~not~~ act.")
    assert (texts(document), document.warnings) == (
        ["Provider shall act."],
        ["a.md: struck-out text was read as deleted"],
    )


def test_email():
    message = EmailMessage()
    message["From"], message["Subject"] = "sales@example.com", "Your 512 GPUs – dates"
    message.set_content("May 3 is firm.\n\n> Is it firm?\n>> It may be.\n")
    message.add_attachment(b"%PDF", maintype="application", subtype="pdf", filename="deck.pdf")
    document = parse_document("saved.txt", bytes(message))
    assert texts(document) == ["Your 512 GPUs – dates", "May 3 is firm.", "Is it firm?", "It may be."]
    assert (document.blocks[0].kind, document.informal, document.format) == ("heading", True, "eml")
    assert "deck.pdf was not read" in document.warnings[0]


def test_email_with_two_forms_is_read_once():
    message = EmailMessage()
    message["From"] = "sales@example.com"
    message.set_content("It is firm.")
    message.add_alternative("<p>It is <b>firm</b>.</p>", subtype="html")
    assert texts(parse_document("a.eml", bytes(message))) == ["It is firm."]


def test_wrap_before_a_figure_in_brackets():
    (block,) = read("a.txt", "1.1 Provider shall act within ten\n(10) Business Days.").blocks
    assert block.text == "Provider shall act within ten (10) Business Days."


@pytest.mark.parametrize(
    "source", ["# Terms\n\n## Fees\n\nThey are **fixed**.", "<h1>Terms</h1><p>Fees<p>They are fixed.</p>"]
)
def test_markup_saved_as_plain_text(source):
    assert texts(read("terms.TXT", source)) == ["Terms", "Fees", "They are fixed."]


def test_short_sentences_in_capitals_are_not_headings():
    sentences = "1.1 WE MANAGE FIRMWARE.\n\n1.2 OPERATOR KEEPS A STOCK OF SPARES. IT IS ON SITE."
    document = read("a.txt", f"TERMS\n\n1. USE OF THE SERVICE AND THE SITE\n\n{sentences}")
    assert [(b.kind, b.caption_end) for b in document.blocks[1:]] == [("heading", 0), *[("paragraph", 0)] * 2]


def test_a_host_in_a_contract_in_capitals_is_not_the_provider():
    deal = deal_of("1. EACH HOST HAS 8 GPUS.", preamble=PREAMBLE.upper())
    assert "host" in [token.form for token in deal.statements[-1].tokens]
