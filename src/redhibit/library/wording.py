"""The shape of the words that a redline proposes, and what a user's wording may do as a template.

Jinja's sandbox stops a template from reaching Python, but not from looping for hours or building a huge string. So
wording may only print values and choose between them, which takes time in proportion to its length.
"""

import json
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from jinja2 import TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator, BaseModel, ConfigDict, PlainSerializer, PlainValidator, ValidationInfo

from redhibit.errors import InputError
from redhibit.files.yaml import suggest

SECONDS = 5.0
"""For all the searches of one expression together. A sound one needs microseconds."""

# `re` cannot be interrupted from a thread, and `regex` would change what users' expressions mean.
# So they run in a process that ends itself, even if we have been killed meanwhile.
_SEARCH = """
import faulthandler, json, re, sys, time
pattern, text, seconds = json.load(sys.stdin)
faulthandler.dump_traceback_later(seconds, exit=True)
began = time.process_time()
found = [(m.start(), *m.span("at" if "at" in m.re.groupindex else 0)) for m in re.finditer(pattern, text, re.I)]
json.dump([found, time.process_time() - began], sys.stdout)
"""


@dataclass(slots=True)
class Compiled:
    pattern: str
    file: str | None
    """None for those that we ship."""
    spent: float = 0

    def __bool__(self) -> bool:
        return bool(self.pattern)

    def matches(self, text: str) -> list[tuple[int, int, int]]:
        """Where each match begins, then the start and end of its group `at`, or of all of it. Case is ignored."""
        if self.file is None:
            found = re.finditer(self.pattern, text, re.IGNORECASE)
            return [(match.start(), *match.span("at" if "at" in match.re.groupindex else 0)) for match in found]
        job = json.dumps([self.pattern, text, max(SECONDS - self.spent, 0.01)]).encode()
        done = subprocess.run([sys.executable, "-I", "-S", "-c", _SEARCH], input=job, capture_output=True)
        if done.returncode:
            raise InputError(
                f"{self.file}: the regular expression '{self.pattern}' took over {SECONDS:g} seconds and was stopped. "
                "Simplify it: a repeat inside a repeat is the usual cause"
            )
        spans, seconds = json.loads(done.stdout)
        self.spent += seconds
        return [(begins, start, end) for begins, start, end in spans]


def _compiled(value: object, info: ValidationInfo) -> Compiled:
    """The context of the validation is the user's file."""
    if isinstance(value, Compiled):
        return value
    if not isinstance(value, str):
        raise ValueError("must be a regular expression, as text")
    pattern = " ".join(value.split())
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"is not a regular expression: {error}") from error
    return Compiled(pattern, info.context and str(info.context))


Expression = Annotated[Compiled, PlainValidator(_compiled), PlainSerializer(lambda compiled: compiled.pattern)]


def _one_line(text: str) -> str:
    return " ".join(text.split())


Prose = Annotated[str, AfterValidator(_one_line)]


class SmallEdit(BaseModel):
    """Words to strike in the seller's sentence, and what to put there."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    find: Expression
    put: str
    unless: Expression | None = None


class Wording(BaseModel):
    """Only `caption`, `comment` and the chosen position ever reach the provider."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    caption: Prose
    comment: Prose
    preferred: Prose
    fallback: Prose
    walk_away: Prose = ""
    section: tuple[str, ...] = ()
    """Where a new clause belongs: names from `sections`, likeliest first."""
    covered_by: str | None = None
    """An attachment whose exhibit says it all, so that no clause is needed beside it."""
    cure: Literal["replace", "add"] = "replace"
    """For a flag: whether our sentence takes the place of theirs, or follows it."""
    edits: tuple[SmallEdit, ...] = ()
    strike_with: Expression | None = None
    """A later sentence of the same paragraph that matches this would undo the cure, and is struck too."""


FIELDS = ("preferred", "fallback", "comment")
_LONGEST = 20_000
_FUNCTIONS = ("blank", "proposed")
_GIVEN = ("exhibit", "paper", "conflict")
_FILTERS = ("s", "lower", "upper", "capitalize", "trim")
_PLAIN = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.Const, nodes.Concat),
    *(nodes.If, nodes.CondExpr, nodes.And, nodes.Or, nodes.Not, nodes.Compare, nodes.Operand),
)


def template_faults(text: str, spec_fields: Collection[str]) -> list[str]:
    """`spec_fields` are such as "hardware.gpu_count"."""
    if len(text) > _LONGEST:
        return [f"is longer than {_LONGEST:,} characters"]
    try:
        return list(_faults(SandboxedEnvironment(line_statement_prefix="%").parse(text), spec_fields))
    except TemplateSyntaxError as error:
        return [f"cannot be filled in: {error.message}"]
    except (RecursionError, ValueError):
        return ["cannot be filled in: it is nested too deeply, or holds too long a number"]


def _faults(node: nodes.Node, spec_fields: Collection[str]) -> Iterator[str]:
    inner = list(node.iter_child_nodes())
    match node:
        case nodes.Getattr(node=nodes.Name(name=section), attr=name):
            inner = []
            if (field := f"{section}.{name}") not in spec_fields:
                own = [known for known in spec_fields if known.startswith(f"{section}.")]
                yield f"cannot be filled in: {field} is not a field of the spec. {suggest(field, own or spec_fields)}"
        case nodes.Name(name=name):
            if name not in _GIVEN:
                yield f"cannot be filled in: {name} is not known. Name a field of the spec as section.field"
        case nodes.Call(node=nodes.Name(name=name), args=[_]) if name in _FUNCTIONS and len(inner) == 2:
            inner = inner[1:]
        case nodes.Filter(name=name) if name in _FILTERS and len(inner) == 1:
            pass
        case _ if not isinstance(node, _PLAIN):
            inner = []
            yield (
                'cannot be filled in: wording may use only section.field, blank("..."), proposed("..."), '
                f"if and else, and the filters {', '.join(_FILTERS)}"
            )
    for child in inner:
        yield from _faults(child, spec_fields)
