"""Whole PDF files that hide, add or garble words."""

from pathlib import Path

import pytest

from redhibit.read import parse_file
from support.pdf_fixtures import rows_of, texts_of

CASES = Path(__file__).parents[1] / "cases" / "reading"


def parse(name):
    return parse_file(Path(name).name, (CASES / name).read_bytes())


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("esign-overlay/esign0.pdf", "by 1 March 2027.", "___"),
        ("high-footer/high-footer0.pdf", "within four hours after the alert", "Proprietary"),
        ("invisible-text-live/blackbox.pdf", "[***]", "four"),
        ("invisible-text-live/cross.pdf", "sole and exclusive", "four"),
        ("invisible-text-live/whitebox.pdf", "sole and exclusive", "four"),
        ("invisible-text-live/returned-whiteout.pdf", "shall supply", "four"),
        ("ligature/ligature0.pdf", "Agreement after that notice", "Ɵ"),
        ("ligature/ligature0b.pdf", "Agreement after that notice", "5me"),
        ("pdf-balloons/balloons0.pdf", "99.9%, as measured by the monitoring system", "remedy"),
        ("pdf-checkbox/legacy-checkbox0.pdf", "☒ Provider shall not", "☒ Provider may"),
        ("pdf-checkbox/legacy-checkbox0-b.pdf", "☐ Provider shall not", "☐ Provider may"),
        ("pdf-checkbox/pdf-checkbox0.pdf", "☒ Provider shall not", "☒ Provider may"),
        ("pdf-checkbox/pdf-checkbox0-b.pdf", "☐ Provider shall not", "☐ Provider may"),
        ("pdf-superscript/pdf-superscript1.pdf", "99.5⁴%", "99.54"),
    ],
)
def test_the_text_is_what_the_page_shows(name, present, absent):
    text = "\n".join(texts_of(parse(name)))
    assert present in text
    assert absent not in text


def test_an_attachment():
    assert [file.name for file in parse("pdf-attachment/pdf-attachment0.pdf").attached] == [
        "pdf-attachment0.pdf/rider.txt"
    ]


def test_a_sideways_table():
    assert rows_of(parse("sideways-table/sideways0.pdf"))[0, 2] == ["Leaf switch", "16", "$1,200"]


def test_tight_labels():
    blocks = parse("tight-label/tight-label0.pdf").blocks
    assert [block.number for block in blocks[-4:]] == ["5.6.8", "5.6.9", "5.6.10", "5.6.11"]
