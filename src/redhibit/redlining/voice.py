"""The library's wording, put into one draft's own words: its names for the parties, itself and the cluster."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from redhibit.extract import words
from redhibit.model.document import Document
from redhibit.model.markup import Phrase, Piece
from redhibit.model.statement import Deal, Statement
from redhibit.vocabulary import Words

_STAND_IN = re.compile(r"\b(?P<name>Provider|Customer|[Tt]his Agreement|[Tt]he Cluster|shall)\b(?P<owns>[’']s)?")
_ITSELF = Words(r"\b[Tt]h(?:is|ese) (?:[A-Z][\w-]+ ){0,2}?(?:(?=[A-Z][a-z])(?i:<own-name>)|[Ll]etter)\b")
_CLUSTER_TERM = Words(r"(?:[A-Z]\S* )*<cluster-term>")
_PRONOUNS = {"we": ("we", "us", "our"), "you": ("you", "you", "your")}
_PRONOUN_OF = {form: pronoun for pronoun, forms in _PRONOUNS.items() for form in forms}
_OPENS_CLAUSE = re.compile(
    r"(?i)(?:^|[.,;:(]|\b(?:if|when|whenever|that|which|unless|until|once|after|before|while|where|whether|as|but|and))\s*$"
)
_SENTENCE_START = re.compile(r"(?:^|[.:] )$")
_MODAL = re.compile(r" (?:shall|will|may|must|can|need)\b")
_VERB = re.compile(r" ((?:then |also |first |never )?)([a-z]+s)\b")
_STRAIGHT = str.maketrans({"’": "'", "“": '"', "”": '"'})
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were"}
_OUR_VERBS = re.compile(r"(?<=, )(\w+s)(?=,| or| and)|(?<=\w )(?<= or |and )(\w+s)(?= (?:a|an|the|that) )")


@dataclass(frozen=True, slots=True)
class Voice:
    provider: str = "Provider"
    customer: str = "Customer"
    agreement: str = "this Agreement"
    cluster: str = "the Cluster"
    duty: str = "shall"
    straight_quotes: bool = False

    @classmethod
    def of(cls, document: Document, deal: Deal) -> Self:
        own = [statement for statement in deal.statements if statement.document is document]
        every = [statement for statement in deal.statements if not statement.document.informal]
        text = " ".join(block.text for block in document.blocks)
        names = Counter(name[0].lower() + name[1:] for name in _ITSELF.findall(text))
        return cls(
            provider=_called(own, words.PROVIDER) or _called(every, words.PROVIDER) or "the provider",
            customer=_called(own, words.CUSTOMER) or _called(every, words.CUSTOMER) or "the customer",
            agreement=names.most_common(1)[0][0] if names else "this Agreement",
            cluster=_cluster(every),
            duty="shall" if 2 * text.count(" shall ") > text.count(" will ") + text.count("ll ") / 4 else "will",
            straight_quotes=text.count("'") + text.count('"') > text.count("’") + text.count("“"),
        )

    def say(self, phrase: Phrase, *, opens_sentence: bool = True) -> Phrase:
        said: list[Piece] = []
        before = "" if opens_sentence else "…"
        for piece in phrase:
            text = self._own_words(piece.text, before) if piece.state == "own" else piece.text
            said.append(Piece(text.translate(_STRAIGHT) if self.straight_quotes else text, piece.state))
            before += text
        return tuple(said)

    def _own_words(self, text: str, before: str) -> str:
        done = ""
        while found := _STAND_IN.search(text):
            done, text = done + text[: found.start()], text[found.end() :]
            name, text = self._swap(found["name"], found["owns"] or "", before + done, text)
            done += name[0].upper() + name[1:] if _SENTENCE_START.search(before + done) else name
        return done + text

    def _swap(self, stand_in: str, owns: str, before: str, after: str) -> tuple[str, str]:
        """The draft's word, and the rest of the text with its verb agreeing."""
        name = {
            "provider": self.provider,
            "customer": self.customer,
            "this agreement": self.agreement,
            "the cluster": self.cluster,
            "shall": self.duty,
        }[stand_in.lower()]
        is_subject = not owns and bool(_MODAL.match(after) or _OPENS_CLAUSE.search(before))
        if is_subject and (name in _PRONOUNS or name.startswith("these ")):
            after = _agreeing(after)
        if forms := _PRONOUNS.get(name):
            return forms[2 if owns else 0 if is_subject else 1], after
        return name + owns, after


def _agreeing(after: str) -> str:
    """ "owns, leases or holds" after "we"."""
    verb = _VERB.match(after)
    if not verb:
        return after
    clause, stop, rest = after[verb.end() :].partition(".")
    more = _OUR_VERBS.sub(lambda found: _plural(found[0]), clause) if clause.startswith((",", " or")) else clause
    return f" {verb[1]}{_plural(verb[2])}{more}{stop}{rest}"


def _plural(verb: str) -> str:
    if verb in _PLURAL_VERBS:
        return _PLURAL_VERBS[verb]
    return re.sub(r"(?<=[^aeiou])ies$", "y", verb) if verb.endswith("ies") else re.sub(r"(?<=ss|sh|ch)es$|s$", "", verb)


def _called(statements: Sequence[Statement], party: str) -> str | None:
    """The commonest way of naming a party, with its article if it has one."""
    names: Counter[str] = Counter()
    for statement in statements:
        for token in statement.tokens:
            if token.form == party and token.start >= 0 and not statement.text.isupper():
                name = " ".join(statement.text[token.start : token.end].split())
                article = statement.text[max(token.start - 4, 0) : token.start].lower() == "the "
                name = re.sub(r"^The ", "the ", f"the {name}" if article else name)
                names[_PRONOUN_OF.get(name.lower(), name)] += 1
    return names.most_common(1)[0][0] if names else None


def _cluster(statements: Sequence[Statement]) -> str:
    """The draft's defined term, if it has one in the singular. We do not use a capital that it has not defined."""
    used = (statement.words(link.tag) for statement in statements for link in statement.links if link.kind == "term")
    terms = Counter(term for term in used if term in _CLUSTER_TERM)
    if "Cluster" in terms or (not terms and any(" the Cluster" in statement.text for statement in statements)):
        return "the Cluster"
    return f"the {terms.most_common(1)[0][0]}" if terms else "the reserved cluster"
