"""Decides every entry of the library for one deal."""

from collections.abc import Callable
from functools import cached_property

from redhibit.checking import attachments
from redhibit.checking.elements import judge_element, judge_elements, judge_flag, overridden_clauses
from redhibit.checking.hits import MOST_QUOTES, Passages, Verdict
from redhibit.checking.nearby import Neighbours
from redhibit.checking.packet import Packet, cash, conflicts, precedence, promises
from redhibit.checking.remedies import Remedies
from redhibit.errors import InputError
from redhibit.library import Library
from redhibit.library.schema import Entry
from redhibit.model.finding import Finding
from redhibit.model.statement import Deal

_COMPUTED: dict[str, Callable[[Entry, Deal, Passages, Library], Verdict]] = {
    "agree-later": attachments.agree_later,
    "dangling-reference": attachments.dangling_reference,
}
_PACKET_CHECKS: dict[str, Callable[[Packet], Verdict]] = {
    "payment-at-risk": cash.payment_at_risk,
    "uncollectable": cash.uncollectable,
    "precedence": precedence.precedence,
    "inconsistent": conflicts.inconsistent,
    "sales-only": promises.sales_only,
}


def _require_known_checks(library: Library) -> None:
    known = sorted({*_COMPUTED, *_PACKET_CHECKS})
    for entry in library.entries.values():
        if entry.computed and entry.computed not in known:
            raise InputError(f"clause library: {entry.id}.computed: no such check; choose from {', '.join(known)}")


class Checker:
    def __init__(self, deal: Deal, library: Library) -> None:
        _require_known_checks(library)
        self._deal = deal
        self._library = library
        self._verdicts: dict[str, Verdict] = {}
        self.everything = everything = Passages(deal.statements)
        live = [statement for statement in deal.statements if not statement.overridden_by]
        self._contract = Passages((s for s in live if s.standing == "contract"), everything)
        self._deleted = Passages((s for s in deal.statements if s.overridden_by), everything)
        wider = Passages((s for s in live if s.standing in ("contract", "privacy")), everything)
        self._with_privacy = wider if len(wider.statements) > len(self._contract.statements) else self._contract
        self.packet = Packet(deal, self._contract, library, self.verdict)
        self.unread = any(document.unread and not document.informal for document in deal.documents)

    @cached_property
    def _remedies(self) -> Remedies:
        return Remedies(self._library, self._with_privacy)

    def passages(self, entry: Entry) -> Passages:
        return self._with_privacy if entry.privacy_counts else self._contract

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        library = self._library
        found = tuple(self.finding(entry) for entry in library.entries.values() if library.is_on(entry.id))
        return Neighbours(self._deal, library, self.everything).added_to(found)

    def finding(self, entry: Entry) -> Finding:
        verdict = self.verdict(entry)
        blank = attachments.left_blank(entry, self._deal) if verdict.status != "met" else ()
        doubted = self.unread and verdict.status in ("missing", "partial")
        return Finding(
            id=entry.id,
            title=entry.title,
            why=entry.why,
            ask=entry.ask,
            severity=entry.severity,
            gate=entry.gate,
            status=verdict.status,
            review=verdict.review or doubted,
            note=f"{verdict.note} It may stand in a part that could not be read.".strip() if doubted else verdict.note,
            owner=verdict.owner,
            kinds=verdict.kinds,
            presence=attachments.presence(entry, verdict, self._deal) if entry.id.startswith("att.") else None,
            lacks=verdict.lacks,
            further=verdict.further,
            evidence=verdict.evidence,
            overridden=(*verdict.overridden, *overridden_clauses(entry, self._deleted)),
            against=tuple(dict.fromkeys((*blank, *verdict.against)))[:2],
        )

    def verdict(self, entry: Entry) -> Verdict:
        if entry.id not in self._verdicts:
            self._verdicts[entry.id] = self._judge(entry, self.passages(entry))
        return self._verdicts[entry.id]

    def _judge(self, entry: Entry, passages: Passages) -> Verdict:
        if entry.computed in _PACKET_CHECKS:
            return _PACKET_CHECKS[entry.computed](self.packet)
        if entry.computed:
            return _COMPUTED[entry.computed](entry, self._deal, passages, self._library)
        if entry.members:
            return self._sum_up(entry, passages)
        if entry.trigger:
            return self._remedies.judge(entry, passages)
        return judge_flag(entry, passages, self._deal) if entry.is_flag else judge_elements(entry, passages)

    def _sum_up(self, entry: Entry, passages: Passages) -> Verdict:
        entries = [self._library.entries[id] for id in entry.members if self._library.is_on(id)]
        members = [(member, self.verdict(member)) for member in entries]
        statuses = {verdict.status for _, verdict in members}
        further = tuple(element.name for element in entry.further if not judge_element(element, passages).firm)
        lacks = tuple(m.title[0].lower() + m.title[1:] for m, verdict in members if verdict.status != "met")
        return Verdict(
            statuses.pop() if statuses in ({"met"}, {"missing"}) else "partial",
            tuple(dict.fromkeys(quote for _, verdict in members for quote in verdict.evidence[:1]))[:MOST_QUOTES],
            lacks=lacks + further,
            further=further,
            review=any(verdict.review for _, verdict in members),
        )
