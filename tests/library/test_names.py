"""Each concept, entry and finder that the code names is in the library."""

import re

import pytest

from redhibit.library import load_library, misspelt_names, own_code
from redhibit.library.patterns import BUILT_IN

LIBRARY = load_library()
KNOWN = {*LIBRARY.concepts, *BUILT_IN, *LIBRARY.entries, *LIBRARY.finders}
CODE = {path: path.read_text(encoding="utf-8") for path in own_code()}


def names_in(text):
    return set(re.findall(r'"([A-Z][A-Z_]+|[a-z]+\.[a-z.-]+)"', text))


def test_a_slip_stops_the_library_loading(tmp_path, monkeypatch):
    (tmp_path / "check.py").write_text('found = "SOLE_REMDY" in statement.tags', encoding="utf-8")
    monkeypatch.setattr("redhibit.library.own_code", lambda: [tmp_path / "check.py"])
    with pytest.raises(LookupError, match=r"check.py: SOLE_REMDY is not .* Did you mean SOLE_REMEDY\?"):
        load_library.__wrapped__()


def test_a_slip_in_any_name_of_any_file_would_be_seen(tmp_path):
    """Each file gets all of its names wrong at once, by a doubled last letter."""
    slips = 0
    for path, text in CODE.items():
        if names := {name for name in names_in(text) & KNOWN if len(name) > 3}:
            for name in names:
                text = text.replace(f'"{name}"', f'"{name}{name[-1]}"')
            (tmp_path / "copy").write_text(text, encoding="utf-8")
            assert len(list(misspelt_names(LIBRARY, [tmp_path / "copy"]))) == len(names), path
            slips += len(names)
    assert slips > 200


def test_a_name_that_is_like_no_other_is_known_too():
    """Loading lets these through, since it cannot tell them from a currency or a file name."""
    looked_up = re.compile(r'"([A-Z][A-Z_]+)" (?:not )?in \S*(?:tags|passage)|(?:tags\[|tags\.get\(|tagged\()"(\w+)"')
    ids = re.compile(r'"((?:att|raci|remedy|term|flag|risk|cash|paper)\.[a-z-]+)"')
    for path, text in CODE.items():
        assert {*map("".join, looked_up.findall(text)), *ids.findall(text)} - KNOWN == set(), path


def test_each_named_finder_is_used():
    """A finder under a misspelt name would be passed over."""
    code = "".join(CODE.values())
    promises = {name.removeprefix("promise.") for name in LIBRARY.finders if name.startswith("promise.")}
    built = {f"{kind}.{name}" for kind in ("promise", "kept", "more", "less") for name in promises}
    built |= {f"remedy.{kind}" for entry in LIBRARY.entries.values() for kind in entry.kinds}
    assert [name for name in LIBRARY.finders if name not in built and f'"{name}"' not in code] == []
    assert [name for name in promises if name not in LIBRARY.entries and f"kept.{name}" not in LIBRARY.finders] == []
