"""Several offers: the gates for all, and the six dimensions for the survivors only."""

from collections.abc import Iterator, Sequence

from redhibit.diligence.economics.costing import Costing
from redhibit.diligence.memo import first_page
from redhibit.diligence.memo.chart import cost_chart
from redhibit.diligence.memo.costs import figure_cell, headline_rate, round_money, rounded
from redhibit.diligence.memo.evidence import tally
from redhibit.diligence.memo.wording import DECISION_TONES, clip, gate_cell, given, listed
from redhibit.diligence.offers import Field, Offer
from redhibit.diligence.record.model import DIMENSIONS
from redhibit.diligence.topics import BEHIND_DIMENSION, GATES, in_sentence
from redhibit.report.blocks import Answer, Block, Cell, Paragraph, Points, Table
from redhibit.values.numbers import counted

_ON_PAGE_ONE = 4
_WITH_CHART = 3
_ABREAST = 3
_NAME = 38


def compared(field: Field) -> tuple[list[Block], list[Block]]:
    """What goes on page one, and what follows it."""
    # With many offers, page one goes to those still in the running.
    offers = field.offers if len(field.offers) <= _ON_PAGE_ONE else sorted(field.offers, key=lambda o: not o.survives)
    first, rest = offers[:_ON_PAGE_ONE], offers[_ON_PAGE_ONE:]
    summary: list[Block] = [_gates("Gates first", first), _decisions("Where each offer stands", first)]
    detail: list[Block] = []
    if rest:
        summary.append(Paragraph(f"And {counted(len(rest), 'more offer')} on the next page.", "note"))
        detail += [_gates("More offers", rest), _decisions("", rest)]
    if field.obstacles:
        detail.append(Points("Why the offers are not comparable", tuple(Cell("", why) for why in field.obstacles)))
    if len(field.survivors) > 1:
        (summary if len(offers) <= _WITH_CHART else detail).append(cost_chart(field))
        detail += _side_by_side(field)
    return summary, detail


def answer(field: Field) -> Answer:
    survivors, total = field.survivors, len(field.offers)
    if not survivors:
        detail = "Each fails a hard gate or crosses a red line, so none is compared. Negotiate, or look elsewhere."
        return Answer(f"No-go on all {total} offers", detail, "bad")
    out = total - len(survivors)
    dropped = f" {counted(out, 'offer is', 'offers are')} a no-go, and not ranked at any price." if out else ""
    if len(survivors) == 1:
        decision = survivors[0].verdict.decision
        detail = f"It is the only offer left, so there is nothing to compare it with.{dropped}"
        return Answer(f"{decision.capitalize()}: {clip(survivors[0].name, _NAME)}", detail, DECISION_TONES[decision])
    ready = sum(offer.verdict.decision == "go" for offer in survivors)
    state = f"{counted(ready, 'is', 'are')} ready to sign" if ready else "none is ready to sign yet"
    title = f"{len(survivors)} of {total} offers survive the gates; {state}"
    return Answer(title, f"{_on_cost(field)}{dropped}", "good" if ready else "caution")


def _on_cost(field: Field) -> str:
    if field.obstacles:
        return f"The survivors are not comparable, so none is called cheaper. {clip(field.obstacles[0], 130)}"
    (name, lowest), (runner_up, second), *_ = field.used_hour_costs.items()
    currency = field.costings[name].currency
    low, high = round_money(lowest, currency), round_money(second, currency)
    name, runner_up = clip(name, _NAME), clip(runner_up, _NAME)
    if low == high:
        return f"{name} and {runner_up} both cost {low} per used GPU-hour, so choose on the other dimensions."
    return (
        f"{name} costs least per used GPU-hour: {low}, against {high} for {runner_up}. "
        "Cost is one of six dimensions, and there is no total score."
    )


def _gates(title: str, offers: Sequence[Offer]) -> Table:
    rows = tuple(
        (Cell(clip(offer.name, _NAME)), *(gate_cell(gate) for gate in offer.verdict.gates if gate.id in GATES))
        for offer in offers
    )
    return Table(title, ("Offer", *(id.capitalize() for id in GATES)), (23, 12, 12, 14, 13, 13, 13), rows)


def _decisions(title: str, offers: Sequence[Offer]) -> Table:
    rows = []
    for offer in offers:
        rate, decision = headline_rate(offer), offer.verdict.decision
        rows.append(
            (
                Cell(clip(offer.name, _NAME), clip(rate.text, 2 * _NAME // 3) if not rate.tone else "rate unknown"),
                Cell(decision.capitalize(), "" if offer.survives else "not ranked", DECISION_TONES[decision]),
                clip(_why(offer), 165),
                figure_cell(offer.costing.cash_at_risk, f"secured: {rounded(offer.costing.secured)}"),
            )
        )
    return Table(title, ("Offer and rate", "Decision", "Why", "Cash at risk"), (23, 12, 43, 22), rows)


def _why(offer: Offer) -> str:
    verdict = offer.verdict
    if offer.survives:
        conditions = f" {counted(len(verdict.conditions), 'condition')} to meet." if verdict.conditions else ""
        return f"{first_page.reason(offer)} No red line is known to be crossed.{conditions}"
    barred = [in_sentence(gate.title) for gate in verdict.gates if gate.bars]
    crossed = [in_sentence(line.line.rstrip(".")) for line in verdict.crossed]
    if len(barred) + len(crossed) > 3:
        return first_page.reason(offer)
    groups = (("Does not pass", barred), ("Red line crossed", crossed))
    return " ".join(f"{lead}: {'; '.join(items)}." for lead, items in groups if items)


def _side_by_side(field: Field) -> Iterator[Table]:
    title = "The survivors, side by side"
    note = "In the order given. There is no total score: it would hide a fatal gap."
    if field.rates:
        note += f" Converted at {listed(field.rates)}."
    for start in range(0, len(field.survivors), _ABREAST):
        offers = field.survivors[start : start + _ABREAST]
        rows = tuple(
            (Cell(label), *(_dimension(offer, field.costings[offer.name], key) for offer in offers))
            for key, label in DIMENSIONS.items()
        )
        widths = (16, *[84 // len(offers)] * len(offers))
        yield Table(title, ("Dimension", *(offer.name for offer in offers)), widths, rows, note)
        title = note = ""


def _dimension(offer: Offer, costing: Costing, key: str) -> Cell:
    """The buyer's own assessment, over the facts that the record holds."""
    record = offer.record
    take_or_pay = record.economics.take_or_pay
    facts = {
        "workload_performance": [f"Hardware: {given(record.basis.bom).text}"],
        "delivery_confidence": [f"Delivery: {given(record.basis.delivery_date).text}"],
        "operating_model": [
            f"{outage.label}: credit {rounded(outage.credit)}, for fees of {rounded(outage.cost)}"
            for outage in costing.outages
        ],
        "total_cost": [
            f"Headline rate: {headline_rate(offer).text}",
            *(
                f"{figure.label}: {rounded(figure)}"
                for figure in (costing.total_obligation, costing.per_contracted_hour, costing.per_used_hour)
            ),
        ],
        "flexibility": [
            f"Term: {given(f'{costing.term_months} months' if costing.term_months else None).text}",
            f"Take-or-pay: {given(None if take_or_pay is None else f'{take_or_pay.normalize():f}%').text}",
        ],
        "counterparty_exposure": [
            f"{figure.label}: {rounded(figure)}"
            for figure in (costing.cash_at_risk, costing.secured, costing.liability_cap)
        ],
    }[key]
    evidence = f"Evidence: {tally(record, BEHIND_DIMENSION[key])}"
    return Cell(getattr(record.comparison, key) or "[not assessed]", "\n".join([*facts, evidence]))
