"""Which values of a spec file somebody entered. The others were read from a draft, and follow the draft as it is now.

The comment beside a value that was read ends in a mark made from that value, so any change to the value shows.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from redhibit.files.folder import is_as_written
from redhibit.files.yaml import YamlFile
from redhibit.model.statement import DealFacts
from redhibit.specs.draft import cite, read_field, spec_from_facts
from redhibit.specs.model import FIELDS, DealSpec, build_spec

COMMENT_COLUMN = 44
_MARK = re.compile(r"\s# From .*\[read ([a-z]{6})\]")
_COMMENTED = re.compile(r"(?P<entry>  \w+: (?P<typed>[^\s#].*?))\s+# (?:From (?P<source>.*))?")


def read_from(source: str, shown: str) -> str:
    """The comment for a value that nobody entered."""
    return f"From {source} [read {_mark(shown)}]"


def _mark(shown: str) -> str:
    """In letters, so that replacing a figure throughout the file cannot keep the two in step."""
    return "".join("bcdfghjkmnpqrstvwxz"[byte % 19] for byte in hashlib.sha256(shown.encode()).digest()[:6])


def entered_in(
    spec: DealSpec, file: YamlFile, facts: DealFacts, with_withheld: Callable[[], DealFacts] | None = None
) -> tuple[DealSpec, tuple[str, ...]]:
    """The entered values, and a warning for each other one that the draft no longer gives.

    `with_withheld` gives the facts as they are with the markup that is not being sent, if there is any.
    """
    text = file.text.split("\n")
    shown = {path: value for path, field in FIELDS.items() if (value := field.shown(spec)) is not None}
    lines = {path: "".join(text[file.line(tuple(path.split("."))) - 1 :][:1]) for path in shown}
    drafted = spec_from_facts(facts)
    if _MARK.search(file.text):
        read = [path for path, line in lines.items() if _MARK.findall(line) == [_mark(shown[path])]]
    else:
        read = _read_without_marks(shown, lines, is_as_written(Path(file.path)), facts, with_withheld)
    cause = "an earlier draft" + " or from markup that is not being sent" * bool(with_withheld)
    warnings = tuple(
        f'{file.path}: {path}: "{shown[path]}" was not used, as it was read from {cause}. '
        f"The draft now {f'gives {now}' if now else 'gives no clear value'}. "
        "To use the old value all the same, delete the comment beside it"
        for path in read
        if (now := FIELDS[path].shown(drafted)) != shown[path]
    )
    return build_spec({path: FIELDS[path].value(spec) for path in shown if path not in read}), warnings


def _read_without_marks(
    shown: dict[str, str],
    lines: dict[str, str],
    untouched: bool | None,
    facts: DealFacts,
    with_withheld: Callable[[], DealFacts] | None,
) -> list[str]:
    """Version 0.1 cited the draft and left no mark, so a value typed over one of the same length looks unchanged."""
    commented = {path: found for path, line in lines.items() if (found := _COMMENTED.match(line))}
    sources = {
        path: found["source"].strip()
        for path, found in commented.items()
        if found["source"]
        and not re.search(r"\brow \d", found["source"])  # of a bill of materials, which is the user's own word
        and found["typed"].strip('"') == shown[path]
        and found.start("source") - len("# From ") == max(COMMENT_COLUMN, len(found["entry"]) + 2)
    }
    # The file was edited, and nothing shows where.
    typed_over = untouched is False and len(sources) == len(commented)
    marked = with_withheld() if with_withheld and sources else facts

    def was_read(path: str) -> bool:
        if untouched or any(typed == shown[path] for typed, _ in read_field(FIELDS[path], marked).statements):
            return True
        same_place = any(cite(fact.source) == sources[path] for _, fact in read_field(FIELDS[path], facts).statements)
        return not typed_over and not same_place

    return list(filter(was_read, sources))
