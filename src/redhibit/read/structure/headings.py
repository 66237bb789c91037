"""Headings that carry no style, sentences that merely wear one, and the document's title."""

import re

from redhibit.model.document import Block
from redhibit.read.structure.labels import is_label, parse_label
from redhibit.read.structure.wording import has_verb, is_phrase, is_title, leads_in
from redhibit.vocabulary import Words

_NOT_A_HEADING = Words(
    r"(?i)__|/s/|@|://|[$£€%]|^\[|^<signature-field>\s*:|(?:[,;]|\b(?:and|or))$|\b(?:<company-suffix>|limited|lp)\.?$"
)
_PLACEHOLDER = Words(r"(?i)<placeholder>\W*$")
_CONNECTIVE = re.compile(r"(?:by and )?between|and|whereas|or", re.IGNORECASE)
_OPERATIVE_WORDS = re.compile(r"\bagree[sd]?\b[^.]{0,30}:$", re.IGNORECASE)
_SECOND_SENTENCE = re.compile(r"[a-z]{2}[.:] +[A-Z]\S* +\S+ +\S")
_RUNS_ON = re.compile(r"""(?: \S+){4}\.$|: .*[,"“]""")
"""Where all is in capitals, any short sentence looks like a title."""
_LEGEND = Words("(?i)<legend>")
_INSTRUMENT = Words(r"(?i)\b<title-word>\b")


def mark_headings(blocks: list[Block], *, in_capitals: bool) -> None:
    body = [block for block in blocks if block.kind in ("paragraph", "heading")]
    for block in body:
        if block.kind == "heading" and _is_prose(block.text):
            block.kind = "paragraph"
    styled = sum(block.kind == "heading" for block in body) > 2
    in_list = False
    for index, block in enumerate(body):
        previous = body[index - 1] if index else None
        following = body[index + 1] if index + 1 < len(body) else None
        if previous and leads_in(previous) and previous.kind == "paragraph":
            in_list = not _OPERATIVE_WORDS.search(previous.text[-60:])
        elif not (previous and previous.kind == "paragraph" and _series(previous) == _series(block)):
            in_list = False
        if block.kind == "heading" or block.cell or block.bullet:
            continue
        if in_capitals and _RUNS_ON.search(block.text[-200:]) and not _is_bold(block):
            continue
        if block.number:
            is_heading = _is_numbered_heading(block, following, in_list)
        else:
            is_heading = _is_plain_heading(block, previous, following, in_list=in_list, styled=styled)
        if is_heading and not _NOT_A_HEADING.search(block.text[:200]):
            block.kind, block.level = "heading", None


def _is_prose(text: str) -> bool:
    words = len(text.split())
    if is_title(text):
        return False
    if words > 24 or text.endswith((";", ",", "; and", "; or")):
        return True
    if text.endswith((".", ":")):
        return has_verb(text) or words > 8 or text[0].islower() or bool(_SECOND_SENTENCE.search(text))
    return has_verb(text) and not text.endswith("?") and (words > 12 or " shall " in text.lower())


def _series(block: Block) -> object:
    if block.number is None:
        return None
    label = parse_label(block.number)
    return label.parts[:-1] or (label.readings[0][0], block.level or 0)


def _is_numbered_heading(block: Block, following: Block | None, in_list: bool) -> bool:
    label, text = parse_label(block.number or ""), block.text
    titled = is_title(text.rstrip(".:"))
    if not titled and (not is_phrase(text, 10) or text.endswith(":")):
        return False
    has_two_parts = bool(re.search(r"\w{3}[.:] +\S", text))
    if following and following.number and label.holds(parse_label(following.number)):
        return titled or not (has_two_parts or (text.endswith(".") and len(text.split()) > 4))
    if has_two_parts and not (titled and (label.word or (following and following.cell)) and ". " not in text):
        return False
    if text.endswith(":") or not (titled or not text.endswith(".")):
        return False
    if _is_bold(block) or label.word:
        return True
    if in_list:
        return False
    has_body = following is not None and following.kind == "paragraph" and _series(following) != _series(block)
    if label.is_item or any(character.isdigit() for character in text):
        return has_body and titled
    return has_body or (titled and (label.is_decimal or text.isupper() or text.endswith(".")))


def _is_plain_heading(
    block: Block, previous: Block | None, following: Block | None, *, in_list: bool, styled: bool
) -> bool:
    text = block.text
    if is_label(text):
        return bool(parse_label(text).word)
    if _PLACEHOLDER.match(text) or _CONNECTIVE.fullmatch(text.rstrip(":")) or not text[:1].isalpha():
        return False
    if _is_bold(block) and is_phrase(text, 10):
        return not text.endswith(".") or is_title(text)
    if text.endswith((".", ":", "!")) or in_list:
        return False
    if text.isupper():
        return is_title(text) and sum(map(str.isalpha, text)) > 3
    if styled or following is None:
        return False
    if previous is None:
        return is_title(text)
    if ":" in text or not is_phrase(text, 8) or _LEGEND.match(text):
        return False
    introduces = following.cell or following.number or following.bullet or has_verb(following.text)
    after_close = previous.cell or previous.kind == "heading" or previous.text.endswith((".", ")", '"', "”"))
    is_short = is_title(text) or len(text.split()) <= 5
    return bool(introduces and after_close and is_short) and not any(map(str.isdigit, text))


def _is_bold(block: Block) -> bool:
    return block.caption_end >= len(block.text.rstrip(".:")) > 0


def find_title(blocks: list[Block]) -> str:
    """The first line near the top that names an instrument, or failing that the first heading."""
    opening = [block for block in blocks if block.kind in ("paragraph", "heading") and not leads_in(block)][:12]
    candidates: list[Block] = []
    for block in opening:
        if block.number and candidates:
            break
        if block.kind == "heading" and block.level == 0 and not _LEGEND.match(block.text) and not candidates:
            return block.text if block.number is None or _INSTRUMENT.search(block.text) else ""
        if not (block.number or _LEGEND.match(block.text)) and (block.kind == "heading" or is_title(block.text)):
            candidates.append(block)
    named = (block for block in candidates if _INSTRUMENT.search(block.text))
    headed = (block for block in candidates if block.kind == "heading")
    title = next(named, None) or next(headed, None)
    return title.text if title else ""
