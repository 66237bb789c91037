"""Whether a document is something that the rules can judge: English, and a contract for computing services."""

import re
from collections import Counter
from collections.abc import Sequence

from redhibit.model.document import Document
from redhibit.vocabulary import Words

# Only small words that English contracts do not use.
_LANGUAGES = {
    "German": "der und das ist nicht von zu dem für mit wird werden eine einer sind oder auf bei im",
    "French": "le les et des du est une dans pour sur au aux qui que pas sont ou être cette ses",
    "Spanish": "el los las del que por para una con es su sus se y al será como este",
    "Portuguese": "os da dos das que para uma com não em ao pelo pela ou será seu",
    "Italian": "il di che della delle dei del una con è sono gli alla nel ed dal",
    "Dutch": "het een van en dat niet zijn voor op te wordt worden aan bij zal",
    "a Nordic language": "och og att av af som är er til för på med ikke inte skal ska det að við",
    "Polish": "się jest nie na oraz przez lub że dla od jego w z",
}
_ENGLISH = "the of and to is are shall will that with for by any or be this not you we must may from"
_WORD = re.compile(r"[^\W\d_]+")
_LATIN_END = "\u024f"
_COMPUTING = Words(r"\b<computing>\b")
_OTHER_PAPER = Words(r"\b<other-contract>\b")
_UNDERTAKING = Words(r"\b<contract-word>\b")
_SAMPLE = 60_000
_CASE_SAMPLE = 400
"""Paragraphs."""
_FEWEST_WORDS = 30
_OPENING_BLOCKS = 20
"""Room for a cover page."""
_WORDS_PER_COMPUTING_TERM = 400


def suitability_warnings(documents: Sequence[Document]) -> list[str]:
    samples = {document.name: _sample(document) for document in documents}
    languages = {name: language for name, text in samples.items() if (language := _foreign_language(text))}
    warnings = [
        f"{name}: is not in English (it seems to be in {language}). Only English is read, so the findings say nothing "
        "about it; check a translation"
        for name, language in languages.items()
    ]
    papers = [document for document in documents if not document.informal and document.name not in languages]
    # A side letter or a privacy paper need not mention computers if the agreement beside it does.
    computing = any(is_about_computing(samples[paper.name]) for paper in papers)
    for paper in papers:
        text = samples[paper.name]
        if len(text.split()) >= _FEWEST_WORDS and not _belongs(paper, text, computing):
            warnings.append(
                f"{paper.name}: does not look like a contract for computing services, so findings about it may mean "
                "nothing. Check that it is the right file"
            )
    return warnings


def is_in_capitals(document: Document) -> bool:
    """By its small words, since a parts list is mostly capitals too. One shouted disclaimer is not enough."""
    counts = Counter(word for block in document.blocks[:_CASE_SAMPLE] for word in block.text[:_SAMPLE].split())
    small = _ENGLISH.split()
    return sum(counts[word.upper()] for word in small) > max(2, 20 * sum(counts[word] for word in small))


def _belongs(paper: Document, text: str, packet_is_computing: bool) -> bool:
    title = paper.title.lower()
    if _OTHER_PAPER.search(title) and not _COMPUTING.search(title):
        return False
    if re.search(r"\b(?:sub)?lease\b", title):
        return is_about_computing(text)
    if any(exhibit.start < _OPENING_BLOCKS for exhibit in paper.exhibits):
        return True  # An exhibit takes its subject from its agreement, which may not have been given.
    return packet_is_computing and bool(_UNDERTAKING.search(text) or is_about_computing(text))


def _sample(document: Document) -> str:
    """Evenly spread paragraphs, so that a long file costs no more than a short one."""
    step = sum(len(block.text) for block in document.blocks) // _SAMPLE + 1
    return " ".join(block.text[:_SAMPLE] for block in document.blocks[::step]).lower()


def _foreign_language(text: str) -> str | None:
    words = _WORD.findall(text)
    foreign_letters = sum(len(word) for word in words if word[0] > _LATIN_END)
    if foreign_letters > max(20, sum(map(len, words)) / 2):
        return "another script"
    counts = Counter(words)
    english = sum(counts[word] for word in _ENGLISH.split())
    found = {name: [counts[word] for word in small.split() if counts[word]] for name, small in _LANGUAGES.items()}
    likeliest = max(found, key=lambda name: sum(found[name]))
    if len(found[likeliest]) > 3 and sum(found[likeliest]) > max(2 * english, len(words) / 20):
        return likeliest
    # Names and part numbers have no small words either, but nor do they have many accents.
    accented = sum(not word.isascii() for word in words)
    return "another language" if len(words) >= _FEWEST_WORDS and accented > max(5 * english, len(words) / 8) else None


def is_about_computing(text: str) -> bool:
    return len(_COMPUTING.findall(text)) > len(text.split()) / _WORDS_PER_COMPUTING_TERM
