"""What a spec file may hold: read into a DealSpec, or described as JSON Schema by `python -m redhibit.specs.load`."""

import json
from pathlib import Path

from pydantic_core import ErrorDetails

from redhibit.files.yaml import FileKind, Place, YamlFile
from redhibit.specs.fields import KeyedKind
from redhibit.specs.model import FIELDS, FORMAT, SECTIONS, DealSpec, SpecField


def load_spec(path: Path) -> DealSpec:
    """Each value is checked alone. `load_sound_spec` also checks that they add up."""
    spec, file = read_spec(path)
    file.raise_faults()
    return spec


def read_spec(path: Path) -> tuple[DealSpec, YamlFile]:
    """The values that could be read, and the file with a fault noted for each of the others."""
    file = YamlFile(path, SPEC_FILE)
    data = {key: {} if key in SECTIONS and not value else value for key, value in file.data.items()}
    if spec := file.part(DealSpec, data):
        return spec, file
    faulty = {place[:2] for place in file.refused}
    sound = {
        section: {name: value for name, value in fields.items() if (section, name) not in faulty}
        for section, fields in data.items()
        if section in SECTIONS and isinstance(fields, dict)
    }
    return DealSpec.model_validate(sound), file


def _explain(place: Place, detail: ErrorDetails) -> str | None:
    if detail["type"] == "model_type":
        return "is a section. Put its fields on the lines below it, indented"
    if detail["type"] != "extra_forbidden":
        return None
    if homes := [field.section for field in FIELDS.values() if field.name == place[-1]]:
        return f'is in the wrong place. Indent it under "{homes[0]}:"'
    return f"is not a section. Use one of: {', '.join(SECTIONS)}" if len(place) == 1 else None


SPEC_FILE = FileKind("a deal spec", 'sections such as "hardware:"', FORMAT, _explain)


def json_schema() -> str:
    sections = {
        name: {
            "description": model.__doc__,
            "type": ["object", "null"],
            "additionalProperties": False,
            "properties": {field.name: _property(field) for field in FIELDS.values() if field.section == name},
        }
        for name, model in SECTIONS.items()
    }
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Redhibit deal spec, format {FORMAT}",
        "description": "Sections and fields. Units, dates and the engineering checks are left to Redhibit itself.",
        "type": "object",
        "additionalProperties": False,
        "properties": {"format": {"enum": [FORMAT, str(FORMAT), None]}, **sections},
    }
    return json.dumps(schema, indent=2) + "\n"


def _property(field: SpecField) -> dict[str, object]:
    """Values are read as people type them ("1,024", 1024, TBD), so every field takes every scalar."""
    types = ["string", "number", "boolean", "null"]
    types += ["array"] * field.kind.many + ["object"] * isinstance(field.kind, KeyedKind)
    entry = {
        "description": field.asks[0].upper() + field.asks[1:],
        "type": types,
        "examples": _examples(field),
        "default": field.default,
    }
    return {key: value for key, value in entry.items() if value}


def _examples(field: SpecField) -> list[str]:
    return list(field.kind.choices) or [field.example] * bool(field.example)


if __name__ == "__main__":
    print(json_schema(), end="")
