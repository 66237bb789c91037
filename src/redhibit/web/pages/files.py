"""Step 1: the files, which of them bind, and who the parties are."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import request, url_for
from werkzeug.wrappers import Response

from redhibit.analysis import Analysis
from redhibit.api.options import OnProgress
from redhibit.errors import InputError
from redhibit.model.document import Attached
from redhibit.model.finding import Parties
from redhibit.web.desk import roles_in
from redhibit.web.folder import DealFolder
from redhibit.web.pages import analysis_or_error, desk, go_to, page_of, step, uploads, work
from redhibit.web.uploads import add_files, remember

page = step("files")
_CHOICES = {
    "contract": "Part of the contract",
    "informal": "The provider's, but informal",
    "own": "Our own: leave out",
    "third-party": "Another company's: leave out",
    "superseded": "An earlier version: leave out",
}


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    shown: str
    role: str
    """Empty while it is not known."""
    remark: str

    @property
    def may_bind(self) -> bool:
        return not self.name.lower().endswith((".eml", ".msg", ".pptx", ".pptm"))


@page.get("")
def show(deal: DealFolder) -> str:
    analysis = analysis_or_error(deal) if deal.latest.files() else None
    return page_of(
        deal,
        "files.html",
        rows=_rows(deal, analysis),
        choices=_CHOICES,
        parties=_named(analysis),
        warnings=analysis.deal.warnings if isinstance(analysis, Analysis) else [],
        error=str(analysis) if isinstance(analysis, InputError) else "",
    )


def _rows(deal: DealFolder, analysis: Analysis | InputError | None) -> list[Row]:
    """Each file, and after it what is attached to it."""
    round_, settings = deal.latest, deal.settings()
    came_as, roles = round_.own(settings.uploaded_as), round_.own(settings.roles)
    remarks = dict.fromkeys([*(path.name for path in round_.files()), *roles], "")
    if isinstance(analysis, Analysis):
        found, roles = analysis.deal, roles_in(analysis)
        remarks |= {document.name: document.title for document in found.documents}
        remarks |= {file.name: f"Left out: {file.reason}" for file in analysis.left_out}
    return [
        Row(name, came_as.get(name, name.rpartition("/")[2]), role if role in _CHOICES else "", remark)
        for name, remark in sorted(remarks.items())
        for role in [roles.get(name, "")]
    ]


def _named(analysis: Analysis | InputError | None) -> dict[str, str]:
    found = analysis.deal.parties if isinstance(analysis, Analysis) else Parties()
    return {
        "provider": found.provider or found.provider_term or "",
        "customer": found.customer or found.customer_term or "",
    }


@page.post("/add")
def add(deal: DealFolder) -> Response:
    return take(deal, uploads())


def take(deal: DealFolder, dropped: Sequence[Attached]) -> Response:
    tray = desk().tray(deal)

    def keep(tell: OnProgress) -> None:
        kept, refused = add_files(deal.latest, dropped, tell)
        tray.notices += refused
        remember(deal, deal.latest, kept)

    return work(deal, keep, url_for("files.show", number=deal.number))


@page.post("")
def confirm(deal: DealFolder) -> Response:
    form = request.form
    round_, settings = deal.latest, deal.settings()
    for side in ("provider", "customer"):
        # A name that is left as it was read stays free to follow the next draft.
        if (typed := form.get(side, "").strip()) != form.get(f"read-{side}", ""):
            deal.update(**{side: typed or None})
    deal.update(name=form.get("name", "").strip() or settings.name or form.get("provider", "").strip())
    chosen = {key.removeprefix("file:"): value for key, value in form.items() if key.startswith("file:")}
    # A role that is left as it was judged stays free to follow the files that are added.
    said = {n: role for n, role in chosen.items() if role in _CHOICES and role != form.get(f"judged:{n}")}
    removed = [path for path in round_.files() if chosen.get(path.name) == "remove"]
    gone = {round_.key(path.name) for path in removed}
    roles = settings.roles | {round_.key(name): role for name, role in said.items()}
    deal.update(roles={key: role for key, role in roles.items() if "/".join(key.split("/")[:2]) not in gone})
    for path in round_.files():
        wanted = {"contract": round_.contract, "informal": round_.informal}.get(said.get(path.name, ""))
        if path in removed:
            path.unlink()
        elif wanted and wanted != path.parent and not (wanted / path.name).exists():
            wanted.mkdir(exist_ok=True)
            path.rename(wanted / path.name)
    return go_to("findings" if round_.files() else "files", deal)
