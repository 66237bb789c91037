"""A Record → YAML that is pleasant to fill in by hand."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from redhibit.diligence.record import dump as guide
from redhibit.diligence.record.model import AREAS, FORMAT, NEEDS, Answer, Promise, Record, area_of

_PLAIN = re.compile(r"(?!(?i:null)$)[\w$€£(](?:(?!: | #)[ -~\u00a1-\u024f\u2010-\u2027€])*(?<![: ])")
_UNSAFE = re.compile("[\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_FOLLOW_UP = ("owner", "request", "deadline", "consequence")
_WITH_BLANKS = {"basis", "chain", "economics", "comparison"}
_BLANKS_IN = {"approvals": ("name", "date"), "red_lines": ("crossed",), "risks": ("accepted_by",)}


def record_yaml(record: Record) -> str:
    data = record.model_dump()
    lines = [*guide.comment(guide.OPENING), f"format: {FORMAT}"]
    for name, value in data.items():
        if name in guide.SECTIONS:
            lines += ["", *guide.comment(guide.SECTIONS[name])]
        if name == "answers":
            lines += ["answers:", *_answers(record)]
        elif name == "economics":
            lines += ["economics:", *_economics(record, value)]
        elif name == "promises":
            lines += _entry(name, [_promise(promise) for promise in record.promises], "")
        elif name in _WITH_BLANKS:
            lines += _entry(name, value, "")
        else:
            lines += _entry(name, _pruned(value, _BLANKS_IN.get(name, ())), "")
    return "\n".join(lines) + "\n"


def _answers(record: Record) -> Iterator[str]:
    area = None
    for id, answer in record.answers.items():
        if area != (area := area_of(id)):
            yield from ("", f"  # ---- {AREAS[area]} ----")
        yield from ("", *_entry(id, _answer(answer), "  "))


def _answer(answer: Answer) -> dict[str, Any]:
    blanks = ("answer", *NEEDS[answer.state], *(_FOLLOW_UP if answer.is_unresolved else ()))
    data = answer.model_dump()
    data = {"question": data.pop("question"), **data}
    return {name: _pruned(value) for name, value in data.items() if name in blanks or _is_given(value)}


def _promise(promise: Promise) -> Any:
    return _pruned(promise.model_dump(), ("where", "waived_by") if promise.status == "unresolved" else ())


def _economics(record: Record, data: dict[str, Any]) -> Iterator[str]:
    for name, field in type(record.economics).model_fields.items():
        yield from guide.comment(field.description or "", "  ")
        yield from _entry(name, _pruned(data[name]), "  ")


def _is_given(value: object) -> bool:
    return value not in (None, "", (), [], {})


def _pruned(value: Any, blanks: tuple[str, ...] = ()) -> Any:
    if isinstance(value, dict):
        return {name: _pruned(item, blanks) for name, item in value.items() if name in blanks or _is_given(item)}
    return [_pruned(item, blanks) for item in value] if isinstance(value, list | tuple) else value


def _entry(name: str, value: Any, indent: str) -> Iterator[str]:
    key = f"{indent}{_scalar(name)}:"
    if not _is_given(value):
        yield key
    elif isinstance(value, dict):
        yield key
        for inner, item in value.items():
            yield from _entry(inner, item, indent + "  ")
    elif isinstance(value, list | tuple):
        yield key
        for item in value:
            yield from _item(item, indent + "  ")
    else:
        yield f"{key} {_scalar(value)}"


def _item(item: Any, indent: str) -> Iterator[str]:
    if not isinstance(item, dict):
        yield f"{indent}- {_scalar(item)}"
        return
    lines = [line for name, value in item.items() for line in _entry(name, value, indent + "  ")] or ["{}"]
    yield from (f"{indent}- {lines[0].lstrip()}", *lines[1:])


def _scalar(value: object) -> str:
    text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    if _PLAIN.fullmatch(text):
        return text
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    # A JSON string is a YAML string, once the characters that YAML alone forbids are escaped.
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


OPENING = """\
Diligence record. Internal: do not send it to the provider.
Fill in what you know, and leave the rest blank. Write dates like 3 May 2027. Put text in quotes if it holds ": " \
or " #".
When a new draft arrives, run "redhibit record" on it with this file as -o. What you entered is kept."""

SECTIONS = {
    "documents": "The papers that were read. Each run rewrites this list.",
    "basis": "What the evidence rests on. When one of these changes, the answers that rest on it go back for scoring.",
    "chain": "Who stands behind the offer. These may be five different companies.",
    "answers": """\
Each answer has one state, and needs the fields beside it. Add them below the state.
  validated      first-hand evidence about this very block     source, date, scope
  represented    the responsible party says so                 said_by, where
  conditional    hangs on a milestone or a third party         depends_on, target_date
  contradicted   the evidence conflicts with the claim         claim, conflict
  open           something is missing
Paper alone is never validated. Give each open, conditional or contradicted item an owner and a deadline.
The provider sees only "request", and only if you export it. Keep private remarks in "note".""",
    "economics": "The figures that the cost is worked out from. A blank is unknown, never zero.",
    "promises": """\
Promises found only in an email or a deck. The status is one of:
  unresolved, written in (give where), waived (give waived_by: one person)""",
    "alternatives": """\
What you would do instead. For each, add:
  - name: A smaller block, with on-demand for the peaks
    cost: what it would cost, in your words
    note: what would be gained and lost""",
    "red_lines": 'What ends the deal. "crossed" is yes, no, or blank while nobody knows. Add your own with "- line:".',
    "risks": 'What remains whatever the contract says, and the one person who accepts it. Add more with "- risk:".',
    "comparison": "Your notes on the six dimensions on which offers are compared.",
    "approvals": """\
Six separate approvals, each by one named person. Leave one blank until it is given.
If "earlier_basis" appears, the deal has changed since: ask again, then enter the new date and delete that line.""",
    "gates": "The hard gates, as far as paper shows. Each run rewrites them. To overrule a finding, use --decisions.",
    "findings": "What the check found that matters. Each run rewrites this list.",
    "figure_sources": "Where the draft states each figure of the economics. Each run rewrites this list.",
    "drafted": "Fingerprints by which an update tells your entries from the draft's. Leave them as they are.",
}


def comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}# {line}" for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, 116)]
