"""The decisions file, in which a person overrides a status or accepts a risk: how it is read and added to."""

import datetime
import io
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from ruamel.yaml import YAML

from redhibit.errors import InputError
from redhibit.files.yaml import YamlFile, in_plain_words, place_of, read_text
from redhibit.library import Library
from redhibit.library.schema import Entry
from redhibit.model.finding import Ruling, Status

FORMAT = 1
KIND = "a decisions file"


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text.strip()


def _date(text: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(text))
    except ValueError:
        raise ValueError("write the date as 2027-03-01") from None


_Text = Annotated[str, AfterValidator(_filled)]


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    status: str | None = None
    accept_risk: bool = False
    by: _Text
    date: Annotated[datetime.date, BeforeValidator(_date)]
    reason: _Text
    found: Status | None = None
    quotes: tuple[_Text, ...] = ()
    relies_on: tuple[_Text, ...] = ()

    @model_validator(mode="after")
    def _decides_one_thing(self) -> Self:
        if (self.status is not None) == self.accept_risk:
            raise ValueError('give either a status or "accept_risk: true"')
        return self


def load_decisions(path: Path, library: Library) -> dict[str, Ruling]:
    return rulings_in(parse(path, read_text(path, KIND)), library)


def parse(path: Path, text: str) -> YamlFile:
    return YamlFile(path, text, kind=KIND, starts_with='"decisions:"', format=FORMAT, deepest=4)


def rulings_in(file: YamlFile, library: Library) -> dict[str, Ruling]:
    for key in file.data.keys() - {"decisions"}:
        file.fault((key,), 'is not a section. Decisions stand under "decisions:", indented')
    records = file.data.get("decisions") or {}
    if not isinstance(records, dict):
        file.fault(("decisions",), 'needs an id such as "raci.drain:" above each decision, and no dashes')
        records = {}
    rulings = {id: _ruling(file, id, fields, library) for id, fields in records.items()}
    file.raise_faults()
    return {id: ruling for id, ruling in rulings.items() if ruling}


def statuses_of(entry: Entry) -> dict[str, Status]:
    statuses: tuple[Status, ...] = ("raised", "clear") if entry.is_flag else ("met", "partial", "missing")
    return {status: status for status in statuses}


def _ruling(file: YamlFile, id: str, fields: object, library: Library) -> Ruling | None:
    def fault(text: str, *place: str) -> None:
        file.fault(("decisions", id, *place), text, called=(id, *place))

    if id not in library.entries:
        fault(f"{library.no_such_entry(id)} If it is one of your own, pass --library")
        return None
    if isinstance(fields, dict):
        fields = {key: value for key, value in fields.items() if value is not None}
    try:
        record = _Record.model_validate(fields)
    except ValidationError as error:
        for detail in error.errors():
            fault(in_plain_words(detail, _Record.model_fields), *place_of(detail))
        return None
    statuses = statuses_of(library.entries[id])
    if record.status is not None and record.status not in statuses:
        fault(f"use one of: {', '.join(statuses)}", "status")
    status = statuses.get(record.status or "")
    return Ruling(record.by, record.date, record.reason, status, record.found, record.quotes, record.relies_on)


_NEW_FILE = f"# Decisions on a contract review. Privileged: do not send to the provider.\nformat: {FORMAT}\n"


def new_ruling(entry: Entry, status: str | None, accept_risk: bool, by: str, reason: str) -> Ruling:
    statuses = statuses_of(entry)
    if (status is not None) == accept_risk:
        raise InputError(f"{entry.id}: give either --status or --accept-risk")
    if status is not None and status not in statuses:
        raise InputError(f"{entry.id}: --status: use one of: {', '.join(statuses)}")
    for option, text in (("--by", by), ("--reason", reason)):
        if not text.strip():
            raise InputError(f"{entry.id}: {option}: must not be empty")
    return Ruling(by.strip(), datetime.date.today(), reason.strip(), statuses.get(status or ""))


def with_ruling(path: Path, id: str, ruling: Ruling, library: Library) -> str:
    """The file's new text. An earlier decision on the same id stays above the new one, as a comment."""
    text = read_text(path, KIND) if path.exists() else ""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n")
    text += "\n" if text and not text.endswith("\n") else ""
    if all(map(_is_aside, text.split("\n"))):
        text += _NEW_FILE
    if "decisions" not in parse(path, text).data:
        text += "decisions:\n"
    file = parse(path, text)
    wanted = rulings_in(file, library) | {id: ruling}
    text = "\n".join(_spliced(text.split("\n"), file, id, ruling))
    try:
        intact = rulings_in(parse(path, text), library) == wanted
    except InputError:
        intact = False
    if not intact:
        raise InputError(f"{path}: cannot be added to as it is laid out. Give each id its own line, without braces")
    return text.replace("\n", newline)


def _spliced(lines: list[str], file: YamlFile, id: str, ruling: Ruling) -> list[str]:
    section = file.lines["decisions",] - 1
    lines[section] = re.sub(r"^(\s*decisions:)\s*(?:\{\s*\}|\[\s*\]|null|~)", r"\1", lines[section])
    ids = [line - 1 for place, line in file.lines.items() if len(place) == 2]
    indent = " " * (_depth(lines[ids[0]]) if ids else _depth(lines[section]) + 2)
    new = [indent + line for line in _as_yaml(id, ruling)]
    if ("decisions", id) not in file.lines:
        end = _end_of(lines, section)
        return [*lines[:end], *([""] if ids else []), *new, *lines[end:]]
    start = file.lines["decisions", id] - 1
    end = _end_of(lines, start)
    old = [f"{indent}# {line.removeprefix(indent)}".rstrip() for line in lines[start:end]]
    return [*lines[:start], f"{indent}# Replaced on {ruling.date}:", *old, *new, *lines[end:]]


def _end_of(lines: list[str], start: int) -> int:
    """The line after the last one that is indented under `start`."""
    end = start + 1
    for index in range(start + 1, len(lines)):
        if lines[index].strip() and _depth(lines[index]) > _depth(lines[start]):
            end = index + 1
        elif not _is_aside(lines[index]):
            break
    return end


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_aside(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def _as_yaml(id: str, ruling: Ruling) -> list[str]:
    fields = {
        "status": ruling.status,
        "accept_risk": ruling.status is None,
        "by": ruling.by,
        "date": ruling.date,
        "reason": ruling.reason,
        "found": ruling.found,
        "quotes": list(ruling.quotes),
        "relies_on": list(ruling.relies_on),
    }
    yaml, stream = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    # A quote on one line can be searched for.
    yaml.width = 1_000_000
    yaml.dump({id: {key: value for key, value in fields.items() if value}}, stream)
    return stream.getvalue().rstrip("\n").split("\n")
