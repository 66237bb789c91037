"""Promises in an email or a deck that the contract lacks or weakens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from redhibit.checking.hits import Cause, Hit, Passages, Verdict
from redhibit.checking.packet import Packet
from redhibit.extract.fact_values import value_at
from redhibit.extract.words import stem
from redhibit.model.document import Document
from redhibit.model.finding import Evidence
from redhibit.model.statement import Statement
from redhibit.values import Measure, show_number, values_in

_ATTRIBUTION = re.compile(r"(?i)^(?:on\b.{6,200}\bwrote:|-*\s*(?:original message\W*)?from:.{3,400})$")
_MEASURED_IN = {"DURATION": "minute", "BYTES": "GB", "WATTS": "kW", "PERCENT": "", "NUMBER": ""}
_NEAR_ENOUGH = {"business hour": (1, "hour"), "business day": (1, "day"), "month": (30, "day"), "year": (365, "day")}
_NEAR_ENOUGH |= {"GiB": (1, "GB"), "TiB": (1, "TB"), "PiB": (1, "PB"), "kVA": (1, "kW"), "MVA": (1, "MW")}
"""Units that do not convert exactly, but well enough to tell which of two figures is better."""
_SHORTEST_WORD = 5
"""Letters. Shorter words say little about a sentence's subject."""


@dataclass(frozen=True, slots=True)
class _Broken:
    subject: str
    promise: Statement
    instead: Evidence | None = None
    """The contract's weaker word on the same subject."""
    figures: tuple[tuple[str, Evidence], ...] = ()
    """As promised, and as in the contract."""

    def __str__(self) -> str:
        return f"{self.subject} ({self.figures[0][0]}, against {self.figures[1][0]})" if self.figures else self.subject


def sales_only(packet: Packet) -> Verdict:
    said = Passages(_sellers_words(packet))
    if not said.statements:
        return Verdict("clear")
    names = [key.removeprefix("promise.") for key in packet.library.finders if key.startswith("promise.")]
    promised = {name: hits for name in names if (hits := packet.find(f"promise.{name}", said))}
    broken = [each for name, hits in promised.items() if (each := _judge(packet, name, hits, said))]
    known = {hit.statement for hits in promised.values() for hit in hits}
    pledges = dict.fromkeys(hit.statement for hit in packet.find("pledge", said) if hit.statement not in known)
    others = [pledge for pledge in pledges if not _is_echoed(packet, pledge)]
    if not broken and not others:
        return Verdict("clear")
    broken.sort(key=lambda each: said.statements.index(each.promise))
    merger = [hit.statement.evidence for hit in packet.find("paper.entire-agreement")[:1]]
    pairs = [[each.promise.evidence, *filter(None, [each.instead])] for each in broken]
    pairs += ([pledge.evidence] for pledge in others)
    evidence = tuple(dict.fromkeys([*pairs[0], *merger, *(quote for pair in pairs[1:] for quote in pair)]))
    subjects = [str(each) for each in broken] + ["other assurances"] * bool(others)
    note = f"Promised, but absent from the contract or weaker there: {'; '.join(subjects)}."
    if merger:
        note += f" The entire-agreement clause ({merger[0].clause or merger[0].file}) leaves them without effect."
    causes = tuple(map(Cause, (*(each.promise for each in broken), *others)))
    figures = {each.subject: each.figures for each in broken if each.figures}
    return Verdict("raised", evidence, note=note, review=not broken, causes=causes, figures=figures)


def _is_incorporated(document: Document, clauses: list[Hit]) -> bool:
    """A contract can adopt an email or a deck whole, by its title."""
    title = re.findall(r"\w+", document.title_or_name.casefold())
    named = (re.findall(r"\w+", hit.statement.document.blocks[hit.statement.block].text.casefold()) for hit in clauses)
    return bool(title) and any(f" {' '.join(title)} " in f" {' '.join(words)} " for words in named)


def _sellers_words(packet: Packet) -> Iterator[Statement]:
    """Leaves out questions, requests, hedges, and the messages of a thread that the buyer wrote."""
    adopting = packet.find("paper.adopts-informal")
    adopted = {document.name for document in packet.deal.documents if _is_incorporated(document, adopting)}
    talk = (s for s in packet.deal.statements if s.standing == "informal" and s.document.name not in adopted)
    # A promise that was made twice is cited from the paper that may be named to the provider.
    informal = Passages(sorted(talk, key=lambda statement: statement.document.role != "informal"))
    asked = {hit.statement for hit in packet.find("not-a-promise", informal)}
    parties = packet.deal.parties
    customer, provider = (re.findall(r"\w+", (name or "").casefold()) for name in (parties.customer, parties.provider))
    buyer = next((word for word in customer if word not in provider and word != "the"), None)
    document, by_buyer = None, False
    for statement in informal.statements:
        if statement.document is not document:
            document, by_buyer = statement.document, False
        paragraph = statement.document.blocks[statement.block].text
        if _ATTRIBUTION.match(paragraph):
            writer = re.split(r"\bto:", paragraph.casefold())[0]
            by_buyer = buyer is not None and buyer in writer
        elif not by_buyer and statement not in asked and not statement.text.rstrip('"”)').endswith("?"):
            yield statement


def _judge(packet: Packet, name: str, hits: list[Hit], said: Passages) -> _Broken | None:
    entry = packet.library.entries.get(name)
    subject = entry.title[0].lower() + entry.title[1:] if entry else name.replace("-", " ")
    promises = Passages(dict.fromkeys(hit.statement for hit in hits))
    verdict = packet.verdict(entry) if entry else None
    for direction, sign in (("more", 1), ("less", -1)):
        if f"{direction}.{name}" not in packet.library.finders:
            continue
        terms = packet.find(f"{direction}.{name}")
        terms = [term for term in terms if not verdict or term.statement.evidence in verdict.evidence]
        for promise in packet.find(f"{direction}.{name}", promises):
            if weaker := _weaker(promise, terms, sign):
                figures = tuple((_figure(hit)[2], hit.statement.evidence) for hit in (promise, weaker))
                return _Broken(subject, promise.statement, weaker.statement.evidence, figures)
    if verdict:
        kept, nearest = verdict.status == "met", next(iter(verdict.evidence or verdict.against), None)
    else:
        found = packet.contract.find(packet.library.finders.get(f"kept.{name}", ()), void=True)
        kept = any(hit.strength == "firm" for hit in found)
        nearest = found[0].statement.evidence if found else None
    return None if kept else _Broken(subject, hits[0].statement, nearest)


def _weaker(promise: Hit, terms: list[Hit], sign: int) -> Hit | None:
    """The contract's best figure of the same kind, if it falls short."""
    years = (term.statement.words(tag) for term in terms for tag in term.statement.tags.get("YEAR", ()))
    kind, value, _ = _figure(promise, next(years, ""))
    figures = [(sign * other, term) for term in terms for like, other, _ in [_figure(term)] if like == kind and other]
    if value is None or not figures:
        return None
    best, term = max(figures, key=lambda pair: pair[0])
    return term if best < sign * value else None


def _figure(hit: Hit, year: str = "") -> tuple[str, Decimal | None, str]:
    """The kind, the size and the wording of the figure that a hit marks. `year` completes a bare "May 3"."""
    statement = hit.statement
    for kind in ("DATE", *_MEASURED_IN):
        if any(tag.start == hit.tag.head for tag in statement.tags.get(kind, ())):
            tag = value_at(statement, kind, hit.tag.head)
            words = statement.words(tag)
            # "The next business day" is one day.
            written = statement.written(tag) or next(iter(values_in(f"1 {statement.tokens[tag.end - 1].form}")))
            if kind == "DATE":
                day = written.day or next((each.day for each in values_in(f"{words} {year}")), None)
                return kind, Decimal(day.toordinal()) if day else None, words
            if not written.amount or (kind != "DURATION" and not statement.written(tag)):
                return kind, None, words
            if kind == "PERCENT":
                # A service level is not to be compared with the credit for missing it.
                return "LEVEL" if written.amount > 50 else kind, written.amount, f"{show_number(written.amount)}%"
            times, unit = _NEAR_ENOUGH.get(written.unit, (1, written.unit))
            size = written.amount if kind == "NUMBER" else Measure(written.amount * times, unit).to(_MEASURED_IN[kind])
            return kind, size, words
    return "", None, ""


def _is_echoed(packet: Packet, pledge: Statement) -> bool:
    def subject(statement: Statement) -> set[str]:
        return {stem(t.form) for t in statement.tokens if len(t.form) >= _SHORTEST_WORD and t.form.isalpha()}

    words = subject(pledge)
    return len(words) < 3 or any(2 * len(words & subject(other)) >= len(words) for other in packet.contract.statements)
