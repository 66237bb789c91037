"""An output folder is old or new, whatever stops the writing."""

import hashlib
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

import pytest

import redhibit
from redhibit import InputError
from redhibit import files as _files
from redhibit.files.folder import MANIFEST, restore_folder, update_folder
from support.checking import PREAMBLE

REDLINE, STALE, ADDED = "to-provider/msa.redline.docx", "to-provider/exhibits/b.docx", "to-provider/exhibits/c.docx"
BOTH = ("internal/report.docx", REDLINE, "to-provider/exhibits/a.docx")
OLD = dict.fromkeys((*BOTH, STALE), b"old")
NEW = dict.fromkeys((*BOTH, ADDED), b"new")
MINE = dict.fromkeys(("notes.txt", "internal/call.docx", "to-provider/letter.docx", "to-provider/~$a.docx"), b"mine")
STEPS = ("replace", "rename", "unlink", "mkdir", "rmdir", "fsync")
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="kills a forked process")


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(_files, "_PAUSES", ())


def write(out, files, force=False):
    contents, manifest = {out / name: data for name, data in files.items()}, out / "internal" / MANIFEST
    return update_folder(out, contents, manifest=manifest, exhibits=out / "to-provider", inputs=[], force=force)


def used(out):
    write(out, OLD)
    for name, data in MINE.items():
        (out / name).write_bytes(data)
    return out


def held(out):
    paths = (path for path in out.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def within(files, side):
    return {name: data for name, data in files.items() if name.startswith(side)}


def intercept(patch, before, steps=STEPS):
    def call(real, *args, **options):
        before(*args)
        return real(*args, **options)

    for name in steps:
        patch.setattr(os, name, partial(call, getattr(os, name)))


def killed_at(step, work):
    """False if the work was over before that step."""
    if not (child := os.fork()):
        calls = count()
        try:
            intercept(pytest.MonkeyPatch(), lambda *_: next(calls) == step and os.kill(os.getpid(), signal.SIGKILL))
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


@needs_fork
def test_a_kill_at_each_step_of_writing_and_then_of_recovery(tmp_path):
    outcomes = set()
    for step in count():
        out = used(tmp_path / str(step))
        if not killed_at(step, lambda out=out: write(out, NEW)):
            break
        for again in count():
            seen = held(out)
            assert any(
                all(within(seen, side) in ({}, within(whole | MINE, side)) for side in ("internal/", "to-provider/"))
                for whole in (OLD, NEW)
            ), step
            if not killed_at(again, lambda out=out: restore_folder(out)):
                break
        restored = {name: data for name, data in held(out).items() if not name.endswith(".lock")}
        assert restored in (OLD | MINE, NEW | MINE), step
        outcomes.add(restored[REDLINE])
        write(out, NEW)
        assert held(out) == NEW | MINE
    assert outcomes == {b"old", b"new"}


@pytest.mark.parametrize("lasting", [False, True])
def test_a_refusal_at_each_step(tmp_path, lasting):
    for step in count():
        out, calls = used(tmp_path / str(step)), count()

        def refuse(*_, step=step, calls=calls):
            if (call := next(calls)) == step or (lasting and call > step):
                raise PermissionError(13, "Access is denied")

        with pytest.MonkeyPatch.context() as patch:
            intercept(patch, refuse, ("replace", "unlink", "fsync"))
            try:
                write(out, NEW)
                expected = NEW
            except InputError:
                expected = OLD
        if not lasting:
            assert within(held(out), ("internal/", "to-provider/", "notes")) == expected | MINE, step
        write(out, NEW)
        assert held(out) == NEW | MINE
        if next(calls) <= step:
            break
    assert step > 20


@pytest.mark.parametrize("name", [*OLD, "to-provider/letter.docx"])
def test_a_file_open_in_word_on_windows_is_named_and_nothing_changes(tmp_path, name):
    out = used(tmp_path.resolve())

    def refuse(*paths):
        if any((out / name).is_relative_to(path) for path in paths):
            raise PermissionError(13, "Access is denied")

    with pytest.MonkeyPatch.context() as patch, pytest.raises(InputError, match=rf"{Path(name).name}: .*Word.*close"):
        intercept(patch, refuse, ("replace", "rename", "unlink"))
        write(out, NEW)
    assert held(out) == OLD | MINE
    assert write(out, NEW).kept == (out / "to-provider/letter.docx",)
    assert held(out) == NEW | MINE


@needs_fork
def test_a_file_saved_between_the_kill_and_the_next_run_is_kept(tmp_path):
    for step in count():
        out = used(tmp_path / str(step))
        if not killed_at(step, lambda out=out: write(out, NEW)):
            break
        (out / "to-provider").mkdir(exist_ok=True)
        (out / REDLINE).write_bytes(b"typed")
        with pytest.raises(InputError, match="edited"):
            write(out, NEW)
        assert held(out).items() >= (MINE | {REDLINE: b"typed"}).items()


@needs_fork
def test_a_spec_in_the_folder_is_there_for_the_run_after_a_kill(tmp_path):
    draft, out = tmp_path / "msa.md", tmp_path / "out"
    draft.write_text(PREAMBLE + "Provider shall supply compute services.\n")
    redhibit.review(draft, out=out, points=["att.bom"])
    spec = out / "internal" / "deal.yaml"
    for step in count():
        assert killed_at(step, lambda: write(out, NEW))
        if not spec.exists():
            break
    assert redhibit.review(draft, out=out, points=["att.bom"], spec=spec).kept == ()


def test_with_the_manifest_lost_stale_files_are_named_and_kept(tmp_path):
    write(tmp_path, OLD)
    (tmp_path / "internal" / MANIFEST).unlink()
    with pytest.raises(InputError, match=r"already exists(?s:.*)b\.docx"):
        write(tmp_path, NEW)
    for _ in range(2):
        assert write(tmp_path, NEW, force=True).kept == (tmp_path / STALE,)
    assert held(tmp_path) == OLD | NEW


def test_a_folder_that_version_0_1_left_half_written(tmp_path):
    write(tmp_path, OLD)
    (tmp_path / REDLINE).write_bytes(b"between")
    (tmp_path / "to-provider/exhibits/.a.docx.4711.part").write_bytes(b"between")
    staged = {"schema": 1, "sha256": dict.fromkeys(BOTH, hashlib.sha256(b"between").hexdigest())}
    (tmp_path / "internal" / f".{MANIFEST}.4711.part").write_text(json.dumps(staged))
    write(tmp_path, NEW)
    assert held(tmp_path) == NEW


def test_runs_at_once_leave_the_files_of_one(tmp_path):
    runs = [dict.fromkeys((*BOTH, f"to-provider/{n}.docx"), b"%d" % n) for n in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda files: write(tmp_path, files), runs))
    assert held(tmp_path) in runs


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege, and a working directory cannot move")
def test_from_inside_the_folder_and_through_a_link(tmp_path, monkeypatch):
    out = used(tmp_path / "out")
    monkeypatch.chdir(out / "internal")
    write(Path(".."), NEW)
    assert (held(out), Path("report.docx").read_bytes()) == (NEW | MINE, b"new")
    (out / "to-provider").rename(tmp_path / "shared")
    (out / "to-provider").symlink_to("../shared")
    write(out, OLD)
    assert (out / "to-provider").is_symlink()
    assert sorted(held(tmp_path / "shared").values()) == [b"mine"] * 2 + [b"old"] * 3
