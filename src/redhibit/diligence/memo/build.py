"""From decided offers to the memo: a page one for each, and what follows it."""

from collections.abc import Iterator, Sequence
from datetime import date

from redhibit.diligence.memo import closing, comparison, costs, evidence, first_page
from redhibit.diligence.memo.wording import clip, gate_cell, given, sentence
from redhibit.diligence.offers import Field, Offer
from redhibit.diligence.record.model import PaperFinding
from redhibit.report.blocks import Answer, Block, Cell, FirstPage, Heading, Paragraph, Points, Report, Table, spans
from redhibit.report.wording import CHECK_THIS
from redhibit.values import show_date

_TITLE = "GPU cluster decision memo"
_DISCLAIMER = "Prepared by Redhibit from the diligence record. A decision aid, not legal advice."
_TITLE_ROOM, _FACT_ROOM = 48, 50
_MOST_WITH_ASKS = 6


def memo_answer(field: Field) -> Answer:
    return first_page.answer(field.offers[0]) if len(field.offers) == 1 else comparison.answer(field)


def memo_report(field: Field, today: date) -> Report:
    dated = f"{show_date(today)}."
    if len(field.offers) == 1:
        blocks = _offer(field.offers[0], f"{_TITLE}. {dated}", today, in_full=True)
    else:
        summary, detail = comparison.compared(field)
        subtitle = f"{dated} {len(field.offers)} offers. Each has its own memo further on."
        blocks = [_page_one(f"{_TITLE}: offers compared", subtitle, comparison.answer(field), summary), *detail]
        for offer in sorted(field.offers, key=lambda offer: not offer.survives):
            blocks += _offer(offer, dated, today, in_full=offer.survives)
    return Report(_TITLE, blocks, subject=", ".join(offer.name for offer in field.offers), footer=_DISCLAIMER)


def _page_one(title: str, subtitle: str, answer: Answer, summary: Sequence[Block]) -> Block:
    return FirstPage([Heading(title, is_title=True), Paragraph(subtitle, "note"), answer, *summary])


def _offer(offer: Offer, dated: str, today: date, *, in_full: bool) -> list[Block]:
    """An offer that a comparison drops keeps only its grounds and its documents."""
    record, summary = offer.record, first_page.summary(offer)
    facts = {
        "Hardware": given(record.basis.bom),
        "Rate": costs.headline_rate(offer),
        "Site": given(record.basis.site),
        "Delivery": given(record.basis.delivery_date),
    }
    terms = " ".join(sentence(f"{label}: {clip(cell.text, _FACT_ROOM)}") for label, cell in facts.items())
    page = _page_one(clip(offer.name, _TITLE_ROOM), f"{dated} {terms}", first_page.answer(offer), summary)
    if not in_full:
        return [page, *_grounds(offer, summary), *evidence.contradictions(record), closing.documents(offer)]
    weighty, others = evidence.unresolved(record, today)
    return [
        page,
        evidence.plain_questions(record),
        *_grounds(offer, summary),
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


def _grounds(offer: Offer, summary: Sequence[Block]) -> Iterator[Block]:
    """What page one had to cut short: the bars to signing, and the conditions."""
    shown = {span.text for block in summary if isinstance(block, Table) for span in spans(block.rows)}
    shown |= {f"{p.text} {p.detail}".strip() for block in summary if isinstance(block, Points) for p in block.items}
    if gates := [gate for gate in offer.verdict.gates if not {gate.title, gate.reason} <= shown]:
        rows = tuple((gate.title, gate_cell(gate), gate.reason) for gate in gates)
        yield Table("Gates: the reasons in full", ("Gate", "Standing", "Why"), (28, 12, 60), rows)
    if lines := [line for line in offer.record.red_lines if line.crossed is not False]:
        rows = tuple(
            (
                line.line,
                Cell("Crossed", tone="bad") if line.crossed else Cell("[unknown]", tone="caution"),
                line.why or "",
            )
            for line in sorted(lines, key=lambda line: not line.crossed)
        )
        yield Table("Red lines crossed or not ruled out", ("Red line", "Standing", "Why"), (28, 12, 60), rows)
    if findings := first_page.deal_breakers(offer):
        yield from _deal_breakers(findings)
    if offer.survives and not shown >= set(map(str, offer.verdict.conditions)):
        conditions = tuple(Cell(f"{condition.action}:", condition.what) for condition in offer.verdict.conditions)
        yield Points("Conditions in full", conditions)


def _deal_breakers(findings: list[PaperFinding]) -> Iterator[Block]:
    rows = []
    for finding in findings[:_MOST_WITH_ASKS]:
        place = finding.quotes[0].place if finding.quotes else ""
        standing = ["red flag" if finding.status == "raised" else finding.status, finding.review and CHECK_THIS, place]
        detail = "; ".join(part for part in standing if part)
        rows.append((Cell(finding.title, detail), finding.why, finding.ask))
    yield Table("What must change in the contract", ("Issue", "Why it matters", "Ask"), (28, 34, 38), rows)
    if rest := findings[_MOST_WITH_ASKS:]:
        titles = sentence("; ".join(finding.title for finding in rest))
        yield Paragraph(f"Also, as set out in the contract review: {titles}", "note")
