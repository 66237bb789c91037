"""The diligence record: what the buyer knows about one offer, how well, and who signs for the rest.

It stands alone. Whoever reads it needs neither the contract nor the rules that checked it.
"""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from redhibit.diligence.economics.model import Economics
from redhibit.diligence.record.questions import load_checklist
from redhibit.files.yaml import suggest
from redhibit.model.finding import Severity, Status
from redhibit.specs.kinds import Day, Kind, Words, one_line

State = Literal["validated", "represented", "conditional", "open", "contradicted"]
STATES: tuple[State, ...] = get_args(State)
PromiseStatus = Literal["unresolved", "written in", "waived"]

_GROUP = re.compile(
    r"\b(?:teams?|everyone|everybody|departments?|dept|various|others|stakeholders|approvers|et al|(?:as|see) above)\b"
    r"|^(?:the )?(?:all|both|us|we|same|ditto|n/?a|none|nobody|yes|no|ok|approved|signed|pending|-+|management|board"
    r"|leadership|finance|legal|security|operations|ops|engineering|procurement|business|architecture)\.?$"
    r"|^all\b|\b(?:committee|group|council)$",
    re.IGNORECASE,
)
_HEADS_A_GROUP = re.compile(
    r"\b(?:head|lead|leader|chair|director|manager|officer|counsel|president|vp|chief|c[a-z]{1,2}o)\b", re.IGNORECASE
)
_SEVERAL = re.compile(r" (?:and|&|\+) |[;/]", re.IGNORECASE)


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return {} if given is None else given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}


def _choice(*choices: str, **aliases: str) -> BeforeValidator:
    def read(given: object) -> str:
        word = (
            one_line(unicodedata.normalize("NFKC", str(given))).lower().rstrip(".").replace("_", " ").replace("-", " ")
        )
        if (word := aliases.get(word, word)) not in choices:
            raise ValueError(f'"{str(given)[:60]}" is not one of the choices. Use one of: {", ".join(choices)}')
        return word

    return BeforeValidator(read)


def _person(text: str) -> str:
    """A title will do for a name, and a title may hold "and" or "team": "Head of Risk and Compliance"."""
    parts = _SEVERAL.split(text)
    titles = sum(bool(_HEADS_A_GROUP.search(part)) for part in parts)
    if (_GROUP.search(text) and not titles) or (len(parts) > 1 and titles != 1):
        raise ValueError("is not one person, and a blended sign-off is refused")
    return text


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "y", "true", "no", "n", "false"):
        raise ValueError("is neither yes nor no")
    return text.lower()[0] in "yt"


_Person = Annotated[str | None, Kind("the name or title of the one person who signs", _person)]
_YesNo = Annotated[bool | None, Kind("yes or no", _yes_or_no, lambda value: "yes" if value else "no")]
_EvidenceState = Annotated[State, _choice(*STATES)]
_PromiseState = Annotated[PromiseStatus, _choice(*get_args(PromiseStatus), open="unresolved")]


FORMAT = 1

AREAS = load_checklist().areas
TOPICS = {question.id: question.topic for question in load_checklist().questions}
QUESTION_IDS = tuple(TOPICS)
NEEDS: dict[State, dict[str, str]] = {
    "validated": {"source": "the first-hand evidence", "date": "when it was seen", "scope": "what it covers"},
    "represented": {"said_by": "who said it", "where": "the document and clause"},
    "conditional": {"depends_on": "the milestone or third party", "target_date": "when it is due"},
    "open": {},
    "contradicted": {"claim": "what is claimed", "conflict": "the evidence against it"},
}
UNRESOLVED: tuple[State, ...] = ("open", "conditional", "contradicted")


class Quote(Part):
    file: str
    clause: str | None = None
    page: int | None = None
    quote: str

    @property
    def place(self) -> str:
        return ", ".join(filter(None, (self.file, self.clause, f"page {self.page}" if self.page else None)))


class SourceDocument(Part):
    file: str
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    informal: _YesNo = None
    unread: _YesNo = None
    """Part of it could not be read, so nothing is surely absent."""


class Basis(Part):
    """What the evidence rests on. A change here sends answers back for scoring."""

    provider: Words = None
    site: Words = None
    delivery_date: Day = None
    bom: Words = None


class Chain(Part):
    seller: Words = None
    equipment_owner: Words = None
    facility_operator: Words = None
    cloud_operator: Words = None
    support: Words = None


class PaperGate(Part):
    id: str
    title: str
    status: Literal["pass", "fail", "open"]
    reason: str = ""
    beyond_paper: str = ""
    findings: tuple[str, ...] = ()


class PaperFinding(Part):
    id: str
    title: str
    status: Status
    severity: Severity
    gate: str | None = None
    why: str = ""
    ask: str = ""
    note: str = ""
    review: _YesNo = None
    accepted_by: Words = None
    """Who accepted the risk in a decisions file."""
    quotes: tuple[Quote, ...] = ()


class FigureSource(Part):
    """Where the draft speaks of one figure of the economics."""

    why_blank: Words = None
    quotes: tuple[Quote, ...] = ()


class Scoring(Part):
    """An answer, its state, and what supports that state."""

    answer: Words = None
    state: _EvidenceState = "open"
    source: Words = None
    date: Day = None
    scope: Words = None
    said_by: Words = None
    where: Words = None
    depends_on: Words = None
    target_date: Day = None
    claim: Words = None
    conflict: Words = None


class Earlier(Scoring):
    """A scoring that was set aside, kept so that its evidence stays in view."""

    set_aside: Words = None
    quotes: tuple[Quote, ...] = ()


class Answer(Scoring):
    question: Words = None
    owner: Words = None
    request: Words = None
    """The only field that the provider ever sees."""
    deadline: Day = None
    consequence: Words = None
    note: Words = None
    rescore: Words = None
    """Why it was sent back for scoring."""
    quotes: tuple[Quote, ...] = ()
    earlier: tuple[Earlier, ...] = ()

    @property
    def is_unresolved(self) -> bool:
        return self.state in UNRESOLVED

    @model_validator(mode="after")
    def _has_what_its_state_needs(self) -> Self:
        needs = {} if self.state == "open" else {"answer": "what is known"} | NEEDS[self.state]
        if absent := [f"{name} ({what})" for name, what in needs.items() if getattr(self, name) is None]:
            raise ValueError(f"{self.state} needs {', '.join(absent)}. Fill that in, or set the state to open")
        return self


class Promise(Part):
    """Something material that stands only in an email or a deck."""

    promise: str
    status: _PromiseState = "unresolved"
    where: Words = None
    """The clause that it was written into."""
    waived_by: _Person = None
    date: Day = None
    note: Words = None
    quotes: tuple[Quote, ...] = ()

    @model_validator(mode="after")
    def _is_settled_by_someone(self) -> Self:
        if self.status == "waived" and not self.waived_by:
            raise ValueError("waived needs waived_by: the one person who accepts that the promise binds nobody")
        if self.status == "written in" and not self.where:
            raise ValueError("written in needs where: the document and clause that now hold the promise")
        return self


class Alternative(Part):
    name: str
    cost: Words = None
    note: Words = None


class RedLine(Part):
    id: str | None = None
    """Only the standard red lines have one."""
    line: str
    crossed: _YesNo = None
    """None while nobody knows."""
    why: Words = None
    findings: tuple[str, ...] = ()


class Risk(Part):
    risk: str
    accepted_by: _Person = None
    note: Words = None


class Dimensions(Part):
    workload_performance: Words = None
    delivery_confidence: Words = None
    operating_model: Words = None
    total_cost: Words = None
    flexibility: Words = None
    counterparty_exposure: Words = None


class Approval(Part):
    name: _Person = None
    date: Day = None
    note: Words = None
    earlier_basis: Words = None
    """What has changed since it was given. While this is set, the approval does not stand."""

    @property
    def stands(self) -> bool:
        return self.name is not None and self.earlier_basis is None

    @model_validator(mode="before")
    @classmethod
    def _a_name_alone(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if self.date and not self.name:
            raise ValueError("has a date but no name. Give the name of the one person who approves")
        return self


class Approvals(Part):
    architecture: Approval = Field(Approval(), title="Technical architecture")
    security: Approval = Field(Approval(), title="Security")
    finance: Approval = Field(Approval(), title="Finance")
    legal: Approval = Field(Approval(), title="Legal")
    operations: Approval = Field(Approval(), title="Operations")
    workload: Approval = Field(Approval(), title="Business workload")


ROLES = {name: str(field.title) for name, field in Approvals.model_fields.items()}
DIMENSIONS = {name: name.replace("_", " ").capitalize() for name in Dimensions.model_fields}


def _known_question(id: str) -> str:
    if id not in QUESTION_IDS:
        raise ValueError(f"is not a question. {suggest(id, QUESTION_IDS)}")
    return id


class Record(Part):
    offer: str
    date: Day = None
    documents: tuple[SourceDocument, ...] = ()
    basis: Basis = Basis()
    chain: Chain = Chain()
    answers: dict[Annotated[str, AfterValidator(_known_question)], Answer] = Field({}, validate_default=True)
    """All 36, in order. One that the file leaves out is open."""
    economics: Economics = Economics()
    promises: tuple[Promise, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    red_lines: tuple[RedLine, ...] = ()
    risks: tuple[Risk, ...] = ()
    comparison: Dimensions = Dimensions()
    approvals: Approvals = Approvals()
    gates: tuple[PaperGate, ...] = ()
    findings: tuple[PaperFinding, ...] = ()
    figure_sources: dict[str, FigureSource] = Field(default_factory=dict)
    drafted: dict[str, str] = Field(default_factory=dict)
    """A fingerprint of each value as the draft gave it, by which an update tells what people have entered."""

    @field_validator("answers")
    @classmethod
    def _all_in_order(cls, given: dict[str, Answer]) -> dict[str, Answer]:
        return {id: given.get(id) or Answer() for id in QUESTION_IDS}

    @property
    def unresolved(self) -> dict[str, Answer]:
        return {id: answer for id, answer in self.answers.items() if answer.is_unresolved}


def area_of(question_id: str) -> str:
    """The key in `AREAS`."""
    return question_id.partition(".")[0]
