"""A user's regular expressions run under a time limit, and ours do not."""

import pytest

import redhibit
from redhibit import InputError
from redhibit.library import wording as expressions
from redhibit.library.wording import Compiled
from support.checking import PREAMBLE

ENDLESS = r"(\w+\s*)+approval"
CLAUSE = (
    "2.1 Service credits are Customer's sole and exclusive remedy for downtime. "
    "Provider will calculate every credit from its own monitoring records.\n"
)


def redline(folder, wording):
    (folder / "lib").mkdir()
    (folder / "lib" / "w.yaml").write_text(f"wording:\n  flag.sole-remedy:\n    {wording}\n")
    (folder / "msa.md").write_text(PREAMBLE + CLAUSE)
    return redhibit.redline(folder / "msa.md", out=folder / "out", library=folder / "lib", points=["flag.sole-remedy"])


@pytest.mark.parametrize(
    "wording",
    ["strike_with: '%s'", "edits: [{find: '%s', put: x}]", "edits: [{find: sole, put: x, unless: '%s'}]"],
)
def test_an_endless_expression_stops_the_run_and_is_named(tmp_path, monkeypatch, wording):
    monkeypatch.setattr(expressions, "SECONDS", 0.2)
    with pytest.raises(InputError, match=r"w\.yaml: ") as error:
        redline(tmp_path, wording % ENDLESS)
    assert ENDLESS in str(error.value)
    assert not (tmp_path / "out").exists()


def test_ours_have_no_limit_even_in_wording_that_a_user_changed(tmp_path, monkeypatch):
    monkeypatch.delattr(expressions, "subprocess")
    assert redline(tmp_path, "caption: Other remedies").raised == ("flag.sole-remedy",)


@pytest.mark.parametrize("file", [None, "w.yaml"])
def test_an_expression_means_the_same_whoever_wrote_it(file):
    assert Compiled(r"“é” (?P<at>sole)", file).matches("😀 “É” SOLE “é” sole") == [(2, 6, 10), (11, 15, 19)]


@pytest.mark.parametrize("pattern", ["'('", "'a{99999999999999999999}'", "[a]"])
def test_what_is_no_expression_is_refused_on_loading(tmp_path, pattern):
    with pytest.raises(InputError, match=r"w\.yaml:3: .*strike_with: .*regular expression"):
        redline(tmp_path, f"strike_with: {pattern}")
