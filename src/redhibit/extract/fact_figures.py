"""The deal's counts, dates and sums."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from redhibit.extract.fact_values import STATED, before, calendar_date, currency, number, stated, unit, value_at
from redhibit.model.statement import Stated, Statement, Tag

_MOST_GPUS_IN_A_NODE = 16
_FEWEST = {"gpu_count": _MOST_GPUS_IN_A_NODE + 1, "node_count": 3, "rack_count": 2}
_SMALLEST_SUM = 1000
_HOURS_IN_A_MONTH = (672, 744)
_NOT_A_FEE = ("FACT_PRICED_FIRST", "FACT_PREPAYMENT")
_SHORTEST_TERM_MONTHS = 3
_FIGURES = ("NUMBER", "CODE", "DATE", "DURATION", "MONEY", "PERCENT", "FACT_MONTHS_OF_FEES")
_ANY_FORCE = (*STATED, "may", "barred", "denied", "condition")


def figures_in(statement: Statement) -> Iterator[Stated]:
    if statement.tags.keys().isdisjoint(_FIGURES):
        return
    for reader in (_counts, _tranche, _power, _prices, _prepayment, _cap, _term, _availability, _dates):
        yield from reader(statement)


def is_whole(statement: Statement, place: int) -> bool:
    """Whether the figure at `place` is the deal's own, and not that of a tranche, an option or an example."""
    heading = statement.headings[0] if statement.headings else frozenset()
    if before(statement, place, "FACT_ASIDE") or ("FACT_ASIDE" in heading and "CLUSTER" in heading):
        return False
    return "FACT_WHOLE" in statement.tags or not before(statement, place, "FACT_PART")


def _whole(statement: Statement, concept: str, forces: tuple[str, ...] = STATED) -> list[Tag]:
    """Tightest match first."""
    tags = (tag for tag in stated(statement, concept, forces) if is_whole(statement, tag.head))
    return sorted(tags, key=lambda tag: (tag.end - tag.start, tag.head))


def _under(statement: Statement, concept: str) -> bool:
    return bool(statement.headings) and concept in statement.headings[0]


def _at(statement: Statement, tag: Tag, concept: str = "NUMBER") -> Decimal | None:
    return number(statement, value_at(statement, concept, tag.head))


def _counts(statement: Statement) -> Iterator[Stated]:
    def plain(concept: str) -> list[Tag]:
        tags = stated(statement, concept)
        return [tag for tag in tags if not before(statement, tag.head, "FACT_OCCASION", "FACT_NOT_OURS")]

    rests = statement.tags.get("FACT_REST", ())
    nodes = {tag.end for tag in statement.tags.get("NODE", ())}
    for name, fewest in _FEWEST.items() if _gives_a_quantity(statement) else ():
        # A term for a server carries GPU too, so "128 Nodes" must not count as GPUs.
        tags = [tag for tag in plain(f"FACT_{name.upper()}") if name != "gpu_count" or tag.end not in nodes]
        counts = {tag.head: int(n) for tag in tags if (n := _at(statement, tag)) and n == int(n) and n >= fewest}
        whole = {count for place, count in counts.items() if is_whole(statement, place)}
        if any(sum(place < rest.start for place in counts) == 1 < len(counts) for rest in rests):
            continue  # "384 GPUs in March and the remaining 128 in May"
        # "256 H100 GPUs and 128 H200 GPUs" states no total; "512 GPUs (384 and 128)" does.
        if len(whole) == 1 or (whole and _is_the_sum(counts, max(whole))):
            yield Stated(name, max(whole), statement)
    for tag in plain("FACT_GPUS_PER_NODE"):
        if (count := _at(statement, tag)) and 1 < count <= _MOST_GPUS_IN_A_NODE:
            yield Stated("gpus_per_node", int(count), statement)
    for tag in plain("FACT_GPUS_PER_RACK"):
        if (count := _at(statement, tag)) and count > _MOST_GPUS_IN_A_NODE:
            yield Stated("gpus_per_rack", int(count), statement)


def _gives_a_quantity(statement: Statement) -> bool:
    """A row, a sentence about supplying, or a bare line such as "512 GPUs in 64 nodes"."""
    opens = any(statement.tokens[tag.start].start == 0 for tag in statement.tags.get("NUMBER", ()))
    return statement.row or opens or "FACT_SUPPLIED" in statement.tags


def _tranche(statement: Statement) -> Iterator[Stated]:
    """The size of one tranche, in GPUs if it is given so."""
    if "FACT_TRANCHE" in statement.tags and not statement.tags.keys() & {"FACT_ASIDE", "FACT_WHOLE"}:
        heads = {tag.head: tag for tag in stated(statement, "FACT_GPU_COUNT") or stated(statement, "FACT_UNITS")}
        sizes = [_at(statement, tag) for tag in heads.values()]
        if len(sizes) == 1 and sizes[0]:
            yield Stated("tranche_size", int(sizes[0]), statement)


def _is_the_sum(counts: dict[int, int], total: int) -> bool:
    """Whether `total` is the sum of the other counts, or of equal parts of one size."""
    parts = [count for count in counts.values() if count != total]
    return sum(parts) == total or (len(set(parts)) == 1 and len(parts) > 1 and total % parts[0] == 0)


def _power(statement: Statement) -> Iterator[Stated]:
    if not statement.tags.keys() & {"MONEY", "BILLING_UNIT", "FACT_EACH_NODE", "FACT_PART"}:
        for tag in _whole(statement, "WATTS"):
            if power := number(statement, tag):
                kilowatts = power * (1000 if statement.tokens[tag.end - 1].form[0] == "m" else 1)
                yield Stated("power_kw", int(kilowatts) if kilowatts == int(kilowatts) else kilowatts, statement)


def _sum(name: str, statement: Statement, tags: list[Tag]) -> Iterator[Stated]:
    for tag in tags[:1]:
        money = value_at(statement, "FACT_SUM", tag.head)
        if amount := sum_at(statement, money):
            yield Stated(name, amount, statement, currency(statement, money))


def sum_at(statement: Statement, money: Tag) -> Decimal | None:
    """None for what is too small to be a sum. No sum has three decimals, so "EUR 564.624" is in thousands."""
    amount = number(statement, money)
    if amount and amount.as_tuple().exponent == -3 and currency(statement, money) != "USD":
        amount = Decimal(int(amount * 1000))
    return amount if amount and amount >= _SMALLEST_SUM else None


def _prices(statement: Statement) -> Iterator[Stated]:
    def of_the_cluster(concept: str) -> list[Tag]:
        return [tag for tag in _whole(statement, concept) if not _names_other_charge(statement, tag.head)]

    rates = of_the_cluster("FACT_PRICED_FIRST") or of_the_cluster("FACT_RATE")
    for tag in rates[:1]:
        money = value_at(statement, "FACT_SUM", tag.head)
        if (rate := number(statement, money)) and (per := unit(statement, tag)):
            yield Stated("rate", rate, statement, f"{currency(statement, money)} per {per}")
    taken = {tag.head for tag in (*rates, *(t for name in _NOT_A_FEE for t in statement.tags.get(name, ())))}
    taken.update(tag.head for _, tag in cap_limbs(statement))
    for name, concept in (("monthly_fee", "FACT_MONTHLY_FEE"), ("total_commitment", "FACT_TOTAL")):
        tags = [tag for tag in of_the_cluster(concept) if tag.head not in taken]
        taken.update(tag.head for tag in tags[:1])
        yield from _sum(name, statement, tags)
    for tag in stated(statement, "FACT_HOURS") if "FEE" in statement.passage else ():
        if (hours := _at(statement, tag)) and _HOURS_IN_A_MONTH[0] <= hours <= _HOURS_IN_A_MONTH[1]:
            yield Stated("billed_hours", hours, statement)


def _names_other_charge(statement: Statement, place: int) -> bool:
    tags = statement.tags.get("FACT_OTHER_CHARGE", ())
    return any(tag.start < place and (statement.owns(tag) or not statement.row) for tag in tags)


def _prepayment(statement: Statement) -> Iterator[Stated]:
    rates = {tag.head for tag in statement.tags.get("FACT_PRICED_FIRST", ())}
    tags = [tag for tag in _whole(statement, "FACT_PREPAYMENT") if tag.head not in rates]
    yield from _sum("prepayment", statement, tags)


def _cap(statement: Statement) -> Iterator[Stated]:
    """A cap with a second limb ("or a year's fees, if greater") is not one figure."""
    limbs = cap_limbs(statement)
    if not statement.tags.keys() & {"FACT_HIGHER_OF", "FACT_LOWER_OF"}:
        yield from _sum("liability_cap", statement, [tag for concept, tag in limbs[:1] if concept == "FACT_SUM"])


def cap_limbs(statement: Statement) -> list[tuple[str, Tag]]:
    """The measures in a general limit on the provider's liability, in the order written."""
    limits = statement.tags.get("FACT_LIABILITY_LIMIT", ())
    start = min((tag.start for tag in limits), default=-1)
    limited = bool(limits) or ("FACT_BARE_CAP" in statement.tags and _under(statement, "FACT_LIABILITY"))
    limbs = [
        (concept, tag)
        for concept in ("FACT_SUM", "FACT_MONTHS_OF_FEES", "FACT_SHARE_OF_FEES")
        for tag in (stated(statement, concept, _ANY_FORCE) if limited else ())
        if tag.head > start and not before(statement, tag.head, "FACT_SPECIAL_CAP")
    ]
    if "FACT_CAP_FOR_TRIALS" in statement.tags:
        return []
    # Of the matches that mark one word, the longest.
    longest = {tag.head: (concept, tag) for concept, tag in sorted(limbs, key=lambda limb: limb[1].end)}
    return [longest[head] for head in sorted(longest)]


def _term(statement: Statement) -> Iterator[Stated]:
    # "Until 36 months after Acceptance" reads as a condition, and is none.
    supposed = any(token.form in ("if", "where", "should") for token in statement.tokens)
    for tag in _whole(statement, "FACT_TERM", STATED if supposed else (*STATED, "condition")):
        duration = value_at(statement, "DURATION", tag.head)
        scale = {"mont": 1, "year": 12}.get(statement.tokens[duration.end - 1].form[:4], 0)
        if (months := int((number(statement, duration) or 0) * scale)) >= _SHORTEST_TERM_MONTHS:
            yield Stated("term_months", months, statement)
            return


def _availability(statement: Statement) -> Iterator[Stated]:
    """A row of a credit table is a threshold, and the figure for storage or power is not the cluster's."""
    banded = statement.row or statement.lead is not None
    if banded and "CREDIT" in statement.tags and len({tag.head for tag in statement.tags.get("PERCENT", ())}) > 1:
        return
    bare = _whole(statement, "FACT_BARE_AVAILABILITY") if _under(statement, "FACT_UPTIME_HEADING") else []
    for tag in sorted(_whole(statement, "FACT_AVAILABILITY") or bare, key=lambda tag: tag.head):
        percent = _at(statement, tag, "PERCENT")
        if percent and 90 <= percent <= 100 and not (banded and before(statement, tag.head, "CREDIT")):
            parts = [
                part for part in statement.tags.get("FACT_COMPONENT", ()) if part.start < max(tag.end, tag.head + 3)
            ]
            if not parts and not _under(statement, "FACT_COMPONENT"):
                yield Stated("availability", percent, statement)
            return


def _dates(statement: Statement) -> Iterator[Stated]:
    taken: set[date] = set()
    for name, concept in (("start_date", "FACT_START_DATE"), ("delivery_date", "FACT_DELIVERY_DATE")):
        heads = [tag.head for tag in _whole(statement, concept)]
        days = (calendar_date(statement.words(value_at(statement, "DATE", head))) for head in heads)
        if day := next((day for day in days if day and day not in taken), None):
            taken.add(day)
            yield Stated(name, day, statement)
