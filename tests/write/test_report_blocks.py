"""Every renderer sets every kind of block."""

from dataclasses import replace
from typing import get_args

import lxml.html
import pytest

from redhibit.model.document import MARKING
from redhibit.report import blocks as b
from redhibit.report.html import to_fragment, to_html
from redhibit.report.word import to_docx
from redhibit.word.compose import Box, Figure, Run
from support.reports import MEDIA, report_text
from support.word_checks import assert_valid_docx

AWKWARD = "AT&T <b> {{ x }} {0} [bold]y[/nope]"
LOOKS = get_args(b.Look)
SAID = [f"{AWKWARD} no. {number}." for number in range(20)]
ENTRY = b.Entry(b.Span(SAID[0]), b.Cell(SAID[1], SAID[2], "bad"), [("Ask", SAID[3])], 1, SAID[4], [b.Quote(*SAID[5:7])])
BLOCKS = [
    b.FirstPage([b.Heading(SAID[7], is_title=True), b.Answer(*SAID[8:10], "good"), b.Warnings([SAID[10]])]),
    b.Heading(SAID[11]),
    *(b.Paragraph(b.Span(f"{look} {AWKWARD}", look)) for look in LOOKS),
    b.Table(SAID[12], [SAID[13]], [100], [[b.Cell(*SAID[14:16])]]),
    b.Points(SAID[16], [b.Cell(*SAID[17:19])]),
    b.Entries("Entries", [ENTRY]),
    b.Chart("Chart", Figure(90, 30, "A box", [Box(0, 0, 90, 30, (Run("A box"),))]), SAID[19]),
]
REPORT = b.Report("Every block", BLOCKS)


@pytest.mark.parametrize("medium", MEDIA)
def test_every_block_shows_its_words_as_text(medium):
    assert {type(block) for block in (*BLOCKS, *BLOCKS[0].blocks)} == set(get_args(b.Block))
    text = report_text(REPORT, medium)
    assert [words for words in (*SAID, *(f"{look} {AWKWARD}" for look in LOOKS)) if words not in text] == []


def test_the_word_file_is_valid():
    assert_valid_docx(to_docx(REPORT))


def test_a_report_is_privileged_unless_it_says_otherwise():
    assert MARKING.encode() in to_html(REPORT)
    assert MARKING.encode() not in to_html(replace(REPORT, privileged=False))


def test_a_fragment_leaves_the_title_to_its_page():
    fragment = to_fragment(b.Report("Title", [b.Heading("Title", is_title=True), b.Paragraph(AWKWARD)]))
    assert lxml.html.fromstring(fragment).text_content().strip() == AWKWARD


def test_empty_tables_and_lists_can_be_left_out():
    empty = [b.Table("None", ["A"], [100], [], "A note."), b.Warnings([]), b.Entries("None", [])]
    assert b.filled([*empty, *BLOCKS]) == BLOCKS
