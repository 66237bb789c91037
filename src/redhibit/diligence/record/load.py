"""A record file → Record, or one error that lists everything wrong with it."""

import re
from pathlib import Path

from pydantic_core import ErrorDetails

from redhibit.diligence.record.model import FORMAT, ROLES, Record
from redhibit.files.yaml import FileKind, Place, YamlFile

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
