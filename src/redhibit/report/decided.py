"""The tables of what people and prevailing clauses have changed."""

from redhibit.model.finding import CheckResult
from redhibit.report.view import Cell, Table
from redhibit.report.wording import citation, decided_as, place, status_word


def decisions(result: CheckResult) -> Table:
    rows = []
    for finding in result.findings:
        if decision := finding.decision:
            what = decided_as(decision)
            rows.append(
                (
                    Cell(finding.title, link=finding.id if finding.is_issue else None),
                    Cell(status_word(decision.found), place(result, finding)),
                    Cell("Reopened", f"was: {what}", "caution") if decision.reopened else Cell(what, tone="neutral"),
                    Cell(decision.by, decision.date),
                    Cell(decision.reason, decision.reopened or ""),
                )
            )
    header = ("Point", "Redhibit found", "Decision", "By", "Reason")
    return Table("Your decisions", header, (20, 19, 15, 15, 31), tuple(rows))


def overridden(result: CheckResult) -> Table:
    subjects: dict[tuple[Cell, Cell], list[str]] = {}
    for finding in result.findings:
        for override in finding.overridden:
            clause = Cell(f"“{override.clause.quote}”", citation(override.clause))
            by = Cell(f"“{override.by.quote}”", f"overridden by {citation(override.by)}")
            subjects.setdefault((clause, by), []).append(finding.title)
    rows = tuple((Cell("; ".join(titles)), *pair) for pair, titles in subjects.items())
    note = "These clauses count for nothing while the clause that overrides them stays in the deal."
    return Table("Overridden clauses", ("Bears on", "Clause", "What overrides it"), (20, 40, 40), rows, note)


def switched_off(result: CheckResult) -> Table:
    rows = tuple((Cell(entry.title), Cell(entry.id)) for entry in result.switched_off)
    return Table("Switched off in your library", ("Not checked", "Id"), (65, 35), rows)
