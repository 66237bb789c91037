"""Changes of one character that change the meaning, and changes in the margins."""

import pytest

from redhibit.negotiate.packets import Packets
from redhibit.negotiate.units import Source
from redhibit.read import parse_document
from support.planting import source, word_file
from support.word_fixtures import paragraph

FEES = "1.1 Customer shall pay the fees within thirty days."


def printed(text, *margins, format="pdf"):
    document = parse_document("draft.md", text.encode())
    document.format, document.margins = format, list(margins)
    return Source(document)


def changes(old, new):
    return Packets([(old, new)]).comparison().changes


@pytest.mark.parametrize("format", ["md", "pdf"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("☒ air ☐ liquid", "☐ air ☒ liquid"),
        ("[x] air [ ] liquid", "[ ] air [x] liquid"),
        ("8² GPUs", "82 GPUs"),
        ("8² GPUs", "8³ GPUs"),
        ("10⁻¹² errors", "10-12 errors"),
        ("10⁻¹² errors", "10¹² errors"),
        ("A = (T−D)/T", "A = T−D/T"),
        ("200 GB/s", "200 Gb/s"),
        ("2-4 hours", "24 hours"),
        ("1-2-4 hours", "1-24 hours"),
        ("a change of -5%", "a change of +5%"),
        ("a change of -5%", "a change of 5%"),
        ("a change of -$5", "a change of $5"),
    ],
)
def test_a_small_difference_is_major(old, new, format):
    (change,) = changes(*(printed(f"1.1 Provider offers {words} in all.", format=format) for words in (old, new)))
    assert change.severity == "major"


@pytest.mark.parametrize("format", ["md", "pdf"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("□ Provider may move it.", "✓ Provider may move it."),
        ("□ Provider may move it.", "Provider may move it."),
        ("☐ 4.1 Provider may move it.", "☒ 4.1 Provider may move it."),
        ("Uptime = (Total−Downtime)/Total", "Uptime = Total−Downtime/Total"),
        ("Uptime = Total−Downtime", "Uptime = Total Downtime"),
        ("Uptime = Total - Downtime", "Uptime = Total Downtime"),
    ],
)
def test_a_box_or_an_operator_is_compared(old, new, format):
    assert len(changes(printed(old, format=format), printed(new, format=format))) == 1


def test_the_shape_of_a_box_and_a_line_end_hyphen_are_no_change():
    assert not changes(printed("☑ a non-refundable fee for H-100 □"), printed("☒ a nonrefundable fee for H100 ☐"))
    assert not changes(printed("[ x ] air [   ] liquid"), printed("☒ air ☐ liquid"))


def test_a_changed_footer_is_seen_in_a_pdf():
    sent = source(word_file(paragraph(FEES), header=paragraph("Section 1.1 is binding.")))
    for old in (sent, printed(FEES, "Section 1.1 is binding.")):
        (change,) = changes(old, printed(FEES, "Section 1.1 is not binding."))
        assert (change.place, change.kind, change.effects[0].kind) == ("footer", "changed", "negation")
    assert [change.kind for change in changes(printed(FEES), printed(FEES, "Not binding"))] == ["added"]


def test_the_same_margins_in_another_format_are_no_change():
    sent = source(word_file(paragraph(FEES), header=paragraph("Acme"), footer=paragraph("Secret | Page 1")))
    assert not changes(sent, printed(FEES, "Secret", "Acme"))
    assert not changes(sent, printed(FEES, "Acme Secret"))
    assert not changes(sent, printed(f"Acme\n\n{FEES}", "Secret"))


def test_a_word_header_that_no_page_shows_is_not_missed_in_a_pdf():
    sent = source(word_file(paragraph(FEES), header=paragraph("Left over")))
    sent.document.margins = []
    assert not changes(sent, printed(FEES))
