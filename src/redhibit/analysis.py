"""The steps that the API's functions share: the library, the documents, the decisions, and the check of them all.

Each stage is imported where it is first needed, so that `import redhibit` and `--help` start at once.
"""

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from redhibit.model.explanation import ExampleRun
from redhibit.model.finding import CheckResult, Ruling

if TYPE_CHECKING:
    from redhibit.extract.versions import Version
    from redhibit.library import Library
    from redhibit.library.schema import Entry
    from redhibit.model.document import Document
    from redhibit.model.statement import Deal, DealFacts

StrPath = str | os.PathLike[str]
Files = StrPath | Iterable[StrPath]
Roles = Mapping[str, str] | Mapping[Path, str]
"""The user's word on whose paper a file is, by its path or by the name that it is cited with."""
OnProgress = Callable[[str, int, int], None]
"""Called with a description of the step, the units done and the units in all."""

_EXAMPLE_EMAIL = "\n\nEmail: "
"""What follows this in an example stands in a sales email."""
_EXAMPLE_OPENING = (
    "# Compute Agreement\n\n"
    'This Agreement is between Example Compute, Inc. ("Provider") and Example Labs, Inc. ("Customer").\n\n'
)


@contextmanager
def _without_collection() -> Iterator[None]:
    """Reading makes millions of small objects and frees few, so looking for cycles among them is time lost."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@dataclass(frozen=True)
class Reading:
    deal: "Deal"
    library: "Library"
    paths: list[Path]
    """The files that were opened. One may give several documents, or none."""
    on_progress: OnProgress
    provider: str | None
    customer: str | None

    @_without_collection()
    def of_other_text(self, documents: Sequence["Document"]) -> "Deal":
        """The same parties and library, on documents that were edited in memory."""
        from redhibit.extract import extract_deal

        return extract_deal(documents, self.library, self.provider, self.customer)

    @cached_property
    def versions(self) -> "list[Version]":
        """The deal without tracked changes that the seller has still to accept. `deal` has them all accepted."""
        from redhibit.extract.versions import unaccepted_versions

        return unaccepted_versions(self.deal, self.of_other_text)

    @property
    def agreed(self) -> "Deal":
        """What the seller has offered or accepted."""
        return self.versions[0].deal if self.versions else self.deal

    @_without_collection()
    def check(self, rulings: Mapping[str, Ruling] | None = None) -> CheckResult:
        from redhibit.checking import check_deal

        self.on_progress("Checking", 0, 1)
        return check_deal(self.deal, self.library, rulings, self.versions)

    def facts(self) -> "DealFacts":
        from redhibit.extract.facts import deal_facts

        return deal_facts(self.deal)


def open_library(folder: StrPath | None) -> "Library":
    from redhibit.library import load_library

    if folder is None:
        return load_library()
    from redhibit.library.overlay import load_overlaid
    from redhibit.specs.model import FIELDS

    return load_overlaid(Path(folder), FIELDS)


def open_decisions(path: StrPath | None, library: "Library") -> dict[str, Ruling]:
    if path is None:
        return {}
    from redhibit.checking.rulings import load_decisions

    return load_decisions(Path(path), library)


@_without_collection()
def read_deal(
    files: Files,
    informal: Files,
    library: "Library",
    provider: str | None,
    customer: str | None,
    on_progress: OnProgress | None,
    prepare: Callable[[list["Document"]], list["Document"]] = list,
    *,
    roles: Roles | None = None,
    came_as: Mapping[str, str] | None = None,
) -> Reading:
    from redhibit.packet import read_packet

    tell = on_progress or (lambda step, done, total: None)
    paths: list[Path] = []

    def on_file(path: Path) -> None:
        paths.append(path)
        tell(f"Reading {path.name}", 0, 1)

    packet = read_packet(
        as_paths(files),
        as_paths(informal),
        on_file,
        library=library,
        provider=provider,
        customer=customer,
        roles=by_name(roles),
        came_as=came_as,
    )
    documents = prepare(packet.documents)

    # Only now, so that a mistyped file name is reported without waiting for spaCy.
    from redhibit.extract import extract_deal

    deal = extract_deal(documents, library, provider, customer, lambda done, total: tell("Analysing", done, total))
    deal.left_out = packet.left_out
    return Reading(deal, library, paths, tell, provider, customer)


def run_examples(entry: "Entry", library: "Library") -> tuple[ExampleRun, ...]:
    from redhibit.checking.checker import Checker
    from redhibit.extract import extract_deal
    from redhibit.read import parse_document

    runs = []
    for expected in ("met", "partial", "missing", "raised", "clear"):
        for text in getattr(entry.examples, expected):
            contract, *emails = (part.encode("utf-8", "replace") for part in text.split(_EXAMPLE_EMAIL))
            documents = [parse_document("agreement.md", _EXAMPLE_OPENING.encode() + contract)]
            documents += [parse_document("email.md", email, informal=True) for email in emails]
            verdict = Checker(extract_deal(documents, library), library).verdict(entry)
            runs.append(ExampleRun(text, expected, verdict.status))
    return tuple(runs)


def as_paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]


def by_name(roles: Roles | None) -> dict[str, str]:
    return {os.fspath(file): role for file, role in (roles or {}).items()}
