import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest

import redhibit
from redhibit.files.folder import MANIFEST
from redhibit.specs.model import load_spec

CASE = Path(__file__).parents[1] / "cases" / "values" / "stale-spec"
UNMARKED = (CASE / "written-by-0.1.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    return redhibit.spec(CASE / "r1.md", out=tmp_path_factory.mktemp("first") / "deal.yaml").path.read_text("utf-8")


def second_round(folder, spec, *, name="r2.md", as_written=None):
    """The rate that is used, and the warnings about it. `as_written` is the text that a manifest vouches for."""
    (folder / "internal").mkdir()
    (path := folder / "internal" / "deal.yaml").write_bytes(spec.encode())
    if as_written:
        hashes = {"internal/deal.yaml": hashlib.sha256(as_written.encode()).hexdigest()}
        path.with_name(MANIFEST).write_text(json.dumps({"schema": 1, "sha256": hashes}))
    done = redhibit.review(shutil.copy(CASE / "r2.md", folder / name), out=folder / "out", spec=path)
    rate = load_spec(folder / "out" / "internal" / "deal.yaml").pricing.rate
    return str(rate.price.amount), " ".join(warning for warning in done.spec_warnings if "pricing.rate" in warning)


@pytest.mark.parametrize("name", ["r2.md", "r1.md"])
def test_a_value_that_nobody_entered_follows_the_draft(marked, name, tmp_path):
    rate, warning = second_round(tmp_path, marked, name=name)
    assert rate == "2.10"
    assert '"USD 2.40 per GPU-hour" was not used' in warning
    assert "now gives USD 2.10 per GPU-hour" in warning


def test_a_value_typed_over_stays_and_its_disagreement_is_shown(marked, tmp_path):
    rate, warning = second_round(tmp_path, marked.replace("2.40", "2.05"))
    assert rate == "2.05"
    assert 'but the draft says "USD 2.10 per GPU-hour" (r2.md, 2.2)' in warning


def test_deleting_the_comment_keeps_the_value(marked, tmp_path):
    assert second_round(tmp_path, re.sub(r"(rate: .*hour) +#.*", r"\1", marked))[0] == "2.40"


def test_an_entered_value_that_agrees_gets_no_warning_and_stays_entered(tmp_path):
    assert second_round(tmp_path, "pricing:\n  rate: $2.1/GPU-hour\n") == ("2.10", "")
    assert re.search(r"rate: .*# Your value", (tmp_path / "out" / "internal" / "deal.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("change", "options", "rate"),
    [
        (("", ""), {}, "2.10"),
        (("", ""), {"name": "r1.md", "as_written": UNMARKED}, "2.10"),
        (("  scheduler:", "  scheduler: Slurm"), {"as_written": UNMARKED}, "2.10"),
        (("USD 2.40", "$2.05"), {}, "2.05"),
        (("2.40", "2.05"), {"name": "r1.md"}, "2.05"),
        (("2.40", "2.05"), {"as_written": UNMARKED}, "2.05"),
    ],
)
def test_a_spec_without_marks(change, options, rate, tmp_path):
    used, warning = second_round(tmp_path, UNMARKED.replace(*change), **options)
    assert used == rate
    assert "2.10" in warning
