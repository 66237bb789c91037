"""Guesses the usual case of a document that is typed in capitals, where nothing marks a name or a defined term.

The guess keeps every offset, and serves only to find parties and to tag. Quotes keep the document's spelling.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from redhibit.extract.words import stem
from redhibit.library import Library
from redhibit.model.document import Document
from redhibit.vocabulary import Words

_WORD = re.compile(r"(?<![\w'’])[^\W\d_]+(?:['’][A-Z]{1,2})?(?!\w)")
_DEFINED = re.compile(
    r"""["“](?:THE )?(\w[\w -]{1,40}?)[.,]?["”]|^(?:AN? |THE )?(\w+(?: \w+){0,3}) MEANS\b"""
    r"|\((?:THE|AN?) ([A-Z ]{3,40})\)",
    re.MULTILINE,
)
_COMPANY = Words(
    r"(?m)(?:[\w&'’-]+ ){0,4}[\w&'’-]+,? (?:(?=[A-Z])(?i:<company-suffix>|sas)\b|LIMITED(?=,| \(| AND\b|\.?$))"
    r"(?:\.? LTD\b)?"
)
_ONE_OF_SEVERAL = r"(?<!\bA )(?<!\bAN )(?<!\bANY )(?<!\bEACH )(?<!\bNO )"
_OPENS_A_SENTENCE = re.compile(r"(?:^|(?<!INC|LTD|B\.V)[.?!] )\W*$")
_LETTERED = Words("(?i)<lettered-thing> $")
_SMALL_WORDS = Words("<never-in-a-name>")
_LONGEST_TERM = 4
_LONGEST_INITIALS = 3


class Recaser:
    def __init__(self, documents: Sequence[Document], library: Library) -> None:
        self._library = library
        self._text = "\n".join(block.text for each in documents if each.in_capitals for block in each.blocks)

    @cached_property
    def _named(self) -> re.Pattern[str]:
        """Finds the names and terms that the documents themselves point out."""
        text, library = self._text, self._library
        roles = (word.upper() for names in library.party_words.values() for word in names)
        names = {role for role in roles if re.search(rf"{_ONE_OF_SEVERAL}\b{re.escape(role)} (?:SHALL|WILL)\b", text)}
        terms = (match[1] or match[2] or match[3] for match in _DEFINED.finditer(text))
        names.update(term for term in terms if term.count(" ") < _LONGEST_TERM)
        streets = "|".join(re.findall(r"\w+", library.concepts["STREET"].say.upper()))
        addresses = re.findall(rf"\d,? ((?:[A-Z]+ ){{1,3}}(?:{streets})),", text)
        names.update(map(_without_lead_in, (*addresses, *(match[0] for match in _COMPANY.finditer(text)))))
        longest_first = sorted((name for name in names if name and name.lower() not in _SMALL_WORDS), key=len)[::-1]
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})S?\b")

    def document(self, document: Document) -> Document:
        if not document.in_capitals:
            return document
        return replace(document, blocks=[replace(b, text=self.text(b.text, document)) for b in document.blocks])

    def text(self, text: str, document: Document) -> str:
        if not document.in_capitals:
            return text
        named = {place for name in self._named.finditer(text) for place in range(*name.span())}

        def recased(match: re.Match[str]) -> str:
            word, start = match[0], match.start()
            plain = re.split("['’]", word.lower())[0]
            before = text[max(0, start - 12) : start]
            if not word.isupper() or len(word.lower()) != len(word):
                return word
            if len(plain) == 1 and start not in named and not _LETTERED.search(before):
                return word.lower() if word == "A" or before.endswith("(") else word
            ordinary = stem(plain) in _ordinary_stems(self._library)
            if ordinary and start not in named and not _OPENS_A_SENTENCE.search(before):
                return word.lower()
            initials = not ordinary and len(word) <= _LONGEST_INITIALS and word not in ("INC", "LTD", "PTY", "PTE")
            return word if initials else word[0] + word[1:].lower()

        return _WORD.sub(recased, text)


def _without_lead_in(company: str) -> str:
    """ "MADE BETWEEN ACME COMPUTE, INC" is the name "ACME COMPUTE, INC"."""
    words = company.split(" ")
    small = [place for place, word in enumerate(words) if word.lower() in _SMALL_WORDS]
    return " ".join(words[max(small, default=-1) + 1 :])


@cache
def _ordinary_stems(library: Library) -> frozenset[str]:
    """Of the words that the library writes in lower case."""
    from spacy.lang.en.stop_words import STOP_WORDS  # Slow to import, and seldom needed.

    texts = [entry.model_dump_json() for entry in library.entries.values()]
    texts += (wording.model_dump_json() for wording in library.wording.values())
    texts += (text for passages in library.passages.values() for text in passages)
    texts += (concept.say for name, concept in library.concepts.items() if name != "PLACE")
    spelled = re.findall(r"(?<![A-Za-z^])[a-z]+", " ".join(texts))
    return frozenset(map(stem, {*spelled, *STOP_WORDS}))
