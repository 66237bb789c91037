"""Which issues the user wants raised, and in which wording."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from redhibit._errors import InputError
from redhibit._library import Library
from redhibit._model.finding import Finding

_DOWN_TO = {"critical": {"critical"}, "major": {"critical", "major"}, "minor": {"critical", "major", "minor"}}
_USUAL = "major"


@dataclass(frozen=True, slots=True)
class Choice:
    raised: frozenset[str]
    fallback: frozenset[str]

    @classmethod
    def of(
        cls, library: Library, points: Iterable[str] | None, skip: Iterable[str] = (), fallback: Iterable[str] = ()
    ) -> Self:
        """Each name is an id, or a severity, which stands for itself and everything worse."""
        softened = _ids(library, fallback)
        wanted = _ids(library, [_USUAL] if points is None else points)
        return cls(frozenset(wanted - _ids(library, skip)), frozenset(softened))

    def raises(self, finding: Finding) -> bool:
        return finding.is_issue and not finding.only_waits and finding.id in self.raised

    def exhibits(self, findings: Collection[Finding]) -> list[str]:
        """An attachment's fallback is a short clause in place of its exhibit."""
        return [f.id for f in findings if f.id.startswith("att.") and self.raises(f) and f.id not in self.fallback]


def _ids(library: Library, names: Iterable[str]) -> set[str]:
    ids: set[str] = set()
    for given in [names] if isinstance(names, str) else names:
        for name in given.lower().replace(",", " ").split():
            if severities := _DOWN_TO.get("minor" if name == "all" else name):
                ids |= {id for id, entry in library.entries.items() if entry.severity in severities}
            elif "." in name:
                ids.add(library.entry(name).id)
            else:
                raise InputError(f"{name}: is neither a severity (critical, major, minor) nor an id such as att.bom")
    return ids
