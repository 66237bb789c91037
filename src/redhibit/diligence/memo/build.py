"""From decided offers to what the memo says."""

from datetime import date

from redhibit.diligence.memo import closing, costs, evidence, first_page
from redhibit.diligence.memo.comparison import comparison
from redhibit.diligence.memo.grounds import grounds
from redhibit.diligence.memo.view import TITLE, Block, Part
from redhibit.diligence.memo.wording import clip, given, headline_rate, sentence
from redhibit.diligence.offers import Field, Offer
from redhibit.values import show_date

_TITLE_ROOM, _FACT_ROOM = 48, 50


def build_memo(field: Field, today: date) -> tuple[Part, ...]:
    dated = f"{show_date(today)}."
    if len(field.offers) == 1:
        return (_offer(field.offers[0], f"{TITLE}.", dated, today, in_full=True),)
    offers = sorted(field.offers, key=lambda offer: not offer.survives)
    return comparison(field, dated), *(_offer(offer, "", dated, today, in_full=offer.survives) for offer in offers)


def _offer(offer: Offer, kind: str, dated: str, today: date, *, in_full: bool) -> Part:
    """An offer that a comparison drops keeps only its grounds and its documents."""
    record, summary = offer.record, first_page.summary(offer)
    facts = {
        "Hardware": given(record.basis.bom),
        "Rate": headline_rate(offer),
        "Site": given(record.basis.site),
        "Delivery": given(record.basis.delivery_date),
    }
    terms = " ".join(sentence(f"{label}: {clip(cell.text, _FACT_ROOM)}") for label, cell in facts.items())
    detail: list[Block] = [*grounds(offer, summary), *evidence.contradictions(record), closing.documents(offer)]
    if in_full:
        weighty, others = evidence.unresolved(record, today)
        detail = [
            evidence.plain_questions(record),
            *grounds(offer, summary),
            *costs.economics(offer.costing),
            evidence.evidence_map(record),
            evidence.chain(record),
            weighty,
            closing.promises(record),
            closing.alternatives(record),
            closing.risks(record),
            closing.approvals(record),
            closing.documents(offer),
            evidence.validated(record),
            others,
        ]
    subtitle = f"{kind} {dated} {terms}".strip()
    return Part(clip(offer.name, _TITLE_ROOM), subtitle, first_page.answer(offer), summary, tuple(detail))
