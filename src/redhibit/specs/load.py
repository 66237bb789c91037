"""A spec file → DealSpec, or one error that lists everything wrong with it."""

import re
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from redhibit.files.yaml import Place, YamlFile, place_of, read_text, suggest
from redhibit.specs.model import FIELDS, FORMAT, SECTIONS, DealSpec

_KIND = "a deal spec"


def load_spec(path: Path) -> DealSpec:
    """Each value is checked alone. `load_sound_spec` also checks that they add up."""
    spec, file = read_spec(path)
    file.raise_faults()
    return spec


def read_spec(path: Path) -> tuple[DealSpec, YamlFile]:
    """The values that could be read, and the file with a fault noted for each of the others."""
    # Text pasted from an email or a chat brings no-break spaces and code fences with it.
    text = re.sub(r"(?m)^```\w*", "", read_text(path, _KIND).replace("\u00a0", " "))
    file = YamlFile(path, text, kind=_KIND, starts_with='sections such as "hardware:"', format=FORMAT, deepest=4)
    data = {key: {} if key in SECTIONS and not value else value for key, value in file.data.items()}
    try:
        return DealSpec.model_validate(data), file
    except ValidationError as error:
        for detail in error.errors():
            place = place_of(detail)
            file.fault(place, _explain(place, detail))
            holder = data if len(place) == 1 else data[place[0]]
            if isinstance(holder, dict):
                holder.pop(place[-1], None)
    return DealSpec.model_validate(data), file


def _explain(place: Place, detail: ErrorDetails) -> str:
    if detail["type"] == "value_error":
        return str(detail["ctx"]["error"])
    if detail["type"] != "extra_forbidden":
        return "is a section. Put its fields on the lines below it, indented"
    name = place[-1]
    if homes := [field.section for field in FIELDS.values() if field.name == name]:
        return f'is in the wrong place. Indent it under "{homes[0]}:"'
    if len(place) == 1:
        return f"is not a section. Use one of: {', '.join(SECTIONS)}"
    return f"is not a field. {suggest(name, SECTIONS[place[0]].model_fields)}"
