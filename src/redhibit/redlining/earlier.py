"""What our earlier redline put into the draft, which a new one must not say again or argue with."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from redhibit.extract.versions import Version, side_of
from redhibit.model.markup import Phrase
from redhibit.model.statement import Deal, Statement

LISTED_BELOW = "listed below form part of this Agreement"


@dataclass(frozen=True, slots=True)
class Earlier:
    statements: frozenset[Statement] = frozenset()
    """Those of the accepted text that our side's tracked changes made."""
    exhibits: Mapping[str, str] = field(default_factory=dict)
    """The name of each exhibit that those changes list, by attachment id."""
    absent: frozenset[str] = frozenset()
    """The ids of those among them that are not in the packet."""

    @classmethod
    def of(cls, deal: Deal, versions: Sequence[Version], author: str, titles: Mapping[str, str]) -> Self:
        """`titles` are those of our exhibits, by attachment id."""
        causes = versions[0].causes if versions else {}
        exhibits, absent, authors = {}, set(), {author}
        for mention in deal.mentions:
            item, name = mention.statement, f"{mention.word} {mention.label}"
            if item not in causes or LISTED_BELOW not in _clause_above(item):
                continue
            for id in (id for id, title in titles.items() if f"{name} ({title})" in item.text):
                exhibits[id] = name
                absent |= set() if mention.supplied else {id}
                authors.update(causes[item].authors)
        statements = (
            statement
            for statement in deal.statements
            if statement in causes
            and all(each in authors or side_of(each, deal.parties) == "customer" for each in causes[statement].authors)
        )
        return cls(frozenset(statements), exhibits, frozenset(absent))

    def says(self, words: Phrase) -> bool:
        """Whether a clause has this wording, with any values in it."""
        own = [_letters(piece.text) for piece in words if piece.state == "own"]
        texts = (_letters(each.document.blocks[each.block].text) for each in self.statements)
        return any(own) and any(all(part in text for part in own) for text in texts)


def _clause_above(item: Statement) -> str:
    blocks = item.document.blocks
    parent = blocks[item.block].parent
    return "" if parent is None else blocks[parent].text


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
