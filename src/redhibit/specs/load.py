"""A spec file → DealSpec, or one error that lists everything wrong with it."""

from pathlib import Path

from pydantic_core import ErrorDetails

from redhibit.files.yaml import FileKind, Place, YamlFile
from redhibit.specs.model import FIELDS, FORMAT, SECTIONS, DealSpec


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
