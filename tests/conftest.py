import os

import pytest

from redhibit import files as _files


@pytest.fixture(autouse=True)
def _an_empty_path_hides_every_program(monkeypatch):
    """Tests empty PATH to do without a program, which must then not be found where its installer put it."""

    class Places(dict):
        def __getitem__(self, name):
            return super().__getitem__(name) if os.environ.get("PATH") else ()

    monkeypatch.setattr(_files, "INSTALLED_IN", Places(_files.INSTALLED_IN))
