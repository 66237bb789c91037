"""The tracker's layout, and reading a filled-in tracker back into its record."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from redhibit.diligence.record.model import QUESTION_IDS, Answer, Earlier, Record, Scoring
from redhibit.diligence.record.updating import SENT_BACK, Update, fingerprint, identity, of_basis, scoring_of
from redhibit.errors import InputError
from redhibit.files.yaml import in_plain_words, raise_all, suggest
from redhibit.read.sheets import Entry, read_grid
from redhibit.specs.kinds import one_line

SHEET, EXPORTED = "Tracker", "As exported"
"""The second is hidden. It holds the marks, then the rows as they were, by which an edit is told from an old value."""
COLUMNS = {
    "id": "Item",
    "question": "Question",
    "state": "State",
    "answer": "Answer",
    "owner": "Owner",
    "deadline": "Deadline",
    "request": "Evidence request",
    "consequence": "Consequence",
    "source": "Source (validated)",
    "date": "Date seen (validated)",
    "scope": "Scope (validated)",
    "said_by": "Said by (represented)",
    "where": "Where (represented)",
    "depends_on": "Depends on (conditional)",
    "target_date": "Target date (conditional)",
    "claim": "Claim (contradicted)",
    "conflict": "Conflict (contradicted)",
    "note": "Note",
}
EDITABLE = tuple(COLUMNS)[2:]
_TAG = "Redhibit tracker 1"

Row = dict[str, str]


@dataclass(frozen=True, slots=True)
class Tracker:
    path: Path
    marks: tuple[str, ...]
    exported: dict[str, Row]
    rows: dict[str, tuple[int, Row]]
    strays: tuple[str, ...]
    """Columns that a person added. The record has no place for them."""

    def edits(self, id: str) -> Row:
        before = self.exported.get(id, {})
        return {name: text for name, text in self.rows[id][1].items() if text != before.get(name, "")}


def marks_of(record: Record) -> tuple[str, str, str]:
    papers = sorted(document.sha256 for document in record.documents)
    basis = of_basis(record.basis, "")
    return _TAG, identity(record), fingerprint([papers, basis])


def row_of(id: str, answer: Answer) -> Row:
    data = {"id": id, **answer.model_dump()}
    return {name: data[name] or "" for name in COLUMNS}


def has_unread_edits(path: Path, record: Record) -> bool:
    """Whether overwriting the file would lose something. True of anything but this record's tracker."""
    try:
        tracker = read_tracker(path)
        if tracker.strays or tracker.marks[:2] != marks_of(record)[:2]:
            return True
        return any(_edited(record.answers[id], tracker.edits(id)) != record.answers[id] for id in tracker.rows)
    except (InputError, ValidationError):
        return True


def apply_tracker(record: Record, tracker: Tracker) -> Update:
    path, marks = tracker.path, marks_of(record)
    if tracker.marks[1] != marks[1]:
        raise InputError(f"{path}: is the tracker of another record, not of {record.offer}. Check the two file names")
    if tracker.marks[2] != marks[2]:
        raise InputError(
            f"{path}: is out of date: the record's documents or basis have changed since it was exported. "
            "Export a new tracker under another name, and copy over what still holds"
        )
    answers, changes, faults = dict(record.answers), [], []
    for id, (number, _) in tracker.rows.items():
        ours, edits = answers[id], tracker.edits(id)
        try:
            edited = _edited(ours, edits)
        except ValidationError as error:
            for detail in error.errors():
                column = COLUMNS[str(detail["loc"][0]) if detail["loc"] else "state"]
                faults.append(f"{path}: row {number}: {id}: {column}: {in_plain_words(detail, Answer)}")
            continue
        now, then = row_of(id, ours), tracker.exported.get(id, {})
        changed = [name for name in EDITABLE if getattr(edited, name) != getattr(ours, name)]
        # An answer, its state and its evidence stand or fall together.
        at_stake = {*changed, *(Scoring.model_fields if set(changed) & Scoring.model_fields.keys() else ())}
        agreed = set(edits) - set(changed)
        if clash := [n for n in EDITABLE if n in at_stake - agreed and now[n] != then.get(n, "")]:
            faults.append(
                f"{path}: row {number}: {id}: {COLUMNS[clash[0]]}: is out of date: "
                f'the record now has "{now[clash[0]]}". Make the row agree with the record, or delete it'
            )
        elif changed:
            answers[id] = _with_history(ours, edited, path)
            moved = f"{ours.state} -> {edited.state}" if "state" in changed else ", ".join(changed)
            changes.append(f"{id}: {moved} (from the tracker)")
    raise_all(path, faults)
    ignored = tuple(
        f'{path}: the column "{name}" is not part of the record, so it was not read' for name in tracker.strays
    )
    return Update(record.model_copy(update={"answers": answers}), tuple(changes), ignored, ())


def _edited(answer: Answer, edits: Row) -> Answer:
    return Answer.model_validate(dict(answer) | {name: text or None for name, text in edits.items()})


def _with_history(ours: Answer, edited: Answer, path: Path) -> Answer:
    if ours.state == edited.state:
        return edited
    earlier = Earlier.model_validate({**scoring_of(ours), "set_aside": f"Scored again in {path.name}."})
    rescore = None if (ours.rescore or "").startswith(SENT_BACK) else ours.rescore
    return edited.model_copy(update={"earlier": (earlier, *ours.earlier), "rescore": rescore})


def read_tracker(path: Path) -> Tracker:
    sheets = {sheet.title: sheet.rows() for sheet in read_grid(path)}
    hidden = [
        {name: texts.get(column, "") for column, name in enumerate(COLUMNS, 1)}
        for texts in map(_texts, sheets.pop(EXPORTED, {}).values())
    ]
    if not hidden or hidden[0]["id"] != _TAG:
        raise InputError(f"{path}: is not a Redhibit tracker, or has lost its hidden sheet. Export one with --tracker")
    exported = {row["id"]: row for row in hidden[1:]}
    grid = sheets.get(SHEET) or next(iter(sheets.values()), {})
    names = {title.casefold(): name for name, title in COLUMNS.items()}
    for start in grid:
        titles = _texts(grid[start])
        columns = {column: names[title.casefold()] for column, title in titles.items() if title.casefold() in names}
        if {"id", "state"} <= set(columns.values()):
            break
    else:
        raise InputError(f'{path}: has no header row with "Item" and "State". Restore the headings')
    rows: dict[str, tuple[int, Row]] = {}
    repeated = (name for name, count in Counter(columns.values()).items() if count > 1)
    faults = [f'{path}: two columns are headed "{COLUMNS[name]}". Keep one' for name in repeated]
    for number in (number for number in grid if number > start):
        texts = _texts(grid[number])
        found = {name: texts.get(column, "") for column, name in columns.items()}
        row = {name: text for name, text in found.items() if name in EDITABLE}
        id, here = found["id"].lower(), f"{path}: row {number}"
        if not id and not any(row.values()):
            continue
        if id not in QUESTION_IDS:
            faults.append(f'{here}: Item: "{id}" is not a question. {suggest(id, QUESTION_IDS)}')
        elif id in rows:
            faults.append(f"{here}: Item: {id} is already in row {rows[id][0]}. Keep one of the two")
        elif id not in exported:
            faults.append(f"{here}: Item: {id} was not exported in this tracker. Enter it in the record itself")
        else:
            rows[id] = number, row
        formulas = (columns[column] for column, entry in grid[number].items() if entry.formula and column in columns)
        faults += [f"{here}: {COLUMNS[name]}: holds a formula. Type the value itself" for name in formulas]
    raise_all(path, faults)
    strays = tuple(title for column, title in titles.items() if title and column not in columns)
    return Tracker(path, tuple(hidden[0].values())[:3], exported, rows, strays)


def _texts(cells: dict[int, Entry]) -> dict[int, str]:
    """As stored, so that a filter or a change of font is no edit."""
    return {column: one_line(entry.stored) for column, entry in cells.items()}
