import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import redhibit
from redhibit.specs.dump import spec_yaml
from redhibit.specs.model import DealSpec
from spec_schema import json_schema

ROOT = Path(__file__).parents[2]
SAMPLES = [ROOT / "samples" / "deal.yaml", *sorted((ROOT / "samples" / "specs").glob("*.yaml"))]
PUBLISHED = (ROOT / "docs" / "deal.schema.json").read_text(encoding="utf-8")


def schema_errors(text):
    return [e.message for e in Draft202012Validator(json.loads(PUBLISHED)).iter_errors(YAML(pure=True).load(text))]


def test_the_published_schema_is_current():
    assert json_schema() == PUBLISHED, "Run: python scripts/spec_schema.py > docs/deal.schema.json"
    Draft202012Validator.check_schema(json.loads(PUBLISHED))


def test_the_schema_takes_a_written_spec_and_refuses_a_wrong_field():
    assert schema_errors(spec_yaml(DealSpec(), None)) == []
    assert len(schema_errors("hardware:\n  gpu_cuont: 8\n  cpu: [a, b]\nformat: 2\n")) == 3


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_is_valid_complete_and_adds_up(sample, tmp_path):
    assert schema_errors(sample.read_text(encoding="utf-8")) == []
    warnings = []
    written = redhibit.exhibits(sample, out=tmp_path, on_warning=warnings.append)
    assert len(written) == 16
    assert warnings == [item for exhibit in written for item in exhibit.blanks + exhibit.proposals] == []
