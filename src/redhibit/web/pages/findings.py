"""Steps 2 and 3: the findings beside the contract, and counsel's decisions on them."""

from dataclasses import dataclass

from flask import request
from werkzeug.wrappers import Response

from redhibit.api.findings import decide_on
from redhibit.checking.rulings import new_ruling
from redhibit.errors import InputError
from redhibit.model.finding import Evidence, Finding
from redhibit.report import tables
from redhibit.report.wording import (
    answer,
    ask_text,
    citation,
    core_lacks,
    decision_text,
    is_doubtful,
    pending_text,
    status_cell,
    top_issues,
    worst_first,
)
from redhibit.web.contract_view import ContractView, Place
from redhibit.web.folder import DealFolder
from redhibit.web.pages.shared import checked, desk, go_to, open_deal, page_of, step

page = step("findings")
_MOST_QUOTES = 4


@dataclass(frozen=True, slots=True)
class Quote:
    label: str
    source: str
    text: str
    places: list[Place]


@page.get("")
def show(number: int) -> str:
    return _render(open_deal(number))


@page.post("")
def decide(number: int) -> tuple[str, int] | Response:
    deal, form = open_deal(number), request.form
    analysis, _ = checked(deal)
    id, choice = form.get("id", ""), form.get("choice", "")
    by, reason = form.get("by", ""), form.get("reason", "")
    try:
        if not by.strip() or not reason.strip():
            raise InputError("Give your name and a reason: both are kept with the decision.")
        status = None if choice == "accept" else choice
        ruling = new_ruling(analysis.library.entry(id), status, choice == "accept", by, reason)
        with desk().engine:
            decide_on(analysis, id, ruling, deal.decisions, ())
    except InputError as error:
        return _render(deal, {**form, "error": str(error)}), 400
    deal.update(reviewer=by.strip())
    return go_to("findings", deal, id)


def _render(deal: DealFolder, refused: dict[str, str] | None = None) -> str:
    analysis, result = checked(deal)
    view, top = ContractView(analysis.deal), top_issues(result)
    others = [finding for finding in worst_first(result) if finding not in top]
    others += [finding for finding in result.findings if finding.pending and not finding.is_issue]
    settled = [finding for finding in result.findings if not (finding.is_issue or finding.pending)]
    return page_of(
        deal,
        "findings.html",
        answer=answer(result),
        warnings=result.warnings,
        gates=zip(result.gates, tables.gates(result).rows, strict=True),
        engineering=result.engineering,
        groups=[("What matters most", top), ("Other issues", others), ("Met, clear or accepted", settled)],
        papers=view.papers(),
        quotes=lambda finding: _quotes(view, finding),
        status_cell=status_cell,
        lacks=core_lacks,
        decision_text=decision_text,
        pending_text=pending_text,
        ask_text=ask_text,
        is_doubtful=is_doubtful,
        refused=refused or {},
    )


def _quotes(view: ContractView, finding: Finding) -> list[Quote]:
    labelled: list[tuple[str, Evidence]] = [("", each) for each in finding.evidence[:_MOST_QUOTES]]
    labelled += (("Says otherwise", each) for each in finding.against)
    labelled += (("Overridden", override.clause) for override in finding.overridden[:1])
    labelled += (("Nearest passage, which does not count", each) for each in finding.nearby)
    once = {evidence: label for label, evidence in reversed(labelled)}
    shown = dict.fromkeys(evidence for _, evidence in labelled)
    return [Quote(once[each], citation(each), each.quote, view.places(each)) for each in shown]
