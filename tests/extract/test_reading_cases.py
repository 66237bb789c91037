"""What counts in whole Word and PDF files."""

from pathlib import Path

import pytest

import redhibit

CASES = Path(__file__).parents[1] / "cases" / "reading"


@pytest.mark.parametrize("name", ["unticked0.docx", "unticked-br0.docx"])
def test_unticked_options_in_word(name):
    result = redhibit.check(CASES / "unticked-option" / name)
    assert (result.finding("raci.replace").status, result.finding("flag.relocation").status) == ("missing", "clear")


def test_a_disclaimer_in_a_word_footer_is_quoted():
    found = redhibit.check(CASES / "invisible-text-live" / "footer.docx").finding("raci.replace-time")
    assert (found.status, [passage.clause for passage in found.evidence]) == ("partial", ["1.3", "header or footer"])


def test_clauses_after_a_contents_page_are_in_the_body():
    clauses = {block.clause for block in redhibit.outline(CASES / "toc-exhibits" / "toc-exhibits0.pdf").blocks}
    assert {"1.1", "2.1", "3.1", "4.1"} <= clauses
