"""What each row of a bill of materials lists, and how many."""

import re
from dataclasses import dataclass
from pathlib import Path

from redhibit.errors import InputError
from redhibit.specs.bom.sheet import PER_NODE, Role, Row
from redhibit.values.numbers import IN_DIGITS, readings
from redhibit.vocabulary import Words

_NAMES = "other node gpu gpu_memory cpu host_memory local_storage nics dpus leaf spine core firmware driver"
_PARTS = {part: Words(rf"(?i)\b<part-{part.replace('_', '-')}>\b") for part in _NAMES.split()}
_NOT_COMPUTE = Words(r"(?i)\b<not-compute>\b")
_WHOLE = re.compile(rf"(?i)[x×]? ?({IN_DIGITS}) ?(?:[x×]|pcs|ea|each|units?)?\.?")


@dataclass(frozen=True, slots=True)
class Line:
    place: str
    part: str
    description: str
    each: int | None
    """For one node."""
    total: int | None
    quantity: int | None
    """From a column that does not say which of the two it gives."""


def line_of(path: Path, row: Row) -> Line | None:
    """None for a row that the spec has no field for."""
    texts = [*row.cells.get("name", ()), *row.cells.get("detail", ())]
    part = _part(row)
    if part is None:
        return None
    each, total, quantity = (_count(path, row, role) for role in ("each", "total", "quantity"))
    if PER_NODE.search(" ".join([*texts[:1], row.text("quantity"), f"per {row.text('basis')}"])):
        each, quantity = each or quantity, None
    elif re.search(r"(?i)total|cluster", row.text("basis")):
        total, quantity = total or quantity, None
    details = row.cells.get("detail") or texts[-1:]
    description = " ".join(text for text in details if not any(text != o and text in o for o in details))
    return Line(row.place, part, description, each, total, quantity)


def _part(row: Row) -> str | None:
    """The narrowest name decides: under the category "Node", the item "CPU" is a CPU."""
    names, details = row.cells.get("name", []), row.cells.get("detail", [])
    part, label = next(((p, text) for text in (*reversed(names), *details) if (p := _head_noun(text))), (None, ""))
    about = " ".join([*names, label])
    if part == "other" and re.search(r"(?i)switch", label):
        # "Switch" as the item, and its tier in the description.
        about = " ".join([*names, *details])
        tiers = [tier for tier in ("leaf", "spine", "core") if re.search(rf"(?i)\b{tier}\b", about)]
        part = tiers[0] if len(tiers) == 1 else None
    if re.search(r"(?i)\bspares?\b", about):
        return "spare" if part == "node" else None
    if part in ("node", "leaf", "spine", "core") and _NOT_COMPUTE.search(" ".join(names) or _subject(label)):
        return None
    return None if part == "other" else part


def _subject(text: str) -> str:
    return re.split(r"(?i), |[(;]| with | for ", PER_NODE.sub("", text))[0]


def _head_noun(text: str) -> str | None:
    """The last noun before any comma: a "GPU server" is a server, and a "server GPU" a GPU."""
    subject = _subject(text)
    found = ((at.end(), -at.start(), part) for part, words in _PARTS.items() for at in words.finditer(subject))
    return max(found, default=(0, 0, None))[2]


def _count(path: Path, row: Row, role: Role) -> int | None:
    typed = next(iter(row.cells.get(role, ())), "")
    text = PER_NODE.sub("", typed).strip()
    if re.fullmatch(r"(?i)[-–—?]*|n/?a|tb[acd]|null|none|nan", text):
        return None
    found = _WHOLE.fullmatch(text)
    counts = {mark: count for mark, count in readings(found[1]).items() if count == int(count)} if found else {}
    # "1.000" could be one or a thousand, but "1,000" is never one.
    if not counts or (counts.get(".", 0) < counts.get(",", 0) and len(counts) > 1):
        raise InputError(f'{path}: {row.place}: "{typed[:40]}" is not a clear whole quantity. Write it like this: 1024')
    return int(max(counts.values()))
