"""The tracked-edit writer, on the awkward places that real Word files have."""

import random
from datetime import UTC, datetime

import pytest

from redhibit.read import parse_document
from redhibit.word.edit import Editor
from redhibit.word.edit.tracking import Words
from support import word_fixtures as w
from support.tracked import W, assert_only_tracked, changed, comments, part

US = "Buyer Counsel"
THEM = 'w:author="Seller" w:date="2027-01-05T10:00:00Z"'
BOLD = "<w:b/>"


def theirs(kind, content, number):
    return f'<w:{kind} w:id="{number}" {THEM}>{content}</w:{kind}>'


def opened(data):
    return Editor("a.docx", data, US, datetime(2027, 2, 1, tzinfo=UTC)), parse_document("a.docx", data).blocks


def texts(data):
    return [block.text for block in parse_document("a.docx", data).blocks]


def swapped(data, old, new):
    editor, blocks = opened(data)
    block = next(block for block in blocks if old in block.text)
    start = block.text.index(old)
    editor.comment(editor.replace(block, start, start + len(old), [Words(new)] if new else []), "We ask for this.")
    marked = editor.to_bytes()
    assert_only_tracked(data, marked, US)
    assert texts(marked) == [text.replace(old, new) for text in texts(data)]
    return marked


def test_words_are_replaced_across_runs_of_different_looks():
    data = w.docx(w.paragraph(w.run("Provider m"), w.run("ay at any", BOLD), w.run(" time move it.")))
    marked = swapped(data, "may at any time", "shall not")
    assert (changed(marked, US, "del"), changed(marked, US, "ins")) == (["may at any time"], ["shall not"])
    assert comments(marked) == [(US, "2027-02-01T00:00:00Z", "We ask for this.")]


@pytest.mark.parametrize("kind", ["ins", "moveTo"])
def test_an_edit_inside_their_pending_insertion_splits_it(kind):
    data = w.docx(w.paragraph(w.run("Provider "), theirs(kind, w.run("may move the Cluster"), 1), w.run(".")))
    halves = part(swapped(data, "move", "keep")).findall(f".//{W}{kind}[@{W}author='Seller']")
    assert ["".join(half.itertext()) for half in halves] == ["may move", " the Cluster"]


def test_their_deletion_inside_our_stretch_stays_theirs():
    gone = theirs("del", "<w:r><w:delText>never </w:delText></w:r>", 1)
    marked = swapped(w.docx(w.paragraph(w.run("It may "), gone, w.run("move today."))), "may move", "stays")
    assert changed(marked, "Seller", "del") == ["never "]


def test_a_formatting_change_of_theirs_is_copied_under_a_new_id():
    look = f'<w:b/><w:rPrChange w:id="1" {THEM}><w:rPr/></w:rPrChange>'
    swapped(w.docx(w.paragraph(w.run("Provider may move it.", look))), "may", "must")


def test_a_cell_is_edited():
    swapped(w.docx(w.table(w.row(w.cell("Delivery"), w.cell("On or about 1 June"))) + "<w:p/>"), "On or about", "By")


def test_a_struck_field_goes_whole_and_an_untouched_one_stays():
    body = w.paragraph(w.run("See "), w.field("REF a", "7.2"), w.run(" and "), w.field("REF b", "8.1"), w.run("."))
    root = part(swapped(w.docx(body), "7.2 and ", ""))
    assert [code.text for code in root.iter(W + "delInstrText")] == ["REF a"]
    assert [code.text for code in root.iter(W + "instrText")] == ["REF b"]


def test_words_added_after_a_field_stand_outside_it():
    data = w.docx(w.paragraph(w.run("See Section "), w.field("REF a", "7.2")))
    editor, (block,) = opened(data)
    editor.replace(block, len(block.text), len(block.text), [Words(" and more")])
    assert part(editor.to_bytes()).find(f".//{W}ins").getprevious()[0].get(W + "fldCharType") == "end"


def test_a_footnote_mark_and_a_bookmark_outlive_the_words_around_them():
    noted = '<w:r><w:t>Fees are final</w:t><w:footnoteReference w:id="2"/><w:t> always.</w:t></w:r>'
    body = w.paragraph('<w:bookmarkStart w:id="1" w:name="a"/>', noted, '<w:bookmarkEnd w:id="1"/>')
    data = w.docx(body, footnotes=f'<w:footnote w:id="2">{w.paragraph(w.run("Tax is extra."))}</w:footnote>')
    assert texts(swapped(data, "final always", "due")) == ["Fees are due.", "Tax is extra."]
    swapped(data, "extra", "included")


def test_their_comments_are_kept():
    anchored = '<w:commentRangeStart w:id="0"/>', w.run("It may move."), '<w:commentRangeEnd w:id="0"/>'
    body = w.paragraph(*anchored, '<w:r><w:commentReference w:id="0"/></w:r>')
    data = w.docx(body, comments=f'<w:comment w:id="0" {THEM}>{w.paragraph(w.run("Firm on this."))}</w:comment>')
    assert [author for author, _, _ in comments(swapped(data, "may", "must not"))] == ["Seller", US]


@pytest.mark.parametrize("tail", ["", w.paragraph(w.run("Signed."))])
def test_a_paragraph_is_added_with_its_typed_number_even_at_the_very_end(tail):
    clause = w.paragraph(w.run("7.2\t", BOLD), w.run("Fees.", BOLD), w.run(" Customer shall pay the fees when due."))
    data = w.docx(clause + tail)
    editor, blocks = opened(data)
    added = editor.add_paragraph(blocks[0], blocks[0], [Words("It is refunded.")], number="7.3", caption="Refund.")
    editor.comment(added, "We ask for this.")
    marked = editor.to_bytes()
    assert_only_tracked(data, marked, US)
    new = parse_document("a.docx", marked).blocks[1]
    assert (new.number, new.text) == ("7.3", "Refund. It is refunded.")
    looks = [run.find(f"{W}rPr/{W}b") is not None for run in part(marked).findall(f".//{W}p/{W}ins/{W}r")]
    assert looks[:2] + looks[-2:-1] == [True, True, False]
    assert part(marked).findall(f"{W}body/{W}p")[-1].find(f"{W}pPr/{W}rPr/{W}ins") is None


@pytest.mark.parametrize("seed", range(8))
def test_any_edits_can_be_rejected_and_accepted(seed):
    chance = random.Random(seed)
    runs = [w.run(f"word{number} and ", chance.choice(["", BOLD])) for number in range(12)]
    runs = [theirs("ins", run, number) if chance.random() < 0.4 else run for number, run in enumerate(runs)]
    data = w.docx(w.paragraph(*runs, w.run("end.")))
    editor, (block,) = opened(data)
    cuts = sorted(chance.sample(range(1, len(block.text)), 8))
    edits = [(start, chance.choice([start, end])) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    for start, end in chance.sample(edits, len(edits)):
        editor.comment(editor.replace(block, start, end, [Words("<new>")]), "Why.")
    expected = block.text
    for start, end in reversed(edits):
        expected = f"{expected[:start]}<new>{expected[end:]}"
    marked = editor.to_bytes()
    assert texts(marked) == [expected]
    assert_only_tracked(data, marked, US)
