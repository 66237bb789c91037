"""The two companies of a deal, and whether a paper or an email's sender is theirs."""

import re
from dataclasses import dataclass

from redhibit.errors import InputError
from redhibit.library import Library
from redhibit.model.document import Document, Role
from redhibit.packet.signs import plain
from redhibit.vocabulary import Words

_COMMON = Words("<common-name-word>")
_FILLER = Words("<domain-filler>")
_ANYONES_DOMAIN = Words(r"(?:^|\.)(?:example\.(?:com|org|net)|example|test|invalid|<mail-host>(?:\.\w{2,3}){1,2})$")
_COUNTRY_OR_KIND = re.compile(r"(?:\.(?:co|com|ac|org|gov|net))?\.\w+$")
_TERMS_PAGE = Words(r"/\S*<terms-page>")


@dataclass(frozen=True, slots=True)
class Company:
    words: tuple[str, ...] = ()
    """Of its name."""
    mark: str = ""
    """The first of them that tells it from other companies."""
    term: str = ""
    """What the draft calls it."""

    @property
    def is_company(self) -> bool:
        """A name of one word may be a product, or a capitalised word that was taken for a party."""
        return len(self.words) > 1

    def is_in(self, words: str) -> bool:
        spellings = {self.mark, "".join(self.words[:2])} - {""}
        return any(f" {spelling} " in f" {words} " for spelling in spellings)

    def owns(self, label: str) -> bool:
        """`label` is the part of a domain that its owner chose, without hyphens."""
        named = [word for word in self.words if word not in ("the", "of", "and")]
        starts = {"".join(named[:count]) for count in range(2, len(named) + 1)}
        initials = {"".join(word[0] for word in named[:count]) for count in range(3, len(named) + 1)}
        rest = label.replace(self.mark.replace(" ", ""), " ", 1).split() if self.mark else [label]
        is_mark = rest != [label] and all(part in _FILLER for part in rest)
        return is_mark or label in {*starts, *initials, self.term.replace(" ", "")}


@dataclass(frozen=True, slots=True)
class Sides:
    provider: Company
    customer: Company

    @property
    def both(self) -> tuple[Company, Company]:
        return self.provider, self.customer

    @classmethod
    def of(cls, documents: list[Document], library: Library, provider: str | None, customer: str | None) -> "Sides":
        from redhibit.extract.capitals import Recaser
        from redhibit.extract.parties import find_cast

        recased = [*map(Recaser(documents, library).document, documents)]
        try:
            parties = find_cast(recased, library, provider, customer).parties
        except InputError:  # These papers do not know the names that the user gave.
            parties = find_cast(recased, library, None, None).parties
        seller, buyer = plain(parties.provider or "").split(), plain(parties.customer or "").split()
        return cls(_company(seller, buyer, parties.provider_term), _company(buyer, seller, parties.customer_term))

    def of_sender(self, sender: str, contract: str) -> tuple[Role, str]:
        """Whose address it is, and its organisation. A display name is anyone's to choose, so the domain decides."""
        shown = sender.partition("<")[0]
        domain = "".join(re.findall(r"@([\w.-]+)", sender.casefold())[-1:])
        own_part = _ANYONES_DOMAIN.sub("", domain)
        labels = (own_part if own_part != domain else _COUNTRY_OR_KIND.sub("", domain)).replace("-", "").split(".")
        if not (label := labels[-1]):
            is_sellers, is_buyers = (side.is_in(plain(shown)) for side in (self.provider, self.customer))
            return "own" if is_buyers else "informal" if is_sellers else "unknown", ""
        if self.customer.owns(label):
            return "own", label
        if self.provider.owns(label):
            return "informal", label
        # A seller that trades under another name gives its web address in its terms.
        links = re.findall(rf"(?://|www\.)(?:[\w-]+\.)*{re.escape(domain)}{_TERMS_PAGE.pattern}", contract)
        return "informal" if links else "third-party" if self.provider.mark else "unknown", label


def _company(words: list[str], other: list[str], term: str | None) -> Company:
    telling = [word for word in words if word not in _COMMON and word not in other]
    # A short word such as "Hot" or "Red" says little alone.
    mark = telling[0] if telling and (len(telling[0]) > 3 or len(telling) == 1) else " ".join(telling[:2] or words[:2])
    return Company(tuple(words), mark, plain(term or ""))
