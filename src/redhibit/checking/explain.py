"""What an entry needs and, given a deal, what counted for each of its elements and what came close."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from redhibit.checking.checker import Checker
from redhibit.checking.elements import judge_element
from redhibit.checking.hits import Passages, hits_in, quotes
from redhibit.checking.near_misses import MOST_CLOSE, near_misses, out_of_force, overridden_by, why_not
from redhibit.library import Library
from redhibit.library.describe import in_plain_words, sample_words
from redhibit.library.schema import Element, Entry, Finder
from redhibit.model.explanation import ExplainedElement, Explanation, NearMiss, Role
from redhibit.model.finding import WORTH, CheckResult, Finding
from redhibit.model.statement import Statement

_MOST_COUNTED = 3
Checked = tuple[Sequence[Checker], CheckResult]
"""One for each version of the text, and the result of them all."""


def explain_entry(entry: Entry, library: Library, checked: Checked | None = None) -> Explanation:
    enabled = library.is_on(entry.id)
    explainer = _Explainer(entry, library, checked if enabled else None)
    return Explanation(
        id=entry.id,
        title=entry.title,
        why=entry.why,
        ask=entry.ask,
        severity=entry.severity,
        gate=entry.gate,
        enabled=enabled,
        rule=_rule(entry),
        elements=tuple(explainer.elements()),
        finding=explainer.findings.get(entry.id),
        warnings=checked[1].warnings if checked else (),
    )


def _rule(entry: Entry) -> str:
    if entry.computed:
        return "Worked out from the packet as a whole. The finding's note and quotes give the grounds."
    if entry.is_flag:
        return "Raised by a clause in force that says the following. Otherwise clear."
    if entry.members:
        return "Met when all of these are met. Missing when all are missing. Otherwise partial."
    if entry.trigger:
        return (
            "Met when the customer can insist on a remedy that is tied to this failure. "
            "Partial when the remedy is discretionary, or only a duty to talk."
        )
    return (
        "Met when the contract has every core element. Partial when it has some, or has them only softly "
        "(“may”, efforts, no named owner). Further elements never change the status."
    )


class _Explainer:
    def __init__(self, entry: Entry, library: Library, checked: Checked | None) -> None:
        self._entry = entry
        self._library = library
        checkers = checked[0] if checked else []
        worst = min(checkers, key=lambda checker: WORTH[checker.verdict(entry).status], default=None)
        self._statements = worst.everything.statements if worst else []
        self._passages = worst.passages(entry) if worst else None
        self.findings = {finding.id: finding for finding in checked[1].findings} if checked else {}

    def elements(self) -> Iterator[ExplainedElement]:
        entry = self._entry
        yield from (self._element(element, "core") for element in entry.core)
        yield from (self._member(self._library.entries[id]) for id in entry.members if self._library.is_on(id))
        if entry.trigger:
            yield self._remedy()
        groups: list[tuple[str, Role, tuple[Finder, ...]]] = [
            ("words that raise the flag", "raises", entry.raised_if),
            ("words that clear it, wherever they stand", "clears", entry.unless_anywhere),
            ("words that clear it from a clause that prevails", "clears", entry.cured_by),
            ("words that are enough for partial", "partial", entry.partial_if),
        ]
        yield from (self._words(name, role, finders) for name, role, finders in groups if finders)
        yield from (self._element(element, "further") for element in entry.further)

    def _ways(self, finders: Sequence[Finder]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(in_plain_words(finder, self._library) for finder in finders))

    def _element(self, element: Element, role: Role) -> ExplainedElement:
        name = element.name
        if element.at_least > 1:
            among = ", ".join(sample_words(text, self._library, 1) for text in element.of)
            name += f" (at least {element.at_least}{among and ' of ' + among})"
        explained = ExplainedElement(name, role, self._ways(element.find))
        if self._passages is None:
            return explained
        result = judge_element(element, self._passages)
        firm = [hit.statement for hit in result.hits if hit.strength == "firm"]
        return self._judged(explained, result.firm, firm, element.find)

    def _words(self, name: str, role: Role, finders: Sequence[Finder]) -> ExplainedElement:
        explained = ExplainedElement(name, role, self._ways(finders))
        if self._passages is None:
            return explained
        hits = [hit for hit in self._passages.find(finders) if role != "clears" or hit.strength == "firm"]
        beaten = {o.clause: o.by for o in self.findings[self._entry.id].overridden} if role == "raises" else {}
        counted = [hit.statement for hit in hits if hit.statement.evidence not in beaten]
        explained = self._judged(explained, bool(counted), counted, finders)
        overridden = [NearMiss(clause, overridden_by(by)) for clause, by in beaten.items()]
        return replace(explained, close=(*overridden, *(m for m in explained.close if m.passage not in beaten)))

    def _judged(
        self, explained: ExplainedElement, found: bool, counted: list[Statement], finders: Sequence[Finder]
    ) -> ExplainedElement:
        taken = set(counted)
        others = (statement for statement in self._statements if statement not in taken)
        close = near_misses(finders, others, self._entry, self._library)
        return replace(explained, found=found, counted=quotes(counted)[:_MOST_COUNTED], close=close)

    def _member(self, member: Entry) -> ExplainedElement:
        explained = ExplainedElement(f"{member.title} ({member.id})", "member", ())
        if (finding := self.findings.get(member.id)) is None:
            return explained
        status = "pending" if finding.pending else finding.status
        explained = replace(explained, name=f"{member.title} ({member.id}: {status})")
        if finding.status == "met":
            return replace(explained, found=True, counted=finding.evidence[:1])
        close = [NearMiss(passage, "partial only") for passage in finding.evidence[:1]]
        close += [NearMiss(passage, "denied or put off") for passage in finding.against[:1]]
        return replace(explained, found=False, close=tuple(close))

    def _remedy(self) -> ExplainedElement:
        entry = self._entry
        ways = (f"the failure named in words like {sample_words(f.say, self._library)}" for f in entry.trigger)
        name = f"a right to {' or '.join(entry.kinds)}, tied to the failure"
        explained = ExplainedElement(name, "remedy", tuple(dict.fromkeys(ways)))
        if (finding := self.findings.get(entry.id)) is None:
            return explained
        met = (finding.decision.found if finding.decision else finding.status) == "met"
        counted = finding.evidence if met else ()
        close = tuple(dict.fromkeys(miss for miss in self._short_of_a_remedy(finding) if miss.passage not in counted))
        return replace(explained, found=met, counted=counted[:_MOST_COUNTED], close=close[:MOST_CLOSE])

    def _short_of_a_remedy(self, finding: Finding) -> list[NearMiss]:
        entry, finders = self._entry, self._library.finders
        grants = [finder for kind in entry.kinds for finder in finders[f"remedy.{kind}"]]
        failures = Passages(self._statements).find(entry.trigger, void=True)
        named = {hit.statement for hit in failures}
        quoted = {*finding.evidence, *finding.against}
        telling, bare = [], []
        for statement in self._statements:
            if statement not in named and statement.evidence not in quoted:
                continue
            void = list(out_of_force(statement, entry))
            if reason := why_not(statement, grants, entry) or "; ".join(void):
                telling.append(NearMiss(statement.evidence, reason))
            elif any(any(hits_in(statement, finder)) for finder in grants):
                telling.append(NearMiss(statement.evidence, "its remedy is not firmly tied to this failure"))
            elif any(any(hits_in(statement, finder)) for finder in finders["remedy.talk"]):
                telling.append(NearMiss(statement.evidence, "only a duty to talk"))
            elif finding.status != "met":
                denied = statement.evidence in finding.against
                bare.append(NearMiss(statement.evidence, "denied" if denied else "gives no remedy of its own"))
        return sorted(telling + bare, key=lambda miss: miss.passage not in quoted)
