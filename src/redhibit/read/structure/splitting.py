"""Moving typed labels and bullets out of a block's text, and leaving figures where they are."""

import re
from collections import Counter
from dataclasses import replace

from redhibit.model.document import TICKED, UNTICKED, Block
from redhibit.read.structure.boxes import SQUARES, TICKS, leading_box
from redhibit.read.structure.labels import BULLET, Label, is_label, leading_label, parse_label
from redhibit.read.structure.wording import has_verb, is_phrase
from redhibit.vocabulary import Words

_UNIT = re.compile(
    r"(?:[kKMGTPE]i?[Bb](?:ps|it|E)?|[kKMG](?:Wh?|VA|Hz)|[TPE]?FLOP[Ss]|[x×%]|ms|µs|USD|EUR|GBP|LTS|°\w?|per ?cent|"
    r"percentage|million|billion|times|(?:kilo|mega|giga|tera|peta)\w+|(?:second|minute|hour|day|week|month|year)s?)"
    r"(?![\w-])"
)
_MONTH = re.compile(r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? \d{4}", re.IGNORECASE)
_CITATION_GOES_ON = Words(r"[a-z,;]|\([^)]*\),? +[a-z]|<citation-goes-on>\b")
_BARE_NUMBER = re.compile(r"(\d{1,2})\s+(?=[A-Z])")
_ROUND_BOX = re.compile(r"(?<!\S)\( +\) ")
_SEPARATOR = re.compile(r"[-–—:|]\s+")


def split_labels(blocks: list[Block]) -> list[Block]:
    blocks = _join_stranded_labels(blocks)
    paragraphs_in = Counter(block.cell for block in blocks)
    has_round_boxes = any(_ROUND_BOX.search(block.text[:20]) for block in blocks)
    last: Label | None = None
    for index, block in enumerate(blocks):
        if block.kind not in ("paragraph", "heading"):
            continue
        # A lone value such as "12.4 Update 1" or "- 5%" beside its row's name is data.
        is_value = block.cell is not None and block.cell.column > 0 and paragraphs_in[block.cell] == 1
        is_tick = has_round_boxes and block.text.startswith(("(x)", "(X)"))
        if block.number is None and not (is_value or is_tick):
            bullet = BULLET.match(block.text)
            if bullet and bullet.end() < len(block.text):
                block.bullet = True
                _cut(block, bullet.end())
            following = blocks[index + 1] if index + 1 < len(blocks) else None
            if end := _label_end(block, last) or _bare_number_end(block, following, last):
                block.number, block.bullet = " ".join(block.text[:end].split()), False
                separator = _SEPARATOR.match(block.text, end)
                _cut(block, separator.end() if separator else end)
        if block.number and parse_label(block.number).parts:
            last = parse_label(block.number)
    return blocks


def label_after_box(text: str) -> tuple[str, int]:
    """The label of "☐ 4.1 Provider shall", and its end. It stays in the text, behind its box."""
    start = leading_box(text)
    end = _label_end(Block(text[start:]), None) if start else 0
    return (text[start : start + end].strip(), start + end) if end else ("", 0)


def _label_end(block: Block, last: Label | None) -> int:
    found = leading_label(block.text)
    if not found or found.end() == len(block.text):
        return 0
    rest, typed = block.text[found.end() :], found[0].strip()
    label = parse_label(typed)
    if found["worded"]:
        is_citation = block.bullet or (_CITATION_GOES_ON.match(rest) and block.kind != "heading")
        return 0 if is_citation else found.end()
    if _MONTH.match(rest):
        return 0
    if found["decimal"] and found["decimal"] == typed and typed[0].isdigit() and typed.count(".") == 1:
        in_order = last is not None and label.comes_after(last)
        looks_like_figure = block.bullet or rest[0].islower() or not 0 < int(re.split(r"\D", typed)[0]) < 90
        if _UNIT.match(rest) or (looks_like_figure and not in_order):
            return 0
    if label.is_item and label.core.isdigit() and int(label.core) > 1 and _UNIT.match(rest):
        return 0
    return found.end()


def _bare_number_end(block: Block, following: Block | None, last: Label | None) -> int:
    """ "3 Charges" has a label only if it is styled as a heading, opens clause 3.1 or keeps up the count."""
    found = _BARE_NUMBER.match(block.text)
    if not found or block.bullet or block.cell:
        return 0
    rest = block.text[found.end() :]
    if _UNIT.match(rest) or _MONTH.match(rest):
        return 0
    opens = following is not None and (following.number or following.text).startswith(f"{found[1]}.1")
    counts = parse_label(found[1]).comes_after(last) if last else found[1] == "1"
    stands_out = block.kind == "heading" or block.caption_end > 0
    before_prose = following is not None and has_verb(following.text) and is_phrase(rest, 6)
    is_count = any(character.isdigit() for character in rest) or rest.endswith((".", ";", ","))
    return found.end() if opens or (counts and (stands_out or (before_prose and not is_count))) else 0


def _cut(block: Block, length: int) -> None:
    block.text = block.text[length:]
    block.caption_end = max(block.caption_end - length, 0)
    spans = []
    for span in block.spans:
        if span.end > length:
            run = span.run and replace(span.run, offset=span.run.offset + max(length - span.start, 0))
            spans.append(replace(span, start=max(span.start - length, 0), end=span.end - length, run=run))
    block.spans = spans


def _join_stranded_labels(blocks: list[Block]) -> list[Block]:
    """ "ARTICLE I" on one line and "DEFINITIONS" on the next are one heading."""
    joined: list[Block] = []
    for block in blocks:
        if not (joined and _is_stranded(joined[-1]) and _can_take_label(block)):
            joined.append(block)
            continue
        first = joined[-1]
        if first.kind != "heading" and block.kind == "heading":
            first.kind, first.level = block.kind, block.level
        shift = len(first.text) + 1 if first.text else 0
        if first.spans and first.spans[-1].run is None:
            first.spans[-1] = replace(first.spans[-1], end=shift)
        first.spans += [replace(span, start=span.start + shift, end=span.end + shift) for span in block.spans]
        first.text = f"{first.text} {block.text}" if first.text else block.text
        first.caption_end = block.caption_end and block.caption_end + shift
    return joined


def _is_stranded(block: Block) -> bool:
    if block.cell or block.bullet or block.kind not in ("paragraph", "heading"):
        return False
    if block.number:
        return not block.text and parse_label(block.number).word in ("Article", "Part", "Section")
    return (
        is_label(block.text)
        or bool(BULLET.fullmatch(block.text + " "))
        or block.text in set(SQUARES + TICKS + TICKED + UNTICKED)
    )


def _can_take_label(block: Block) -> bool:
    plain = block.kind in ("paragraph", "heading") and not (block.cell or block.number or block.bullet)
    return plain and not leading_label(block.text)
