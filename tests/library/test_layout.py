"""The shipped library stays fit to review."""

from collections.abc import Iterator

import pytest
from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from redhibit.files import data_folder

FILES = sorted(data_folder("clause_library").rglob("*.yaml"))
PATTERN_FIELDS = {"say", "but_not", "topic", "with", "near", "of", "any_of", "weak_if", "unless", "unless_near", "find"}
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)


def scalars(node: Node, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], ScalarNode]]:
    """An alias gives the node that it stands for, at that node's line."""
    if isinstance(node, MappingNode):
        for key, value in node.value:
            yield from scalars(value, (*keys, key.value))
    elif isinstance(node, SequenceNode):
        for item in node.value:
            yield from scalars(item, keys)
    else:
        yield keys, node


def without_reason(text: str) -> list[int]:
    """A reason ends the line, or has the line above to itself."""
    lines = text.splitlines()
    found = scalars(YAML(typ="safe").compose(text))
    places = {node.start_mark.line for keys, node in found if {"unless", "unless_near"} & set(keys[1:])}
    return sorted(at + 1 for at in places if " # " not in lines[at] and not lines[at - 1].lstrip().startswith("# "))


def with_several_patterns(text: str) -> list[int]:
    return [
        node.start_mark.line + 1
        for keys, node in scalars(YAML(typ="safe").compose(text))
        if keys[0] == "concepts" or (keys[0] == "finders" and len(keys) == 2) or keys[-1] in PATTERN_FIELDS
        if keys[0] in ("concepts", "finders", "entries") and "," in node.value
    ]


@each_file
def test_no_line_is_over_160_characters(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [number for number, line in enumerate(lines, 1) if len(line) > 160] == []


@each_file
def test_each_unless_gives_its_reason(path):
    assert without_reason(path.read_text(encoding="utf-8")) == []


@each_file
def test_each_alternative_has_its_own_line(path):
    assert with_several_patterns(path.read_text(encoding="utf-8")) == []


def test_the_faults_are_seen():
    text = "finders:\n  x:\n    say: a, b\n    unless:\n      - c  # why\n      - d\n      # why\n      - e\n"
    assert (with_several_patterns(text), without_reason(text)) == ([3], [6])
