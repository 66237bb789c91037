"""The figures that we propose where a spec gives none, from the data in exhibits/."""

import re
from functools import cache
from typing import Literal

from redhibit.files import data_folder
from redhibit.specs.catalogue import Gpu, describe_gpu, load_catalogue
from redhibit.specs.model import DealSpec, build_spec, load_spec, merge_specs

Maker = Literal["NVIDIA", "AMD"]

# Wider than the catalogue: the maker alone decides which tools and fault signals an exhibit names.
_MAKERS: dict[Maker, str] = {
    "NVIDIA": r"\b(NVIDIA|[DH]GX|G?[ABHV][1-8]00|L40S?|RTX|NVL\d+|Hopper|Blackwell)(?!\d)",
    "AMD": r"\b(AMD|Instinct|MI ?\d{3})",
}


def gpu_maker(spec: DealSpec) -> Maker | None:
    makers = [maker for maker, pattern in _MAKERS.items() if re.search(pattern, describe_gpu(spec), re.IGNORECASE)]
    return makers[0] if len(makers) == 1 else None


def proposals_for(spec: DealSpec) -> DealSpec:
    gpus = list(load_catalogue().gpus_for(spec).values())
    if len(gpus) != 1 or not gpus[0].all_reduce_pass_mark or not _measured_alike(gpus[0], spec):
        return _general()
    for_hardware = {
        "acceptance.all_reduce_size": gpus[0].all_reduce_size,
        "acceptance.scale_up_all_reduce": gpus[0].all_reduce_pass_mark,
    }
    return merge_specs(_general(), build_spec(for_hardware))


def _measured_alike(gpu: Gpu, spec: DealSpec) -> bool:
    """A pass mark means nothing for another form factor, GPU count or message size."""
    return (
        (not gpu.variant or gpu.is_named_in(describe_gpu(spec)))
        and spec.hardware.gpus_per_node == gpu.gpus_per_node
        and spec.network.scale_up_gpus in (None, gpu.gpus_per_node)
        and spec.acceptance.all_reduce_size in (None, gpu.all_reduce_size)
    )


@cache
def _general() -> DealSpec:
    return load_spec(data_folder("exhibits") / "proposals.yaml")
