"""Ports, leaves, spines and the blocking ratio of the compute fabric."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from redhibit.specs.catalogue import Catalogue
from redhibit.specs.engineering.faults import SIZE, Check, Faults, error, node_total, warning
from redhibit.specs.model import DealSpec
from redhibit.values import show_number

_RATIO, _LEAVES = "network.blocking_ratio", "network.leaf_switches"
_SPINES, _CORES = "network.spine_switches", "network.core_switches"
_SIZING = ("network.switch_ports", "network.switch_model", "network.scale_out", "network.links_per_node", *SIZE)


@dataclass(frozen=True, slots=True)
class _Fabric:
    ports: int
    """Logical ports on one switch, at the link speed."""
    links: int
    """From all nodes."""
    uplinks: int | None
    """The fewest that must leave each tier for the declared ratio to hold."""


def _fabric(spec: DealSpec, catalogue: Catalogue) -> _Fabric | None:
    network, nodes = spec.network, node_total(spec)
    ports = network.switch_ports or _catalogue_ports(spec, catalogue)
    if not ports or not nodes or not network.links_per_node:
        return None
    links, ratio = nodes * network.links_per_node, _ratio(spec)
    return _Fabric(ports, links, ceil(links / ratio) if ratio else None)


def _catalogue_ports(spec: DealSpec, catalogue: Catalogue) -> int | None:
    """A port splits in two for links of half its speed. For any other speed the count is not known."""
    named, speed = catalogue.switch_for(spec), spec.network.link_speed_gbps
    if not named or not speed or not named[1].ports or named[1].port_speed not in (speed, 2 * speed):
        return None
    return named[1].ports * (1 if named[1].port_speed == speed else 2)


def _ratio(spec: DealSpec) -> Fraction | None:
    """Oversubscription is written both as 3:1 and as 1:3."""
    if not spec.network.blocking_ratio:
        return None
    sides = [Fraction(side) for side in spec.network.blocking_ratio.split(":")]
    return max(sides) / min(sides)


def _switch(spec: DealSpec, catalogue: Catalogue) -> Faults:
    network, named = spec.network, catalogue.switch_for(spec)
    if not named:
        if network.switch_model and not network.switch_ports:
            problem = f'"{network.switch_model}" is not in the hardware catalogue, so the ports were not counted.'
            fix = "Give network.switch_ports, or add the switch with --catalogue."
            yield warning("unknown-switch", ("network.switch_model",), problem, fix)
        return
    name, switch = named
    model = ("network.switch_model", "network.scale_out")
    ports, speed = _catalogue_ports(spec, catalogue), network.link_speed_gbps
    if speed and switch.port_speed and speed > switch.port_speed:
        problem = f"A {name} port runs at {switch.port_speed} Gb/s, not {speed:,} Gb/s."
        fix = "State the speed of one logical link. A twin-port cage holds two."
        yield error("link-speed", ("network.link_speed_gbps", *model), problem, fix)
    elif ports and network.switch_ports and network.switch_ports > ports:
        problem = f"A {name} switch has {ports} ports at {speed} Gb/s, not {network.switch_ports:,}."
        yield error("switch-ports", ("network.switch_ports", *model), problem, "Correct the port count or the model.")


def _leaves(spec: DealSpec, catalogue: Catalogue) -> Faults:
    fabric, leaves, network = _fabric(spec, catalogue), spec.network.leaf_switches, spec.network
    if not fabric or not leaves:
        return
    total = leaves * fabric.ports
    have = f"{leaves:,} leaf switches of {fabric.ports} ports"
    if fabric.links > total or (fabric.links == total and network.spine_switches):
        problem = f"{have} cannot take {fabric.links:,} node links{' and any uplinks' * (fabric.links == total)}."
        yield error("leaf-ports", (_LEAVES, *_SIZING), problem, "Add leaf switches, or correct the links per node.")
    elif fabric.uplinks and leaves > 1 and network.spine_switches != 0 and fabric.links + fabric.uplinks > total:
        needed = ceil((fabric.links + fabric.uplinks) / fabric.ports)
        yield error(
            "leaf-uplinks",
            (_RATIO, _LEAVES, *_SIZING),
            f"{have} keep {total - fabric.links:,} ports for uplinks after {fabric.links:,} node links"
            f"{_at_best(fabric.links, total - fabric.links)}, not {network.blocking_ratio}.",
            f"Provide at least {needed:,} leaf switches, or declare the true ratio.",
        )


def _upper_tiers(spec: DealSpec, catalogue: Catalogue) -> Faults:
    fabric, network = _fabric(spec, catalogue), spec.network
    if not fabric or not fabric.uplinks or network.leaf_switches == 1:
        return
    tiers = (
        # Under a core, half of a spine's ports face up.
        ("spine", _SPINES, network.spine_switches, 2 if _has_core(spec) else 1),
        ("core", _CORES, network.core_switches, 1),
    )
    for tier, field, switches, sides in tiers:
        if switches and (carried := switches * fabric.ports // sides) < fabric.uplinks:
            needed = ceil(fabric.uplinks * sides / fabric.ports)
            yield error(
                f"{tier}-ports",
                (_RATIO, field, *_SIZING),
                f"{switches:,} {tier} switches of {fabric.ports} ports carry {carried:,} uplinks for "
                f"{fabric.links:,} node links{_at_best(fabric.links, carried)}, not {network.blocking_ratio}.",
                f"Provide at least {needed:,} {tier} switches, or declare the true ratio.",
            )


def _at_best(links: int, uplinks: int) -> str:
    return f", which is {show_number(Decimal(links) / uplinks, 2)}:1 at best" if uplinks else ""


def _reach(spec: DealSpec, catalogue: Catalogue) -> Faults:
    fabric, network = _fabric(spec, catalogue), spec.network
    leaves, spines = network.leaf_switches or 0, network.spine_switches
    if spines == 0 and network.core_switches:
        problem = "There are core switches, but no spine switches beneath them."
        yield error("tiers", (_SPINES, _CORES), problem, "Count the second tier as spines.")
    elif spines == 0 and leaves > 1:
        problem = f"No spine joins the {leaves:,} leaf switches, so traffic cannot pass from one to another."
        yield warning("no-spine", (_SPINES, _LEAVES), problem, "Add spines, unless separate rails are meant.")
    elif fabric and spines and leaves > fabric.ports and (network.core_switches == 0 or _tiers(spec) == 2):
        problem = f"A spine of {fabric.ports} ports cannot reach all {leaves:,} leaf switches."
        fix = "Add a core tier, unless separate planes are meant."
        yield warning("two-tier-limit", (_LEAVES, _CORES, *_SIZING), problem, fix)


def _shape(spec: DealSpec, _: Catalogue) -> Faults:
    tiers, cores = _tiers(spec), spec.network.core_switches
    if cores is not None and tiers and (tiers == 3) != bool(cores):
        problem = f'The fabric is described as "{spec.network.topology_shape}", with {cores or "no"} core switches.'
        fix = "Two tiers have no core switches, and three tiers need them."
        yield error("tiers", (_CORES, "network.topology_shape"), problem, fix)


def _tiers(spec: DealSpec) -> int | None:
    found = re.search(r"(?i)\b(two|2|three|3)[- ](?:tier|level|layer)", spec.network.topology_shape or "")
    return found and (2 if found[1].lower() in ("two", "2") else 3)


def _has_core(spec: DealSpec) -> bool:
    return _tiers(spec) == 3 if spec.network.core_switches is None else spec.network.core_switches > 0


def _rails(spec: DealSpec, _: Catalogue) -> Faults:
    leaves, rails = spec.network.leaf_switches, spec.network.links_per_node
    described = f"{spec.network.rail_design or ''}; {spec.network.topology_shape or ''}"
    railed = re.search(r"(?i)(?<!not )(?<!non-)\brail[- ](?:optimi|aligned)", described)
    if railed and leaves and rails and leaves % rails:
        yield warning(
            "rails",
            (_LEAVES, "network.links_per_node", "network.rail_design", "network.topology_shape"),
            f"{leaves:,} leaf switches do not divide equally among {rails} rails.",
            "Give each rail the same number of leaves, or say which rails share one.",
        )


CHECKS: tuple[Check, ...] = (_switch, _leaves, _upper_tiers, _reach, _shape, _rails)
