"""What page one had to cut short: the bars to signing, and the conditions."""

from collections.abc import Iterator

from redhibit.diligence.memo.first_page import deal_breakers
from redhibit.diligence.memo.view import Block, Points
from redhibit.diligence.memo.wording import gate_cell, sentence
from redhibit.diligence.offers import Offer
from redhibit.diligence.record.model import PaperFinding
from redhibit.report.view import Cell, Table
from redhibit.report.wording import CHECK_THIS

_MOST_WITH_ASKS = 6


def grounds(offer: Offer, first_page: tuple[Block, ...]) -> Iterator[Block]:
    """Leaves out what page one already shows whole."""
    shown = {cell.text for block in first_page if isinstance(block, Table) for row in block.rows for cell in row}
    shown |= {f"{p.text} {p.detail}".strip() for block in first_page if isinstance(block, Points) for p in block.points}
    if gates := [gate for gate in offer.verdict.gates if not {gate.title, gate.reason} <= shown]:
        rows = tuple((Cell(gate.title), gate_cell(gate), Cell(gate.reason)) for gate in gates)
        yield Table("Gates: the reasons in full", ("Gate", "Standing", "Why"), (28, 12, 60), rows)
    if lines := [line for line in offer.record.red_lines if line.crossed is not False]:
        rows = tuple(
            (
                Cell(line.line),
                Cell("Crossed", tone="bad") if line.crossed else Cell("[unknown]", tone="caution"),
                Cell(line.why or ""),
            )
            for line in sorted(lines, key=lambda line: not line.crossed)
        )
        yield Table("Red lines crossed or not ruled out", ("Red line", "Standing", "Why"), (28, 12, 60), rows)
    if findings := deal_breakers(offer):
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
        rows.append((Cell(finding.title, detail), Cell(finding.why), Cell(finding.ask)))
    yield Table("What must change in the contract", ("Issue", "Why it matters", "Ask"), (28, 34, 38), tuple(rows))
    if rest := findings[_MOST_WITH_ASKS:]:
        titles = sentence("; ".join(finding.title for finding in rest))
        yield Points("", (), f"Also, as set out in the contract review: {titles}")
