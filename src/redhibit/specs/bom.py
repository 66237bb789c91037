"""An engineer's bill of materials, from a workbook or a text file, as spec values that remember their rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from redhibit.errors import InputError
from redhibit.files.limits import within
from redhibit.read.sheets import read_grid
from redhibit.specs.kinds import one_line
from redhibit.specs.model import FIELDS, DealSpec, build_spec
from redhibit.values.numbers import IN_DIGITS, readings
from redhibit.vocabulary import Words

_Role = Literal["name", "detail", "each", "total", "quantity", "basis"]

_FOR_A_NODE = r"(?:per|/|each) ?(?:compute |gpu )?<per-node>\b"
_PER_NODE = Words(f"(?i){_FOR_A_NODE}")
# The first that fits. A column with no role is left unread, which keeps prices and notes out of the exhibits.
_ROLES: tuple[tuple[_Role | None, Words], ...] = (
    (None, Words(r".*(?:\b<bom-unread>\b|[$€£]).*|<bom-number>")),
    ("each", Words(f"(?:<bom-quantity> )?{_FOR_A_NODE}(?: <bom-quantity>)?")),
    ("total", Words("<bom-total>(?: <bom-quantity>)?|<bom-quantity> (?:in )?(?:total|per cluster)")),
    ("quantity", Words("<bom-quantity>")),
    ("basis", Words("<bom-basis>")),
    ("name", Words("<bom-name>")),
    ("detail", Words("<bom-detail>")),
)
_MOST_ROWS = 20_000
_LONGEST_HEADING = 200
_NAMES = "other node gpu gpu_memory cpu host_memory local_storage nics dpus leaf spine core firmware driver"
_PARTS = {part: Words(rf"(?i)\b<part-{part.replace('_', '-')}>\b") for part in _NAMES.split()}
_NOT_COMPUTE = Words(r"(?i)\b<not-compute>\b")
_WHOLE = re.compile(rf"(?i)[x×]? ?({IN_DIGITS}) ?(?:[x×]|pcs|ea|each|units?)?\.?")
_MOST_GPUS_IN_A_NODE = 16
_MOST_OF_A_PART_IN_A_NODE = 32
_IN_A_NODE = ("cpu", "host_memory", "local_storage", "nics", "dpus")
_GENERIC = re.compile(
    r"(?i)\b(?:compute|gpu|accelerator|node|server|system|host|tray|leaf|leaves|switch(?:es)?|firmware|driver|per)s?\b"
)
_COUNTED = {
    "node": "hardware.node_count",
    "spare": "hardware.spare_nodes",
    "leaf": "network.leaf_switches",
    "spine": "network.spine_switches",
    "core": "network.core_switches",
}
_DESCRIBED = {
    "node": "hardware.system",
    "gpu": "hardware.gpu_model",
    "leaf": "network.switch_model",
    "firmware": "hardware.firmware",
    "driver": "hardware.driver",
}


@dataclass(frozen=True, slots=True)
class Bom:
    spec: DealSpec
    sources: dict[str, str]
    """For each field that it fills: "bom.csv, row 4"."""
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Row:
    place: str
    """Such as "row 7", as a spreadsheet numbers it."""
    cells: dict[_Role, list[str]]

    def text(self, role: _Role) -> str:
        return " ".join(self.cells.get(role, ()))


@dataclass(frozen=True, slots=True)
class _Line:
    place: str
    part: str
    description: str
    each: int | None
    """For one node."""
    total: int | None
    quantity: int | None
    """From a column that does not say which of the two it gives."""


def read_bom(path: Path) -> Bom:
    rows = {row.place: _line_of(path, row) for row in _read_rows(path)}
    lines = [line for line in rows.values() if line]
    found: dict[str, list[tuple[object, str]]] = {}
    for line in _spread(path, lines):
        for field, value in _values(line):
            found.setdefault(field, []).append((value, line.place))
    values, sources, warnings = {}, {}, []
    for field, entries in found.items():
        places = " and ".join(place for _, place in entries)
        if len(entries) == 1:
            values[field] = entries[0][0]
        elif FIELDS[field].name in (*_IN_A_NODE, "firmware", "driver"):
            values[field] = "; ".join(str(value) for value, _ in entries)
        else:
            warnings.append(f"{path}: {places} each give {field}, so it was not imported. Keep one row.")
            continue
        sources[field] = f"{path.name}, {places}"
    if not values:
        raise InputError(f"{path}: no row gives a GPU, a node, a part of a node or a switch")
    used = {place for entries in found.values() for _, place in entries}
    if unused := [place.rpartition("row ")[2] for place in rows if place not in used]:
        warnings.append(f"{path}: nothing was imported from row{'s' * (len(unused) > 1)} {', '.join(unused)}.")
    return Bom(build_spec(values), sources, tuple(warnings))


def _read_rows(path: Path) -> list[_Row]:
    """The filled rows under the first header that names an item and a quantity."""
    for sheet in (sheet for sheet in read_grid(path) if not sheet.hidden):
        rows = {
            number: {column: one_line(entry.stored) for column, entry in row.items() if entry.text}
            for number, row in sheet.rows().items()
        }
        within(path, max(rows, default=0), _MOST_ROWS, "rows")
        where = f"sheet {sheet.title}, " if sheet.title else ""
        for top, header in rows.items():
            roles = {column: _role(cell) for column, cell in header.items()}
            if {"name", "detail"} & {*roles.values()} and {"each", "total", "quantity"} & {*roles.values()}:
                body = {number: cells for number, cells in rows.items() if number > top and cells and cells != header}
                return [_row(f"{where}row {number}", roles, cells) for number, cells in body.items()]
    raise InputError(
        f'{path}: has no header row. A bill of materials needs a column such as "Item" or "Description", '
        'and one such as "Qty", "Qty per node" or "Total qty"'
    )


def _role(heading: str) -> _Role | None:
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    words = " ".join(re.sub(r"[_().:#-]", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).lower().split())
    return next((role for role, headings in _ROLES if words in headings), None)


def _row(place: str, roles: dict[int, _Role | None], cells: dict[int, str]) -> _Row:
    by_role: dict[_Role, list[str]] = {}
    for column, cell in cells.items():
        # An "Item" column often holds only line numbers.
        if (role := roles.get(column)) and cell and not (role == "name" and re.fullmatch(r"[\d.]+", cell)):
            by_role.setdefault(role, []).append(cell)
    return _Row(place, by_role)


def _line_of(path: Path, row: _Row) -> _Line | None:
    """None for a row that the spec has no field for."""
    texts = [*row.cells.get("name", ()), *row.cells.get("detail", ())]
    if not (part := _part(row)):
        return None
    each, total, quantity = (_count(path, row, role) for role in ("each", "total", "quantity"))
    if _PER_NODE.search(" ".join([*texts[:1], row.text("quantity"), f"per {row.text('basis')}"])):
        each, quantity = each or quantity, None
    elif re.search(r"(?i)total|cluster", row.text("basis")):
        total, quantity = total or quantity, None
    details = row.cells.get("detail") or texts[-1:]
    description = " ".join(text for text in details if not any(text != o and text in o for o in details))
    return _Line(row.place, part, description, each, total, quantity)


def _part(row: _Row) -> str | None:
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
    return re.split(r"(?i), |[(;]| with | for ", _PER_NODE.sub("", text))[0]


def _head_noun(text: str) -> str | None:
    """The last noun before any comma: a "GPU server" is a server, and a "server GPU" a GPU."""
    subject = _subject(text)
    found = ((at.end(), -at.start(), part) for part, words in _PARTS.items() for at in words.finditer(subject))
    return max(found, default=(0, 0, None))[2]


def _count(path: Path, row: _Row, role: _Role) -> int | None:
    typed = next(iter(row.cells.get(role, ())), "")
    text = _PER_NODE.sub("", typed).strip()
    if re.fullmatch(r"(?i)[-–—?]*|n/?a|tb[acd]|null|none|nan", text):
        return None
    found = _WHOLE.fullmatch(text)
    counts = {mark: count for mark, count in readings(found[1]).items() if count == int(count)} if found else {}
    # "1.000" could be one or a thousand, but "1,000" is never one.
    if not counts or (counts.get(".", 0) < counts.get(",", 0) and len(counts) > 1):
        raise InputError(f'{path}: {row.place}: "{typed[:40]}" is not a clear whole quantity. Write it like this: 1024')
    return int(max(counts.values()))


def _spread(path: Path, lines: list[_Line]) -> Iterator[_Line]:
    """Each part of a node with its quantity for one node, where the file settles it."""
    counts = [line.total or line.quantity for line in lines if line.part == "node"]
    nodes = counts[0] if len(counts) == 1 else None
    gpu = next((line for line in lines if line.part == "gpu" and line.quantity), None)
    per_node = _gives_one_node(path, gpu, nodes) if gpu else None
    for line in lines:
        if line.part not in ("gpu", *_IN_A_NODE):
            yield line
            continue
        each, total, quantity = line.each, line.total, line.quantity
        if quantity and not each:
            small = quantity <= _MOST_OF_A_PART_IN_A_NODE
            if small and (total or per_node or (line is not gpu and quantity < (nodes or 0))):
                each = quantity
            elif not small or per_node is False:
                total = total or quantity
        if each and total and nodes and each * nodes != total:
            raise InputError(
                f"{path}: {line.place}: {each} for each of {nodes:,} nodes makes {each * nodes:,}, not {total:,}. "
                "Correct the row, and list spares on a row of their own"
            )
        if total and nodes and not total % nodes:
            each = total // nodes
        yield replace(line, each=each, total=total or (each * nodes if each and nodes else None))


def _gives_one_node(path: Path, gpu: _Line, nodes: int | None) -> bool:
    """Whether a column headed only "Qty" counts for one node. The GPUs tell."""
    quantity = gpu.quantity or 0
    if nodes and 1 < nodes < quantity <= _MOST_GPUS_IN_A_NODE and not quantity % nodes and not gpu.total:
        raise InputError(
            f"{path}: {gpu.place}: {quantity} GPUs could be for each node or for all {nodes}. "
            'Head the column "Qty per node" or "Total qty"'
        )
    return quantity <= _MOST_GPUS_IN_A_NODE


def _values(line: _Line) -> Iterator[tuple[str, object]]:
    count = line.total if line.total is not None else line.quantity
    if line.part in _COUNTED and count is not None and (count or line.part in ("spare", "spine", "core")):
        yield _COUNTED[line.part], count
    # A bare "Compute node" says what the row is, and names no model.
    if line.part in _DESCRIBED and re.search(r"\w", _GENERIC.sub("", line.description)):
        yield _DESCRIBED[line.part], line.description
    if line.part in _IN_A_NODE and line.each:
        counted = re.match(r"(?:\d+ ?[x×] )", line.description)
        if not counted or line.each == 1:
            yield f"hardware.{line.part}", line.description if counted else f"{line.each} × {line.description}"
    if line.part in ("gpu", "gpu_memory") and (memory := re.search(r"\b([1-9]\d\d?) ?GB\b(?!/)", line.description)):
        yield "hardware.gpu_memory_gb", int(memory[1])
    if line.part == "gpu":
        form = re.search(r"(?i)\b(?:SXM\d?|OAM|NVL\d*)\b", line.description) or re.search(r"PCIe", line.description)
        stated = {"gpu_count": line.total, "gpus_per_node": line.each, "gpu_form_factor": form and form[0]}
        yield from ((f"hardware.{name}", value) for name, value in stated.items() if value)
