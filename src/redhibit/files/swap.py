"""Changes many files of a folder as one, so that nobody ever sees old ones beside new ones.

    1. The new files are written to WORK/new.
    2. Each subfolder or file that will change is moved to WORK/aside. Windows refuses here if anything in it is open.
    3. There, the files that are to go are moved to WORK/old. Renaming that to WORK/spent commits the change.
    4. The new files are moved into WORK/aside, and all that is there is moved back.

A subfolder comes back as the same folder, with its permissions and whatever else people keep in it. After a kill,
`recover` goes back if WORK/old is still there, and forward if not. The caller holds the lock.
"""

import errno
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from redhibit.errors import InputError
from redhibit.files import cannot_write, move, stage

WORK = ".redhibit-writing"


def swap(folder: Path, contents: Mapping[Path, bytes], unwanted: Collection[Path]) -> None:
    """All paths lie in `folder`."""
    names = [path.relative_to(folder) for path in (*contents, *unwanted)]
    # The working directory may be one of the folders that move.
    root = folder.resolve()
    new, aside, old = (root / WORK / part for part in ("new", "aside", "old"))
    units = _units(root, names)
    done: list[tuple[Path, Path]] = []

    def step(source: Path, target: Path) -> None:
        if os.path.lexists(source):
            _move(source, target)
            done.append((source, target))

    name = Path()
    try:
        for name in names:
            _refuse_obstacle(folder, name)
        for name in _files_of(root, units):
            # This changes nothing, and fails on the very file that is open.
            (root / name).replace(root / name)
        old.mkdir(parents=True)
        for path, data in contents.items():
            name = path.relative_to(folder)
            stage(new / name, data)
        for name in reversed(units):
            step(root / name, aside / name)
        for name in names:
            step(aside / name, old / name)
        step(old, old.with_name("spent"))
        for name in names:
            step(new / name, aside / name)
        for name in units:
            step(aside / name, root / name)
    except BaseException as error:
        with suppress(OSError):
            for source, target in reversed(done):
                _move(target, source)
            _finish(root)
        if isinstance(error, OSError):
            raise cannot_write(folder / name, error) from error
        raise
    # Only what we replaced is left, and the next run will try again.
    shutil.rmtree(root / WORK, ignore_errors=True)


def recover(folder: Path) -> None:
    try:
        if (folder / WORK).is_dir():
            _finish(folder.resolve())
    except OSError as error:
        raise cannot_write(Path(error.filename or folder), error) from error


def _finish(root: Path) -> None:
    new, aside, old = (root / WORK / part for part in ("new", "aside", "old"))
    _merge(old if old.exists() else new, aside)
    _merge(aside, root)
    for path in (root / WORK).rglob("*"):
        # Windows will not delete a file that someone made read-only.
        if path.is_file() and not os.access(path, os.W_OK):
            path.chmod(0o600)
    # In this order: without WORK/old, what is in WORK/new would count as committed.
    for spent in (new, root / WORK):
        if spent.exists():
            shutil.rmtree(spent)


def _merge(source: Path, target: Path) -> None:
    """Overwrites nothing: someone may have put a file there since the kill."""
    for path in sorted(source.glob("*")):
        place = target / path.name
        if path.is_dir() and place.is_dir():
            _merge(path, place)
        else:
            others = (place.with_stem(f"{path.stem} (recovered {number})") for number in count(1))
            while os.path.lexists(place):
                place = next(others)
            _move(path, place)


def _units(root: Path, names: list[Path]) -> list[Path]:
    """What is set aside whole. A subfolder that leads somewhere else has to stay, so its files go one by one."""
    folders = {root / parent for name in names for parent in name.parents[:-1]}
    if any(os.path.realpath(folder) != str(folder) or os.path.ismount(folder) for folder in folders):
        return names
    return sorted({Path(name.parts[0]) for name in names})


def _files_of(root: Path, units: list[Path]) -> Iterator[Path]:
    for unit in units:
        # Word's owner file is open too, but the document is the one to name.
        for path in sorted([root / unit, *(root / unit).rglob("*")], key=lambda path: path.name.startswith("~$")):
            if path.is_file():
                yield path.relative_to(root)


def _refuse_obstacle(folder: Path, name: Path) -> None:
    if (folder / name).is_dir():
        raise InputError(f"{folder / name}: cannot be written: it is a folder")
    for parent in (folder / parent for parent in name.parents):
        if os.path.lexists(parent) and not parent.is_dir():
            raise InputError(f"{folder / name}: cannot be written: {parent} is not a folder")


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        move(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(source, target)
