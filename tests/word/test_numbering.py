import pytest

from redhibit.word.numbering import format_number
from redhibit.word.package import Package
from redhibit.word.walker import Walker
from support.word_fixtures import abstract, docx, in_list, instance, item, level, style, styled

LEVELS = level(0, "%1.") + level(1, "%1.%2") + level(2, "(%3)", "lowerLetter")
CLAUSES = abstract(0, LEVELS) + instance(1, 0)


def labels(*body, numbering=CLAUSES, styles=""):
    reading = Walker(Package("a.docx", docx("".join(body), numbering=numbering, styles=styles))).body()
    return [each.label and each.label.text for each in reading.paragraphs if each.text]


def test_deeper_levels_restart():
    shown = labels(*(item(1, depth) for depth in (0, 1, 2, 2, 1, 2, 0, 1)))
    assert shown == ["1.", "1.1", "(a)", "(b)", "1.2", "(a)", "2.", "2.1"]


def test_a_skipped_level_is_used_up():
    assert labels(item(1, 1), item(1, 0)) == ["1.1", "2."]


def test_lists_of_one_definition_continue_unless_the_start_is_overridden():
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = CLAUSES + instance(2, 0) + instance(3, 0, restart)
    assert labels(*map(item, (1, 2, 3, 3, 1)), numbering=numbering) == ["1.", "2.", "7.", "8.", "9."]


def test_an_overridden_level_changes_the_look_and_keeps_the_count():
    override = f'<w:lvlOverride w:ilvl="0">{level(0, "Part %1", "upperLetter")}</w:lvlOverride>'
    assert labels(item(1), item(2), numbering=CLAUSES + instance(2, 0, override)) == ["1.", "Part B"]


@pytest.mark.parametrize(("after", "expected"), [(0, ["1", "2", "3"]), (1, ["1", "2", "1"]), (2, ["1", "1", "1"])])
def test_level_restart(after, expected):
    levels = level(0, "%1.") + level(1, "%2.") + level(2, "%3", extra=f'<w:lvlRestart w:val="{after}"/>')
    shown = labels(*(item(1, depth) for depth in (2, 1, 2, 0, 2)), numbering=abstract(0, levels) + instance(1, 0))
    assert shown[::2] == expected


def test_legal_numbering_shows_roman_levels_in_digits():
    levels = level(0, "ARTICLE %1", "upperRoman", start=4) + level(1, "Section %1.%2", "decimalZero", "<w:isLgl/>")
    shown = labels(item(1), item(1, 1), numbering=abstract(0, levels) + instance(1, 0))
    assert shown == ["ARTICLE IV", "Section 4.01"]


def test_numbering_comes_through_styles_and_can_be_switched_off():
    levels = level(0, "%1.") + level(1, "%1.%2", extra='<w:pStyle w:val="Sub"/>')
    styles = (
        style("Top", '<w:numPr><w:numId w:val="1"/></w:numPr>')
        + style("Sub", based_on="Top")
        + style("Child", based_on="Sub")
        + style("Plain", in_list(0), based_on="Top")
        + style("Loop", based_on="Loop")
    )
    body = [styled(name, "Text") for name in ("Top", "Sub", "Child", "Plain", "Loop")]
    shown = labels(*body, numbering=abstract(0, levels) + instance(1, 0), styles=styles)
    assert shown == ["1.", "1.1", "1.2", None, None]


def test_a_list_style_link_is_followed():
    numbering = abstract(0, '<w:styleLink w:val="Law"/>', LEVELS) + abstract(1, '<w:numStyleLink w:val="Law"/>')
    assert labels(item(1), item(2), numbering=numbering + instance(1, 0) + instance(2, 1)) == ["1.", "2."]


@pytest.mark.parametrize(
    ("properties", "following"),
    [("", "2."), ("<w:sectPr/>", "1."), ("<w:rPr><w:del/></w:rPr>", "1."), ("<w:rPr><w:vanish/></w:rPr>", "1.")],
)
def test_an_empty_paragraph_counts_only_if_word_shows_its_number(properties, following):
    assert labels(item(1, text="", properties=properties), item(1)) == [following]


@pytest.mark.parametrize(
    ("count", "name", "shown"),
    [
        (28, "lowerLetter", "bb"),
        (49, "lowerRoman", "xlix"),
        (1, "ordinalText", "First"),
        (20, "ordinalText", "Twentieth"),
        (23, "ordinalText", "Twenty-third"),
        (112, "cardinalText", "One hundred twelve"),
        (12, "ordinal", "12th"),
        (22, "ordinal", "22nd"),
        (7, "001, 002, 003, ...", "007"),
        (0, "upperLetter", "0"),
        (3, "none", ""),
    ],
)
def test_formats(count, name, shown):
    assert format_number(count, name) == shown
