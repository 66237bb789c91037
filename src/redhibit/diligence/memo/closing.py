"""What people have decided and signed, and the papers that they had before them."""

from collections import Counter

from redhibit.diligence.memo.wording import given
from redhibit.diligence.offers import Offer
from redhibit.diligence.record.model import Approval, Promise, Record
from redhibit.diligence.verdict import approvals as approvals_by_role
from redhibit.report.blocks import Cell, Row, Table


def promises(record: Record) -> Table:
    rows = tuple(
        (Cell(promise.promise, promise.quotes[0].place if promise.quotes else ""), _settlement(promise))
        for promise in sorted(record.promises, key=lambda promise: promise.status != "unresolved")
    )
    note = "" if rows else "None is recorded."
    return Table("Promises made only in an email or a deck", ("Promise", "Where it stands"), (68, 32), rows, note)


def _settlement(promise: Promise) -> Cell:
    remark = f"\n{promise.note}" if promise.note else ""
    if promise.status == "written in":
        return Cell("Written in", f"{promise.where}{remark}", "good")
    if promise.status == "waived":
        when = f", {given(promise.date).text}" if promise.date else ""
        return Cell("Knowingly waived", f"by {promise.waived_by}{when}{remark}", "neutral")
    return Cell("Neither written in nor waived", f"binds nobody{remark}", "bad")


def alternatives(record: Record) -> Table:
    rows = [(other.name, given(other.cost, "unknown"), other.note or "") for other in record.alternatives]
    if not rows and (stated := record.answers["decision.alternative"].answer):
        rows.append((stated, given(None, "unknown"), ""))
    note = "" if rows else "[None is recorded.] Without one, there is nothing to walk away to."
    return Table("Alternatives", ("Instead", "Cost", "Gained and lost"), (34, 26, 40), rows, note)


def risks(record: Record) -> Table:
    rows: list[Row] = [(Cell(r.risk, r.note or ""), given(r.accepted_by, "nobody yet")) for r in record.risks]
    rows += [(Cell(f"In the contract: {f.title}", f.why), f.accepted_by) for f in record.findings if f.accepted_by]
    return Table("Remaining risks", ("Risk", "Accepted by"), (72, 28), rows, "" if rows else "None is recorded.")


def approvals(record: Record) -> Table:
    by_role = approvals_by_role(record)
    roles_held = Counter(approval.name for approval in by_role.values())
    rows = []
    for role, approval in by_role.items():
        name = given(approval.name, "no name")
        if approval.name and roles_held[approval.name] > 1:
            name = Cell(approval.name, f"signs for {roles_held[approval.name]} roles")
        rows.append((Cell(role, approval.note or ""), _standing(approval), name, given(approval.date, "no date")))
    note = "Each role approves for itself. There is no “go” without all six."
    return Table("Approvals", ("Role", "Standing", "Name", "Date"), (27, 25, 29, 19), rows, note)


def _standing(approval: Approval) -> Cell:
    if approval.stands:
        return Cell("Approved", tone="good")
    return Cell("Lapsed", approval.earlier_basis or "", "bad") if approval.name else Cell("Missing", tone="bad")


def documents(offer: Offer) -> Table:
    rows = []
    for document in offer.record.documents:
        notes = (document.informal and "binds nobody", document.unread and "could not be read in full")
        rows.append((Cell(document.file, "; ".join(note for note in notes if note)), document.sha256))
    rows.append((Cell(offer.file, "the diligence record"), offer.sha256))
    note = f"Date of the record: {given(offer.record.date).text}. A file with the same hash is the very one relied on."
    return Table("What was known", ("Document", "SHA-256"), (28, 72), rows, note)
