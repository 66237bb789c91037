"""The SLA: how availability is measured, and what a miss earns."""

import re
from collections.abc import Iterator
from decimal import Decimal

from redhibit.checking.packet.view import Packet
from redhibit.diligence.economics.reading.said import PERCENT, Said, has, plain, said, unclear
from redhibit.model.statement import Statement

_UNIT = r"(?:node|gpu|server|host|unit|instance|accelerator)"
_GIVES = r"credit|deduct|reduce|abate|rebate|voucher|% off|% of .{0,30} off"
_OTHER_FAILURE = (
    r"\blate\b|delay|overdue|interest|deliver|respon[sd]|storage|file system|goodput|throughput|bandwidth|network"
    r"|terminat|consecutive|replace"
)
_MISS = r"miss|short|\bnot\b|fail|lower|below|under\b"
_BELOW = r"(?:below|under|less than|lower than|<) ?$"
_FLOOR = r"(?:at least|down to|above|not (?:less than|below)|greater than(?: or equal to)?|[≥>]=?) ?$"
_CAP = r"(?:up to|at most|exceed(?:ing)?|more than|maximum(?: credit)?(?: of| is)?|capped at|limited to|cap of) $"
_STEP = re.compile(
    r"(?:each|every|per) (?P<how>(?:whole|full|complete|started|commenced|partial|part|or| )*)"
    r"(?P<size>half|tenth|quarter|\d+(?:\.\d+)?|one)?(?: of)?(?: an?| one)? ?(?:percentage )?point"
)
# A credit that repeats is never a flat tier, even where its step cannot be read.
_REPEATED = r"\bpoints?\b|pro.?rat|proportion|\b(?:each|every|per) (?:(?!month)\w+ ){0,4}(?:hour|day|minute|[\d.]+%)"
_SIZES = {"half": "0.5", "tenth": "0.1", "quarter": "0.25", "one": "1", None: "1"}
_LOWEST_THRESHOLD = 50


def service_level(packet: Packet) -> Iterator[Said]:
    targets = packet.facts("availability")
    statements = [s for s in packet.contract.statements if "AVAILABILITY" in s.passage | s.tags.keys()]
    yield from _measure(statements)
    longer = [t.statement for t in targets if has(r"annual|year|quarter", t.statement.text)]
    if longer := [s for s in longer if not has("month", s.text)]:
        for field in ("availability_target", "credit_tiers"):
            yield unclear(field, "Availability is measured over more than a month.", *longer)
        return
    yield from (said("availability_target", f"{t.number:f}%", t.statement) for t in targets)
    target = only.number if (only := packet.only("availability")) else None
    credits = [s for s in statements if _is_credit(s)]
    found = [each for s in credits for each in (_row(s) if s.row and _is_band(s) else _sentence(s, target))]
    rules = {each.field for each in found if each.field in ("credit_tiers", "credit_step", "credit_multiple")}
    if len(rules) > 1:
        found = [each for each in found if each.field not in rules]
        found.append(unclear("credit_tiers", "The draft gives more than one rule for credits.", *credits))
    yield from found
    yield from _base(credits)
    doubts = [hit.statement for hit in packet.find("cash.discretionary") if hit.statement in statements]
    yield from (said("credits_discretionary", "yes", s) for s in doubts if not has(_OTHER_FAILURE, s.text))
    firm = r"\b(?:shall|will|we'll|automatically)\b"
    granted = (s for s in credits if s not in doubts and has(firm, s.text) and not has(_CAP[:-2] + r" \d", plain(s)))
    yield from (said("credits_discretionary", "no", s) for s in granted if not doubts)


def _measure(statements: list[Statement]) -> Iterator[Said]:
    for s in statements:
        if "AVAILABILITY" not in s.tags:
            continue
        apart = rf"(?:measured|calculated|computed|determined) (?:\w+ly )?(?:per|for each|on each) {_UNIT}\b(?!-)"
        if has(
            rf"{apart}|^each {_UNIT} (?:shall|will|must) (?:be available|achieve)|per-{_UNIT} (?:avail|uptime)", s.text
        ):
            yield said("availability_measure", "per node", s)
        elif has(rf"{_UNIT}[- ](?:minutes|hours)", s.text) and has(r"divid|percentage of|share of|ratio", s.text):
            if not has(rf"(?:for each|per) {_UNIT}\b", s.text):
                yield said("availability_measure", "pooled", s)
        elif has(rf"(?:unavailable|down)\b.{{0,30}}\b(?:if|when(?:ever)?|while) any (?:one |single )?{_UNIT}", s.text):
            yield said("availability_measure", "whole cluster", s)


def _is_credit(s: Statement) -> bool:
    text = plain(s)
    if has(_OTHER_FAILURE, text) or (s.headings and "FACT_COMPONENT" in s.headings[0]):
        return False
    if s.row and _is_band(s):
        return "CREDIT" in s.passage | s.tags.keys() and "FACT_COMPONENT" not in s.tags
    denied = has(rf"\b(?:not|never|no) (?:be |\w+ to |receive an? |service )?(?:{_GIVES})", text)
    denied = denied and not has("exceed|more than", text)
    return not denied and has(_GIVES, text) and has(r"%|\btimes\b|\btwice\b", text)


def _is_band(s: Statement) -> bool:
    cells = plain(s).split(" | ")
    return any(has(r"[\d?]%", cell) for cell in cells[:-1]) and len(cells[-1].split()) < 14


def _row(s: Statement) -> Iterator[Said]:
    cells = [cell for cell in plain(s).split(" | ") if "%" in cell]
    bounds = [Decimal(figure) for figure in re.findall(r"\d+(?:\.\d+)?", cells[0])]
    open_ended = len(bounds) == 1 and not has(r"below|under|less|lower|<|≤", cells[0])
    if open_ended and has(r"\b(?:none|nil|no credit|0%)|[-–—]$", plain(s).rpartition("|")[2]):
        return
    credit = re.findall(PERCENT, cells[-1])
    if len(cells) != 2 or len(credit) != 1 or not bounds or open_ended or not _LOWEST_THRESHOLD <= max(bounds) <= 100:
        yield unclear("credit_tiers", "A row of the credit table could not be read.", s)
        return
    strict = has(rf"(?:below|under|less than|lower than|<) ?{max(bounds)}", cells[0]) and "at or" not in cells[0]
    yield said("credit_tiers", f"{credit[0]}% {'' if strict else 'at or '}below {max(bounds)}%", s)


def _sentence(s: Statement, target: Decimal | None) -> Iterator[Said]:
    text = plain(s)
    if has(r"\?%|\[", text):
        yield unclear("credit_tiers", "The credit is blank or redacted.", s)
        return
    step = _STEP.search(text)
    figures: list[tuple[bool, str]] = []
    for found in re.finditer(PERCENT, text):
        lead = text[: found.start()]
        if has(_FLOOR, lead):
            continue
        if has(_CAP, lead):
            if not has(r"annual|year|quarter|term\b|total fees|affected", text[found.end() :]):
                yield said("credit_cap", found[0], s)
        elif has(_BELOW, lead) or Decimal(found[1]) != target or target == 100:
            figures.append((has(_BELOW, lead), found[1]))
    credits = [figure for is_threshold, figure in figures if not is_threshold]
    if not credits:
        if times := re.search(r"(twice|(\d+)\)? times) the (?:hourly \w+|\w+ for the (?:hours|time|period))", text):
            yield said("credit_multiple", f"{times[2] or 2}x", s)
    elif step and len(credits) == 1:
        started = has(r"part\b|partial|started|commenced|fraction", text)
        if started or has("whole|full|complete", step["how"]):
            size = _SIZES.get(step["size"], step["size"])
            yield said("credit_step", f"{credits[0]}% per {'started' if started else 'full'} {size} points", s)
        else:
            yield unclear("credit_step", "The draft does not say whether part of a step counts.", s)
    elif not has(_REPEATED, text) and (tiers := _paired(figures, target if has(_MISS, text) else None)):
        yield from (said("credit_tiers", f"{credit}% below {below}%", s) for credit, below in tiers)
    else:
        yield unclear("credit_tiers", "The rule for credits could not be read.", s)


def _paired(figures: list[tuple[bool, str]], target: Decimal | None) -> list[tuple[str, str]]:
    """Credits and thresholds alternate. A first credit with no threshold is for missing the target."""
    if len(figures) % 2 and not figures[0][0] and target:
        figures = [(True, f"{target:f}"), *figures]
    pairs = [sorted(figures[place : place + 2]) for place in range(0, len(figures), 2)]
    if any([is_threshold for is_threshold, _ in pair] != [False, True] for pair in pairs):
        return []
    return [(credit[1], below[1]) for credit, below in pairs]


def _base(credits: list[Statement]) -> Iterator[Said]:
    fee = r"(?:fees?|charges?|rent|invoice|bill|remuneration)"
    for s in credits:
        # A table names its base in a header or in the sentence that introduces it.
        header = " ".join(token.form for token in s.tokens if token.start < 0) if s.row else ""
        text = f"{s.lead.text if s.lead else ''} {header} {plain(s)}"
        if has(rf"affected|impacted|unavailable {_UNIT}|(?:that|such) {_UNIT}", text):
            if has(rf"(?:affected|impacted|unavailable|that|such) {_UNIT}", text):
                yield said("credit_base", "affected nodes", s)
        elif has(rf"(?:month\S*(?: 's)?|next|recurring) (?:\w+ )?{fee}|{fee} for (?:that|the) month", text):
            yield said("credit_base", "whole fee", s)
