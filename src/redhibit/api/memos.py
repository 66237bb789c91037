"""The decision memo."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from redhibit.api.options import Files, StrPath, as_paths
from redhibit.errors import InputError
from redhibit.files import reading

if TYPE_CHECKING:
    from redhibit.diligence.offers import Offer


@dataclass(frozen=True, slots=True)
class OfferDecision:
    name: str
    record: Path
    decision: Literal["go", "go on conditions", "no-go"]
    reason: str
    gates: dict[str, Literal["passed", "unproven", "undecided", "failed"]]
    red_lines_crossed: tuple[str, ...]
    conditions: tuple[str, ...]
    missing_approvals: tuple[str, ...]
    currency: str | None
    cash_at_risk: Decimal | None
    """None means unknown."""
    cash_at_risk_text: str
    """It says "at least", and what is left out, where the sum is only a floor."""


@dataclass(frozen=True, slots=True)
class MemoResult:
    summary: str
    """The answer at the head of page one."""
    offers: tuple[OfferDecision, ...]
    """In the order given, which is no ranking."""
    not_comparable: tuple[str, ...]
    """Why the surviving offers are not like for like. Empty if they are, or if fewer than two survive."""
    docx: Path
    html: Path


def memo(records: Files, *, out: StrPath, today: date | None = None, force: bool = False) -> MemoResult:
    """Write the privileged `memo.docx` and `memo.html` to `out`. Several records are compared.

    `today` dates the memo, and decides which deadlines have passed.
    """
    from redhibit.diligence.memo import memo_answer, memo_report
    from redhibit.diligence.offers import compare_offers
    from redhibit.files.folder import MANIFEST, update_folder
    from redhibit.report.html import to_html
    from redhibit.report.word import to_docx

    today = today or date.today()
    paths = _record_files(records)
    field = compare_offers(_offers(paths, today))
    report, answer = memo_report(field, today), memo_answer(field)
    folder = Path(out)
    docx, html = folder / "memo.docx", folder / "memo.html"
    # Its own manifest, since the folder may be the one that `review` keeps.
    manifest = folder / MANIFEST.replace("manifest", "memo")
    contents = {docx: to_docx(report), html: to_html(report)}
    update_folder(folder, contents, manifest=manifest, exhibits=folder, inputs=paths, force=force)
    decisions = tuple(_decision(offer, path) for offer, path in zip(field.offers, paths, strict=True))
    return MemoResult(f"{answer.text}. {answer.detail}", decisions, field.obstacles, docx, html)


def _record_files(records: Files) -> list[Path]:
    paths = []
    for path in as_paths(records):
        with reading(path):
            inside = sorted(path.iterdir()) if path.is_dir() else None
        found = [file for file in inside or () if file.suffix.lower() in (".yaml", ".yml") and file.name[0] != "."]
        if inside is not None and not found:
            raise InputError(f'{path}: holds no .yaml record. Start one with "redhibit record".')
        paths += found or [path]
    if not paths:
        raise InputError('No record was given. Start one with "redhibit record".')
    return paths


def _offers(paths: list[Path], today: date) -> list["Offer"]:
    from redhibit.diligence.offers import Offer
    from redhibit.diligence.record.file import load_record

    records = [load_record(path) for path in paths]
    same_offer = Counter(record.offer for record in records)
    offers: list[Offer] = []
    for path, record in zip(paths, records, strict=True):
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        if digest in (earlier := [offer.sha256 for offer in offers]):
            raise InputError(f"{path}: is the same record as {paths[earlier.index(digest)]}. Give each offer once.")
        # The number leads, so that it survives where a long name is cut short.
        name = record.offer if same_offer[record.offer] == 1 else f"({len(offers) + 1}) {record.offer}"
        try:
            offers.append(Offer.of(record, name=name, file=path.name, sha256=digest, today=today))
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
    return offers


def _decision(offer: "Offer", path: Path) -> OfferDecision:
    from redhibit.diligence.memo.first_page import reason

    verdict, cash = offer.verdict, offer.costing.cash_at_risk
    return OfferDecision(
        name=offer.name,
        record=path,
        decision=verdict.decision,
        reason=reason(offer),
        gates={gate.id: gate.status for gate in verdict.gates},
        red_lines_crossed=tuple(line.line for line in verdict.crossed),
        conditions=tuple(map(str, verdict.conditions)),
        missing_approvals=verdict.unapproved,
        currency=cash.currency,
        cash_at_risk=cash.value,
        cash_at_risk_text=cash.text,
    )
