"""Charges outside the rate. One whose amount or quantity is not stated is kept, as unknown."""

import re
from collections.abc import Iterator

from redhibit.diligence.economics.reading.said import Said, has, money, own, said, span
from redhibit.model.statement import Statement, Tag

_NAMES = {
    "ANCILLARY_STORAGE": "Storage",
    "ANCILLARY_TRANSFER": "Data transfer",
    "ANCILLARY_ADDRESS": "IP addresses",
    "ANCILLARY_SUPPORT": "Support",
    "ANCILLARY_LICENCE": "Licences",
    "ANCILLARY_HANDS": "Technician time",
    "ANCILLARY_SETUP": "Set-up",
    "ANCILLARY_POWER": "Power",
    "ANCILLARY_CIRCUIT": "Circuits",
}
_NOT_A_CHARGE = {"FACT_LIABILITY_LIMIT", "REFUND", "PREPAYMENT", "INDEMNITY", "FACT_TOTAL"}
_UNPRICED = (
    r"(?:billed|charged|invoiced|priced|quoted|payable) (?:separately|in addition|extra|at|as)|passe[sd][- ]through"
    r"|\bat cost\b|then[- ]current|(?:list|published|standard|prevailing) (?:price|rate)"
    r"|rate card|price list|\b(?:is|are) extra\b"
)
_FREE = r"\bno\b|\bnot\b|\bnever\b|without|\bfree\b|includ|inclusive|\bcover"
_OPTIONAL = r"\beach\b|\bif\b|\bmay\b|additional|further|option|order|request|extra\b"
_PER = re.compile(
    r"(?i)\)?(?: each)? ?(?:per |an? |/ ?)(?:commenced |started |calendar )?(?P<unit>[A-Za-z]+(?:-(?:hour|month))?)"
    r"(?P<monthly>(?: per | an?d? |/)month)?"
)
_REACH = 14


def outside_charges(statements: list[Statement], dollars: str) -> Iterator[Said]:
    priced: dict[str, Said] = {}
    unpriced: dict[str, Said] = {}
    named: set[str] = set()
    for s in statements:
        if s.tags.keys() & _NOT_A_CHARGE or has(r"credit|abate|insur|liabilit|damages|penalt|for example", s.text):
            continue
        kinds = sorted((tag, name) for concept, name in _NAMES.items() for tag in own(s, concept))
        kinds += [
            (Tag(n, n + 1, n), "Set-up") for n, t in enumerate(s.tokens) if t.start >= 0 and has("^mobili[sz]", t.form)
        ]
        sums = own(s, "MONEY")
        if (
            has(r"\b(?:charges|costs)\b.{0,60}\bpassed[- ](?:on|through)", s.text)
            and not kinds
            and not has(_FREE, s.text)
        ):
            unpriced.setdefault("Passed-on charges", said("charges", "Passed-on charges = unknown", s))
        for previous, tag in zip([None, *sums], sums, strict=False):
            near = [
                (place, name)
                for place, name in kinds
                if (previous.end if previous else 0) <= place.start < tag.start
                and (s.row or tag.start - place.end < _REACH)
            ]
            if near and not _prices_the_cluster(s, tag, near[-1][0]):
                name = near[0 if s.row else -1][1]
                named.add(name)
                beyond = " beyond the allowance" * has(
                    r"\bthen\b(?![- ]current)|\bthereafter\b", s.text[: span(s, tag)[0]]
                )
                typed = f"{name}{beyond} = {_price(s, tag, name, dollars)}"
                priced.setdefault(typed, said("charges", typed, s))
        text = f"{s.lead.text} {s.text}" if s.lead and not s.row else s.text
        if not sums and has(_UNPRICED, text) and not has(_FREE, text):
            for _, name in kinds[:1] if s.row else kinds:
                unpriced.setdefault(name, said("charges", f"{name} = unknown", s))
    for typed, charge in priced.items():
        name = typed.partition(" = ")[0]
        rivals = [other for other in priced if other.startswith(f"{name} = ")]
        # Two prices for one thing may be two charges or a contradiction. Neither is added up.
        yield Said("charges", f"{name} = unknown", charge.evidence) if rivals[1:] else charge
    yield from (charge for name, charge in unpriced.items() if name not in named)


def _prices_the_cluster(s: Statement, price: Tag, thing: Tag) -> bool:
    """As in "The fee, including storage, is $500,000 a month"."""
    lead = s.text[: span(s, thing)[0]]
    between = s.text[span(s, thing)[1] : span(s, price)[0]]
    if has(r"includ|inclusive|exclu|\bwith\b|\bcover", lead) and not has(r"\b(?:shall|will) be charged", between):
        return True
    if has(r"includ|monthly fee|no (?:\w+ )?charge", between) and not has(r"\bthen\b|be charged|up to", between):
        return True
    return has(r"\b(?:gpus?|nodes?|cluster)\b", lead + between) and not has(r"egress|transfer|cross-connect", s.text)


def _price(s: Statement, tag: Tag, name: str, dollars: str) -> str:
    amount, (start, end) = money(s, tag, dollars), span(s, tag)
    if amount is None or has(r"(?:excess of|exceeds?|above|over|up to|than) \W*$", s.text[:start]):
        return "unknown"
    per = _PER.match(re.sub(r"^,\d\d?\b", "", s.text[end:]))
    optional = has(_OPTIONAL, s.text) or (name == "Circuits" and not s.row)
    if not per:
        once = has(r"one[- ](?:time|off)|\bonce\b", s.text) or (name == "Set-up" and not has("month|year", s.text))
        # A row with a unit price and a line total does not say which is which.
        single = not s.row or len({money(s, other, dollars) for other in own(s, "MONEY")}) == 1
        return f"{amount} once" if once and single and not optional else "unknown"
    unit = per["unit"]
    if unit.lower() in ("month", "year", "annum", "quarter"):
        counted = optional or has(rf"{unit} (?:per|for|apiece)|\|.*\|", s.text)
        return f"{amount} per {'item per ' if counted else ''}{unit.lower()}"
    return f"{amount} per {unit}{' per month' if per['monthly'] else ''}" if not _scales(unit, optional) else "unknown"


def _scales(unit: str, optional: bool) -> bool:
    """An optional service priced by the node need not be taken for every node."""
    return optional and has(r"^(?:gpu|node|server|rack|unit|block|pod)", unit)
