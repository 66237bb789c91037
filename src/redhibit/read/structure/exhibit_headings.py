"""The ways in which one line, or a file's name, can name an exhibit."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from redhibit.read.structure.labels import NUMBER_WORDS
from redhibit.read.structure.wording import LONGEST_TITLE, NOTE_MARK, has_verb, is_title
from redhibit.vocabulary import Words

_WORD = "(?P<word>(?i:<exhibit>))"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
_LABEL = (
    r"(?:\d{1,3}[A-Za-z]?|[IVX]{2,5}|[A-Z]|AA|BB|CC|" + f"(?i:{'|'.join(NUMBER_WORDS)})" + r")"
    r"(?:[-.]?\d{1,2}|-[A-Z](?!\w))*(?:\([a-z]\))?"
)
_LETTERED = Words(
    rf"(?i:<exhibit-prefix>[- ])?{_WORD}"
    rf"(?:\s*[-–—]\s*|\s+)(?i:no\.?\s*|#\s*)?[\"“'(]?(?P<label>{_LABEL})(?![\w’]|'s)(?:[\"”']|\)(?!\w))?"
)
_ORDINAL = Words(rf"(?i:the\s+)?(?P<label>(?i:{'|'.join(ORDINALS)}))\s+{_WORD}\b")
_WORD_FIRST = Words(rf"(?i:the\s+)?{_WORD}(?:$|\s*[:–—(]|\s+-\s)")
_WORD_LAST = Words(rf"(?:[\w&/,’'-]+ ){{1,6}}?{_WORD}(?:$|\s*[:–—(]|\s+-\s|\s+(?i:to)\s)")
_BELONGS_TO = Words(rf"(?i:to|of)\s+(?:(?P<exhibit>{_WORD}\s+{_LABEL})\b|[^:–—(]*?(?i:<exhibit-owner>)\b)")
_SEPARATORS = " \t:.-–—|"
_FILE_NAME = Words(
    rf"(?i)(?<![a-z]){_WORD}[ _-]*(?P<label>(?<=[ _-])(?:[a-z]|[ivx]{{2,4}})|\d{{1,2}})(?![a-z\d]|[._-]\d)"
)
_ONLY_BESIDE = Words("(?i)(?<![a-z])<with-exhibit>[ _.-]*$")


@dataclass(frozen=True, slots=True)
class ExhibitHeading:
    word: str
    label: str | None
    title: str
    within: str | None = None
    """The word of the exhibit that it says it belongs to: "Attachment" for "Appendix 1 to Attachment A"."""

    @property
    def key(self) -> tuple[str, str]:
        return self.word, self.label or self.title.lower()


def parse_exhibit_heading(text: str) -> ExhibitHeading | None:
    """None for anything else, such as a sentence that starts "Exhibit B sets out"."""
    if len(text) > LONGEST_TITLE + 40:
        return None
    text = " ".join(NOTE_MARK.sub("", text).split())
    if found := _LETTERED.match(text) or _ORDINAL.match(text):
        return _lettered(found, text[found.end() :])
    if found := _WORD_FIRST.match(text):
        title = _bare(text[found.end("word") :])
        return None if has_verb(title) else ExhibitHeading(_word(found), None, title)
    if (found := _WORD_LAST.match(text)) and is_title(text) and not text.endswith((".", ":")):
        return ExhibitHeading(_word(found), None, text)
    return None


def _lettered(found: re.Match[str], rest: str) -> ExhibitHeading | None:
    within = None
    if owner := _BELONGS_TO.match(rest.strip()):
        within = _word(owner) if owner["exhibit"] else None
        rest = rest.strip()[owner.end() :]
    title = _bare(rest)
    is_set_off = rest.lstrip()[:1] in tuple(":-–—[")
    goes_on = rest.endswith((";", ",", " and", " or")) or re.match(r"\s*(?:[a-z,;]|\([^)]*\),? [a-z]|AND\b)", rest)
    is_sentence = has_verb(re.sub(r"\[.*\]", "", title)) and (not is_set_off or title.endswith("."))
    if goes_on or is_sentence or (rest.endswith(".") and not is_set_off and len(title.split()) > 6):
        return None
    label = found["label"].lower()
    for words in (ORDINALS, NUMBER_WORDS):
        if label in words:
            label = str(words.index(label) + 1)
    return ExhibitHeading(_word(found), label.upper() if "(" not in label else found["label"], title, within)


def _word(found: re.Match[str]) -> str:
    return found["word"].capitalize()


def _bare(title: str) -> str:
    title = title.strip(_SEPARATORS)
    return title[1:-1] if re.fullmatch(r"\([^()]*\)", title) else title


def exhibit_in_file_name(name: str) -> ExhibitHeading | None:
    """exhibit-c.docx, but neither the filing exhibit-10-1.htm nor msa-with-exhibit-a.docx."""
    stem = PurePath(name).stem
    found = _FILE_NAME.search(stem)
    if not found or _ONLY_BESIDE.search(stem, 0, found.start()):
        return None
    if _word(found) == "Exhibit" and found["label"] in ("10", "99"):
        return None
    return ExhibitHeading(_word(found), found["label"].upper().lstrip("0") or "0", "")
