"""A record file → Record, or one error that lists everything wrong with it."""

import re
from pathlib import Path
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from redhibit.diligence.record.model import FORMAT, ROLES, Record
from redhibit.files.yaml import Place, YamlFile, in_plain_words, place_of, read_text

KIND = "a diligence record"
_SHARED = re.compile(r"\b(?:all|team|everyone|and)\b|[,&+/]", re.IGNORECASE)


def load_record(path: Path) -> Record:
    return parse_record(path, record_text(path))


def record_text(path: Path) -> str:
    # Text pasted from an email or a chat brings code fences, and no-break spaces in the indentation.
    text = re.sub(r"(?m)^```\w*", "", re.sub(r"\r\n?", "\n", read_text(path, KIND)))
    return re.sub(r"(?m)^[ \u00a0-]*(?:[\w.-]+\u00a0*:\u00a0*)?", lambda found: found[0].replace("\u00a0", " "), text)


def open_record(path: Path, text: str) -> YamlFile:
    return YamlFile(path, text, kind=KIND, starts_with='"offer:" and its name', format=FORMAT, deepest=8)


def parse_record(path: Path, text: str) -> Record:
    file = open_record(path, text)
    if not file.data.keys() & {"offer", "answers", "basis", "documents"}:
        file.fault(("offer",), f'is required, so this is not {KIND}. Start one with "redhibit record"')
        file.raise_faults()
    try:
        record = Record.model_validate(file.data)
    except ValidationError as error:
        for detail in error.errors():
            file.fault(place_of(detail), explain(detail))
    file.raise_faults()
    return record


def explain(detail: ErrorDetails) -> str:
    place = place_of(detail)
    if place[:1] == ("approvals",) and len(place) <= 2 and detail["type"] != "value_error":
        roles = sum(role in place[-1].lower() for role in ROLES)
        whole = len(place) == 1 or place[-1] in ("name", "by", "roles")
        if whole or roles > 1 or _SHARED.search(place[-1].replace("_", " ")):
            return f"a blended approval is refused. Give each role its own entry and name: {', '.join(ROLES)}"
    if detail["type"] == "string_pattern_mismatch" and place[-1] == "sha256":
        return 'is not a SHA-256 hash. Restore it from an earlier copy, or delete the lines under "documents:"'
    return in_plain_words(detail, _fields_at(place[:-1]))


def _fields_at(place: Place) -> list[str]:
    model: type[BaseModel] = Record
    for step in place:
        if step in model.model_fields:
            model = _model_in(model.model_fields[step].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
