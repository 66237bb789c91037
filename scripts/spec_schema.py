"""Describe the deal spec as JSON Schema: python scripts/spec_schema.py > docs/deal.schema.json"""

import json

from redhibit.specs.kinds import KeyedKind
from redhibit.specs.model import FIELDS, FORMAT, SECTIONS, SpecField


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
