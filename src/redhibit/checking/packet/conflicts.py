"""Figures and names that the contract documents state in two ways."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, product

from redhibit.checking.hits import Cause, Verdict, quotes
from redhibit.checking.packet.arithmetic import Conflict, spare_counts, wrong_sums
from redhibit.checking.packet.view import Packet, passage_of, shown
from redhibit.extract.fact_descriptions import names_the_site
from redhibit.extract.facts import queries_in
from redhibit.model.statement import Query, Stated, Statement

_MODEL = re.compile(r"G?[ABH]\d00|L40S?|MI\d{3}")
_FORM = re.compile(r"SXM|PCIe")
_BUILT_FROM = ({"GB200", "B200"}, {"GB300", "B300"}, {"GH200", "H100"}, {"GH200", "H200"})


def inconsistent(packet: Packet) -> Verdict:
    conflicts = [*_words_against_digits(packet), *_disagreements(packet), *site_conflicts(packet), *wrong_sums(packet)]
    if not conflicts:
        return Verdict("clear")
    # Both sides of every conflict come before the rest of any working.
    shown = [s for part in (slice(2), slice(2, None)) for conflict in conflicts for s in conflict.statements[part]]
    note = " ".join(conflict.note for conflict in conflicts)
    causes = tuple(Cause(conflict.statements[0]) for conflict in conflicts)
    unsure = not any(conflict.sure for conflict in conflicts)
    return Verdict("raised", quotes(shown), note=note, review=unsure, causes=causes)


def _words_against_digits(packet: Packet) -> Iterator[Conflict]:
    for fact in queries_in(packet.contract.statements):
        if isinstance(fact.value, Query) and fact.value.conflict:
            yield Conflict(f"{fact.value} ({_place(fact)}).", (fact.statement,))


def _disagreements(packet: Packet) -> Iterator[Conflict]:
    # Published terms list many products, each with its own figures. Only a deal for something has one of each.
    particular = any(packet.facts(name) for name in ("gpu_count", "node_count", "gpu_model", "rate", "monthly_fee"))
    if not particular and not packet.deal.parties.customer:
        return
    for name, (label, differ) in _COMPARED.items():
        for first, second in combinations(packet.samples(name), 2):
            rivals = first.value != second.value and (first.currency, first.per) == (second.currency, second.per)
            if rivals and not _listed_together(packet, first, second) and differ(packet, first, second):
                note = f"{label}: {shown(first)} ({_place(first)}) against {shown(second)} ({_place(second)})."
                yield Conflict(note, (first.statement, second.statement))
                break
    for start, delivery in product(packet.samples("start_date"), packet.samples("delivery_date")):
        if str(start.value) < str(delivery.value) and _dates_differ(packet, start, delivery):
            note = f"Service starts on {shown(start)}, but delivery is not until {shown(delivery)}."
            yield Conflict(note, (start.statement, delivery.statement), sure=False)
            break


def _place(fact: Stated) -> str:
    source = fact.statement.evidence
    return f"{source.file}, {source.clause}" if source.clause else source.file


def _listed_together(packet: Packet, first: Stated, second: Stated) -> bool:
    """Two values side by side are two things (a mixed fleet, a price step), wherever else either is repeated."""
    return not packet.places[first.name, first.value].isdisjoint(packet.places[second.name, second.value])


def _counts_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    """Not if the smaller is a tranche or a mere part, the larger counts spares too, or either is rounded."""
    counts = {fact.number for fact in packet.facts(first.name)}
    small, large = sorted((first.number, second.number))
    others = counts | {fact.number for fact in packet.facts("tranche_size")}
    parts = large - small in others - {small} or (small in others - counts) or 2 * small < large
    rough = any("FACT_ROUGHLY" in f.statement.tags for f in (first, second)) and 20 * (large - small) <= large
    return not parts and not rough and large - small not in spare_counts(packet) and not _is_mixed(packet)


def _is_mixed(packet: Packet) -> bool:
    models = {fact.value: fact for fact in packet.facts("gpu_model")}.values()
    return any(_listed_together(packet, a, b) and _models_differ(packet, a, b) for a, b in combinations(models, 2))


def _models_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    models, forms = ({name for f in (first, second) for name in kind.findall(str(f.value))} for kind in (_MODEL, _FORM))
    return models not in _BUILT_FROM if len(models) > 1 else len(forms) > 1


def _fleets_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    return _models_differ(packet, first, second) and not _is_mixed(packet)


def _dates_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    """A timetable that has both dates has two events. So has a target with a guaranteed date behind it."""
    for ours, theirs in ((first, second), (second, first)):
        beside = (s for s in packet.contract.tagged("DATE") if passage_of(s) == passage_of(ours.statement))
        if any(value.day == theirs.value for statement in beside for value in statement.values):
            return False
    early, late = sorted((first, second), key=lambda fact: str(fact.value))
    return not ("ESTIMATE" in early.statement.tags and "FACT_FIRM_DATE" in late.statement.tags)


def _prices_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    """A price of less than half the other is the price of something else."""
    small, large = sorted((first.number, second.number))
    rough = any("FACT_ROUGHLY" in f.statement.tags for f in (first, second)) and 50 * (large - small) <= large
    return 2 * small > large and not rough and not _is_mixed(packet)


def _sums_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    return abs(first.number - second.number) >= 1 and _prices_differ(packet, first, second)


def _targets_differ(packet: Packet, first: Stated, second: Stated) -> bool:
    return ("FACT_EACH_NODE" in first.statement.tags) == ("FACT_EACH_NODE" in second.statement.tags)


_COMPARED: dict[str, tuple[str, Callable[[Packet, Stated, Stated], bool]]] = {
    "gpu_count": ("GPU count", _counts_differ),
    "node_count": ("Node count", _counts_differ),
    "gpu_model": ("GPU model", _fleets_differ),
    "delivery_date": ("Delivery date", _dates_differ),
    "start_date": ("Start date", _dates_differ),
    "term_months": ("Term", lambda *_: True),
    "rate": ("Rate", _prices_differ),
    "monthly_fee": ("Monthly fee", _sums_differ),
    "total_commitment": ("Total price", _sums_differ),
    "availability": ("Availability target", _targets_differ),
}


_LEVELS = ("FACT_STREET_NAME", "FACT_SITE_CODE", "FACT_TOWN", "PLACE")
"""Finest first. A town and a region are not compared, since the one may lie in the other."""


def site_conflicts(packet: Packet) -> Iterator[Conflict]:
    named = {fact.statement for fact in packet.facts("site")}
    sites = [s for s in packet.contract.statements if s in named or ("FACT_SITE" in s.tags and names_the_site(s))]
    if any("FACT_REPLACES" in statement.tags for statement in sites):
        return
    firsts: dict[str, Statement] = {}
    sites = [statement for statement in sites if firsts.setdefault(statement.text, statement) is statement]
    for first, second in combinations(sites, 2):
        apart = (first.document, first.block) != (second.document, second.block)
        names = _difference(first, second) if apart else None
        if names and not any(all(_mentions(other, name) for name in names) for other in sites):
            yield Conflict(f"Site: {names[0]} in one place, but {names[1]} in another.", (first, second))
            return


def _difference(first: Statement, second: Statement) -> tuple[str, str] | None:
    for level in _LEVELS:
        ours, theirs = _names(first, level), _names(second, level)
        if any(_mentions(second, name) for name in ours) or any(_mentions(first, name) for name in theirs):
            # The same state or country leaves the finer levels to decide, and they come first.
            return None
        if ours and theirs and (level != "PLACE" or all("FACT_TOWN" in s.tags for s in (first, second))):
            return ours[0], theirs[0]
    return None


def _names(statement: Statement, level: str) -> list[str]:
    tags = statement.tags.get(level, ())
    if level == "FACT_TOWN":
        # "Kulai, Johor, Malaysia": only the first is the town. The rest of a name such as "New Albany" comes along.
        ends = sorted(statement.tokens[tag.head].end for tag in tags if statement.tokens[tag.head].start >= 0)
        found = re.search(r"(?:[A-Z][\w’'-]* )*[\w’'-]+$", statement.text[: ends[0]]) if ends else None
        return [found[0]] if found else []
    return [words for tag in tags if (words := statement.words(tag))]


def _mentions(statement: Statement, name: str) -> bool:
    def letters(text: str) -> str:
        return re.sub(r"\W", "", text.casefold())

    return letters(name) in letters(statement.text)
