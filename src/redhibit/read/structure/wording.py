"""Telling a title from a sentence by its words alone."""

import re

from redhibit.model.document import Block
from redhibit.vocabulary import Words

_WORD = re.compile(r"[^\W\d_][\w’'-]*")
_SMALL_WORDS = Words("<title-small-word>")
_VERB = Words(r"(?<![\w-])<finite-verb>(?![\w-])")
_BEFORE_AN_OBJECT = re.compile(r"(?<![\w'’-])([A-Z]{3,})(?<!ING) (?=(?:THE|AN?|EVERY|EACH|ANY|ITS|OUR|YOUR) [A-Z]{2})")
_NO_VERBS = Words("<no-verb>")
_PRONOUN_ACTS = re.compile(r"(?:^|, )(?:WE|YOU) (?!AND\b)[A-Z]")
QUESTION_WORD = re.compile(r"(?:what|when|where|who|why|how|if)\b", re.IGNORECASE)
_EXECUTION = Words(r"(?i)<closing-words>(?!\w)")
LONGEST_TITLE = 160
_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾†‡ʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻⁱⁿ]"
NOTE_MARK = re.compile(
    r"(?=[\[*]|[^\x00-\x7f])"  # Saves trying each alternative at each character.
    rf"(?:{_RAISED}+(?:,\s?{_RAISED}+)*|\[\^\w{{1,20}}\]|(?<=[\w%.)])\[\d{{1,2}}\]|(?<=[a-z)]\.)\*+(?=\s|$))"
)
"""Raised type, which may also be an exponent, and the typed forms of a footnote's mark."""


def shown(block: Block) -> str:
    return f"{block.number} {block.text}".strip() if block.number else block.text


def has_verb(text: str) -> bool:
    """A finite verb. In "Time Is of the Essence" the capital marks a title, and so does a leading question word."""
    if QUESTION_WORD.match(text) and "," not in text and len(text.split()) <= 9:
        return False
    if not text.isupper():
        return bool(_VERB.search(text))
    # Capitals hide the difference between a title and a sentence, but the word before an object is still a verb.
    acts = len(text.split()) > 4 and any(word.lower() not in _NO_VERBS for word in _BEFORE_AN_OBJECT.findall(text))
    return acts or bool(_PRONOUN_ACTS.search(text) or _VERB.search(text.lower()))


def is_title(text: str) -> bool:
    """Short, verbless, and in capitals or Title Case."""
    if len(text) > LONGEST_TITLE or len(text.split()) > 16:
        return False
    words = _WORD.findall(text)
    if not words or words[0].islower() or has_verb(text):
        return False
    return not any(word.islower() and word not in _SMALL_WORDS for word in words)


def is_phrase(text: str, longest: int) -> bool:
    """Short and verbless, in any case so long as it starts with a capital."""
    return len(text) <= LONGEST_TITLE and len(text.split()) <= longest and text[:1].isupper() and not has_verb(text)


def leads_in(block: Block) -> bool:
    return NOTE_MARK.sub("", block.text[-30:]).endswith((":", ":-", ":—", "—"))


def is_execution(block: Block) -> bool:
    """The words that close a contract and open its signatures."""
    return block.number is None and bool(_EXECUTION.match(block.text))
