"""Where the shipped data and other programs live, and how output reaches the disk."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from redhibit.errors import InputError

LOCK_SECONDS = 300
_PAUSES = (0.05, 0.1, 0.25, 0.6)
_PACKAGE = Path(__file__).resolve().parents[1]
_WINDOWS_ROOTS = ("$ProgramFiles", "${ProgramFiles(x86)}", "$LOCALAPPDATA/Programs", "$LOCALAPPDATA")
_UNIX_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin")
INSTALLED_IN = {
    "tesseract": (*(f"{root}/Tesseract-OCR" for root in _WINDOWS_ROOTS), *_UNIX_FOLDERS),
    "soffice": (
        *(f"{root}/LibreOffice/program" for root in _WINDOWS_ROOTS),
        *(f"{root}/Applications/LibreOffice.app/Contents/MacOS" for root in ("", "$HOME")),
        *_UNIX_FOLDERS,
    ),
}


def data_folder(name: str) -> Path:
    """`clause_library`, `exhibits` or `samples`: in the package when installed, else at the top of a checkout."""
    installed = _PACKAGE / "_data" / name
    return installed if installed.is_dir() else _PACKAGE.parents[1] / name


def find_program(name: Literal["tesseract", "soffice"]) -> str | None:
    """On PATH, or where its installers put it: those for Windows and macOS leave PATH alone."""
    folders = (os.path.expandvars(folder) for folder in INSTALLED_IN[name])
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(filter(os.path.isabs, folders)))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever the system refuses in here is told as a fault of `path`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}") from error


def cannot_write(path: Path, error: OSError) -> InputError:
    # Windows refuses to move a file that is open with the same error as one that is not ours.
    advice = ". If it is open in Word or another program, close it and try again" * isinstance(error, PermissionError)
    return InputError(f"{path}: cannot be written: {error.strerror or error}{advice}")


@contextmanager
def locked(path: Path, *, called: Path | None = None) -> Iterator[None]:
    """Hold this from reading `path` to rewriting it. Other threads and processes wait; the holder may enter again."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    marker = real.with_name(f".{real.name.lstrip('.')}.lock")
    with ExitStack() as stack:
        try:
            real.parent.mkdir(parents=True, exist_ok=True)
            # In a read-only folder there is nothing to lose, and reading must still work.
            if os.access(real.parent, os.W_OK):
                lock = FileLock(marker, timeout=LOCK_SECONDS, mode=0o666, is_singleton=True)
                stack.enter_context(lock)
                if lock.lock_counter == 1:
                    # While it is still held: whoever waits sees that it is gone, and makes another.
                    stack.callback(_discard, marker)
        except Timeout as error:
            raise InputError(f"{called or path}: another run of Redhibit is still writing it. Try again") from error
        except OSError as error:
            raise cannot_write(called or path, error) from error
        yield


def rewrite_file(path: Path, data: bytes) -> None:
    """For a file that people keep and share: a link to it stays a link, and it keeps its permissions."""
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError(f"{path}: cannot be written: it is read-only")
    write_files({path.resolve() if path.is_symlink() else path: data}, keep_modes=True)


def write_files(contents: Mapping[Path, bytes], *, keep_modes: bool = False) -> None:
    """Stage every file before moving any into place, so that a full disk leaves nothing half written."""
    # Always the same name, so that the next run takes up what a killed one left.
    staged = {path: path.parent / f".{path.name}.part" for path in sorted(contents)}
    path = Path()
    with ExitStack() as stack:
        try:
            for path, part in staged.items():
                if path.is_dir():
                    raise InputError(f"{path}: cannot be written: it is a folder")
                stack.enter_context(locked(path))
                stack.callback(_discard, part)
                _discard(part)
                stage(part, contents[path])
                if keep_modes and path.exists():
                    shutil.copymode(path, part)
            for path, part in staged.items():
                move(part, path)
        except OSError as error:
            raise cannot_write(path, error) from error


def stage(path: Path, data: bytes) -> None:
    """All the way to the disk, or a power cut could leave an empty file under the final name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def move(source: Path, target: Path) -> None:
    """On Windows a virus scanner or another reader holds a file for a moment, so a refusal is not yet final."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _discard(path: Path) -> None:
    # What stopped the write, such as an overlong name, may stop this too.
    with suppress(OSError):
        path.unlink()
