"""A spec as commented YAML, for a person to finish."""

from redhibit.files.yaml_writer import Comment, yaml_text
from redhibit.model.statement import DealFacts, Query
from redhibit.specs.bom import Bom
from redhibit.specs.draft import DraftValue, cite, read_field
from redhibit.specs.entered import COMMENT_COLUMN, read_from
from redhibit.specs.kinds import one_line
from redhibit.specs.model import FIELDS, FORMAT, SECTIONS, DealSpec, SpecField
from redhibit.specs.proposals import proposals_for
from redhibit.specs.settle import Settled

_PREAMBLE = """\
# Deal spec: the values that the exhibits are written from. Fill in what you know and pass the file with --spec.
# An empty value becomes a highlighted blank, or a bracketed proposal where the comment gives one.
# A value marked [read ...] follows the draft from round to round, until you change it or delete its comment.
# The comments are for your side only. None of them reaches an exhibit."""


def spec_yaml(spec: DealSpec, facts: DealFacts | None, settled: Settled | None = None, bom: Bom | None = None) -> str:
    proposals = proposals_for(spec)
    data: dict[str, object] = {"format": FORMAT}
    comments = [Comment(("format",), line) for line in _PREAMBLE.splitlines()]
    for section, model in SECTIONS.items():
        data[section] = {name: FIELDS[f"{section}.{name}"].shown(spec) for name in model.model_fields}
        comments += [Comment((section,)), Comment((section,), f"# {model.__doc__}")]
        for name in model.model_fields:
            path = f"{section}.{name}"
            field = FIELDS[path]
            reading = read_field(field, facts) if facts else DraftValue(None, ())
            shown = field.shown(spec)
            if bom and path in bom.sources:
                comment = _explain_import(field, bom, shown, reading)
            elif shown is None:
                comment = _explain_blank(field, reading, field.shown(proposals))
            elif settled and field.value(settled.given) is None:
                comment = read_from(cite(reading.statements[0][1].source) if reading.statements else "the draft", shown)
            else:
                comment = f"Your value. The draft says {reading.cited}" if reading.statements else ""
            comments += [Comment((section, name), text) for text in (_faults_at(path, settled) if settled else ())]
            if comment:
                comments.append(Comment((section, name), f"# {one_line(comment)}", COMMENT_COLUMN))
    return yaml_text(data, comments)


def _faults_at(path: str, settled: Settled) -> list[str]:
    labelled = [("DOES NOT ADD UP, so left empty", settled.emptied[path])] if path in settled.emptied else []
    labelled += [("WARNING", fault) for fault in settled.warnings if fault.fields[0] == path]
    return [f"# {label}: {one_line(fault.problem)} {fault.fix}" for label, fault in labelled]


def _explain_import(field: SpecField, bom: Bom, shown: str | None, reading: DraftValue) -> str:
    source = bom.sources[field.path]
    origin = f'The BOM says "{field.shown(bom.spec)}" ({source})' if shown is None else f"From {source}"
    disagrees = reading.disagrees_with(field.value(bom.spec))
    return f"{origin}. DISAGREES with the draft, which says {reading.cited}" if disagrees else origin


def _explain_blank(field: SpecField, reading: DraftValue, proposed: str | None) -> str:
    asks = field.asks[0].upper() + field.asks[1:]
    if reading.queries:
        conflict = any(isinstance(fact.value, Query) and fact.value.conflict for fact in reading.queries)
        also = f" Elsewhere it says {reading.cited}." if reading.statements else ""
        return f"{'CONFLICT' if conflict else 'UNCLEAR'}. In the draft, {reading.queried}.{also} Enter the right one."
    if len(reading.statements) > 1:
        return f"CONFLICT. The draft says {reading.cited}. Enter the right one."
    if reading.statements:
        return f"{asks}. Check the draft, which says {reading.cited}."
    if proposed:
        return f"{asks}. If empty, proposed as {proposed}."
    if field.default:
        return f"{asks}. If empty, {field.default}."
    example = f", such as {field.example}" if field.example else ""
    return f"{'Optional' if field.optional else 'Needed'}: {field.asks}{example}."
