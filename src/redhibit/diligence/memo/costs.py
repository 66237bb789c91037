"""An offer's economics, with every step."""

from collections.abc import Iterator
from dataclasses import replace

from redhibit.diligence.economics.costing import Costing, Figure, Outage
from redhibit.diligence.memo.view import Block, Points
from redhibit.diligence.memo.wording import figure_cell, gaps, round_money, sentence
from redhibit.report.view import Cell, Table


def economics(costing: Costing) -> Iterator[Block]:
    rows = tuple((Cell(figure.label), _exact(figure), _working(figure)) for figure in costing.figures)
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
        yield from (Points("", (), working) for working in map(_outage_working, costing.outages) if working)


def _exact(figure: Figure) -> Cell:
    return figure_cell(figure) if figure.value is None else Cell(figure.amount)


def _working(figure: Figure) -> Cell:
    return Cell("\n".join(filter(None, (*figure.steps, gaps(figure)))))


def _outage(outage: Outage) -> tuple[Cell, ...]:
    verdict = {True: "meets the SLA", False: "misses the SLA", None: ""}[outage.meets_target]
    availability, *sums = map(figure_cell, outage.figures)
    # An outage that the SLA calls a good month is the finding here.
    tone = "bad" if outage.meets_target else availability.tone
    if (net := outage.net.value) is not None and net < 0:
        sums[-1] = Cell("Nothing", f"the credit is {round_money(-net, outage.net.currency)} more")
    return Cell(outage.label), replace(availability, detail=verdict, tone=tone), *sums


def _outage_working(outage: Outage) -> str:
    steps = dict.fromkeys(sentence(step) for figure in outage.figures for step in figure.steps)
    needs = dict.fromkeys(need for figure in outage.figures for need in figure.missing)
    working = " ".join([*steps, *([f"Not known: {'; '.join(needs)}."] if needs else [])])
    return working and f"{outage.label}. {working}"
