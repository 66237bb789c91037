"""An offer's costs: rounded for a summary, and exact with every step."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

from redhibit.diligence.economics.costing import Costing, Figure, Outage
from redhibit.diligence.memo.wording import given, sentence
from redhibit.diligence.offers import Offer
from redhibit.report.blocks import Block, Cell, Paragraph, Points, Row, Table
from redhibit.values import show_money


def rounded(figure: Figure) -> str:
    """For a summary: sums in whole units, and prices to the cent. The working keeps every digit."""
    if figure.value is None or figure.unit == "%":
        return figure.amount
    return " ".join(filter(None, (figure.bound, round_money(figure.value, figure.currency))))


def round_money(amount: Decimal, currency: str | None) -> str:
    return show_money(amount.quantize(Decimal("0.01" if abs(amount) < 1000 else 1), ROUND_HALF_UP), currency)


def figure_cell(figure: Figure, detail: str = "") -> Cell:
    return Cell("[unknown]", detail, "caution") if figure.value is None else Cell(rounded(figure), detail)


def _gaps(figure: Figure) -> str:
    lead = "Still to be entered" if figure.value is None else "Leaves out"
    return f"{lead}: {'; '.join(figure.missing)}." if figure.missing else ""


def headline_rate(offer: Offer) -> Cell:
    economics = offer.record.economics
    if economics.rate:
        return Cell(str(economics.rate))
    return given(f"{economics.monthly_fee} a month" if economics.monthly_fee else None, "unknown")


def economics(costing: Costing) -> Iterator[Block]:
    rows = tuple((figure.label, _exact(figure), _working(figure)) for figure in costing.figures)
    note = " ".join(map(sentence, costing.conventions))
    yield Table("Economics", ("Figure", "Amount", "Working"), (20, 20, 60), rows, note)
    if costing.warnings:
        yield Points("", tuple(Cell("Check:", warning, "caution") for warning in costing.warnings))
    if costing.outages:
        header = ("Failure", "Availability", "Fees for lost capacity", "Credit earned", "We bear")
        note = "Lost work is not counted."
        yield Table(
            "The SLA, priced as drafted", header, (26, 17, 20, 18, 19), tuple(map(_outage, costing.outages)), note
        )
        yield from (Paragraph(working, "note") for working in map(_outage_working, costing.outages) if working)


def _exact(figure: Figure) -> Cell:
    return figure_cell(figure) if figure.value is None else Cell(figure.amount)


def _working(figure: Figure) -> Cell:
    return Cell("\n".join(filter(None, (*figure.steps, _gaps(figure)))))


def _outage(outage: Outage) -> Row:
    verdict = {True: "meets the SLA", False: "misses the SLA", None: ""}[outage.meets_target]
    availability, *sums = map(figure_cell, outage.figures)
    # An outage that the SLA calls a good month is the finding here.
    tone = "bad" if outage.meets_target else availability.tone
    if (net := outage.net.value) is not None and net < 0:
        sums[-1] = Cell("Nothing", f"the credit is {round_money(-net, outage.net.currency)} more")
    return outage.label, replace(availability, detail=verdict, tone=tone), *sums


def _outage_working(outage: Outage) -> str:
    steps = dict.fromkeys(sentence(step) for figure in outage.figures for step in figure.steps)
    needs = dict.fromkeys(need for figure in outage.figures for need in figure.missing)
    working = " ".join([*steps, *([f"Not known: {'; '.join(needs)}."] if needs else [])])
    return working and f"{outage.label}. {working}"
