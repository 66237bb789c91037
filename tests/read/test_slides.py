import io

import pytest
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Inches

from redhibit.errors import InputError
from redhibit.read import parse_document
from support.word_fixtures import zipped


def box(top):
    return Inches(1), Inches(top), Inches(4), Inches(1)


def test_deck():
    deck = Presentation()
    first, hidden, last = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(3))
    first.shapes.add_textbox(*box(5)).text = "Drawn first,\vread last."
    first.shapes.add_group_shape().shapes.add_textbox(*box(2)).text = "We guarantee 99.9% uptime."
    first.shapes.title.text = "Why us"
    first.notes_slide.notes_text_frame.text = "Spares are on site."
    hidden.shapes.title.text = "Our margin"
    hidden.element.set("show", "0")
    table = last.shapes.add_table(2, 2, *box(2)).table
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(0, 0).text, table.cell(1, 0).text, table.cell(1, 1).text = "Offer", "GPUs", "512"
    figures = CategoryChartData()
    figures.categories = ["May"]
    figures.add_series("Uptime", [99])
    last.shapes.add_chart(XL_CHART_TYPE.PIE, *box(4), figures)
    buffer = io.BytesIO()
    deck.save(buffer)

    document = parse_document("deck.pptx", buffer.getvalue())
    assert [(block.text, block.page_at(0)) for block in document.blocks] == [
        *((text, 1) for text in ("Why us", "We guarantee 99.9% uptime.", "Drawn first, read last.")),
        ("Spares are on site.", 1),
        *((text, 3) for text in ("Offer", "GPUs", "512")),
    ]
    assert (document.informal, document.blocks[0].kind, document.blocks[4].cell.columns) == (True, "heading", 2)
    assert "on slide 3" in document.warnings[0] and document.warnings[1].endswith("hidden slides were left out: 2")


def test_damaged_deck():
    with pytest.raises(InputError, match=r"^deck\.pptx: is damaged"):
        parse_document("deck.pptx", zipped({"ppt/presentation.xml": "<a/>"}))
