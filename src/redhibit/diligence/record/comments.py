"""Carries people's YAML comments from the old text of a record into the new."""

import re
from collections.abc import Iterator
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.tokens import ScalarToken

from redhibit.diligence.record.load import open_record
from redhibit.files.yaml import Place, YamlFile


def with_comments(path: Path, old: str, new: str) -> str:
    """Each comment stays with its field, or moves up to the nearest part that still exists."""
    lines = new.split("\n")
    ours = {line.strip() for line in lines if line.lstrip().startswith("#")}
    theirs = [(number, text, alone) for number, text, alone in _comments(old) if text not in ours]
    if not theirs:
        return new
    # Of the places on one line, the innermost comes last and wins.
    before = {line: place for place, line in _places(open_record(path, old)).items()}
    after = _places(open_record(path, new))
    above: dict[int, list[str]] = {}
    for number, text, alone in theirs:
        near = [line for line in before if (line >= number if alone else line <= number)]
        place = before[min(near) if alone else max(near)] if near else ()
        kept = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in after), None)
        index = after[kept] - 1 if kept else len(lines) - 1
        if not alone and kept == place:
            lines[index] += f"  {text}"
        else:
            above.setdefault(index, []).append(text)
    for index, texts in above.items():
        indent = " " * (len(lines[index]) - len(lines[index].lstrip()))
        lines[index] = "".join(f"{indent}{text}\n" for text in texts) + lines[index]
    return "\n".join(lines)


def _comments(text: str) -> Iterator[tuple[int, str, bool]]:
    """The line, the words, and whether it has the line to itself. A # inside a value starts no comment."""
    masked = list(text)
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):
                start = max(text.find("\n", start, end), start)
            masked[start:end] = text[start:end].replace("#", "_")
    for number, (line, mask) in enumerate(zip(text.split("\n"), "".join(masked).split("\n"), strict=True), 1):
        if found := re.search("#", mask):
            yield number, line[found.start() :].strip(), not line[: found.start()].strip()


def _places(file: YamlFile) -> dict[Place, int]:
    """A list item goes by its id, since its position changes from draft to draft."""

    def steady(place: Place) -> Place:
        items = file.data.get(place[0])
        if len(place) > 1 and isinstance(items, list) and place[1].isdigit() and int(place[1]) < len(items):
            item = items[int(place[1])]
            if isinstance(item, dict) and (name := item.get("id") or item.get("file")):
                return (place[0], str(name), *place[2:])
        return place

    return {steady(place): line for place, line in file.lines.items()}
