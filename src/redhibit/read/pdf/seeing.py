"""One page as a person sees it: its words, less what is hidden or crossed out, with what was filled in."""

import math
import re
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.model.document import TICKED, UNTICKED
from redhibit.model.symbols import SHADOWED
from redhibit.read.pdf import integrity
from redhibit.read.pdf.annotations import Overlay
from redhibit.read.pdf.arranging import even_sizes
from redhibit.read.pdf.covers import Covers, Paper
from redhibit.read.pdf.furniture import leads_to, markup_margin
from redhibit.read.pdf.graphics import read_graphics
from redhibit.read.pdf.layout import BLACKED_OUT, BLANK, Box, Page, Stroke, Word, rows_of
from redhibit.read.pdf.text import TextLayer
from redhibit.read.pdf.unread import is_garbled

_CURVES_OF_LETTERING = 400
_SPECK = 1.5
"""A font size."""
_TICK = re.compile(r"[xX×✓✔✕✖✗✘√●•■★◆\ufffd]")
_SMALLEST_BOX, _LARGEST_BOX = 6.0, 20.0
_MOST_BOXES = 500
_MOST_BLANKS = 500
_MOST_STROKES = 100
"""More are a drawing."""
_MOST_OF_A_LINE = 0.6

TickBox = tuple[Box, bool]


def see_page(name: str, source: pdfium.PdfPage, number: int, marks: Overlay) -> Page:
    graphics = read_graphics(source)
    paper = Paper(name, source, number, graphics.pixels)
    covers = Covers(source, graphics, marks.covers, marks.redacted)
    with closing(source.get_textpage()) as text_page:
        within(name, text_page.count_chars(), integrity.CHARACTERS_ON_A_PAGE, f"characters on page {number}")
        layer = TextLayer(source, text_page, covers, paper, marks.struck_out)
        page = Page(number, layer.width, layer.height, turn=layer.turn, pixels=graphics.pixels)
        page.drawn = graphics.curves >= _CURVES_OF_LETTERING
        page.rules = [rule.under(layer.upright) for rule in graphics.rules]
        page.pictures = [cover.box.under(layer.upright) for cover in graphics.covers if cover.picture]
        words = layer.words(page.rules)
        if not _is_finite(page, [*words, *layer.sideways, *layer.invisible]):
            raise InputError(f"{name}: is damaged: page {number} cannot be read")
        outlines = [(box.under(layer.upright), curved) for box, curved in graphics.outlines]
        move = layer.upright.on_point
        strokes = [(move(*start), move(*end)) for start, end in graphics.strokes + marks.strokes]
        frames = [box for box, curved in outlines if curved or box.height > page.height / 2]
        if margin := markup_margin(words, frames, page):
            page.rules = [rule for rule in page.rules if not leads_to(margin, rule)]
            strokes = [stroke for stroke in strokes if not leads_to(margin, Box.around(stroke))]
            words = [word for word in layer.words(page.rules) if not margin.holds(*word.middle)]
            page.balloons, page.width = True, margin.left or page.width
        words = _in_sight(words, layer, page)
        page.covered, page.garbled = layer.covered, is_garbled(words)
        if page.garbled:
            page.text_boxes = [text for _, text in marks.text_boxes]
            return page
        boxes = [(box.under(layer.upright), ticked) for box, ticked in marks.tick_boxes]
        if paper.can_be_drawn:
            boxes += _inked_boxes(layer, paper) + _drawn_boxes(outlines, page.rules, words, layer, paper)
        for box, _ in boxes:
            near = box.grown(box.width / 2)
            page.rules = [rule for rule in page.rules if rule.within(near) != rule]
            strokes = [stroke for stroke in strokes if not near.holds(*Box.around(stroke).middle)]
        words = _place_boxes(words, boxes)
        live = _drop_crossed(words, strokes)
        page.struck = layer.struck or len(live) < len(words)
        live, page.text_boxes = _type_in(live, marks.text_boxes, layer)
    page.words, page.sideways = _fill_blanks(live), layer.sideways
    return page


def _is_finite(page: Page, words: list[Word]) -> bool:
    sides = (side for box in (*page.rules, *page.pictures) for side in box)
    places = (word.left + word.right + word.baseline + word.size for word in words)
    return math.isfinite(page.width + page.height + sum(sides) + sum(places))


def _in_sight(words: list[Word], layer: TextLayer, page: Page) -> list[Word]:
    """Without those that were cropped off the page, or are too small to read."""
    # Over a picture, invisible text is what a scanner's own OCR read. Elsewhere it is hidden from the signer.
    recognised = [word for word in layer.invisible if any(box.holds(*word.middle) for box in page.pictures)]
    even_sizes(recognised)
    words = _join_blackouts(words + recognised)
    kept = [
        word
        for word in words
        if word.right > 0 < word.baseline and word.left < layer.width and word.baseline - word.size < layer.height
        if word.size > _SPECK or word.right - word.left > _SPECK * len(word.text) / 2
    ]
    page.ocr = bool(recognised)
    page.hidden = len(recognised) < len(layer.invisible) or layer.white_on_white or len(kept) < len(words)
    return kept


def _join_blackouts(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if word.text == BLACKED_OUT and joined else None
        if last and last.text == BLACKED_OUT and last.baseline == word.baseline and word.left - last.right < word.size:
            last.right = word.right
        else:
            joined.append(word)
    return joined


def _inked_boxes(layer: TextLayer, paper: Paper) -> list[TickBox]:
    """A tick may be typed or drawn over the glyph of an empty box. A glyph that the font lacks is not square."""
    squares = [box for box in layer.empty_boxes if box.height > 3 and abs(box.width - box.height) < 0.2 * box.height]
    return [(box.under(layer.upright), True) for box in squares if paper.has_mark(box.grown(-0.3 * box.height))]


def _drawn_boxes(
    outlines: list[tuple[Box, bool]], rules: list[Box], words: list[Word], layer: TextLayer, paper: Paper
) -> list[TickBox]:
    """Small squares and circles that hold nothing but a tick."""
    a, b, c, d, e, f = layer.upright.get()
    onto_sheet = pdfium.PdfMatrix(a, c, b, d, -a * e - b * f, -c * e - d * f)
    shapes = [(box, curved) for box, curved in (*outlines, *_squares_of(rules)) if _is_box_sized(box)]
    found: list[tuple[Box, bool, bool]] = []
    for box, curved in sorted(shapes[:_MOST_BOXES], key=lambda shape: -shape[0].width):
        if any(other.holds(*box.middle) for other, _, _ in found) or not _beside(box, words):
            continue
        if any(box.meets(_core(word)) and not _TICK.fullmatch(word.text) for word in words):
            continue
        if any(rule.meets(box.grown(0.6)) and rule.width + rule.height > 1.5 * _LARGEST_BOX for rule in rules):
            continue  # A table's cell.
        inside = box.grown(-box.width / 5).under(onto_sheet)
        filled = paper.is_filled(inside)
        found.append((box, filled or paper.has_mark(inside), curved or filled))
    # Circles and solid squares are bullets, unless a choice was made among them.
    chosen = len({ticked for _, ticked, _ in found}) == 2
    return [(box, ticked) for box, ticked, doubtful in found if chosen or not doubtful]


def _is_box_sized(box: Box) -> bool:
    return _SMALLEST_BOX <= box.width <= _LARGEST_BOX and abs(box.width - box.height) < 0.2 * box.width


def _squares_of(rules: list[Box]) -> list[tuple[Box, bool]]:
    """Those drawn as four separate sides."""
    short = [rule for rule in rules if _SMALLEST_BOX <= rule.width + rule.height <= _LARGEST_BOX][:_MOST_BOXES]
    squares = []
    for top in short:
        box = Box(top.left, top.top, top.right, top.top + top.width)
        x, y = box.middle
        wanted = ((x, box.bottom), (box.left, y), (box.right, y))
        if top.width and all(any(math.dist(side.middle, point) < 1.5 for side in short) for point in wanted):
            squares.append((box, False))
    return squares


def _core(word: Word) -> Box:
    inset = min(1, (word.right - word.left) / 4)
    return Box(word.left + inset, word.baseline - 0.5 * word.size, word.right - inset, word.baseline - 0.1 * word.size)


def _beside(box: Box, words: list[Word]) -> Word | None:
    """The nearest word on its line. In a table that may be some columns away."""
    level = [word for word in words if box.top - 2 < word.middle[1] < box.bottom + 2 and not box.holds(*word.middle)]
    return min(level, key=lambda word: max(word.left - box.right, box.left - word.right), default=None)


def _place_boxes(words: list[Word], boxes: list[TickBox]) -> list[Word]:
    """Each box becomes a character on its line, in place of the glyphs that drew it. The first at a place counts."""
    placed: list[Box] = []
    for box, ticked in boxes:
        if any(other.holds(*box.middle) for other in placed):
            continue
        placed.append(box)
        words = [word for word in words if len(word.text) > 1 or not box.grown(1).holds(*word.middle)]
        label = _beside(box, words)
        baseline, size = (label.baseline, label.size) if label else (box.bottom - 1, 10.0)
        inset = min(box.width / 4, 1.5)
        words.append(Word(TICKED if ticked else UNTICKED, box.left + inset, box.right - inset, baseline, size))
    chosen = not {TICKED, "☑"}.isdisjoint([word.text for word in words])
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.text == SHADOWED:
            word.text = UNTICKED if chosen else "▪"
        elif chosen and word.text == "≤" and following and following.text.istitle() and following.text.isalpha():
            word.text = UNTICKED  # Wingdings 2 has its box where Symbol has this sign.
    return words


def _fill_blanks(words: list[Word]) -> list[Word]:
    """A signing service or a form lays a value over the underscores, and leaves them there."""
    for blank in [word for word in words if "___" in word.text and BLANK.fullmatch(word.text)][:_MOST_BLANKS]:
        level = [word for word in words if -0.8 < (word.baseline - blank.baseline) / blank.size < 0.4]
        level = sorted((word for word in level if not BLANK.fullmatch(word.text)), key=lambda word: word.left)
        value: list[Word] = []
        for word in level:
            overlap = min(word.right, blank.right) - max(word.left, blank.left)
            # A long value runs past the blank's end, on a baseline of its own.
            runs_on = value and word.baseline == value[-1].baseline != blank.baseline
            if overlap > 0.4 * min(word.right - word.left, blank.right - blank.left) or (
                runs_on and word.left - value[-1].right < word.size
            ):
                value.append(word)
        if not value:
            continue
        text = " ".join(word.text for word in value)
        filled = replace(blank, text=TICKED if _TICK.fullmatch(text) else text)
        before = next((word for word in level if abs(word.right - blank.left) < 1 and word not in value), None)
        after = next((word for word in level if abs(word.left - blank.right) < 1 and word not in value), None)
        if before and after and (before.text[-1], after.text[0]) == ("[", "]"):
            filled.left, filled.right = filled.left - 0.3 * blank.size, filled.right + 0.3 * blank.size
            before.text, before.right = before.text[:-1], filled.left
            after.text, after.left = after.text[1:], filled.right
        filled.left += 0.25 * blank.size * bool(before and before.text[-1:] not in ("", *"$€£(“"))
        filled.right -= 0.25 * blank.size * bool(after and after.text[:1].isalnum())
        words = [filled if word is blank else word for word in words if word.text and word not in value]
    return words


def _type_in(words: list[Word], typed: list[tuple[Box, str]], layer: TextLayer) -> tuple[list[Word], list[str]]:
    """A viewer's text box on a blank, or where words were painted out, is text. The others' texts are given back."""
    remarks, gaps = [], layer.gaps() if typed else []
    for area, text in typed:
        box = area.under(layer.upright)
        if text in " ".join(word.text for word in words if box.grown(2).holds(*word.middle)):
            continue
        places = [word for word in (*gaps, *words) if BLANK.fullmatch(word.text) and box.meets(_core(word))]
        if places:
            first = places[0]
            right = max(word.right for word in places if word.baseline == first.baseline)
            words = [*words, replace(first, text=text, right=right)]
        else:
            remarks.append(text)
    return words, remarks


def _drop_crossed(words: list[Word], strokes: list[Stroke]) -> list[Word]:
    """By a slanted line along them, or a slash, a cross or a Z over whole lines."""
    if not strokes or len(strokes) > _MOST_STROKES:
        return words
    rows = rows_of(words)
    crossed = {id(word) for stroke in strokes for word in _crossed(rows, stroke, _has_partner(stroke, strokes))}
    return [word for word in words if id(word) not in crossed]


def _has_partner(stroke: Stroke, strokes: list[Stroke]) -> bool:
    """Whether it is half of a cross."""
    box = Box.around(stroke)
    heart = box.grown(-box.width / 3, -box.height / 3)
    return any(_falls(other) != _falls(stroke) and heart.holds(*Box.around(other).middle) for other in strokes)


def _falls(stroke: Stroke) -> bool:
    (x, y), (end_x, end_y) = stroke
    return (x < end_x) == (y < end_y)


def _crossed(rows: list[list[Word]], stroke: Stroke, paired: bool) -> list[Word]:
    box = Box.around(stroke)
    spanned: list[tuple[list[Word], list[Word]]] = []
    hits = 0
    for row in rows:
        inside = [word for word in row if box.left <= word.middle[0] <= box.right]
        hit = [word for word in inside if _passes_through(stroke, word)]
        hits += bool(hit)
        if hit or any(box.holds(*word.middle) for word in inside):
            spanned.append((row, inside))
    # An arrow, a chart's line and the diagonal of a table's corner pass between words.
    if not hits or (hits <= len(spanned) / 2 and not paired) or box.width < box.height / 4:
        return []
    whole = len(spanned) > 1 and box.width > _MOST_OF_A_LINE * max(row[-1].right - row[0].left for row, _ in spanned)
    return [word for row, inside in spanned for word in (row if whole else inside)]


def _passes_through(stroke: Stroke, word: Word) -> bool:
    (left, start), (right, end) = sorted(stroke)
    if left == right:
        return False
    heights = [
        start + (end - start) * (x - left) / (right - left) for x in (max(left, word.left), min(right, word.right))
    ]
    return min(heights) < word.baseline - 0.15 * word.size and max(heights) > word.baseline - 0.55 * word.size
