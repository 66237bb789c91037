"""What the functions that write files share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from redhibit.analysis import (
    StrPath,
)

if TYPE_CHECKING:
    from redhibit.exhibiting import WrittenExhibit
    from redhibit.word.compose import Reference


@dataclass(frozen=True, slots=True)
class ExhibitFile:
    id: str
    """The requirement that it meets, such as "att.bom"."""
    name: str
    title: str
    path: Path
    blanks: tuple[str, ...]
    proposals: tuple[str, ...]


def open_reference(path: StrPath | None) -> tuple["Reference | None", list[Path]]:
    from redhibit.word.compose import load_reference

    return (None, []) if path is None else (load_reference(Path(path)), [Path(path)])


def encode(text: str) -> bytes:
    # A file name need not be valid Unicode.
    return text.encode("utf-8", "replace")


def placed(written: Sequence["WrittenExhibit"], folder: Path) -> tuple[ExhibitFile, ...]:
    return tuple(ExhibitFile(e.id, e.name, e.title, folder / e.filename, e.blanks, e.proposals) for e in written)
