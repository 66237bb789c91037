"""What each row of a bill of materials lists, and how many."""

import re
from dataclasses import dataclass
from pathlib import Path

from redhibit.errors import InputError
from redhibit.specs.bom.sheet import PER_NODE, Role, Row

_PARTS = {
    "other": r"cables?|cabling|transceivers?|optics?|[ad][oa]cs?|pdus?|psus?|power suppl\w+|racks?|licen[cs]es?|support"
    r"|warranty|(?:sub)?total|baseboards?|nvswitch\w*|switch(?:es| trays?)?|fans?|kits?|cdus?|storage",
    "node": r"nodes?|servers?|systems?|hosts?|(?:compute )?trays?",
    "gpu": r"gpus?|accelerators?|g?[abh][1-8]00|mi ?\d{3}x|l40s?",
    "gpu_memory": r"gpu memory",
    "cpu": r"cpus?|processors?|xeon|epyc|grace",
    "host_memory": r"memory|d?ram|r?dimms?|(?:lp)?ddr\dx?",
    "local_storage": r"(?:local|nvme|boot|data) (?:storage|drives?)|nvme|ssds?|drives?|disks?",
    "nics": r"(?:super)?nics?|hcas?|adapters?|connectx",
    "dpus": r"dpus?|bluefield",
    "leaf": r"lea(?:f|ves)(?: switch(?:es)?)?",
    "spine": r"spines?(?: switch(?:es)?)?",
    "core": r"(?:core|super-?spine) switch(?:es)?",
    "firmware": r"firmware|bios",
    "driver": r"drivers?",
}
_NOT_COMPUTE = r"(?i)\b(?:storage|management|mgmt|login|head|control|admin|utility|front-?end|oob|(?:in|out-of)-band)\b"
_WHOLE = re.compile(
    r"(?i)[x×]? ?(?P<digits>\d{1,3}(?:[, '’]\d{3}){1,2}|\d{1,3}\.(?!000)\d{3}|\d{1,9})(?:[.,]00?)?"
    r" ?(?:[x×]|pcs|ea|each|units?)?\.?"
)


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
    if re.search(f"(?i){PER_NODE}", " ".join([*texts[:1], row.text("quantity"), f"per {row.text('basis')}"])):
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
    if part in ("node", "leaf", "spine", "core") and re.search(_NOT_COMPUTE, " ".join(names) or _subject(label)):
        return None
    return None if part == "other" else part


def _subject(text: str) -> str:
    return re.split(r"(?i), |[(;]| with | for ", re.sub(f"(?i){PER_NODE}", "", text))[0]


def _head_noun(text: str) -> str | None:
    """The last noun before any comma: a "GPU server" is a server, and a "server GPU" a GPU."""
    found = (
        (match.end(), -match.start(), part)
        for part, words in _PARTS.items()
        for match in re.finditer(rf"(?i)\b(?:{words})\b", _subject(text))
    )
    return max(found, default=(0, 0, None))[2]


def _count(path: Path, row: Row, role: Role) -> int | None:
    typed = next(iter(row.cells.get(role, ())), "")
    text = re.sub(f"(?i){PER_NODE}", "", typed).strip()
    if re.fullmatch(r"(?i)[-–—?]*|n/?a|tb[acd]|null|none|nan", text):
        return None
    if not (found := _WHOLE.fullmatch(text)):
        raise InputError(f'{path}: {row.place}: "{typed[:40]}" is not a clear whole quantity. Write it like this: 1024')
    return int(re.sub(r"\D", "", found["digits"]))
