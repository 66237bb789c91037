"""Charges outside the rate. One whose amount or quantity is not stated is kept, as unknown."""

from collections.abc import Iterator
from itertools import takewhile

from redhibit.extract.fact_values import money_at
from redhibit.model.costs import Charge
from redhibit.model.statement import Stated, Statement, Tag
from redhibit.values import Money, Rate

_KINDS = {
    "ANCILLARY_STORAGE": "Storage",
    "ANCILLARY_TRANSFER": "Data transfer",
    "ANCILLARY_ADDRESS": "IP addresses",
    "ANCILLARY_SUPPORT": "Support",
    "ANCILLARY_LICENCE": "Licences",
    "ANCILLARY_HANDS": "Technician time",
    "COST_SETUP": "Set-up",
    "ANCILLARY_POWER": "Power",
    "ANCILLARY_CIRCUIT": "Circuits",
}
_BEYOND = " beyond the allowance"
_REACH = 14
_LONGEST_NAME = 4


def charges_in(statements: list[Statement]) -> list[Stated]:
    priced: list[Stated] = []
    unpriced: dict[str, Statement] = {}
    names: set[str] = set()
    for s in (s for s in statements if "FEE" in s.tags or "COST_UNPRICED" in s.tags or s.row or s.lead):
        kinds = sorted((tag, name) for concept, name in _KINDS.items() for tag in s.own(concept))
        charges = [] if "COST_NO_PRICE" in s.tags else list(_charges(s, kinds))
        priced += (Stated("charges", charge, s) for charge in charges)
        names.update(charge.name.removesuffix(_BEYOND) for charge in charges)
        for name in () if charges else _unpriced(s, kinds):
            unpriced.setdefault(name, s)
    return [*priced, *(Stated("charges", Charge(name), s) for name, s in unpriced.items() if name not in names)]


def _charges(s: Statement, kinds: list[tuple[Tag, str]]) -> Iterator[Charge]:
    prices = sorted([*s.own("MONEY"), *(s.own("COST_PERCENT") if "COST_CONTINGENT" not in s.tags else ())])
    for start, price in zip([0, *(tag.end for tag in prices)], prices, strict=False):
        if charge := _named_fee(s, start, price, kinds) or _known_kind(s, start, price, kinds):
            yield charge


def _unpriced(s: Statement, kinds: list[tuple[Tag, str]]) -> list[str]:
    wording = [s, s.lead] if s.lead and not s.row else [s]
    names = [name for _, name in (kinds[:1] if s.row else kinds)]
    if any(each.own("COST_FREE") for each in wording):
        return []
    if _is_listed(s) and not s.own("PREPAYMENT") and not s.own("COST_CLUSTER_FEE", 0, _first_cell(s).end):
        return names or [_title(s, _first_cell(s))]
    if "COST_NO_PRICE" in s.tags:
        return []
    if not kinds:
        return ["Passed-on charges"] if s.own("COST_PASSED_ON") else []
    return names if not s.own("MONEY") and any(each.own("COST_UNPRICED") for each in wording) else []


def _known_kind(s: Statement, start: int, price: Tag, kinds: list[tuple[Tag, str]]) -> Charge | None:
    earliest = start if s.row else max(start, price.start - _REACH)
    bought = [tag.end for tag in s.own("COST_PRICE_FOR", price.start, price.start + 1)]
    near = [(tag, name) for tag, name in kinds if earliest <= tag.start < price.start]
    near = near or [(tag, name) for tag, name in kinds if tag.end in bought]
    if not near or _prices_the_cluster(s, near[-1][0], price):
        return None
    if price not in s.own("MONEY") and not s.marks("FACT_SHARE_OF_FEES", price):
        return None
    name = near[0 if s.row else -1][1]
    return _priced(s, name + _BEYOND if s.own("COST_AFTER_ALLOWANCE", 0, price.start) else name, price)


def _prices_the_cluster(s: Statement, thing: Tag, price: Tag) -> bool:
    if s.own("COST_BUNDLED", 0, thing.start) or s.own("COST_THROWN_IN", thing.end, price.start):
        return not s.own("COST_CHARGED", thing.end, price.start) or _names_the_cluster(s, price)
    return _names_the_cluster(s, price)


def _names_the_cluster(s: Statement, price: Tag) -> bool:
    return bool(s.own("COST_THE_CLUSTER", 0, price.start)) and not s.own("COST_TRAFFIC")


def _named_fee(s: Statement, start: int, price: Tag, kinds: list[tuple[Tag, str]]) -> Charge | None:
    """A fee of no known kind goes by the draft's own name. It is counted only if it surely comes on top of the rate."""
    listed = _is_listed(s)
    nouns = s.own("COST_FEE_NOUN", start if s.row else max(start, price.start - _REACH), price.start)
    noun = next(iter(s.own("COST_PRICE_THEN_FEE", price.start, price.start + 1)), nouns[-1] if nouns else None)
    if noun:
        name = _name_ending(s, noun.end)
    elif listed and not start:
        name = _first_cell(s)
    else:
        return None
    if "COST_CONTINGENT" in s.tags or s.own("COST_CLUSTER_FEE", name.start, name.end):
        return None
    beside = listed or s.own("COST_SIDE_FEE", name.start, name.end)
    ordinary = any(tag.start < name.end and start <= tag.start for tag, _ in kinds) and price in s.own("MONEY")
    if ordinary or not (beside or name.end - name.start > 1):
        return None
    title = _title(s, name)
    if beside or s.marks("COST_SHARE_OF_FEE", price):
        return _priced(s, title, price)
    # The price of the cluster goes by many names.
    is_the_price = any(fact.name in ("rate", "monthly_fee") for fact in s.facts or ())
    return None if is_the_price else Charge(title)


def _is_listed(s: Statement) -> bool:
    """A row of a table of additional charges, or one that a price list gives as a share of the fee."""
    above = (s.tags, s.lead.tags if s.lead else (), *s.headings[:1])
    shared = "COST_SHARE_OF_FEE" in s.tags and "COST_PRICE_HEADER" in s.tags and "CREDIT" not in s.passage
    return s.row and (shared or any("COST_EXTRAS" in each for each in above))


def _title(s: Statement, name: Tag) -> str:
    return s.words(name)[:1].upper() + s.words(name)[1:] or "Other charge"


def _name_ending(s: Statement, end: int) -> Tag:
    stops = {tag.end - 1 for tag in s.own("COST_BEFORE_NAME")}
    earlier = range(end - 2, max(-1, end - 2 - _LONGEST_NAME), -1)
    words = takewhile(lambda n: s.tokens[n].start >= 0 and s.tokens[n].form.isalpha() and n not in stops, earlier)
    start = min((n for n in words if s.tokens[n].form != "and"), default=end - 1)
    return Tag(start, end, end - 1)


def _first_cell(s: Statement) -> Tag:
    """The words that open the row, after any line number."""
    start = next((n for n, token in enumerate(s.tokens) if token.start >= 0 and token.form.isalpha()), 0)
    words = list(takewhile(lambda token: token.start >= 0 and token.form.isalpha(), s.tokens[start:]))
    return Tag(start, start + len(words), start)


def _priced(s: Statement, name: str, price: Tag) -> Charge:
    written = money_at(s, price) if price in s.own("MONEY") else s.written(price)
    if not written or written.amount is None or s.marks("COST_LIMITED", price):
        return Charge(name)
    optional = bool(s.own("COST_OPTIONAL")) or (name == "Circuits" and not s.row)
    if s.own("FACT_HIGHER_OF") or s.own("FACT_LOWER_OF"):
        return Charge(name)
    if written.kind == "percent":
        varies = s.own("MONEY", price.end) or s.tags.keys() & {"COST_ONCE", "COST_YEARLY", "COST_INEXACT"}
        plain = not optional and not varies
        return Charge(name, share=written.amount if plain and s.marks("COST_SHARE_OF_FEE", price) else None)
    money = Money(written.amount, written.unit)
    place = next((tag.end for tag in s.own("COST_PER", price.start, price.start + 1)), len(s.tokens))
    if place == len(s.tokens) or not s.tokens[place].form.isalpha():
        once = s.own("COST_ONCE") or (name == "Set-up" and not s.own("COST_PERIODIC"))
        # A row with a unit price and a line total does not say which is which.
        single = not s.row or len({each.amount for each in s.values if each.kind == "money"}) == 1
        return Charge(name, Rate(money) if once and single and not optional else None)
    per = _unit(s, place, optional)
    return Charge(name, Rate(money, per) if per else None)


def _unit(s: Statement, place: int, optional: bool) -> str | None:
    if s.own("COST_PERIOD", place, place + 1):
        counted = optional or s.own("COST_PER_ITEM", place) or s.text.count("|") > 1
        return f"item per {s.tokens[place].form}" if counted else s.tokens[place].form
    # An optional service priced by the node need not be taken for every node.
    if optional and s.own("COST_UNIT_OF_CLUSTER", place, place + 1):
        return None
    end = place + 1 + bool(s.own("COST_METERED", place + 1, place + 2))
    unit = "-".join(s.text[token.start : token.end] for token in s.tokens[place:end])
    return f"{unit} per month" if s.own("COST_PER_MONTH", end, end + 1) else unit
