"""The shape of the words that a redline proposes."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict

from redhibit._library.expressions import Expression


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
