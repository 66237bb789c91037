"""Step 4: the exhibits' blanks, with the engineering checks beside them."""

from flask import request
from werkzeug.wrappers import Response

from redhibit.files import locked
from redhibit.web import spec_form
from redhibit.web.folder import DealFolder
from redhibit.web.pages.shared import checked, go_to, page_of, step

page = step("exhibits")


@page.get("")
def show(deal: DealFolder) -> str:
    analysis, _ = checked(deal)
    return page_of(deal, "exhibits.html", sections=spec_form.sections(deal, analysis.facts))


@page.post("")
def save(deal: DealFolder) -> Response:
    # Each changed field is saved as it is left, so two saves can meet.
    with deal.locked(), locked(deal.spec):
        spec_form.save(deal, request.form)
    return go_to("package" if "continue" in request.form else "exhibits", deal)
