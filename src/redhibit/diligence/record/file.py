"""The record's file: read with one error for all its faults, and written to be pleasant to fill in by hand."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import ErrorDetails

from redhibit.diligence.record.model import AREAS, FORMAT, NEEDS, ROLES, Answer, Promise, Record, area_of
from redhibit.diligence.record.questions import load_checklist
from redhibit.files.yaml import FileKind, Place, YamlFile
from redhibit.files.yaml_writer import Comment, comments_in, yaml_text

_SHARED = re.compile(r"\b(?:all|team|everyone|and)\b|[,&+/]", re.IGNORECASE)


def load_record(path: Path) -> Record:
    return parse_record(YamlFile(path, RECORD_FILE))


def parse_record(file: YamlFile) -> Record:
    if not file.data.keys() & {"offer", "answers", "basis", "documents"}:
        file.fault(("offer",), f'is required, so this is not {RECORD_FILE.name}. Start one with "redhibit record"')
        file.raise_faults()
    return file.model(Record, file.data)


def _explain(place: Place, detail: ErrorDetails) -> str | None:
    if place[:1] == ("approvals",) and len(place) <= 2 and detail["type"] != "value_error":
        roles = sum(role in place[-1].lower() for role in ROLES)
        whole = len(place) == 1 or place[-1] in ("name", "by", "roles")
        if whole or roles > 1 or _SHARED.search(place[-1].replace("_", " ")):
            return f"a blended approval is refused. Give each role its own entry and name: {', '.join(ROLES)}"
    if detail["type"] == "string_pattern_mismatch" and place[-1] == "sha256":
        return 'is not a SHA-256 hash. Restore it from an earlier copy, or delete the lines under "documents:"'
    return None


RECORD_FILE = FileKind("a diligence record", '"offer:" and its name', FORMAT, _explain)


_FOLLOW_UP = ("owner", "request", "deadline", "consequence")
_WITH_BLANKS = {"basis", "chain", "economics", "comparison"}
_BLANKS_IN = {"approvals": ("name", "date"), "red_lines": ("crossed",), "risks": ("accepted_by",)}


def record_yaml(record: Record, old: YamlFile | None = None) -> str:
    """The comments that people typed into the `old` file stay with their fields."""
    data: dict[str, Any] = {"format": FORMAT}
    for name, value in record.model_dump().items():
        data[name] = value if name in _WITH_BLANKS else _pruned(value, _BLANKS_IN.get(name, ()))
    data["answers"] = {id: _answer(answer) for id, answer in record.answers.items()}
    data["economics"] = {name: _pruned(value) for name, value in data["economics"].items()}
    data["promises"] = [_promise(promise) for promise in record.promises] or None
    guide = list(_guide(record))
    ours = {comment.text for comment in guide}
    theirs = [comment for comment in comments_in(old) if comment.text not in ours] if old else []
    return yaml_text(data, guide + theirs, old)


def _guide(record: Record) -> Iterator[Comment]:
    yield from _wrapped(("format",), load_checklist().opening)
    for name, text in load_checklist().guide.items():
        yield from (Comment((name,)), *_wrapped((name,), text))
    area = None
    for place in (("answers", id) for id in record.answers):
        if area != (area := area_of(place[1])):
            yield from (Comment(place), Comment(place, f"# ---- {AREAS[area]} ----"))
        yield Comment(place)
    for name, field in type(record.economics).model_fields.items():
        yield from _wrapped(("economics", name), field.description or "")


def _wrapped(place: Place, text: str) -> list[Comment]:
    return [Comment(place, f"# {line}") for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, 116)]


def _answer(answer: Answer) -> dict[str, Any]:
    blanks = ("answer", *NEEDS[answer.state], *(_FOLLOW_UP if answer.is_unresolved else ()))
    data = answer.model_dump()
    data = {"question": data.pop("question"), **data}
    return {name: _pruned(value) for name, value in data.items() if name in blanks or _is_given(value)}


def _promise(promise: Promise) -> Any:
    return _pruned(promise.model_dump(), ("where", "waived_by") if promise.status == "unresolved" else ())


def _is_given(value: object) -> bool:
    return value not in (None, "", (), [], {})


def _pruned(value: Any, blanks: tuple[str, ...] = ()) -> Any:
    """Without its empty fields, apart from the `blanks` that invite an entry."""
    if not _is_given(value):
        return None
    if isinstance(value, dict):
        return {name: _pruned(item, blanks) for name, item in value.items() if name in blanks or _is_given(item)}
    return [_pruned(item, blanks) for item in value] if isinstance(value, list | tuple) else value
