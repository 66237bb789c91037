"""Which of the files that were given are the deal: one step for folders, named files, the API and the page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from redhibit.errors import InputError
from redhibit.library import Library, load_library
from redhibit.model.document import Document, Role
from redhibit.model.finding import LeftOut
from redhibit.packet.gathering import Paper, gather, identity, note_unread
from redhibit.packet.roles import Sorter
from redhibit.packet.signs import Signs
from redhibit.read import FORMAT_BY_SUFFIX
from redhibit.read.suitability import suitability_warnings

ROLES: tuple[Role, ...] = tuple(role for role in get_args(Role) if role != "output")
"""Those that a user can give."""


@dataclass(frozen=True, slots=True)
class Packet:
    documents: list[Document]
    left_out: tuple[LeftOut, ...]
    unplaced: list[Document]
    """Those left out for want of evidence. They may be the provider's, so a comparison shows them."""


def read_packet(
    files: Sequence[Path],
    informal: Sequence[Path] = (),
    on_file: Callable[[Path], None] | None = None,
    *,
    library: Library | None = None,
    provider: str | None = None,
    customer: str | None = None,
    roles: Mapping[str, str] | None = None,
    came_as: Mapping[str, str] | None = None,
    strict: bool = True,
) -> Packet:
    """`roles` is the user's word, by cited name or path; if `strict`, each must name a file that was given.

    `came_as` gives the first names of files that were renamed.
    """
    pile = gather(files, informal, on_file)
    said = _said(pile.papers, roles or {}, strict)
    papers = [paper for paper in pile.papers if not paper.fault]
    for paper in (paper for paper in pile.papers if paper.fault):
        _report_fault(paper, said.get(paper), alone=not papers, notes=pile.notes)
    verdicts = Sorter(papers, library or load_library(), (provider, customer), came_as or {}).sort(said)

    documents, left_out = [], []
    for paper in papers:
        role, reason = verdicts[paper]
        if reason:
            left_out.append(LeftOut(paper.name, role, reason))
        else:
            paper.document.role, paper.document.informal = role, role != "contract"
            documents.append(paper.document)
    notes = [*map(_announcement, left_out), *pile.notes]
    if all(document.informal for document in documents):
        causes = "".join(f". {note}" for note in notes + [each for d in documents for each in d.warnings])
        names = ", ".join(document.name for document in documents)
        only = f"{names}: no contract document was given, only informal ones, which bind nobody"
        raise InputError((only if names else "no contract document was given") + causes)
    documents[0].warnings[:0] = suitability_warnings(documents) + notes
    unplaced = {file.name for file in left_out if file.role == "unknown"}
    return Packet(documents, tuple(left_out), [paper.document for paper in papers if paper.name in unplaced])


def _said(papers: Sequence[Paper], roles: Mapping[str, str], strict: bool) -> dict[Paper, Role]:
    said: dict[Paper, Role] = {}
    for name, wanted in roles.items():
        role = next((known for known in ROLES if known == wanted), None)
        if role is None:
            raise InputError(f"--role {name}={wanted}: no such role; choose from {', '.join(ROLES)}")
        named = [paper for paper in papers if paper.name == name]
        named = named or [p for p in papers if not p.carrier and identity(p.path) == identity(Path(name))]
        if strict and not named:
            raise InputError(f"--role {name}: no such file among those given: {', '.join(p.name for p in papers)}")
        for paper in named:
            if role == "contract" and (paper.document.informal or paper.is_our_output):
                raise InputError(f"--role {name}: an email, a deck or Redhibit's own working paper cannot bind")
            if role == "informal" and paper.is_our_output:
                raise InputError(f"--role {name}: is one of Redhibit's own working papers")
            said[paper] = role
    return said


def _report_fault(paper: Paper, said: Role | None, *, alone: bool, notes: list[str]) -> None:
    """A spreadsheet that lay beside the contract, or a file that the user set aside, need not be readable."""
    assert paper.fault
    if paper.carrier:
        note_unread(paper.carrier, paper.fault, paper.name)
        return
    is_sheet = FORMAT_BY_SUFFIX.get(Path(paper.name).suffix.lower()) in ("xlsx", "csv")
    is_stray = is_sheet and not (said or paper.given_as_informal or Signs(paper.document, paper.name).is_instrument)
    if alone or not (is_stray or said not in (None, "contract", "informal")):
        raise paper.fault
    notes.append(f"{paper.name}: was not read: {str(paper.fault).removeprefix(f'{paper.name}: ')}")


def _announcement(file: LeftOut) -> str:
    if file.role == "output":
        return f"{file.name}: was left out: {file.reason}"
    is_email = FORMAT_BY_SUFFIX.get(Path(file.name).suffix.lower()) in ("eml", "pptx")
    otherwise = "If it is the provider's" if is_email else "If it is part of the contract"
    role = "informal" if is_email else "contract"
    return f'{file.name}: was left out: {file.reason}. {otherwise}, add --role "{file.name}={role}"'
