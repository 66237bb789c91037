"""Plain data and comments → YAML for a person to edit: the one writer of specs, decisions and records.

A comment is held by the place of its field, not by ruamel's round-trip objects, which hang it on the value before:
so it outlasts that value's removal, and follows an item that moves in its list.
"""

import io
import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ruamel.yaml import YAML, events
from ruamel.yaml.tag import Tag
from ruamel.yaml.tokens import ScalarToken

from redhibit.files.yaml import FileKind, Place, YamlFile

_WRITTEN = FileKind("a YAML file", "a name")
_UNWRITTEN_TAG = Tag(suffix="tag:yaml.org,2002:str")
_PLAIN = re.compile(r"[\w$€£(](?:(?!: | #)[ -~\u00a1-\u024f\u2010-\u2027€])*")
_READ_AS_EMPTY = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True, slots=True)
class Comment:
    place: Place
    """The field that it stands above or beside. The empty place is the end of the file."""
    text: str = ""
    """With its "#". An empty one is an empty line."""
    column: int | None = None
    """Where it starts, if it stands beside the field and there is room."""


def yaml_text(data: Mapping[str, object], comments: Iterable[Comment], like: YamlFile | None = None) -> str:
    """A comment whose field is gone moves up to the nearest part left. `like` lends its quoting and line ends."""
    yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    # A quotation on one line can be searched for.
    yaml.width = 1_000_000
    opening = (events.StreamStartEvent(), events.DocumentStartEvent())
    closing = (events.DocumentEndEvent(), events.StreamEndEvent())
    yaml.emit([*opening, *_events(data, (), like.styles if like else {}), *closing], stream)
    lines = stream.getvalue().split("\n")
    places = _places(YamlFile(like.path if like else "the new file", _WRITTEN, stream.getvalue()))
    above: list[list[str]] = [[] for _ in lines]
    for comment in comments:
        place = comment.place
        kept = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in places), ())
        index = places[kept] - 1 if kept else -1
        if comment.column is not None and kept and kept == place:
            lines[index] = f"{lines[index].ljust(comment.column - 2)}  {comment.text}"
        else:
            indent = len(lines[index]) - len(lines[index].lstrip())
            above[index].append(comment.text and " " * indent + comment.text)
    newline = like.newline if like else "\n"
    return newline.join(text for texts, line in zip(above, lines, strict=True) for text in (*texts, line))


def _events(value: object, place: Place, styles: Mapping[Place, str]) -> Iterator[events.Event]:
    if isinstance(value, Mapping):
        yield events.MappingStartEvent(None, None, True)
        for name, item in value.items():
            yield from _events(name, (), {})
            yield from _events(item, (*place, name), styles)
        yield events.MappingEndEvent()
    elif isinstance(value, list | tuple):
        yield events.SequenceStartEvent(None, None, True)
        for index, item in enumerate(value):
            yield from _events(item, (*place, str(index)), styles)
        yield events.SequenceEndEvent()
    else:
        text = "" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
        style = styles.get((*place, text), None if value is None or _PLAIN.fullmatch(text) else "'")
        if style in ("|", ">"):
            style = "|"  # Folding it again would add a line before one that starts with a tab.
        elif value is not None and (text in _READ_AS_EMPTY or not text.isprintable()):
            style = '"'
        # Every value is read back as text, so 1:1 and 2.40 need no quotes.
        yield events.ScalarEvent(None, _UNWRITTEN_TAG, (True, True, True), text, style=style)


def comments_in(file: YamlFile) -> list[Comment]:
    """With its empty lines."""
    # Of the places on one line, the innermost comes last and wins.
    places = {line: place for place, line in _places(file).items()}
    starts, comments = [0, *sorted(places)], []
    inside = _value_ends(file.text)
    for number, line in enumerate(file.text.removesuffix("\n").split("\n") if file.text else (), 1):
        rest = line[inside.get(number, 0) :]
        text = rest[rest.index("#") :].strip() if "#" in rest else ""
        if number not in inside and line.strip() == text:
            below = starts[bisect(starts, number) % len(starts)]
            comments.append(Comment(places.get(below, () if places else ("format",)), text))
        elif text:
            start = starts[bisect(starts, number) - 1]
            comments.append(Comment(places.get(start, ("format",)), text, line.rindex(text)))
    return comments


def _value_ends(text: str) -> dict[int, int]:
    """By line, the column at which its last value ends. A # or an empty line inside a value is part of it."""
    ends: dict[int, int] = {}
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            lines = text[token.start_mark.index : token.end_mark.index].rstrip().split("\n")
            # A comment may follow the mark that opens a block of text.
            first = token.start_mark.column + (1 if token.style in ("|", ">") else len(lines[0]))
            ends |= dict(enumerate([first, *map(len, lines[1:])], token.start_mark.line + 1))
    return ends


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
