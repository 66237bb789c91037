"""The kinds of value in a record, read as people type them."""

import re
import unicodedata
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from redhibit.specs.kinds import Kind, one_line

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


Person = Annotated[str | None, Kind("the name or title of the one person who signs", _person)]
YesNo = Annotated[bool | None, Kind("yes or no", _yes_or_no, lambda value: "yes" if value else "no")]
EvidenceState = Annotated[State, _choice(*STATES)]
PromiseState = Annotated[PromiseStatus, _choice(*get_args(PromiseStatus), open="unresolved")]
