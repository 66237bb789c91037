"""Step 4: the exhibits' blanks, with the engineering checks beside them."""

from flask import request
from werkzeug.wrappers import Response

from redhibit.files import locked
from redhibit.web import spec_form
from redhibit.web.pages.shared import checked, go_to, open_deal, page_of, step

page = step("exhibits")


@page.get("")
def show(number: int) -> str:
    deal = open_deal(number)
    analysis, _ = checked(deal)
    return page_of(deal, "exhibits.html", sections=spec_form.sections(deal, analysis.facts))


@page.post("")
def save(number: int) -> Response:
    deal = open_deal(number)
    # Each changed field is saved as it is left, so two saves can meet.
    with deal.locked(), locked(deal.spec):
        spec_form.save(deal, request.form)
    return go_to("package" if "continue" in request.form else "exhibits", deal)
