"""HTML and Markdown read as a browser shows them."""

import pytest

from redhibit.read import parse_document


def read(source, name="a.html"):
    return parse_document(name, source.encode())


def texts(source, name="a.html"):
    return [block.text for block in read(source, name).blocks]


def page(css, attributes='class="x"'):
    return f"<style>{css}</style>\n\n<div>Fees <span {attributes}>never </span>rise.</div>"


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize(
    "source",
    [
        page(".x{display:none}"),
        page(".x{text-decoration: underline line-through}"),
        page("span{visibility:hidden}"),
        page("@media screen{.x{opacity:0}}"),
        page(".x{color:#FFF}"),
        page(".x{color:navy;background:navy}"),
        page(".x{font-size:0}"),
        page(".x{position:absolute;left:-9999px}"),
        page(".x{display:none!important}", 'class="x" style="display:inline"'),
        page("p:unknown(){color:red} .x{display:none}"),
        page("", 'style="color: transparent"'),
        page("", "hidden"),
    ],
)
def test_hidden_and_struck_text_is_left_out_with_a_warning(source, name):
    document = read(source, name)
    assert [block.text for block in document.blocks] == ["Fees rise."]
    assert len(document.warnings) == 1


@pytest.mark.parametrize(
    "source",
    [
        page("@media print{.x{display:none}}"),
        page("@media (max-width:600px){.x{display:none}}"),
        page(".x{display:none} div .x{display:inline}"),
        page(".x::after{display:none} .x:hover{display:none}"),
        page("div{background:#123;color:white}"),
        page("div{background:url(band.png);color:white}"),
        page("div{background:var(--brand);color:white}"),
        page("body{display:none}"),
        page(".collapse{display:none}", 'class="collapse"'),
        '<link rel="stylesheet" href="site.css">' + page(".x{color:white}"),
        '<div style="font-size:0"><p style="font-size:14px">Fees never rise.</p></div>',
        '<table><tr><td bgcolor="000080"><font color="white">Fees never rise.</font></td></tr></table>',
    ],
)
def test_text_that_shows_stays(source):
    document = read(source)
    assert ([block.text for block in document.blocks], document.warnings) == (["Fees never rise."], [])


def test_a_hidden_division_of_markdown_may_hold_paragraphs():
    assert texts('One.\n\n<div style="display:none">\n\nTwo.\n\n</div>\n\nThree.', "a.md") == ["One.", "Three."]


def test_preformatted_text_loses_what_is_struck():
    assert texts("<pre>Fees <s>never </s>rise.</pre>") == ["Fees rise."]


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_boxes_and_raised_figures(name):
    options = '<input type="checkbox" checked>spares<br><input type=radio> support'
    assert texts(options, name) == ["☒ spares", "☐ support"]
    assert texts("99.5<sup>4</sup>% by the 3<sup>rd</sup>", name) == ["99.5⁴% by the 3rd"]
    assert texts('<span style="font-family:Wingdings">þ</span> Spares', name) == ["☒ Spares"]


def test_a_task_list_is_tick_boxes():
    assert texts("- [ ] Spares\n- [x] Support\n\n1. [X] Power\n\n- [x](a.html) marks", "a.md") == [
        *("☐ Spares", "☒ Support", "☒ Power", "x marks")
    ]
