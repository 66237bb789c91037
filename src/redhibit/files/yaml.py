"""A YAML file that a person edits → plain data that remembers its lines → a model, or one error for all its faults."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from redhibit.errors import InputError
from redhibit.files import data_folder
from redhibit.files.limits import MAX_NESTING, MAX_YAML_BYTES, MAX_YAML_VALUES, read_file, too_deep, within
from redhibit.files.text import decode, unfenced

Place = tuple[str, ...]
_Model = TypeVar("_Model", bound=BaseModel)
_DEEPEST = 12
"""No file has more levels. What lies below is read as empty, which ends an alias that holds itself."""
_LAYOUT = re.compile(r"(?m)^[ \u00a0-]*(?:[\w.-]+\u00a0*:[ \u00a0]*)?|(?<![ \u00a0])[ \u00a0]++(?=#\s|$)")


@dataclass(frozen=True, slots=True)
class FileKind:
    name: str
    """Such as "a deal spec"."""
    starts_with: str
    format: int = 1
    explain: Callable[[Place, ErrorDetails], str | None] = lambda place, detail: None
    """Better words than the general ones for a fault, if it has any."""


class YamlFile:
    """Every scalar stays the text that was typed, so 1:1, 2.40 and NO keep their meaning."""

    def __init__(self, path: Path | str, kind: FileKind, text: str | None = None, *, fresh: bool = False) -> None:
        """Reads `path`, unless given its `text`. A file that may be `fresh` can be empty or absent."""
        self.path, self._kind = path, kind
        self.text, self.newline = text or "", "\n"
        if text is None and (not fresh or Path(path).exists()):
            self.text, self.newline = read_yaml(Path(path))
        self.lines: dict[Place, int] = {}
        self.styles: dict[Place, str] = {}
        """How a value was quoted, by its place followed by its text."""
        self.problems: list[tuple[int, str, str]] = []
        self.refused: set[Place] = set()
        self._values = 0
        root = _compose(path, self.text)
        if not (isinstance(root, MappingNode) or (fresh and root is None)):
            cause = "it is empty" if root is None else f"it is not {kind.name}"
            start = f'"format: {kind.format}", then {kind.starts_with}'
            raise InputError(f"{path}: {cause}. {kind.name.capitalize()} starts with {start}")
        self.data = self._mapping(root, ()) if root else {}
        # A file that names no format is format 1, now and always.
        if (stated := self.data.pop("format", None)) not in (None, str(kind.format)):
            raise InputError(
                f"{path}:{self.lines['format',]}: format: this version of Redhibit reads format {kind.format}, "
                f"not {stated}. Upgrade Redhibit if a later version wrote the file"
            )

    def model(self, model: type[_Model], data: object) -> _Model:
        """The whole file as one model, or an error that lists every fault."""
        found = self.part(model, data)
        self.raise_faults()
        assert found is not None
        return found

    def part(self, model: type[_Model], data: object, place: Place = (), called: Place = ()) -> _Model | None:
        """What stands at `place`, or None with its faults noted under the name `called`."""
        try:
            return model.model_validate(data, context=self.path)
        except ValidationError as error:
            for detail in error.errors():
                inner = place_of(detail)
                self.refused.add((*place, *inner))
                text = self._kind.explain((*place, *inner), detail) or in_plain_words(detail, model)
                self.fault((*place, *inner), text, called=(*called, *inner))
            return None

    def line(self, place: Place) -> int:
        """The line of the place, or of the nearest one around it that the file has."""
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1)

    def fault(self, place: Place, text: str, *, called: Place = ()) -> None:
        self.problems.append((self.line(place), ".".join(called or place), text))

    def raise_faults(self) -> None:
        raise_all(self.path, [f"{self.path}:{line}: {name}: {text}" for line, name, text in sorted(set(self.problems))])

    def _mapping(self, node: MappingNode, place: Place) -> dict[str, object]:
        data: dict[str, object] = {}
        merged: dict[str, object] = {}
        for key_node, value_node in node.value:
            key = _key(key_node)
            here, line = (*place, key), key_node.start_mark.line + 1
            if key in data:
                repeated = f"is already given on line {self.lines[here]}. Keep one of the two"
                self.problems.append((line, ".".join(here), repeated))
                continue
            self.lines[here] = line
            value = self._value(value_node, here)
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                data[key] = value
        return merged | data

    def _value(self, node: Node, place: Place) -> object:
        # Aliases let a few lines stand for millions of values, or for one long text many times over.
        self._values += 1 + (len(node.value) // 100 if isinstance(node, ScalarNode) else 0)
        within(self.path, self._values, MAX_YAML_VALUES, "values")
        if isinstance(node, ScalarNode):
            # The writer cannot put a block back if space stands around its text.
            if node.style and node.value.strip() == (node.value.removesuffix("\n") or None):
                self.styles[*place, node.value] = node.style
            return None if str(node.tag).endswith(":null") else node.value
        if len(place) >= _DEEPEST:
            return {}
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        self.lines |= {(*place, str(index)): item.start_mark.line + 1 for index, item in enumerate(node.value)}
        return [self._value(item, (*place, str(index))) for index, item in enumerate(node.value)]


def shipped_yaml(folder: str, name: str) -> Any:
    """One of our own data files, which needs none of the care that a person's file does."""
    return YAML(typ="safe").load(data_folder(folder) / name)


def read_yaml(path: Path) -> tuple[str, str]:
    """The text, and the line end that the file has."""
    data = read_file(path, MAX_YAML_BYTES)
    text = unfenced(decode(path, data))
    # Text pasted from an email brings no-break spaces around its values.
    return _LAYOUT.sub(lambda found: found[0].replace("\u00a0", " "), text), "\r\n" if b"\r" in data else "\n"


def raise_all(path: Path | str, faults: list[str]) -> None:
    if faults:
        raise InputError("\n".join(faults if len(faults) == 1 else [f"{path}: {len(faults)} errors", *faults]))


def place_of(detail: ErrorDetails) -> Place:
    return tuple(str(step) for step in detail["loc"] if step != "[key]")


def in_plain_words(detail: ErrorDetails, model: type[BaseModel]) -> str:
    match detail["type"]:
        case "value_error":
            return str(detail["ctx"]["error"])
        case "missing":
            return "is required"
        case "extra_forbidden":
            return f"is not a field. {suggest(str(detail['loc'][-1]), _fields_at(model, place_of(detail)[:-1]))}"
        case "model_type" | "dict_type":
            return "needs names and values on the lines below it, indented"
        case "tuple_type" | "list_type":
            return 'must be a list, with "- " before each item'
        case "string_type":
            return "must be text. Put it in quotes if it holds a colon"
        case "bool_parsing" | "bool_type":
            return "must be true or false"
    return detail["msg"].replace("Input should be", "must be").replace("String should", "must")


def _fields_at(model: type[BaseModel], place: Place) -> list[str]:
    fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    for index, step in enumerate(place):
        if inner := _model_in(fields.get(step)):
            return _fields_at(inner, place[index + 1 :])
    return list(fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def suggest(name: str, known: Iterable[str]) -> str:
    known = list(known)
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.75)
    return f'Did you mean "{close[0]}"?' if close else f"Use one of: {', '.join(known)}"


def _key(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        return "?"
    return " ".join("".join(char for char in node.value if char.isprintable() or char.isspace()).split())


def _compose(path: Path | str, text: str) -> Node | None:
    # The scanner's work grows with the square of the open brackets.
    if re.search(rf"(?:[\[{{]\s*+){{{MAX_NESTING}}}", text):
        raise too_deep(path)
    try:
        root: Node | None = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: is not valid YAML: {error.problem}. "
            "Indent with spaces, close every quote, and put text in quotes if it holds a colon"
        ) from error
    except RecursionError as error:
        raise too_deep(path) from error
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        raise InputError(f"{path}: is not valid YAML: {' '.join(str(error).split())[:120]}") from error
    return root
