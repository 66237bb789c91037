"""Steps 2 and 3: the findings beside the contract, and counsel's decisions on them."""

from flask import request
from werkzeug.wrappers import Response

from redhibit.api.findings import decide_on
from redhibit.checking.rulings import new_ruling
from redhibit.errors import InputError
from redhibit.model.finding import Evidence, Finding
from redhibit.report import tables
from redhibit.report.wording import answer, top_issues, worst_first
from redhibit.web.contract_view import ContractView
from redhibit.web.folder import DealFolder
from redhibit.web.pages.shared import checked, desk, go_to, page_of, step

page = step("findings")
_MOST_QUOTES = 4


@page.post("")
def decide(deal: DealFolder) -> tuple[str, int] | Response:
    form = request.form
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
        return show(deal, {**form, "error": str(error)}), 400
    deal.update(reviewer=by.strip())
    return go_to("findings", deal, id)


@page.get("")
def show(deal: DealFolder, refused: dict[str, str] | None = None) -> str:
    analysis, result = checked(deal)
    top = top_issues(result)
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
        view=ContractView(analysis.deal),
        quotes=_quotes,
        refused=refused or {},
    )


def _quotes(finding: Finding) -> dict[Evidence, str]:
    """Each passage once, with its first label."""
    labelled: list[tuple[str, Evidence]] = [("", each) for each in finding.evidence[:_MOST_QUOTES]]
    labelled += (("Says otherwise", each) for each in finding.against)
    labelled += (("Overridden", override.clause) for override in finding.overridden[:1])
    labelled += (("Nearest passage, which does not count", each) for each in finding.nearby)
    once: dict[Evidence, str] = {}
    for label, evidence in labelled:
        once.setdefault(evidence, label)
    return once
