"""One draft as the record sees it: its findings, its facts and its passages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from redhibit.analysis import Analysis
from redhibit.diligence.record.model import Quote
from redhibit.model.finding import CheckResult, Evidence, Finding
from redhibit.model.statement import Fact
from redhibit.specs.draft import read_field
from redhibit.specs.model import FIELDS


@dataclass(frozen=True)
class Paper:
    analysis: Analysis
    result: CheckResult
    proposed: "Paper | None" = None
    """The same draft with every tracked change accepted, where the seller has still to accept some."""

    @cached_property
    def findings(self) -> dict[str, Finding]:
        """Those that the user's library switches off are absent."""
        return {finding.id: finding for finding in self.result.findings}

    @cached_property
    def informal(self) -> set[str]:
        return {document.name for document in self.analysis.deal.documents if document.informal}

    @property
    def unread(self) -> bool:
        return any(document.unread and not document.informal for document in self.analysis.deal.documents)

    def raised(self, id: str) -> Finding | None:
        finding = self.findings.get(id)
        return finding if finding and finding.status == "raised" else None

    def value(self, path: str) -> object:
        return read_field(FIELDS[path], self.analysis.facts).value

    def stated(self, path: str) -> list[tuple[str, Evidence]]:
        """Each different value that the draft gives for a field of the deal spec, as people write it."""
        field = FIELDS[path]
        found = []
        for typed, fact in read_field(field, self.analysis.facts).statements:
            try:
                value = field.kind.read(typed)
            except ValueError:
                found.append((typed, fact.source))
                continue
            if value is not None:
                found.append((field.kind.show(value), fact.source))
        return found

    def queries(self, path: str) -> tuple[Fact, ...]:
        return read_field(FIELDS[path], self.analysis.facts).queries

    def is_changing(self, path: str) -> bool:
        """A tracked change gives the field another value."""
        return self.proposed is not None and self.proposed.shown(path) != self.shown(path)

    def shown(self, path: str) -> str | None:
        return " / ".join(text for text, _ in self.stated(path)) or None

    def passages(self, words: str) -> list[Evidence]:
        pattern = re.compile(words, re.IGNORECASE)
        binding = (s for s in self.analysis.deal.statements if s.standing == "contract" and not s.overridden_by)
        return [statement.evidence for statement in binding if pattern.search(statement.text)]


def as_quotes(evidence: Iterable[Evidence], most: int) -> tuple[Quote, ...]:
    kept = list(dict.fromkeys(evidence))[:most]
    return tuple(Quote(file=e.file, clause=e.clause, page=e.page, quote=e.quote) for e in kept)
