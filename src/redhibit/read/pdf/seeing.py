"""One page as a person sees it: its words, less what is hidden or crossed out, with what was filled in."""

import math
from contextlib import closing

import pypdfium2 as pdfium

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.model.document import TICKED, UNTICKED
from redhibit.model.symbols import SHADOWED
from redhibit.read.pdf import integrity
from redhibit.read.pdf.annotations import Overlay
from redhibit.read.pdf.arranging import arrange, even_sizes
from redhibit.read.pdf.covers import Covers, Paper
from redhibit.read.pdf.filling import drawn_boxes, drop_crossed, fill_blanks, place_boxes, type_in
from redhibit.read.pdf.furniture import leads_to, markup_margin, outside
from redhibit.read.pdf.graphics import Graphics, Outline, read_graphics
from redhibit.read.pdf.layout import BLACKED_OUT, Box, Page, Stroke, Word
from redhibit.read.pdf.text import TextLayer
from redhibit.read.pdf.unread import is_garbled

_CURVES_OF_LETTERING = 400
_SPECK = 1.5
"""A font size."""


def see_page(name: str, source: pdfium.PdfPage, number: int, marks: Overlay) -> Page:
    graphics = read_graphics(source)
    paper = Paper(name, source, number, graphics.pixels)
    covers = Covers(source, graphics, marks.covers, marks.redacted)
    with closing(source.get_textpage()) as text_page:
        within(name, text_page.count_chars(), integrity.CHARACTERS_ON_A_PAGE, f"characters on page {number}")
        sight = _Sight(TextLayer(source, text_page, covers, paper), graphics, marks, paper, number)
        if not sight.is_finite():
            raise InputError(f"{name}: is damaged: page {number} cannot be read")
        return sight.page()


class _Sight:
    def __init__(self, layer: TextLayer, graphics: Graphics, marks: Overlay, paper: Paper, number: int) -> None:
        self._layer, self._marks, self._paper = layer, marks, paper
        self._page = page = Page(number, layer.width, layer.height, turn=layer.turn, pixels=graphics.pixels)
        page.drawn, page.rules = graphics.curves >= _CURVES_OF_LETTERING, self._upright(graphics.rules)
        page.pictures = self._upright([cover.box for cover in graphics.covers if cover.picture])
        self._strokes = [
            Stroke(*(layer.upright.on_point(*end) for end in stroke)) for stroke in graphics.strokes + marks.strokes
        ]
        self._outlines = [Outline(box.under(layer.upright), curved) for box, curved in graphics.outlines]
        self._words = layer.words(page.rules, self._upright(marks.struck_out))

    def is_finite(self) -> bool:
        layer, page = self._layer, self._page
        sides = (side for box in (*page.rules, *page.pictures) for side in box)
        words = (*self._words, *layer.sideways, *layer.invisible)
        places = (word.left + word.right + word.baseline + word.size for word in words)
        return math.isfinite(layer.width + layer.height + sum(sides) + sum(places))

    def page(self) -> Page:
        layer, page = self._layer, self._page
        self._drop_balloons()
        self._add_recognised()
        self._drop_out_of_sight()
        page.covered = layer.covered
        page.garbled = is_garbled(self._words)
        if page.garbled:
            page.text_boxes = [text for _, text in self._marks.text_boxes]
            return page
        self._tick_boxes()
        live = drop_crossed(self._words, self._strokes)
        page.struck = layer.struck or len(live) < len(self._words)
        typed = [(box.under(layer.upright), text) for box, text in self._marks.text_boxes]
        live, page.text_boxes = type_in(live, typed, layer.gaps() if typed else [])
        page.words, page.sideways = fill_blanks(live), layer.sideways
        arrange(page)
        return page

    def _upright(self, boxes: list[Box]) -> list[Box]:
        return [box.under(self._layer.upright) for box in boxes]

    def _on_sheet(self, box: Box) -> Box:
        """The reverse of `_upright`."""
        a, b, c, d, e, f = self._layer.upright.get()
        return box.under(pdfium.PdfMatrix(a, c, b, d, -a * e - b * f, -c * e - d * f))

    def _drop_balloons(self) -> None:
        page = self._page
        frames = [box for box, curved in self._outlines if curved or box.height > page.height / 2]
        if margin := markup_margin(self._words, frames, page.width, page.height):
            page.rules = [rule for rule in page.rules if not leads_to(margin, rule)]
            self._strokes = [stroke for stroke in self._strokes if not leads_to(margin, Box.around(stroke))]
            self._words = outside(margin, self._layer.words(page.rules, self._upright(self._marks.struck_out)))
            page.balloons, page.width = True, margin.left or page.width

    def _add_recognised(self) -> None:
        """Over a picture, invisible text is what a scanner's own OCR read. Elsewhere it is hidden from the signer."""
        layer, page = self._layer, self._page
        recognised = [word for word in layer.invisible if any(box.holds(*word.middle) for box in page.pictures)]
        page.ocr, page.hidden = bool(recognised), len(recognised) < len(layer.invisible) or layer.white_on_white
        even_sizes(recognised)
        self._words = _join_blackouts(self._words + recognised)

    def _drop_out_of_sight(self) -> None:
        """Words that were cropped off the page, or are too small to read."""
        width, height = self._layer.width, self._layer.height
        kept = [
            word
            for word in self._words
            if word.right > 0 < word.baseline and word.left < width and word.baseline - word.size < height
            if word.size > _SPECK or word.right - word.left > _SPECK * len(word.text) / 2
        ]
        self._page.hidden |= len(kept) < len(self._words)
        self._words = kept

    def _tick_boxes(self) -> None:
        layer, page, paper = self._layer, self._page, self._paper
        boxes = [(box.under(layer.upright), ticked) for box, ticked in self._marks.tick_boxes]
        if paper.can_be_drawn:
            # A tick may be typed or drawn over the glyph of an empty box.
            inked = [box for box in layer.empty_boxes if paper.has_mark(box.grown(-0.3 * box.height))]
            boxes += [(box, True) for box in self._upright([box for box in inked if _is_square(box)])]
            boxes += drawn_boxes(
                self._outlines,
                page.rules,
                self._words,
                marked=lambda box: paper.has_mark(self._on_sheet(box)),
                solid=lambda box: paper.is_filled(self._on_sheet(box)),
            )
        for box, _ in boxes:
            near = box.grown(box.width / 2)
            page.rules = [rule for rule in page.rules if rule.within(near) != rule]
            self._strokes = [stroke for stroke in self._strokes if not near.holds(*Box.around(stroke).middle)]
        self._words = place_boxes(self._words, boxes)
        chosen = not {TICKED, "☑"}.isdisjoint([word.text for word in self._words])
        for word, following in zip(self._words, [*self._words[1:], None], strict=False):
            if word.text == SHADOWED:
                word.text = UNTICKED if chosen else "▪"
            elif chosen and word.text == "≤" and following and following.text.istitle() and following.text.isalpha():
                word.text = UNTICKED  # Wingdings 2 has its box where Symbol has this sign.


def _is_square(box: Box) -> bool:
    """A glyph that the font lacks is not."""
    return box.height > 3 and abs(box.width - box.height) < 0.2 * box.height


def _join_blackouts(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if word.text == BLACKED_OUT and joined else None
        if last and last.text == BLACKED_OUT and last.baseline == word.baseline and word.left - last.right < word.size:
            last.right = word.right
        else:
            joined.append(word)
    return joined
