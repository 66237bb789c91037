"""A YAML file that a person edits, as plain data that remembers its lines, and one error for all its faults."""

import codecs
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from redhibit.errors import InputError
from redhibit.files.limits import MAX_NESTING, MAX_YAML_BYTES, MAX_YAML_VALUES, read_file, too_deep, within

Place = tuple[str, ...]


class YamlFile:
    """Every scalar stays the text that was typed, so 1:1, 2.40 and NO keep their meaning."""

    def __init__(self, path: Path, text: str, *, kind: str, starts_with: str, format: int, deepest: int) -> None:
        """`kind` is what the file should be ("a deal spec"). Whatever lies below `deepest` levels is read as empty."""
        self.path = path
        self.lines: dict[Place, int] = {}
        self.problems: list[tuple[int, str, str]] = []
        self._deepest = deepest
        self._values = 0
        root = _compose(path, text)
        if not isinstance(root, MappingNode):
            cause = "it is empty" if root is None else f"it is not {kind}"
            raise InputError(f'{path}: {cause}. {kind.capitalize()} starts with "format: {format}", then {starts_with}')
        self.data = self._mapping(root, ())
        # A file that names no format is format 1, now and always.
        if (stated := self.data.pop("format", None)) not in (None, str(format)):
            raise InputError(
                f"{path}:{self.lines['format',]}: format: this version of Redhibit reads format {format}, "
                f"not {stated}. Upgrade Redhibit if a later version wrote the file"
            )

    def line(self, place: Place) -> int:
        """The line of the place, or of the nearest one around it that the file has."""
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1)

    def fault(self, place: Place, text: str, *, called: Place = ()) -> None:
        self.problems.append((self.line(place), ".".join(called or place), text))

    def raise_faults(self) -> None:
        lines = [f"{self.path}:{line}: {name}: {text}" for line, name, text in sorted(set(self.problems))]
        if lines:
            raise InputError("\n".join(lines if len(lines) == 1 else [f"{self.path}: {len(lines)} errors", *lines]))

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
            return None if str(node.tag).endswith(":null") else node.value
        if len(place) >= self._deepest:
            return {}
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        self.lines |= {(*place, str(index)): item.start_mark.line + 1 for index, item in enumerate(node.value)}
        return [self._value(item, (*place, str(index))) for index, item in enumerate(node.value)]


def read_text(path: Path, kind: str) -> str:
    data = read_file(path, MAX_YAML_BYTES)
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: is not UTF-8 text. {kind.capitalize()} is a YAML file saved as UTF-8") from error


def place_of(detail: ErrorDetails) -> Place:
    return tuple(str(step) for step in detail["loc"] if step != "[key]")


def in_plain_words(detail: ErrorDetails, fields: Iterable[str]) -> str:
    """`fields` are those that may stand where the fault is."""
    match detail["type"]:
        case "value_error":
            return str(detail["ctx"]["error"])
        case "missing":
            return "is required"
        case "extra_forbidden":
            return f"is not a field. {suggest(str(detail['loc'][-1]), fields)}"
        case "model_type" | "dict_type":
            return "needs names and values on the lines below it, indented"
        case "tuple_type" | "list_type":
            return 'must be a list, with "- " before each item'
        case "string_type":
            return "must be text. Put it in quotes if it holds a colon"
        case "bool_parsing" | "bool_type":
            return "must be true or false"
    return detail["msg"].replace("Input should be", "must be").replace("String should", "must")


def suggest(name: str, known: Iterable[str]) -> str:
    known = list(known)
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.75)
    return f'Did you mean "{close[0]}"?' if close else f"Use one of: {', '.join(known)}"


def _key(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        return "?"
    return " ".join("".join(char for char in node.value if char.isprintable() or char.isspace()).split())


def _compose(path: Path, text: str) -> Node | None:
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
