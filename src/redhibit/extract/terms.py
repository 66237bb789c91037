"""Defined terms: where each is defined, and where it is used."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from redhibit.extract import words
from redhibit.extract.capitals import Recaser
from redhibit.model.document import Document
from redhibit.model.statement import Statement, Tag
from redhibit.vocabulary import Words

# A pattern that opens with its first character, and only then looks behind, is many times faster to search for.
_QUOTED = re.compile(
    r"""["“'‘](?:(?<=["“])(?:the )?([A-Z][^"“”]{1,50}?)[.,]?["”]|(?<=['‘])(?<!\w.)([A-Z][\w -]{1,40})['’](?!\w))"""
)
_MEANS = Words(
    r"""\s*(?:\([^)]*\)|or\s+["“][^"”]+["”])?[\s:|,]*(?P<pure>(?:shall |will )?<defines>\b)?"""
    r"(?P<verb><describes>\b)?"
)
_UNQUOTED = re.compile(
    r"(?:An? |The )?(?P<term>[A-Z][\w/-]*(?: (?:of |for |to |in )?[A-Z][\w/-]*){0,4})"
    r"(?:\s*[:|]\s*| (?=(?:shall )?means?\b)|(?:(?<=Duties)|(?<=Obligations)|(?<=Tasks)) (?=are\b))"
)
_CLASS_CODE = Words(r"""\b<classed-as>(?: as)? ["“]?([A-Z]{1,3})\b["”]?""")
_QUOTES_WORDS = Words(r"(?i)\b<quotes-words>\s+$")
_BRACKETED = re.compile(r"\((?:each,? |together,? )?(?:the|an?) ([A-Z][\w-]+(?: [A-Z][\w-]+){0,3})\)")
"""A term that was set in bold rather than in quotation marks."""
_APPOSITION = re.compile(r"([A-Z](?<!\w.)[a-z]+[A-Z]\w+)(?:,| is) (?=(?:an?|our) )")
"""A product name that the text explains: "FastStore, a shared volume"."""
_HEAD_LENGTH = 7
_LONGEST_BODY = 70


@dataclass(slots=True, eq=False)
class Term:
    statement: Statement
    place: int
    name_end: int
    """Its name is tokens `place:name_end`."""
    body: range
    """The tokens that define it."""
    head: range
    """The tokens that say what kind of thing it is."""
    pure: bool = False
    """The statement does nothing but define."""
    used: bool = False


def find_terms(statement: Statement, text: str) -> Iterator[Term]:
    """`text` is the statement's, in ordinary case."""
    tokens = statement.tokens

    def token_at(offset: int) -> int:
        return next((place for place, token in enumerate(tokens) if token.start >= offset), len(tokens))

    def defined_after(start: int, end: int, means: re.Match[str], stop: int) -> Term:
        body = range(token_at(means.end()), token_at(stop))[:_LONGEST_BODY]
        pure = (bool(means["pure"]) and start < _HEAD_LENGTH) or bool(re.fullmatch(r"""An? ["“]""", text[:start]))
        return Term(statement, token_at(start), token_at(end), body, body[:_HEAD_LENGTH], pure)

    quoted = list(_QUOTED.finditer(text))
    earlier = 0
    for place, match in enumerate(quoted):
        first = match.start(match.lastindex or 0)
        name = (token_at(first), token_at(match.end() - 1))
        means = _means(text, match.end())
        opened = text.rfind("(", 0, match.start())
        if opened > text.rfind(")", 0, match.start()):
            body = range(token_at(earlier), token_at(opened) if match.start() - opened < 24 else name[0])
            yield Term(statement, *name, body[-_LONGEST_BODY:], body[-_HEAD_LENGTH:])
            earlier = match.end() if text[match.end() :].lstrip(" .").startswith(")") else earlier
        elif means["pure"] or means["verb"] or match.start() == 0:
            later = (
                m.start() for m in quoted[place + 1 :] if m.start() > means.end() and _means(text, m.end())["pure"]
            )
            yield defined_after(first, match.end() - 1, means, next(later, len(text)))
        elif not _QUOTES_WORDS.search(text, 0, match.start()):
            body = range(token_at(0), len(tokens))
            yield Term(statement, *name, body, body[:_HEAD_LENGTH])
    if not any(match.start() < 5 for match in quoted) and (plain := _UNQUOTED.match(text)):
        yield defined_after(*plain.span("term"), _means(text, plain.end()), len(text))
    for bare in _BRACKETED.finditer(text):
        body = range(token_at(0), token_at(bare.start()))
        name = (token_at(bare.start(1)), token_at(bare.end(1)))
        yield Term(statement, *name, body[-_LONGEST_BODY:], body[-_HEAD_LENGTH:])
    if not quoted and (brand := _APPOSITION.search(text)):
        yield defined_after(*brand.span(1), _means(text, brand.end()), len(text))
    if code := _CLASS_CODE.search(text):
        yield defined_after(*code.span(1), _means(text, code.end()), len(text))


def _means(text: str, offset: int) -> re.Match[str]:
    match = _MEANS.match(text, offset)
    assert match, "every part of the pattern is optional"
    return match


class Glossary:
    def __init__(self, statements: list[Statement], recaser: Recaser) -> None:
        binding = (statement for statement in statements if not statement.document.informal)
        self.terms = [term for s in binding for term in find_terms(s, recaser.text(s.text, s.document))]
        self._by_first_word: dict[str, dict[tuple[str, ...], list[Term]]] = defaultdict(lambda: defaultdict(list))
        for term in self.terms:
            spelled = [token.form for token in term.statement.tokens[term.place : term.name_end]]
            if spelled and spelled not in ([words.PROVIDER], [words.CUSTOMER]):
                key = tuple(map(words.stem, spelled))
                self._by_first_word[key[0]][key].append(term)
        self._unused = {key: list(terms) for keys in self._by_first_word.values() for key, terms in keys.items()}
        self._chosen: dict[tuple[tuple[str, ...], int], Term] = {}

    def uses(self, statement: Statement) -> Iterator[tuple[Tag, Term]]:
        """Each use of a term, longest first. A term is capitalised: "unit price" is not about a "Unit"."""
        stems = [words.stem(token.form) for token in statement.tokens]
        covered = 0
        for place, stem in enumerate(stems):
            if place < covered or stem not in self._by_first_word:
                continue
            keys = [key for key in self._by_first_word[stem] if tuple(stems[place : place + len(key)]) == key]
            key = max(keys, key=len, default=())
            if not any(token.capital for token in statement.tokens[place : place + len(key)]):
                continue
            covered = place + len(key)
            term = self._definition(key, statement.document)
            if term.statement is not statement:
                for same in self._unused.pop(key, ()):
                    same.used = same.statement is not statement
                    if not same.used:
                        self._unused.setdefault(key, []).append(same)
            yield Tag(place, covered, place), term

    def _definition(self, key: tuple[str, ...], document: Document) -> Term:
        if (key, id(document)) not in self._chosen:
            self._chosen[key, id(document)] = max(
                self._by_first_word[key[0]][key],
                key=lambda t: (
                    t.statement.text.endswith(":"),
                    t.pure,
                    t.statement.document is document,
                    not t.statement.row,
                ),
            )
        return self._chosen[key, id(document)]
