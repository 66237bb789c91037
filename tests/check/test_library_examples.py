import pytest

from redhibit.analysis import run_examples
from redhibit.library import load_library


@pytest.mark.parametrize("entry", load_library().entries.values(), ids=lambda entry: entry.id)
def test_each_example_gets_its_status(entry):
    runs = run_examples(entry, load_library())
    assert len(runs) >= 2
    assert [run for run in runs if run.got != run.expected] == []
