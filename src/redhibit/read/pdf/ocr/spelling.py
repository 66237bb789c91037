"""Tesseract's habitual slips: look-alike characters, a lost or added space, and dust read as punctuation."""

import re
from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import median

import numpy as np

from redhibit.read.pdf.ocr.reading import SURE
from redhibit.read.pdf.ocr.tesseract import Pixels, Seen

_SLIPS = [
    (re.compile(pattern), mended)
    for pattern, mended in (
        (r"^\|$", "I"),
        (r"^(?:xX|Xx)$", "X"),
        (r"(?<=[A-Za-z])\?(?=\d)", ""),
        (r"^[{\[]([a-z]{1,4})\)|^\(([a-z]{1,4})[}\]]", r"(\1\2)"),
        (r"(?<=\d)[Oo](?=[\d%])|(?<=\d[,.])O(?=[\dO])|(?<=\d0)O\b", "0"),
        (r"(?<=\b[ABH])[Il](?=00\b)|(?<=\d\.)l(?=\d|$)|^l(?=[.,]\d)|(?<=^[MPT])l\b", "1"),
        (r"^Al\b(?!-[A-Z][a-z])", "AI"),
        (r"\[[*“”\"'‘’°+«]*\*[*“”\"'‘’°+«]*[\]|)J]", "[***]"),
    )
]
_ROW_LABEL = re.compile(r"[A-Z]\d{1,2}")
_AS_LETTER, _AS_DIGIT = str.maketrans("$", "S"), str.maketrans("lISO", "1150")
_DUST = re.compile(r"[_—‘’'`~|.,:;=-]+")
_SHORT = frozenset("a an and as at be by if in is it no of on or to".split())
_WIDTHS = dict.fromkeys("ijltfrI", 0.6) | dict.fromkeys("mwMW", 1.6)
"""Against an ordinary small letter."""


def respelled(text: str) -> str:
    for slip, mended in _SLIPS:
        text = slip.sub(mended, text)
    return text


def mend_row_labels(firsts: list[Seen]) -> None:
    """Among "S1" and "S3" at the start of lines, "$2" is "S2"."""
    labels = [seen for seen in firsts if _ROW_LABEL.fullmatch(seen.text)]
    for seen in firsts:
        meant = seen.text[0].translate(_AS_LETTER).upper() + seen.text[1:].translate(_AS_DIGIT)
        if len(meant) == 2 and _ROW_LABEL.fullmatch(meant):
            siblings = sum(label.text[0] == meant[0] and abs(label.left - seen.left) < 20 for label in labels)
            if siblings > 1:
                seen.text = meant


def is_dust(seen: Seen) -> bool:
    tiny = max(seen.right - seen.left, seen.bottom - seen.top) < 8
    return tiny or (seen.confidence < SURE and len(seen.text) > 1 and bool(_DUST.fullmatch(seen.text)))


def respaced(pixels: Pixels, stretch: list[Seen], size: float) -> list[Seen]:
    space = median([after.left - before.right for before, after in pairwise(stretch)] or [0.3 * size])
    words: list[Seen] = []
    for seen in stretch:
        last = words[-1] if words else None
        if last and len(last.text) > 1 and last.text[-1] in "-@/" and seen.left - last.right < 0.6 * space:
            words[-1] = replace(last, text=last.text + seen.text, right=seen.right)
        else:
            words += _parted(pixels, seen, max(0.65 * space, 0.17 * size))
    return words


def _parted(pixels: Pixels, seen: Seen, space: float) -> list[Seen]:
    """ "Atleast" is two words if the ink has one gap as wide as a space, after or before a very short word."""
    if len(seen.text) < 3 or not seen.text.isalpha():
        return [seen]
    inked = np.flatnonzero((pixels[seen.top : seen.bottom, seen.left : seen.right] < 150).any(axis=0))
    gaps = np.diff(inked) - 1
    if len(gaps) < 2 or gaps.max() < max(space, 1.6 * np.sort(gaps)[-2]):
        return [seen]
    end, start = (int(inked[gaps.argmax() + step]) for step in (0, 1))
    share = (end - inked[0]) / (inked[-1] - inked[0] - gaps.max())
    edges = list(accumulate(_WIDTHS.get(letter, 1.35 if letter.isupper() else 1.0) for letter in seen.text))
    cut = min(range(1, len(edges)), key=lambda at: abs(edges[at - 1] / edges[-1] - share))
    head, tail = seen.text[:cut], seen.text[cut:]
    # A loose box may take in a neighbour's letter, so the gap alone proves nothing.
    if (
        head.lower() not in _SHORT
        and tail not in _SHORT
        and not (len(tail) == 1 and tail.isupper() and head[-1].islower())
    ):
        return [seen]
    if abs(edges[cut - 1] - share * edges[-1]) > 0.4:
        return [seen]
    return [replace(seen, text=head, right=seen.left + end), replace(seen, text=tail, left=seen.left + start)]
