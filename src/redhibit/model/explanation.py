"""What an entry of the library needs, and how a draft measures up to it."""

from dataclasses import dataclass
from typing import Literal

from redhibit.model.finding import Evidence, Finding, Severity, Status

Role = Literal["core", "further", "partial", "member", "remedy", "raises", "clears"]


@dataclass(frozen=True, slots=True)
class NearMiss:
    passage: Evidence
    reason: str


@dataclass(frozen=True, slots=True)
class ExplainedElement:
    name: str
    role: Role
    ways: tuple[str, ...]
    """What a passage must say to supply it. Any one will do."""
    found: bool | None = None
    """None without a draft."""
    counted: tuple[Evidence, ...] = ()
    close: tuple[NearMiss, ...] = ()


@dataclass(frozen=True, slots=True)
class ExampleRun:
    text: str
    expected: Status
    got: Status


@dataclass(frozen=True, slots=True)
class Explanation:
    id: str
    title: str
    why: str
    ask: str
    severity: Severity
    gate: str | None
    enabled: bool
    rule: str
    """How the elements decide the status."""
    elements: tuple[ExplainedElement, ...]
    finding: Finding | None = None
    """With a draft."""
    examples: tuple[ExampleRun, ...] = ()
    """Without a draft: the entry's examples, each checked just now."""
    warnings: tuple[str, ...] = ()
