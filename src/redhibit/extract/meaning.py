"""Tags every statement, letting defined terms and cross-references carry the concepts of what they stand for."""

from collections import defaultdict
from collections.abc import Callable

from redhibit.extract import words
from redhibit.extract.references import ClauseIndex
from redhibit.extract.tagger import Tagger, Tags
from redhibit.extract.terms import Glossary, Term
from redhibit.library import Library
from redhibit.model.statement import Link, Statement, Tag

_MOST_REFERENCES = 3
"""A survival clause names half the contract, and means none of it."""
_POINTING = ("so", "this", "that", "it", "such", "those", "these", "they", "finish", "complete")
_LONGEST_TARGET = 8
"""Statements. A reference to more than this names a subject, and says nothing in particular."""


class Meanings:
    def __init__(
        self, statements: list[Statement], library: Library, tagger: Tagger, clauses: ClauseIndex, glossary: Glossary
    ) -> None:
        self._statements = statements
        self._tagger = tagger
        self._clauses = clauses
        self._by_head = {name for name, concept in library.concepts.items() if concept.carried == "head"}
        self._anywhere = {name for name, concept in library.concepts.items() if concept.carried == "anywhere"}
        self._actions = {name for name, concept in library.concepts.items() if concept.carried == "action"}
        self._glossary = glossary
        self._uses = {statement: list(self._glossary.uses(statement)) for statement in statements}
        self._carried: dict[Term, frozenset[str]] = {}
        self._plain: dict[Statement, Tags] = {}
        self._latest: dict[Statement, tuple[Tags, Tags]] = {}

    def tag_all(self, exhibit_concepts: Callable[[Statement, int], frozenset[str]], step: Callable[[], None]) -> None:
        for before, statement in zip([None, *self._statements], self._statements, strict=False):
            statement.links = [
                Link(tag, "term", [term.statement, *term.statement.items], self._meaning(term))
                for tag, term in self._uses[statement]
                if term.statement is not statement
            ]
            statement.links += [*self._references(statement), *self._pronouns(statement, before)]
            given = self._given_by_terms(statement)
            more = [(concept, link.tag) for link in statement.links if link.kind != "term" for concept in link.carried]
            for place in [place for place, token in enumerate(statement.tokens) if token.form == words.EXHIBIT]:
                more += ((concept, Tag(place, place + 1, place)) for concept in exhibit_concepts(statement, place))
            for concept, tag in more:
                given[concept].append(tag)
            statement.tags = self._tagged(statement, given)
            step()
        used = {term.statement for term in self._glossary.terms if term.used or not term.pure}
        for term in self._glossary.terms:
            if term.statement not in used:
                for statement in (term.statement, *term.statement.items):
                    statement.standing = "unused"

    def _given_by_terms(self, statement: Statement) -> Tags:
        given: Tags = defaultdict(list)
        for tag, term in self._uses[statement]:
            defining = term.statement is statement or (term.statement is statement.lead and not statement.owns(tag))
            for concept in () if defining else self._meaning(term):
                given[concept].append(tag)
        return given

    def _without_references(self, statement: Statement) -> Tags:
        if statement not in self._plain:
            # Seeded first, so that two terms defined by each other end the recursion.
            self._plain[statement] = {}
            self._plain[statement] = self._tagged(statement, self._given_by_terms(statement))
        return self._plain[statement]

    def _tagged(self, statement: Statement, given: Tags) -> Tags:
        """Most statements that are looked at twice are given the same concepts both times."""
        if statement not in self._latest or self._latest[statement][0] != given:
            self._latest[statement] = given, self._tagger.tag(statement.tokens, given)
        return self._latest[statement][1]

    def _meaning(self, term: Term) -> frozenset[str]:
        if term not in self._carried:
            tags = self._without_references(term.statement)
            if not tags:
                return frozenset()
            head = term.head
            if head.start > term.place:
                head = head[
                    : min((t.start for t in tags.get("HEAD_END", ()) if t.start > head.start), default=head.stop)
                    - head.start
                ]
            concepts = {name for name in self._by_head & tags.keys() if any(t.end - 1 in head for t in tags[name])}
            if any(tag.end == term.name_end for tag in tags.get("PLAIN_TERM", ())):
                self._carried[term] = frozenset(concepts & {"ONLINE_TERMS", "SPECIFICATION"})
                return self._carried[term]
            is_thing = any(tag.end == term.name_end for tag in tags.get("THING", ()))
            wanted = self._anywhere if is_thing else self._anywhere | self._actions
            # Another term passes on its meaning only from the start of this definition, or everything means everything.
            inner = {tag for tag, _ in self._uses[term.statement] if tag.start not in term.head}
            given = self._given_by_terms(term.statement)
            for name in wanted & tags.keys():
                if any(t.head in term.body and not (t in inner and t in given.get(name, ())) for t in tags[name]):
                    concepts.add(name)
            for item in term.statement.items if term.statement.text.endswith(":") else ():
                concepts |= wanted & self._without_references(item).keys()
            self._carried[term] = frozenset(concepts)
        return self._carried[term]

    def _pronouns(self, statement: Statement, previous: Statement | None) -> list[Link]:
        """ "It will do so within four hours" speaks of the sentence before."""
        if not previous or previous.document is not statement.document or statement.row:
            return []
        if not any(token.form in _POINTING for token in statement.tokens):
            return []
        pronouns = self._without_references(statement).get("ANAPHOR", [])
        earlier = previous.tags.keys() | (previous.previous.tags.keys() if previous.previous else set())
        carried = frozenset((self._anywhere | self._actions) & earlier)
        return [Link(Tag(tag.head, tag.head + 1, tag.head), "pronoun", [previous], carried) for tag in pronouns[:1]]

    def _references(self, statement: Statement) -> list[Link]:
        links: list[Link] = []
        if sum(token.form == words.REFERENCE for token in statement.tokens) > _MOST_REFERENCES:
            return links
        for place, token in enumerate(statement.tokens):
            if token.form != words.REFERENCE or token.start < 0:
                continue
            asides = self._without_references(statement).get("PASSING_REFERENCE", ())
            targets = self._clauses.resolve(statement, token)
            if 0 < len(targets) <= _LONGEST_TARGET and not any(tag.end == place + 1 for tag in asides):
                carried = (self._anywhere | self._actions) & {n for t in targets for n in self._without_references(t)}
                links.append(Link(Tag(place, place + 1, place), "clause", targets, frozenset(carried)))
        return links
