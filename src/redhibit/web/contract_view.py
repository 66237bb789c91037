"""The contract as the page sets it beside the findings, and where each quote stands in it."""

from collections.abc import Iterator
from itertools import groupby

from redhibit.model.document import Block, Document
from redhibit.model.finding import Evidence
from redhibit.model.statement import Deal, Statement
from redhibit.redlining.drafting import stretches_of

Place = tuple[str, int, int]
"""The id of a block on the page, and a range of its characters."""
Shown = tuple[str, Block]
Part = tuple[Shown | None, list[list[list[Shown]]]]
"""A paragraph, or else a table as rows of cells of paragraphs."""


class ContractView:
    def __init__(self, deal: Deal) -> None:
        self._documents = {document.name: (number, document) for number, document in enumerate(deal.documents)}
        self._statements: dict[tuple[str, str | None, str], Statement] = {}
        for statement in deal.statements:
            quoted = statement.evidence
            self._statements.setdefault((quoted.file, quoted.clause, quoted.quote), statement)

    def papers(self) -> list[tuple[Document, Iterator[Part]]]:
        return [(document, _parts(number, document)) for number, document in self._documents.values()]

    def places(self, evidence: Evidence) -> list[Place]:
        if evidence.file not in self._documents:
            return []
        number, document = self._documents[evidence.file]
        if statement := self._statements.get((evidence.file, evidence.clause, evidence.quote)):
            return [(_id(number, place.block), place.start, place.end) for place in stretches_of(statement)]
        clause = [(index, block) for index, block in enumerate(document.blocks) if block.clause == evidence.clause]
        headings = [(index, block) for index, block in clause if evidence.quote.endswith(block.text)]
        # If a tracked change has reworded the passage, its clause stands for it.
        found = headings or (clause if evidence.clause else [])
        return [(_id(number, index), 0, len(block.text)) for index, block in found[:1]]


def _id(document: int, block: int) -> str:
    return f"b{document}-{block}"


def _parts(number: int, document: Document) -> Iterator[Part]:
    shown = [(_id(number, index), block) for index, block in enumerate(document.blocks)]
    for table, group in groupby(shown, lambda each: each[1].cell and each[1].cell.table + 1):
        if not table:
            yield from ((each, []) for each in group)
            continue
        placed = [(cell, each) for each in group if (cell := each[1].cell)]
        columns = sorted({cell.column for cell, _ in placed})
        rows = []
        for _, in_row in groupby(placed, lambda pair: pair[0].row):
            row: list[list[Shown]] = [[] for _ in columns]
            for cell, each in in_row:
                row[columns.index(cell.column)].append(each)
            rows.append(row)
        yield None, rows
