"""What the sections of a spec are made of. Stored specs must open for ever: never rename or remove a field."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from redhibit.specs.kinds import Kind


def asks(what: str, example: str | None = None, *, default: str | None = None, optional: bool = False) -> Any:
    """`what` is printed in the blank, where the provider reads it. An `optional` value never leaves a blank."""
    extra: dict[str, Any] = {"fallback": default, "optional": optional}
    return Field(default=None, description=what, examples=[example] if example else None, json_schema_extra=extra)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class KeyedKind(Kind):
    def read(self, given: object) -> object:
        if isinstance(given, dict):
            given = tuple((key, ", ".join(map(str, v)) if isinstance(v, list) else v or "") for key, v in given.items())
        if isinstance(given, tuple) and all(isinstance(pair, tuple) for pair in given):
            given = _show(given)
        return Kind.read(self, given)


def keyed(keys: Sequence[str], parse_value: Callable[[str], str], example: str) -> KeyedKind:
    def parse(text: str) -> Pairs:
        found: dict[str, str] = {}
        for entry in filter(str.strip, re.split(r";|,(?= ?[\w. -]+:)", text)):
            typed, colon, value = entry.partition(":")
            key = re.sub("[ -]", "_", typed.strip().lower().rpartition(".")[2])
            if not colon or key not in keys:
                raise ValueError(f'names "{typed.strip()}", which is not one of {", ".join(keys)}')
            if key in found:
                raise ValueError(f'names "{key}" twice')
            found[key] = parse_value(value.strip())
        return tuple((key, found[key]) for key in keys if key in found)

    return KeyedKind(example, parse, _show)


def _show(pairs: Pairs) -> str:
    return "; ".join(f"{key}: {value}" for key, value in pairs)
