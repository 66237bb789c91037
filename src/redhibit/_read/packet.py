"""Files and folders on disk become the documents of one deal."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path, PurePath

from redhibit._errors import InputError
from redhibit._limits import read_file
from redhibit._model.document import Attached, Document
from redhibit._read.attachments import read_attachments
from redhibit._read.belonging import is_contract_paper, is_named_in, is_our_working_paper
from redhibit._read.copies import without_other_formats
from redhibit._read.formats import FORMAT_BY_SUFFIX, SUPPORTED, parse_document, parse_file
from redhibit._read.suitability import suitability_warnings

_DATA_SUFFIXES = {".json", ".yaml", ".yml"}
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


def read_document(path: Path, *, informal: bool = False) -> Document:
    return parse_document(path.name, read_file(path), informal=informal)


def read_packet(
    files: Sequence[Path], informal: Sequence[Path] = (), on_file: Callable[[Path], None] | None = None
) -> list[Document]:
    """Read each file once, in the order given. A folder stands for its documents, and an email brings its own."""
    contract_paths, skipped = _expand(files)
    informal_paths, skipped_informal = _expand(informal)
    informal_files = {_identity(path) for path in informal_paths}
    named = {_identity(path) for path in (*files, *informal)}
    paths: dict[object, Path] = {}
    for path in contract_paths + informal_paths:
        paths.setdefault(_identity(path), path)

    packet = _Packet()
    for (identity, path), name in zip(paths.items(), _distinct_names(list(paths.values())), strict=True):
        if on_file:
            on_file(path)
        packet.add(name, read_file(path), informal=identity in informal_files, named=identity in named)
    documents = packet.finish()

    contract = next((document for document in documents if not document.informal), None)
    if contract is None:
        causes = "".join(f". {note}" for note in packet.notes + packet.attachment_notes())
        if not documents:
            raise InputError(f"no contract document was given{causes}")
        names = ", ".join(document.name for document in documents)
        raise InputError(f"{names}: no contract document was given, only informal ones, which bind nobody{causes}")
    contract.warnings += packet.notes
    documents[0].warnings[:0] = suitability_warnings(documents)
    for path in dict.fromkeys(skipped + skipped_informal):
        if _identity(path) not in paths and not any(path in given.parents for given in paths.values()):
            cause = "it is a folder inside a folder; name it too" if path.is_dir() else f"save it as {SUPPORTED}"
            contract.warnings.append(f"{path.parent.name or '.'}/{path.name}: was not read: {cause}")
    return documents


class _Packet:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self._by_hash: dict[str, Document] = {}
        self._stray_sheets: list[Document] = []
        self._emails: list[tuple[Document, list[Attached], bool]] = []

    def add(self, name: str, data: bytes, *, informal: bool, named: bool) -> None:
        """`named` is false for a file that only lay in a folder."""
        if first := self._by_hash.get(hashlib.sha256(data).hexdigest()):
            first.informal |= informal
            self.notes.append(f"{name}: is a copy of {first.name}, so it was read once")
            return
        if not named and is_our_working_paper(name, data):
            self.notes.append(f"{name}: was not read: it is one of Redhibit's own working papers")
            return
        stray_sheet = not named and FORMAT_BY_SUFFIX.get(PurePath(name).suffix.lower()) in ("xlsx", "csv")
        try:
            document, attached = parse_file(name, data, informal=informal)
        except InputError as error:
            if not stray_sheet or is_contract_paper(Document(name, "", [])):
                raise
            self.notes.append(f"{name}: was not read: {str(error).removeprefix(f'{name}: ')}")
            return
        self._by_hash[document.sha256] = document
        if stray_sheet and not informal and not is_contract_paper(document):
            self._stray_sheets.append(document)
        if attached:
            self._emails.append((document, attached, informal))

    def finish(self) -> list[Document]:
        # A buyer's own parts list or cost model must not pass for the seller's promise.
        strays = {sheet.name for sheet in self._stray_sheets}
        papers = [each for each in self._by_hash.values() if not each.informal and each.name not in strays]
        left_out = sorted(name for name in strays if not is_named_in(name, papers))
        self.notes += [
            f"{name}: was not read: nothing marks it as part of the contract; name it too" for name in left_out
        ]
        documents = [document for document in self._by_hash.values() if document.name not in left_out]
        seen = {document.sha256 for document in documents}
        for email, attached, informal in self._emails:
            # Beside a contract, an attachment is as likely to be an earlier draft of it.
            place = documents.index(email) + 1
            documents[place:place] = read_attachments(email, attached, seen, may_bind=not (informal or papers))
        return without_other_formats(documents)

    def attachment_notes(self) -> list[str]:
        return [warning for email, _, _ in self._emails for warning in email.warnings]


def _identity(path: Path) -> object:
    """The same for every spelling of one file, links included."""
    try:
        status = path.stat()
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _expand(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, and what the folders hold besides that could be a document."""
    found: list[Path] = []
    skipped: list[Path] = []
    for path in paths:
        try:
            if not path.is_dir():
                # A shell pattern such as *.docx brings Word's lock files along.
                found += [path] * (len(paths) == 1 or not path.name.startswith("~$"))
                continue
            entries = [entry for entry in sorted(path.iterdir()) if not _is_clutter(entry)]
            readable = [entry for entry in entries if entry.suffix.lower() in FORMAT_BY_SUFFIX and not entry.is_dir()]
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror or error}") from error
        if not readable:
            raise InputError(f"{path}: the folder holds no {SUPPORTED} file")
        found += readable
        skipped += sorted(set(entries) - set(readable))
    return found, skipped


def _is_clutter(path: Path) -> bool:
    name = path.name.lower()
    return name.startswith((".", "~$")) or name in _SYSTEM_FILES or path.suffix.lower() in _DATA_SUFFIXES


def _distinct_names(paths: list[Path]) -> list[str]:
    """File names, with as many folders in front as it takes to tell namesakes apart."""
    parts = [path.absolute().parts for path in paths]
    names = [path.name for path in paths]
    for depth in range(2, max(map(len, parts), default=0) + 1):
        counts = Counter(names)
        names = ["/".join(own[-depth:]) if counts[name] > 1 else name for name, own in zip(names, parts, strict=True)]
    return names
