"""Run-in headings: the "Sourcing." of "2.2 Sourcing. Subscriber acknowledges…"."""

import re
from collections import Counter

from redhibit.model.document import Block
from redhibit.read.structure.labels import parse_label
from redhibit.read.structure.wording import is_phrase, is_question_like, is_title
from redhibit.vocabulary import Words

_OPENING = re.compile(
    r"(?P<words>[^.:!?]{2,120}?(?:\.\d[^.:!?]{0,60}?)?)(?P<stop>[.:]| [-–—])[⁰¹²³⁴-⁹]*\s+(?=[^a-z\s])"
)
_LONGEST_IN_CAPITALS = 5
"""Words. Where all is in capitals, any short sentence looks like a title."""
_TABLE_NAME = re.compile(r"(?:table|figure) [\w.-]+", re.IGNORECASE)
_AFTER_BOLD = re.compile(r"\s*(?P<stop>[.:]|[-–—](?= ))?[⁰¹²³⁴-⁹]*\s*")
_ABBREVIATION = Words(r"(?i)\b(?:<abbreviation>|(?<![’'] )(?<![’'])[a-z])$")
_SENTENCE_SIGNS = Words(
    r"(?i)^<sentence-opening>\b|\b<sentence-ending>$"
    r"|^(?:the )?<sentence-subject> (?-i:[a-z]+s) (?!(?:and|of|for|on|in|under)\b)"
)


def mark_captions(blocks: list[Block], *, in_capitals: bool) -> None:
    """A phrase in sentence case may be a terse sentence, so it is a caption only where its peers have them too."""
    peers: Counter[object] = Counter()
    captioned: Counter[object] = Counter()
    doubtful = []
    for block in blocks:
        bold_end, block.caption_end = block.caption_end, 0
        if block.kind != "paragraph":
            continue
        end, sure = (bold, True) if (bold := _bold_caption(block.text, bold_end)) else _typed_caption(block)
        if in_capitals and not bold and len(block.text[:end].split()) > _LONGEST_IN_CAPITALS:
            end = 0
        for group in _groups(block):
            peers[group] += 1
            captioned[group] += bool(end)
        if sure:
            block.caption_end = end
        elif end:
            doubtful.append((block, end))
    for block, end in doubtful:
        groups = _groups(block)
        is_only_one = bool(groups) and peers[groups[0]] == 1
        if is_only_one or any(captioned[group] > max(1, peers[group] / 2) for group in groups):
            block.caption_end = end


def _groups(block: Block) -> list[object]:
    """All clauses of this depth, then the siblings among them."""
    if not block.number:
        return []
    label = parse_label(block.number)
    return [len(label.parts), label.parts[:-1]] if label.is_decimal else [label.readings[0][0]]


def _bold_caption(text: str, bold_end: int) -> int:
    """Bold words are a caption when set off by punctuation. A bold party name or defined term is not."""
    after = _AFTER_BOLD.match(text, bold_end)
    if not bold_end or not after or after.end() >= len(text):
        return 0
    words = text[:bold_end].strip()
    stop = after["stop"] or words[-1:]
    words = words.rstrip(".:-–— ")
    if stop not in ".:-–—" or text[after.end()].islower() or _ABBREVIATION.search(words):
        return 0
    if stop != "." and len(text[after.end() :].split()) < 6:  # "Uptime: 99.9%" is one statement.
        return 0
    return after.end() if is_title(words) or is_phrase(words, 10) else 0


def _typed_caption(block: Block) -> tuple[int, bool]:
    """Where a caption would end, and whether its form alone proves it one."""
    opening = _OPENING.match(block.text)
    if not opening or not block.text[0].isalpha() or _ABBREVIATION.search(opening["words"]):
        return 0, False
    if _TABLE_NAME.fullmatch(opening["words"]):
        return 0, False
    words, rest = opening["words"], block.text[opening.end() :]
    if opening["stop"] != ".":
        is_caption = block.number is not None and is_title(words) and rest[0].isalpha() and len(rest.split()) > 7
        return (opening.end(), True) if is_caption else (0, False)
    if is_title(words) and len(words.split()) <= 12:
        is_caption = block.number is not None or not (block.cell or _SENTENCE_SIGNS.match(words))
        return (opening.end(), True) if is_caption else (0, False)
    if block.number and is_phrase(words, 8):
        if is_question_like(words) and "," not in words:
            return opening.end(), True
        if not _SENTENCE_SIGNS.search(words) and not any(map(str.isdigit, words)):
            return opening.end(), False
    return 0, False
