"""Why a passage that has a rule's words did not count."""

from collections.abc import Iterable, Iterator, Sequence

from redhibit.checking.hits import Hit, hits_in
from redhibit.library import Library
from redhibit.library.describe import sample_words
from redhibit.library.schema import Entry, Finder
from redhibit.model.explanation import NearMiss
from redhibit.model.finding import Evidence
from redhibit.model.statement import Statement

MOST_CLOSE = 4
_STANDING = {
    "informal": "in an email or other informal paper, which binds nobody",
    "privacy": "in a DPA or BAA, which cannot decide this",
    "unused": "an unused definition",
}
_FORCE = {
    "denied": "denied",
    "barred": "denied: it says “shall not”",
    "deferred": "put off: left blank, to be agreed, or in a paper that was not supplied",
    "may": "only “may”",
    "efforts": "only an effort, an estimate or a target",
    "condition": "only a condition (“if …”), which promises nothing",
    "restricted": "a limit on doing it, and no duty to do it",
}


def near_misses(
    finders: Sequence[Finder], statements: Iterable[Statement], entry: Entry, library: Library
) -> tuple[NearMiss, ...]:
    """Passages that have all of a finder's words; failing those, some that have most of them."""
    whole: list[NearMiss] = []
    part: list[NearMiss] = []
    for statement in statements:
        own = [finder for finder in finders if finder.say in statement.tags]
        if reason := why_not(statement, own, entry):
            whole.append(NearMiss(statement.evidence, reason))
        elif not whole and (reason := next((r for f in own for r in _off_subject(statement, f, library)), None)):
            part.append(NearMiss(statement.evidence, "; ".join([*out_of_force(statement, entry), reason])))
    return tuple(dict.fromkeys(whole))[:MOST_CLOSE] or tuple(dict.fromkeys(part))[: MOST_CLOSE // 2]


def why_not(statement: Statement, finders: Iterable[Finder], entry: Entry) -> str | None:
    """None if the statement lacks the words, or if nothing is wrong with it."""
    tried = []
    for finder in finders:
        firm = any(hit.strength == "firm" for hit in hits_in(statement, finder))
        for hit in hits_in(statement, finder.model_copy(update={"by": "anyone", "reading": "words"})):
            tried.append([] if firm else list(_faults(hit, finder)) or ["too weak to count in full"])
    return "; ".join([*out_of_force(statement, entry), *min(tried, key=len)]) or None if tried else None


def out_of_force(statement: Statement, entry: Entry) -> Iterator[str]:
    if statement.overridden_by:
        yield overridden_by(statement.overridden_by.evidence)
    if statement.standing in _STANDING and not (statement.standing == "privacy" and entry.privacy_counts):
        yield _STANDING[statement.standing]


def overridden_by(clause: Evidence) -> str:
    return f"overridden by {', '.join(filter(None, (clause.file, clause.clause)))}"


def _faults(hit: Hit, finder: Finder) -> Iterator[str]:
    def holds(**relaxed: object) -> bool:
        plain = finder.model_copy(update={"weak": False, "weak_if": None, **relaxed})
        return any(other.tag == hit.tag and other.strength == "firm" for other in hits_in(hit.statement, plain))

    if not holds(by="anyone"):
        opposite = finder.reading in ("ban", "denial") and hit.force not in ("deferred", "condition")
        yield "it does not rule this out" if opposite else _FORCE.get(hit.force, f"not a {finder.reading}")
    if not holds(reading="words"):
        unowned = {"nobody": "no named owner", "both": "no named owner: it falls to both parties"}
        yield unowned.get(hit.actor, f"wrong party: the {hit.actor}")
    if softeners := hit.statement.tags.get(finder.weak_if or ""):
        yield f"weakened by “{hit.statement.words(softeners[0]) or 'its lead-in'}”"


def _off_subject(statement: Statement, finder: Finder, library: Library) -> Iterator[str]:
    if finder.row not in (None, statement.row) or not any(map(statement.owns, statement.tags[finder.say])):
        return
    absent = [text for text in finder.with_ if text not in statement.tags]
    absent += [text for text in finder.near if text not in statement.passage]
    vetoes = [words for tag in statement.tags.get(finder.unless or "", ()) if (words := statement.words(tag))]
    if not absent and vetoes:
        yield f"taken to be about something else, since it says “{vetoes[0]}”"
    elif not absent and finder.unless_near in statement.passage:
        yield "taken to be about something else, from its paragraph or heading"
    elif len(absent) == 1 and len(finder.with_) + len(finder.near) > 1:
        yield f"says nothing like {sample_words(absent[0], library)}"
