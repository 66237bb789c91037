"""The comments and tracked changes that came with a file, and the user's choice of whose may go out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from redhibit.errors import InputError
from redhibit.values.numbers import counted

ALL, NONE = "all", "none"


class Mark(NamedTuple):
    author: str
    kind: Literal["comment", "tracked change"]


def author_name(stored: str | None) -> str:
    """A name that can be shown and typed, and that is never one of the two keywords."""
    name = " ".join("".join(c if c.isprintable() else " " for c in stored or "").split()) or "Unnamed"
    return f"{name} (author)" if name.casefold() in (ALL, NONE) else name


def tally(marks: Iterable[Mark]) -> dict[str, str]:
    """By author: "2 comments and 1 tracked change"."""
    counts: dict[str, list[str]] = {}
    for (author, kind), total in sorted(Counter(marks).items()):
        counts.setdefault(author, []).append(counted(total, kind))
    return {author: " and ".join(kinds) for author, kinds in counts.items()}


def listing(by_file: Mapping[str, Sequence[Mark]]) -> str:
    lines = (f"  {file}: {who}: {what}" for file, marks in by_file.items() for who, what in tally(marks).items())
    return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Sending:
    """With no names, no choice has been made."""

    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, given: str | Iterable[str] | None) -> "Sending":
        names = tuple(" ".join(name.split()) for name in ([given] if isinstance(given, str) else given or ()))
        folded = {name.casefold() for name in names}
        if NONE in folded and len(folded) > 1:
            raise InputError("--send-markup: none cannot be given together with all or an author")
        return cls(names)

    def withholds(self, author: str) -> bool:
        return not any(name.casefold() in (ALL, author.casefold()) for name in self.names)

    def strangers(self, authors: Iterable[str]) -> list[str]:
        known = {ALL, NONE, *(author.casefold() for author in authors)}
        return [name for name in self.names if name.casefold() not in known]
