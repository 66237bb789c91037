"""Which party the author of a tracked change speaks for, where the name itself shows it."""

import re
from itertools import accumulate

from redhibit._extract.party_names import Entity
from redhibit._model.finding import Parties, Party

_ROLES: dict[Party, set[str]] = {
    "provider": {"provider", "seller", "supplier", "vendor"},
    "customer": {"customer", "buyer", "purchaser"},
}
_LAWYERS = {"the", "for", "to", "s", "counsel", "legal", "general", "outside", "gc", "attorney", "lawyers", "solicitor"}
_OFFICES = _LAWYERS | {"team", "department", "contracts", "commercial", "sales", "finance", "procurement", "cfo", "ceo"}
_BETWEEN_NAMES = re.compile(r"[()\[\]|/]|\s[-–—]\s")
_ADDRESS = re.compile(r"@([\w-]+)\.")


def side_of(author: str, parties: Parties) -> Party | None:
    """None for a bare personal name, for "Author", and for a name that points to both parties."""
    provider = _speaks_for(author, parties.provider, _ROLES["provider"], parties.provider_term)
    customer = _speaks_for(author, parties.customer, _ROLES["customer"], parties.customer_term)
    return None if provider == customer else "provider" if provider else "customer"


def _speaks_for(author: str, legal_name: str | None, roles: set[str], term: str | None) -> bool:
    names = [_words(name) for name in Entity(legal_name).names]
    if any(len(name) > 1 and f" {' '.join(name)} " in f" {' '.join(_words(author))} " for name in names):
        return True
    # "Norvik", "Norvik Compute" and "norvikcompute" all open the name Norvik Compute, Inc.
    openings = {opening for name in names for opening in accumulate(word for word in name if word != "the")}
    if address := _ADDRESS.search(author):
        return "".join(_words(address[1])) in openings
    # A part must hold nothing else: Alex Morgan is not Morgan Compute, and Vendor Management is the buyer's.
    return any(
        "".join(word for word in part if word not in _OFFICES) in openings
        or "".join(word for word in part if word not in _LAWYERS) in {*roles, "".join(_words(term or "")) or None}
        for part in map(_words, _BETWEEN_NAMES.split(author))
    )


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())
