"""Writing into an output folder without destroying an input or anyone's edits.

A manifest of hashes tells the files that an earlier run wrote from those that a person has changed or put there.
"""

import hashlib
import json
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from redhibit.errors import InputError
from redhibit.files import locked, reading
from redhibit.files.swap import WORK, recover, swap

INTERNAL, TO_PROVIDER = "internal", "to-provider"
MANIFEST = ".redhibit-manifest.json"
_SCHEMA = 1
_STAGED = re.compile(r"\..+\.(?:docx|html|json|yaml)\.\d+\.part")
_NO_PAPER = (".", "~$", "Thumbs.db", "desktop.ini")
"""What Word, LibreOffice and file managers leave beside a document."""


class Leftovers(NamedTuple):
    """What was among the exhibits and redlines, and is no part of this run."""

    removed: tuple[Path, ...]
    kept: tuple[Path, ...]


def update_folder(
    folder: Path,
    contents: Mapping[Path, bytes],
    *,
    manifest: Path,
    exhibits: Path,
    inputs: Collection[Path],
    force: bool,
) -> Leftovers:
    """Write `contents` and clear our own unedited leftovers out of `exhibits`: all of that, or none."""
    with locked(folder / WORK, called=folder):
        recover(folder)
        earlier = _vouched_for(manifest, folder)
        # A subfolder is sent as it stands, so all that is in it matters. `folder` itself may hold anything.
        present = sorted({*earlier, *(exhibits.rglob("*") if exhibits != folder else ())})
        others = [path for path in present if exhibits in path.parents and _is_file(path)]
        others = [path for path in others if not is_among(path, contents) and not path.name.startswith(_NO_PAPER)]
        stale = [path for path in others if path in earlier and _hash_of(path) == earlier[path]]
        stale = [path for path in stale if not is_among(path, inputs)]
        kept = [path for path in others if path not in stale]
        # On Windows and macOS, a name in another case is the same file.
        written = {str(path).casefold(): digest for path, digest in earlier.items()}
        for path, data in contents.items():
            last_written = earlier.get(path) or written.get(str(path).casefold())
            try:
                guard_output(path, data, inputs=inputs, force=force, last_written=last_written)
            except InputError as error:
                also = (f"{other}: is no part of this run, so check it before you send it" for other in kept)
                raise InputError("\n".join([str(error), *also])) from error

        hashes = {path: digest for path, digest in earlier.items() if path not in stale and _is_file(path)}
        hashes |= {path: _hash(data) for path, data in contents.items()}
        listed = {path.relative_to(folder).as_posix(): digest for path, digest in hashes.items()}
        record = json.dumps({"schema": _SCHEMA, "sha256": listed}, indent=2).encode()
        places = {path.parent for path in (*contents, *earlier)}
        strays = [path for place in places for path in place.glob(".*.part") if _STAGED.fullmatch(path.name)]
        swap(folder, {**contents, manifest: record}, [*stale, *strays])
    return Leftovers(tuple(stale), tuple(kept))


def restore_folder(folder: Path) -> None:
    """Make a folder whole after a run that was killed. Do this before reading an input that may lie in it."""
    if os.path.lexists(folder / WORK):
        with locked(folder / WORK, called=folder):
            recover(folder)


def guard_output(
    path: Path, data: bytes, *, inputs: Collection[Path], force: bool, last_written: str | None = None
) -> None:
    if is_among(path, inputs):
        raise InputError(f"{path}: is an input, so it will not be overwritten. Choose another place for the output.")
    if force or not _is_file(path) or _hash_of(path) in (last_written, _hash(data)):
        return
    cause = "has been edited since it was written" if last_written else "already exists"
    other_way = "Pass it with --spec to use it" if last_written and path.suffix == ".yaml" else "Write somewhere else"
    raise InputError(f"{path}: {cause}. {other_way}, or pass --force to overwrite it.")


def is_as_written(path: Path) -> bool | None:
    """Whether a file in an `internal` folder is as the last run left it. None if no manifest tells."""
    digest = _read_manifest(path.parent / MANIFEST, path.parent).get(path.parent / INTERNAL / path.name)
    return digest == _hash_of(path) if digest else None


def is_among(path: Path, others: Collection[Path]) -> bool:
    """True also through a link, or another spelling of the name."""
    return _is_file(path) and any(_is_file(other) and path.samefile(other) for other in others)


def _vouched_for(manifest: Path, folder: Path) -> dict[Path, str]:
    """Version 0.1 moved its manifest into place last, so after a kill the staged one knows the newer files."""
    hashes = _read_manifest(manifest, folder)
    for staged in manifest.parent.glob(f".{manifest.name}.*.part"):
        newer = _read_manifest(staged, folder)
        hashes |= {path: digest for path, digest in newer.items() if _is_file(path) and _hash_of(path) == digest}
    return hashes


def _read_manifest(manifest: Path, folder: Path) -> dict[Path, str]:
    """A manifest that we cannot read vouches for nothing, so every file there counts as someone else's."""
    try:
        content = json.loads(manifest.read_bytes())
        hashes = {PurePosixPath(name): str(digest) for name, digest in content["sha256"].items()}
        known = content["schema"] == _SCHEMA
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    inside = {name: digest for name, digest in hashes.items() if not name.is_absolute() and ".." not in name.parts}
    return {folder / name: digest for name, digest in inside.items()} if known else {}


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        # A folder that we may not enter, or an overlong name: writing there reports it.
        return False


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _hash_of(path: Path) -> str:
    with reading(path):
        return _hash(path.read_bytes())
