"""Files that several runs rewrite at once, and finding other programs."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import redhibit
from redhibit import InputError
from redhibit import files as _files
from redhibit.api.options import Options
from redhibit.files import find_program, locked, rewrite_file
from redhibit.redlining.marking import _filenames
from redhibit.web.folder import DealFolder
from support.checking import PREAMBLE

COUNT = """
import sys, pathlib
from redhibit.files import locked, rewrite_file
path = pathlib.Path(sys.argv[1])
for _ in range(100):
    with locked(path):
        rewrite_file(path, b"%d" % (int(path.read_bytes()) + 1))
"""


def test_processes_take_turns_and_leave_no_lock_file(tmp_path):
    path = tmp_path / "count"
    path.write_text("0")
    runs = [subprocess.Popen([sys.executable, "-c", COUNT, path]) for _ in range(4)]
    assert [run.wait() for run in runs] == [0] * 4
    assert (path.read_text(), list(tmp_path.iterdir())) == ("400", [path])


def test_decisions_made_at_once_are_all_kept(tmp_path):
    draft, path = tmp_path / "msa.md", tmp_path / "decisions.yaml"
    draft.write_text(PREAMBLE + "Provider shall supply compute services.\n")
    ids = [finding.id for finding in redhibit.check(draft).findings if finding.id.startswith("att.")][:8]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda id: redhibit.decide(id, draft, decisions=path, by="A", reason="B", accept_risk=True), ids))
    assert Options(decisions=path).rulings.keys() == set(ids)


def test_a_record_edited_while_the_draft_is_read_keeps_the_edit(tmp_path):
    draft, path = tmp_path / "msa.md", tmp_path / "record.yaml"
    draft.write_text(PREAMBLE + "Provider shall supply compute services.\n")
    redhibit.record(draft, out=path)
    edited = path.read_bytes() + b"# Ask about the generators.\n"
    draft.write_text(PREAMBLE + "Provider may move the Cluster to another data center.\n")
    assert redhibit.record(draft, out=path, on_progress=lambda *_: path.write_bytes(edited)).written == (path,)
    assert b"Ask about the generators." in path.read_bytes()


def test_settings_changed_at_once_are_all_kept(tmp_path):
    deal, fields = DealFolder(tmp_path), ("name", "provider", "customer", "reviewer", "author")
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda field: deal.update(**{field: "set"}), fields))
    assert {getattr(deal.settings(), field) for field in fields} == {"set"}


def test_a_lock_that_is_never_freed_gives_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(_files, "LOCK_SECONDS", 0)
    path = tmp_path / "decisions.yaml"
    with locked(path), ThreadPoolExecutor() as pool, pytest.raises(InputError, match=r"decisions\.yaml: another run"):
        pool.submit(rewrite_file, path, b"").result()


def test_redlines_get_names_that_windows_can_hold():
    names = ["mail.eml/Re: MSA?.docx", "deal.zip/AUX.docx", "console.md", "a:b.md", "a?b.md"]
    stems = ["Re- MSA-", "AUX_", "console", "a-b.md", "a-b.md-2"]
    assert list(_filenames(names).values()) == [f"{stem}.redline.docx" for stem in stems]


def test_what_a_killed_write_left_is_cleared(tmp_path):
    for stray in (".deal.yaml.part", ".deal.yaml.lock"):
        (tmp_path / stray).touch()
    rewrite_file(tmp_path / "deal.yaml", b"whole")
    assert [path.name for path in tmp_path.iterdir()] == ["deal.yaml"]


@pytest.mark.parametrize(
    ("variable", "place"),
    [
        ("ProgramFiles", "Tesseract-OCR/tesseract"),
        ("LOCALAPPDATA", "Programs/Tesseract-OCR/tesseract"),
        ("ProgramFiles(x86)", "LibreOffice/program/soffice"),
        ("HOME", "Applications/LibreOffice.app/Contents/MacOS/soffice"),
    ],
)
def test_a_program_is_found_where_its_installer_puts_it(tmp_path, monkeypatch, variable, place):
    program = tmp_path / "With Spaces" / (place + ".exe" * (os.name == "nt"))
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(variable, str(tmp_path / "With Spaces"))
    assert Path(find_program(program.stem)) == program
