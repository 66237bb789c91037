"""The words of a page, from PDFium's text layer. Calls are made for each word, not each character: they are slow."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from ctypes import addressof, byref, c_double, c_int, c_ushort, create_string_buffer
from functools import lru_cache
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redhibit.model.document import RAISED, TICKED, UNTICKED
from redhibit.model.symbols import BOXES, DINGBATS, SHADOWED
from redhibit.read.pdf.covers import Covers, Paper
from redhibit.read.pdf.graphics import darkness_of
from redhibit.read.pdf.layout import BLACKED_OUT, BULLETS, Box, Point, Word

_BOXES = f"{BOXES}❏❐❑❒\uf0a8\uf0fe\uf0fd"
_MENDED = str.maketrans(
    {"\x02": "-", "\ufffe": "-", "\u2010": "-", "\u2011": "-", "\u200b": "", "\ufeff": ""}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | {"\uf0b7": "•", "\uf0a7": "▪", "\uf0a3": "≤", "\uf0b3": "≥", "\uf0b4": "×", "\uf0b1": "±", "\uf0b0": "°"}
    | {"\uf0a8": "☐", "\uf0fe": "☑", "\uf0fd": "☒", "\uf0fc": "✓", "\uf020": ""}
    | dict.fromkeys("❏❐❒", SHADOWED)
)
"""For any font."""

_STAND_IN = str.maketrans({"\uf06f": UNTICKED, "\uf071": SHADOWED} | dict.fromkeys("\uf052\uf054\uf078", TICKED))
"""LibreOffice draws Wingdings in a font of its own, and keeps the codes."""


@lru_cache(maxsize=256)
def symbols_of(font: bytes) -> dict[int, str] | None:
    """None for a font of letters."""
    name = font.decode("latin-1").lower().replace("#20", "").translate(dict.fromkeys(b" -_"))
    if "opensymbol" in name:
        return _STAND_IN
    glyphs = next((found for family, found in DINGBATS.items() if family in name), None)
    return glyphs and {code + area: meant for code, meant in glyphs.items() for area in (0, 0xF000)}


_ALONE = BULLETS[:-1] + _BOXES
# PDFium writes a hyphen at the end of a line as one of these two, and no line break after it.
_WORD = re.compile(rf"[{_ALONE}]|_{{3,}}|(?:[^\s\x02\ufffe_{_BOXES}█]+|_(?!__))+[\x02\ufffe]?|█+(?: █+)*")
_UNSTRUCK = {*_BOXES, BLACKED_OUT}
_FIGURE = re.compile(r"\d")
_TIGHT_LABEL = re.compile(r"(?<![^\n])\d{1,3}(?:(?P<deep>(?:\.\d{1,3}){2,}\.?)|\.\d{0,3}\.?)(?=[a-z]{3})")
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_FORCE_BOLD = 1 << 18
_WATERMARK_SIZE = 30
_FAINT = 0.51
_UNMAPPED = re.compile("[\x00-\x1f\ue000-\uf8ff\ud800-\udfff\uffff]")


class _Style(NamedTuple):
    """What all the characters of one text object share."""

    turn: int | None
    """Their direction in quarter turns, or None if they are slanted."""
    size: float
    bold: bool
    visible: bool
    watermark: bool
    inkless: bool
    """White or clear, so it shows only if something lies behind it."""
    symbols: dict[int, str] | None
    """What the codes of a font of symbols stand for."""


class TextLayer:
    def __init__(
        self, page: pdfium.PdfPage, layer: pdfium.PdfTextPage, covers: Covers, paper: Paper, struck_out: list[Box]
    ) -> None:
        self._layer, self._page_text, self._paper = layer.raw, layer, paper
        self._text = self._unmasked = self._characters()
        self._matrix, self._rect = raw.FS_MATRIX(), raw.FS_RECTF()
        self._x, self._y, self._flags = c_double(), c_double(), c_int()
        self._origin, self._box = (byref(self._x), byref(self._y)), byref(self._rect)
        self._font = create_string_buffer(256)
        self._strikes: list[Box] = []
        self._heights: list[float] = []
        self._styles: dict[int, _Style] = {}
        self._masks, self._under_scan = covers.covered(layer, self._text, paper)
        self.covered = bool(self._masks)
        if self.covered:
            self._text = "".join(self._masks.get(index, character) for index, character in enumerate(self._text))
        self._spans = [match.span() for match in _WORD.finditer(self._text)]
        self.sideways: list[Word] = []
        self.invisible: list[Word] = []
        self.empty_boxes: list[Box] = []
        """Where the glyphs of empty tick boxes stand, in the page's own coordinates."""
        self.struck = self.white_on_white = False
        # The direction of the text says which way is up; /Rotate is often wrong about it.
        turns = Counter(self._style(start).turn for start, _ in self._spans[:: len(self._spans) // 25 + 1])
        self.turn = next((turn for turn, _ in turns.most_common() if turn is not None), 0)
        left, bottom, right, top = page.get_bbox()
        self.width, self.height = (top - bottom, right - left) if self.turn % 2 else (right - left, top - bottom)
        uprights = (
            (1, 0, 0, -1, -left, top),
            (0, 1, 1, 0, -bottom, -left),
            (-1, 0, 0, 1, right, -bottom),
            (0, -1, -1, 0, top, right),
        )
        self.upright = pdfium.PdfMatrix(*uprights[self.turn])
        self._struck_out = [box.under(self.upright) for box in struck_out]

    def words(self, rules: list[Box]) -> list[Word]:
        """The upright, visible words, without watermarks and those that a rule or a comment strikes out."""
        self.sideways, self.invisible, self.empty_boxes, self.struck = [], [], [], False
        self._strikes = sorted((rule for rule in rules if not rule.height), key=lambda rule: rule.top)
        self._heights = [rule.top for rule in self._strikes]
        return [word for start, end in self._spans for word in self._read(start, end) if word.text]

    def gaps(self) -> list[Word]:
        """A blank for each word that was painted out."""
        erased = "".join(each if self._masks.get(index) == " " else " " for index, each in enumerate(self._unmasked))
        spans = (match.span() for match in _WORD.finditer(erased))
        starts = ((self._start(start), self._right(end - 1), self._style(start).size) for start, end in spans)
        return [Word("___", left, right, baseline, size) for (left, baseline), right, size in starts]

    def _read(self, start: int, end: int) -> Iterator[Word]:
        turn, size, bold, visible, watermark, inkless, symbols = self._style(start)
        if turn is None or watermark:
            # PDFium may put no space between a watermark and the word after it.
            if cut := next((at for at in range(start + 1, end) if self._style(at) != self._style(start)), None):
                yield from self._read(cut, end)
            return
        (left, baseline), right = self._start(start), self._right(end - 1)
        size = size or abs(right - left) / (end - start) or 1.0
        text = BLACKED_OUT if self._text[start] == "█" else self._spelling(start, end)
        if turn != self.turn:
            last = Box(*self._page_text.get_charbox(end - 1, loose=True))
            length = math.dist((left, baseline), self._start(end - 1)) + (last.height if turn % 2 else last.width)
            self.sideways.append(Word(text, left, left + length, baseline, size, bold, (turn - self.turn) % 4))
            return
        if end - start > 1 and text != BLACKED_OUT:
            if cut := self._cut(start, end, left, baseline, size) or (start + 1 if symbols else None):
                yield from self._read(start, cut)
                yield from self._read(cut, end)
                return
            if not text.isalpha() and _FIGURE.search(text) and self._object(start) != self._object(end - 1):
                text = "".join(self._as_set(index, baseline, size) for index in range(start, end))
        elif symbols and text != BLACKED_OUT:
            text = self._text[start].translate(symbols)
            text = text if text != self._text[start] else self._spelling(start, end)
        word = Word(text, left, right, baseline, size, bold)
        if (self._strikes or self._struck_out) and text not in _UNSTRUCK and (strikes := self._strikes_through(word)):
            self._strike_out(word, start, end, strikes)
        if not visible or start in self._under_scan:
            checkable = word.text and end - start > 1 and self._paper.can_be_drawn
            if checkable and self._paper.is_black(self._bounds(start, end)):
                word.text, self.covered = BLACKED_OUT, True
            self.invisible += [word] if word.text else []
        elif inkless and self._paper.can_be_drawn and self._paper.is_blank(self._bounds(start, end)):
            self.white_on_white = True
        else:
            if text in (UNTICKED, SHADOWED):
                self.empty_boxes.append(self._bounds(start, end))
            yield word

    def _cut(self, start: int, end: int, left: float, baseline: float, size: float) -> int | None:
        """Where what PDFium gives as one word is two."""
        last_left, last_baseline = self._start(end - 1)
        drift = abs(last_baseline - baseline)
        if (drift > 0.7 * size or last_left < left) and (cut := self._jump(start, end, size)):
            return cut
        if self._text[start].isdigit():
            if drift > 0.15 * size and last_baseline > baseline and (cut := self._jump(start, end, size / 5)):
                return cut  # A note's own mark.
            # A long clause number fills the space up to its tab stop.
            label = _TIGHT_LABEL.match(self._text, start, end)
            if label and (label["deep"] or self._object(label.end() - 1) != self._object(label.end())):
                return label.end()
        if not self._text[end - 1].isascii() and self._style(end - 1).symbols:
            return end - 1
        return None

    def _as_set(self, index: int, baseline: float, size: float) -> str:
        text = self._spelling(index, index + 1)
        rise = baseline - self._start(index)[1]
        smaller = self._style(index).size < 0.9 * size
        return text.translate(RAISED) if rise > (0.15 if smaller else 0.25) * size else text

    def _bounds(self, start: int, end: int) -> Box:
        """In the page's own coordinates."""
        boxes = [self._page_text.get_charbox(index) for index in (start, end - 1)]
        return Box.around([corner for box in boxes for corner in (box[:2], box[2:])])

    def _jump(self, start: int, end: int, size: float) -> int | None:
        baseline = self._start(start)[1]
        return next((at for at in range(start + 1, end) if abs(self._start(at)[1] - baseline) > 0.7 * size), None)

    def _strikes_through(self, word: Word) -> list[Box]:
        low = bisect_left(self._heights, word.baseline - 0.42 * word.size)
        high = bisect_left(self._heights, word.baseline - 0.17 * word.size)
        if low == high and not self._struck_out:
            return []
        level = self._strikes[low:high] + [box for box in self._struck_out if box.top < word.middle[1] < box.bottom]
        return [rule for rule in level if rule.left < word.right and rule.right > word.left]

    def _strike_out(self, word: Word, start: int, end: int, strikes: list[Box]) -> None:
        """A redline may strike half a word, as in "3060" where 60 replaces 30."""
        middles = {index: (self._start(index)[0] + self._right(index)) / 2 for index in range(start, end)}
        live = [index for index, x in middles.items() if not any(rule.left <= x <= rule.right for rule in strikes)]
        if len(live) < end - start:
            self.struck = True
            word.text = "".join(self._as_set(index, word.baseline, word.size) for index in live)

    def _spelling(self, start: int, end: int) -> str:
        text = self._text[start:end]
        if text.isascii() and text.isprintable():
            return text
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return _UNMAPPED.sub("\ufffd", text.translate(_MENDED))

    def _object(self, index: int) -> int:
        item = raw.FPDFText_GetTextObject(self._layer, index)
        return addressof(item.contents) if item else -1 - index

    def _style(self, index: int) -> _Style:
        if (style := self._styles.get(key := self._object(index))) is None:
            item = raw.FPDFText_GetTextObject(self._layer, index)
            raw.FPDFText_GetMatrix(self._layer, index, matrix := self._matrix)
            quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
            turn = round(quarters) % 4 if (quarters + 0.15) % 1 < 0.3 else None
            size = abs(raw.FPDFText_GetFontSize(self._layer, index)) * math.hypot(matrix.c, matrix.d)
            visible = not item or raw.FPDFTextObj_GetTextRenderMode(item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
            darkness, opacity = darkness_of(raw.FPDFText_GetFillColor, self._layer, index)
            white = darkness <= 0.035
            # Pure white is a title on a dark cover.
            watermark = size >= _WATERMARK_SIZE and not white and darkness * opacity < _FAINT
            named = raw.FPDFText_GetFontInfo(self._layer, index, self._font, len(self._font), self._flags)
            font = self._font.value if named else b""
            bold = bool(named and (_BOLD.search(font) or self._flags.value & _FORCE_BOLD))
            style = _Style(turn, size, bold, visible, watermark, white or not opacity, symbols_of(font))
            self._styles[key] = style
        return style

    def _start(self, index: int) -> Point:
        """A character's left and baseline."""
        raw.FPDFText_GetCharOrigin(self._layer, index, *self._origin)
        place: Point = self.upright.on_point(self._x.value, self._y.value)
        return place

    def _right(self, index: int) -> float:
        raw.FPDFText_GetLooseCharBox(self._layer, index, self._box)
        rect = self._rect
        if not self.turn:
            return float(rect.right + self.upright.e)
        a, _, c, _, e, _ = self.upright.get()
        return float(max(a * rect.left + c * rect.top, a * rect.right + c * rect.bottom) + e)

    def _characters(self) -> str:
        """One character for each of PDFium's indexes."""
        total = max(0, raw.FPDFText_CountChars(self._layer))
        units = (c_ushort * (2 * total + 1))()
        if total and raw.FPDFText_GetText(self._layer, 0, total, units) == total + 1:
            return "".join(map(chr, units[:total]))
        return "".join(chr(min(raw.FPDFText_GetUnicode(self._layer, index), 0x10FFFF)) for index in range(total))
