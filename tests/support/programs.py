"""Tests that need another program skip without it, except in CI, where they fail."""

import os
import shutil

import pytest

from redhibit.files import INSTALLED_IN, find_program


def require(program):
    if not (find_program(program) if program in INSTALLED_IN else shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
