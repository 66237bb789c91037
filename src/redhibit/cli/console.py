"""What commands print, and the progress bar."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from redhibit import api
from redhibit.analysis import OnProgress
from redhibit.report.terminal import printable
from redhibit.report.wording import counted


def say(line: str) -> None:
    """Unwrapped, so that paths can be copied and the outline searched."""
    print(printable(line))


def warn(warning: str) -> None:
    say(f"Warning: {warning}")


def list_exhibits(written: Sequence[api.ExhibitFile]) -> None:
    bundled = len(written) > 1 and written[0].path == written[1].path
    if bundled:
        say(f"  {written[0].path}")
    for exhibit in written:
        label = f"  {exhibit.name}: {exhibit.title}" if bundled else exhibit.path
        say(f"  {label} ({counted(len(exhibit.blanks), 'blank')}, {counted(len(exhibit.proposals), 'proposal')})")


@contextmanager
def progress() -> Iterator[OnProgress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=None)

        def show(step: str, done: int, total: int) -> None:
            bar.update(task, description=printable(step), completed=done, total=total)

        yield show
