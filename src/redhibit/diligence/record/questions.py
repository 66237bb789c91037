"""The questions, red lines and risks of the clause library."""

from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from ruamel.yaml import YAML

from redhibit.files import data_folder
from redhibit.library import QUESTIONS


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Wait(_Strict):
    """What makes an answer conditional, once the draft dates it."""

    for_: str = Field(alias="for")
    date: str
    if_: str | None = Field(None, alias="if")


class Question(_Strict):
    id: str
    question: str
    side: Literal["provider", "buyer"] = "provider"
    request: str
    consequence: str
    rests_on: tuple[Literal["provider", "site", "delivery_date", "bom"], ...] = ()
    needs: tuple[str, ...] = ()
    """Findings, or "finding: element", that the draft must all meet for the answer to be represented."""
    further: tuple[str, ...] = ()
    """Elements of those findings whose absence is worth saying, and changes no state."""
    facts: dict[str, str] = {}
    """Fields of the deal spec, each with its label."""
    needs_facts: tuple[str, ...] = ()
    enough: dict[str, str] = {}
    """A fact with a value that settles the question alone."""
    flags: tuple[str, ...] = ()
    promises: tuple[str, ...] = ()
    """Subjects on which a sales figure can contradict the contract's."""
    waits: Wait | None = None
    words: str | None = None
    """A regular expression that picks passages to quote. It never changes a state."""
    seller: bool = False


class RedLineRule(_Strict):
    id: str
    line: str
    crossed_by: tuple[str, ...] = ()
    doubted_by: tuple[str, ...] = ()
    paper_clears: bool = True


class Checklist(_Strict):
    format: Literal[1]
    questions: tuple[Question, ...]
    red_lines: tuple[RedLineRule, ...]
    risks: tuple[str, ...]


@cache
def load_checklist() -> Checklist:
    return Checklist.model_validate(YAML(typ="safe").load((data_folder("clause_library") / QUESTIONS).read_bytes()))


def questions() -> dict[str, Question]:
    return {question.id: question for question in load_checklist().questions}
