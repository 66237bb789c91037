"""The deal's hardware, networks and site, in the draft's own words."""

import re
from collections.abc import Iterator

from redhibit.extract.fact_figures import is_whole
from redhibit.extract.fact_values import before, stated
from redhibit.model.statement import Stated, Statement
from redhibit.vocabulary import Words

_COUNT = r"(?:(?:\d+ ?[x×]|(?:[A-Za-z]+ )?\(\d+\)|(?i:one|two|four|six|eight|ten|dual)) )?"
_SIZE = r"\d[\d,.]* ?[GTP]i?B"
_DESCRIPTIONS = {
    name: (concept, re.compile(pattern))
    for name, (concept, pattern) in {
        "gpu_model": (
            "GPU_MODEL",
            r"\b(?:(?:NVIDIA|Nvidia|AMD) )?(?:Instinct )?(?:G?[ABH][1-8]00|L40S?|MI\d{3}[AX]?)\b"
            r"(?: (?:\d{2,3} ?GB(?= SXM| PCIe)|SXM\d?|PCIe|NVL\d*|OAM))*",
        ),
        "cpu": ("CPU", rf"{_COUNT}(?:(?:Intel|AMD|NVIDIA) )?(?:Xeon|EPYC|Grace)(?: (?:[A-Z][a-z]+|\d{{4}}[A-Z+]*))*"),
        "host_memory": (
            "HOST_MEMORY",
            rf"{_SIZE}(?: of)?(?: ECC)? (?:(?:LP)?DDR\dX?|D?RAM|(?:system|host|main) memory)",
        ),
        "local_storage": ("LOCAL_STORAGE", rf"{_COUNT}{_SIZE}(?: of)?(?: local)? (?:NVMe|SSD)"),
        "nics": ("NIC", rf"{_COUNT}(?:NVIDIA )?ConnectX-\d(?:,? \d00 ?G(?:b/s)?)?"),
        "scale_up": ("SCALE_UP", r"(?:\w+-generation )?NVLink(?: \d\b(?![.,]\d))?|Infinity Fabric"),
        "scale_out": ("SCALE_OUT", r"(?:(?:[NXH]DR|Quantum-\w+) )?InfiniBand|RoCE(?: ?v2)?|Spectrum-X(?: Ethernet)?"),
        "topology_shape": (
            "TOPOLOGY_SHAPE",
            r"(?i)(?:(?:two|three|[23])-(?:tier|level),? )?(?:(?:rail-optimi[sz]ed|\w+-rail) )?"
            r"(?:fat[- ]tree|clos|dragonfly\+?|leaf(?:-| and |/)spine)",
        ),
        "blocking_ratio": ("RATIO", r"(?<!\d)\d(?:\.\d+)?:1\b"),
        "storage_capacity": ("FACT_STORAGE", r"\d[\d,.]* ?[TP]i?B\b(?!/)"),
        "scheduler": ("SCHEDULER", r"\b(?:Slurm|Kubernetes)\b"),
    }.items()
}
_SITE = re.compile(
    r"(?:[:|]|\b(?:in|at|from|means|is))\s+(?:the |our |its )?((?:[A-Z0-9][^;()|:]*?))"
    r"(?=\s*(?:\((?:the )?[\"“]|[;|]|,? and (?:shall|will|may|must|is|at)\b"
    r"|, (?:where|which|unless|in accordance)\b|\.?$))"
)
_KEYED_PLACE = Words(r"(?i)<place-label>\s*[:|]\s*([^|\[]{2,60}?)\.?$")
_ROOM = Words(r"<room>\b")
_OF_ANOTHER_NETWORK = Words(r"(?i)(?:(?!compute|InfiniBand|RoCE|\d:1)[^:])*\b<other-network>\b")
_NOT_AS_BUILT = ("TEST", "FACT_SPARES", "SUBSTITUTE", "FAULT", "FACT_ASIDE", "FACT_NOT_OURS")


def descriptions_in(statement: Statement) -> Iterator[Stated]:
    yield from _hardware(statement)
    yield from _place(statement)


def _hardware(statement: Statement) -> Iterator[Stated]:
    def as_built(concept: str) -> bool:
        tags = stated(statement, concept)
        return any(
            not before(statement, tag.head + 1, *_NOT_AS_BUILT) and "SUBSTITUTE" not in statement.tags for tag in tags
        )

    text = statement.text
    for name, (concept, pattern) in _DESCRIPTIONS.items():
        if concept in statement.tags and as_built(concept) and not _is_aside(name, statement):
            matches = list(pattern.finditer(text))
            if name != "gpu_model":
                matches = matches[:1]
            elif "FACT_OLD_VALUE" in statement.tags:
                places = [statement.tokens[tag.head].start for tag in stated(statement, concept)]
                matches = [match for match in matches if any(match.start() <= at < match.end() for at in places)]
            yield from (Stated(name, " ".join(match[0].split()), statement) for match in matches)
    fabric = as_built("SCALE_OUT") and not _is_aside("link_speed_gbps", statement)
    if fabric and (speed := re.search(r"\b([1248]00) ?G(?:b/s|bps|bE|bit/s)?\b", text)):
        yield Stated("link_speed_gbps", int(speed[1]), statement)
    if "GPU_MODEL" not in statement.tags:
        return
    memory = re.search(r"(?<![\d,.])\b(\d{2,3}) ?GB\b(?!/| (?:of )?(?:(?:LP)?DDR|RAM|system|host|NVMe|SSD))", text)
    if memory and as_built("GPU_MODEL") and not re.match(r" (?:\w+ )?(?:total|per node)", text[memory.end() :]):
        yield Stated("gpu_memory_gb", int(memory[1]), statement)


def _is_aside(name: str, statement: Statement) -> bool:
    """A sentence on ratios names leaves and spines only as a boundary; one on storage describes another network."""
    if name == "topology_shape":
        return "RATIO" in statement.tags and "SCALE_OUT" not in statement.tags
    of_the_fabric = name in ("blocking_ratio", "link_speed_gbps", "scale_out")
    return of_the_fabric and bool(_OF_ANOTHER_NETWORK.match(statement.text))


def names_the_site(statement: Statement) -> bool:
    """Whether it says where the service runs, rather than where notices go or backups are kept."""
    tags = stated(statement, "FACT_SITE")
    others = ("CORPORATE_ADDRESS", "FACT_OTHER_SITE")
    return any(is_whole(statement, tag.end) and not before(statement, tag.end, *others) for tag in tags)


def _place(statement: Statement) -> Iterator[Stated]:
    names = [*stated(statement, "STREET_ADDRESS"), *stated(statement, "NAMED_FACILITY")]
    if not names:
        if (region := _KEYED_PLACE.match(statement.text)) and not statement.tags.keys() & {"BLANK", "LATER", "POINTER"}:
            yield Stated("region", region[1], statement)
        return
    head = min(tag.head for tag in names)
    elsewhere = before(statement, head, "CORPORATE_ADDRESS", "FACT_OTHER_SITE", "FACT_ASIDE")
    if elsewhere or not statement.tags.keys() & {"PREMISES", "HOSTED"}:
        return
    offset = statement.tokens[head].start
    starts = (_SITE.match(statement.text, at) for at in range(max(0, offset - 90), offset))
    spans = [match for match in starts if match and match.start(1) <= offset < match.end(1)]
    # The last "in" or "at" before the name, unless a hall or a room stands before it.
    inside = [match for match in spans if _ROOM.match(match[1])]
    if spans and "[" not in spans[-1][1] and len(spans[-1][1].split()) > 1:
        yield Stated("site", (inside or spans[-1:])[0][1].rstrip(" ,"), statement)
