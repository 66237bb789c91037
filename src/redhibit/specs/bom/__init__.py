"""An engineer's bill of materials, as spec values that remember their rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from redhibit.errors import InputError
from redhibit.specs.bom.lines import Line, line_of
from redhibit.specs.bom.sheet import read_rows
from redhibit.specs.model import FIELDS, DealSpec, build_spec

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


def read_bom(path: Path) -> Bom:
    rows = {row.place: line_of(path, row) for row in read_rows(path)}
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


def _spread(path: Path, lines: list[Line]) -> Iterator[Line]:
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
            if (total and small) or (small and (per_node or (line is not gpu and quantity < (nodes or 0)))):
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


def _gives_one_node(path: Path, gpu: Line, nodes: int | None) -> bool:
    """Whether a column headed only "Qty" counts for one node. The GPUs tell."""
    quantity = gpu.quantity or 0
    if nodes and 1 < nodes < quantity <= _MOST_GPUS_IN_A_NODE and not quantity % nodes and not gpu.total:
        raise InputError(
            f"{path}: {gpu.place}: {quantity} GPUs could be for each node or for all {nodes}. "
            'Head the column "Qty per node" or "Total qty"'
        )
    return quantity <= _MOST_GPUS_IN_A_NODE


def _values(line: Line) -> Iterator[tuple[str, object]]:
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
