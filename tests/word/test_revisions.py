"""Reading a Word file with some of its tracked changes rejected."""

from redhibit.read import parse_document
from redhibit.read.docx import without_changes
from support import word_fixtures as w
from support.word_fixtures import paragraph, run

BY = 'w:id="1" w:author="Ada"'
NEW_MARK = f"<w:rPr><w:ins {BY}/></w:rPr>"


def rejected(*content, **parts):
    return without_changes(parse_document("a.docx", w.docx("".join(content), **parts)), ["Ada"])


def test_runs_keep_the_numbers_that_they_have_in_the_file():
    earlier, passages = rejected(paragraph("Provider shall ", f"<w:ins {BY}>{run('not ')}</w:ins>", "pay."))
    (block,) = earlier.blocks
    assert (block.text, [span.run.run for span in block.spans]) == ("Provider shall pay.", [0, 2])
    assert [(each.before, each.after) for each in passages] == [([0], [0])]


def test_a_row_of_inserted_paragraph_marks_joins_the_words_in_order():
    pieces = [paragraph(words, properties=NEW_MARK) for words in ("Provider ", "shall ", "pay ")]
    earlier, passages = rejected(*pieces, paragraph("the credit."), paragraph("It is due monthly."))
    assert [block.text for block in earlier.blocks] == ["Provider shall pay the credit.", "It is due monthly."]
    assert [each.before for each in passages] == [[0]] * 3


def test_a_number_that_was_inserted_goes():
    numbering = w.abstract(1, w.level(0, "%1.")) + w.instance(1, 1)
    added = f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/><w:ins {BY}/></w:numPr>'
    earlier, _ = rejected(paragraph("Provider shall pay.", properties=added), w.item(1), numbering=numbering)
    assert [block.number for block in earlier.blocks] == [None, "1."]
