"""GPU counts, memory, the scale-up domain, power and cooling."""

import re
from decimal import Decimal

from redhibit.specs.catalogue import Catalogue, Gpu, describe_gpu
from redhibit.specs.engineering.faults import (
    GPU_MODEL,
    SIZE,
    Check,
    Faults,
    error,
    for_the_gpu,
    gpu_total,
    node_total,
    warning,
)
from redhibit.specs.model import DealSpec
from redhibit.values import show_number
from redhibit.values.numbers import listed

# Datasheets and contracts round: 1,071 GB/s is also quoted as 1,075, and 1,306 kW as 1.3 MW.
_ROUNDING = Decimal("0.02")
_INTERCONNECTS = {"NVLink": r"(?i)\bNV(?:Link|Switch)", "Infinity Fabric": r"(?i)\bInfinity Fabric|\bxGMI"}
_COOLING_DUTIES = {"cdu_owner": "the CDUs", "water_owner": "the water loop", "leak_owner": "leaks"}


def _count(spec: DealSpec, _: Catalogue) -> Faults:
    gpus, nodes, each = spec.hardware.gpu_count, spec.hardware.node_count, spec.hardware.gpus_per_node
    fix = "Correct one of the figures, and count spare nodes apart."
    if gpus and nodes and each:
        if gpus != nodes * each:
            problem = f"{nodes:,} nodes of {each} GPUs make {nodes * each:,} GPUs, not {gpus:,}."
            yield error("gpu-count", SIZE, problem, fix)
    elif gpus and nodes and gpus % nodes:
        yield error("gpu-count", SIZE, f"{gpus:,} GPUs do not divide equally among {nodes:,} nodes.", fix)
    elif gpus and each and gpus % each:
        yield error("gpu-count", SIZE, f"{gpus:,} GPUs do not fill a whole number of nodes of {each}.", fix)


def _model(spec: DealSpec, catalogue: Catalogue) -> Faults:
    if not spec.hardware.gpu_model:
        return
    models = catalogue.gpus_for(spec)
    if not models:
        problem = f'"{describe_gpu(spec)}" is not in the hardware catalogue, so its limits were not checked.'
        yield warning("unknown-gpu", GPU_MODEL, problem, "Check the name, or add the model with --catalogue.")
    elif len(models) > 1:
        problem = f'"{describe_gpu(spec)}" could be any of {", ".join(models)}.'
        yield warning("ambiguous-gpu", GPU_MODEL, problem, "State the form factor.")


@for_the_gpu
def _node_size(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    each = spec.hardware.gpus_per_node
    # Some contracts call a whole NVL72 rack a node.
    if each and gpu.gpus_per_node and each not in (gpu.gpus_per_node, gpu.scale_up_gpus):
        problem = f"A node of the {name} usually holds {gpu.gpus_per_node} GPUs, not {each}."
        yield warning("node-size", ("hardware.gpus_per_node", *GPU_MODEL), problem, "Confirm the server model.")


@for_the_gpu
def _memory(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    memory, fields = spec.hardware.gpu_memory_gb, ("hardware.gpu_memory_gb", *GPU_MODEL)
    if not memory or not gpu.memory or memory in (gpu.memory, gpu.smaller_memory):
        return
    problem = f"The {name} has {gpu.memory} GB of memory, not {memory:,} GB."
    fix = "State the usable memory of one GPU, or correct the model."
    if memory > max(gpu.memory, gpu.advertised_memory or 0):
        yield error("gpu-memory", fields, problem, fix)
    elif memory == gpu.advertised_memory:
        yield warning("gpu-memory", fields, f"The {name} is advertised at {memory} GB but has {gpu.memory} GB.", fix)
    else:
        yield warning("gpu-memory", fields, problem, fix)


@for_the_gpu
def _domain(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    size, fields = spec.network.scale_up_gpus, ("network.scale_up_gpus", *GPU_MODEL)
    if size and gpu.scale_up_gpus and size != gpu.scale_up_gpus:
        problem = f"A scale-up domain of the {name} joins {gpu.scale_up_gpus} GPUs, not {size:,}."
        fix = "Count only the GPUs that reach each other without the scale-out fabric."
        yield (error if size > gpu.scale_up_gpus else warning)("scale-up-domain", fields, problem, fix)


def _whole_domains(spec: DealSpec, _: Catalogue) -> Faults:
    size, gpus = spec.network.scale_up_gpus, gpu_total(spec)
    if size and gpus and gpus % size:
        problem = f"{gpus:,} GPUs do not fill a whole number of scale-up domains of {size:,}."
        fix = "Correct a figure, or agree who else may use the last domain."
        yield warning("partial-domain", ("network.scale_up_gpus", *SIZE), problem, fix)


@for_the_gpu
def _interconnect(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    stated, actual = spec.network.scale_up, gpu.scale_up
    if not stated or not actual:
        return
    fields, problem = ("network.scale_up", *GPU_MODEL), f'The {name} is joined by {actual}, not "{stated}".'
    fix = "Correct the interconnect or the model."
    theirs, ours = ({kind for kind, sign in _INTERCONNECTS.items() if re.search(sign, t)} for t in (stated, actual))
    generations = [int(found[1]) for t in (stated, actual) if (found := re.search(r"(?i)NVLink ?(\d)\b(?!,\d)", t))]
    if theirs and ours and not theirs & ours:
        yield error("interconnect", fields, problem, fix)
    elif len(set(generations)) == 2:
        yield (error if generations[0] > generations[1] else warning)("interconnect", fields, problem, fix)


@for_the_gpu
def _bandwidth(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    stated, actual = spec.network.scale_up_bandwidth, gpu.scale_up_bandwidth
    if stated and actual and abs(stated - actual) > actual * _ROUNDING:
        yield (error if stated > actual else warning)(
            "scale-up-bandwidth",
            ("network.scale_up_bandwidth", *GPU_MODEL),
            f"The {name} has {show_number(actual)} GB/s of scale-up bandwidth, not {show_number(stated)} GB/s.",
            "State it for one GPU, with both directions summed.",
        )


def _stated_load(spec: DealSpec, _: Catalogue) -> Faults:
    power, each, nodes = spec.facility.power_kw, spec.hardware.node_power_kw, node_total(spec)
    if power and each and nodes and power < nodes * each:
        yield error(
            "power",
            ("facility.power_kw", "hardware.node_power_kw", *SIZE),
            f"{nodes:,} nodes at {show_number(each)} kW draw {show_number(nodes * each)} kW, "
            f"but {show_number(power)} kW is committed.",
            "Commit power for the nodes, and for the switches and storage as well.",
        )


@for_the_gpu
def _catalogue_load(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    power, gpus = spec.facility.power_kw, gpu_total(spec)
    if not power or not gpus or (spec.hardware.node_power_kw and node_total(spec)):
        return
    fields, fix = ("facility.power_kw", *SIZE, *GPU_MODEL), "Commit power for the whole cluster at full load."
    committed = f"but {show_number(power)} kW is committed."
    if gpu.gpu_power and power < (load := gpus * gpu.gpu_power):
        yield error("power", fields, f"{gpus:,} {name} GPUs alone draw {show_number(load)} kW, {committed}", fix)
    elif gpu.system_power and gpu.scale_up_gpus:
        load = gpu.system_power * gpus / gpu.scale_up_gpus
        if power < load * (1 - _ROUNDING):
            problem = f"Typical systems with {gpus:,} {name} GPUs draw {load:,.0f} kW, {committed}"
            yield warning("power", fields, problem, f"{fix} Ask what one node draws.")


@for_the_gpu
def _node_power(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    power, each = spec.hardware.node_power_kw, spec.hardware.gpus_per_node
    if power and each and gpu.gpu_power and power < each * gpu.gpu_power:
        yield error(
            "node-power",
            ("hardware.node_power_kw", "hardware.gpus_per_node", *GPU_MODEL),
            f"{each} {name} GPUs alone draw {show_number(each * gpu.gpu_power)} kW, "
            f"more than the {show_number(power)} kW given for the node.",
            "State what the whole node draws at full load.",
        )


@for_the_gpu
def _cooling(spec: DealSpec, name: str, gpu: Gpu) -> Faults:
    if gpu.needs_liquid and spec.facility.cooling == "air":
        problem = f"The {name} cannot be cooled by air alone."
        yield error("cooling", ("facility.cooling", *GPU_MODEL), problem, "Specify liquid cooling.")


def _cooling_owners(spec: DealSpec, catalogue: Catalogue) -> Faults:
    models = catalogue.gpus_for(spec).values()
    liquid = spec.facility.cooling == "liquid" or (models and all(gpu.needs_liquid for gpu in models))
    if liquid and (open_duties := [name for name in _COOLING_DUTIES if getattr(spec.facility, name) is None]):
        unowned = listed((_COOLING_DUTIES[name] for name in open_duties), "or")
        yield warning(
            "cooling-owners",
            (*(f"facility.{name}" for name in open_duties), "facility.cooling", *GPU_MODEL),
            f"The racks are liquid-cooled, and no party is named for {unowned}.",
            "Name the provider or the customer for each.",
        )


CHECKS: tuple[Check, ...] = (
    *(_count, _model, _node_size, _memory, _domain, _whole_domains, _interconnect, _bandwidth),
    *(_stated_load, _catalogue_load, _node_power, _cooling, _cooling_owners),
)
