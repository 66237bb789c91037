"""What a statement takes from its surroundings: headings, the paragraph, and the document that it stands in."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import takewhile

from redhibit.extract.references import exhibit_of
from redhibit.extract.stance import find_stances
from redhibit.model.document import Document
from redhibit.model.statement import Actor, Statement

ConceptsOf = Callable[[str], frozenset[str]]


def place_in_context(document: Document, statements: list[Statement], concepts_of: ConceptsOf) -> None:
    """Fill in the headings, passage, standing and stances of one document's tagged statements."""
    title = concepts_of(document.title)
    opening = takewhile(lambda block: block.kind in ("heading", "label"), document.blocks[:3])
    privacy_paper = "PRIVACY_PAPER" in title or any("PRIVACY_PAPER" in concepts_of(block.text) for block in opening)

    @cache
    def headings(index: int | None) -> tuple[frozenset[str], ...]:
        if index is None:
            return ()
        block = document.blocks[index]
        caption = block.text if block.kind == "heading" else block.text[: block.caption_end]
        # "GPU Capacity Agreement" would put every clause in the context of GPUs.
        if not caption or (caption == document.title and "AGREEMENT_TITLE" in title):
            return headings(block.parent)
        return (concepts_of(caption), *headings(block.parent))

    paragraphs: dict[int | None, list[Statement]] = defaultdict(list)
    for statement in statements:
        paragraphs[None if statement.in_margin else statement.block].append(statement)
    for index, paragraph in paragraphs.items():
        exhibit = exhibit_of(paragraph[0])
        above = [*headings(index), *([concepts_of(exhibit.title)] if exhibit else [])]
        lead = paragraph[0].lead
        around = [*paragraph, *(paragraphs[lead.block] if lead else [])]
        passage = frozenset().union(*above, *(statement.tags for statement in around))
        privacy = privacy_paper or bool(exhibit and "PRIVACY_PAPER" in above[-1])
        owner, excluded = _owner_by_heading(above), any("OUT_OF_SCOPE" in heading for heading in above[:2])
        for statement in paragraph:
            statement.headings, statement.passage = above, passage
            if document.informal:
                statement.standing = "informal"
            elif privacy and statement.standing == "contract":
                statement.standing = "privacy"
            statement.stances = find_stances(statement, owner, excluded)
    _soften_targets(statements)


def assign_defined_duties(statements: list[Statement]) -> None:
    """ "Provider shall perform the Fault Duties" makes each duty in that definition the provider's."""
    for statement in statements:
        bundles = {tag.end for tag in statement.tags.get("BUNDLE_OF_DUTIES", ())}
        for link in statement.links:
            use = statement.stances[link.tag.head]
            if link.kind != "term" or link.tag.end not in bundles or use.actor == "nobody" or use.force == "condition":
                continue
            for target in link.targets:
                target.stances = [
                    use if stance.actor == "nobody" and stance.force in ("must", "states") else stance
                    for stance in target.stances
                ]


def _owner_by_heading(headings: list[frozenset[str]]) -> Actor | None:
    for heading in headings[:2]:
        if "DUTIES_HEADING" in heading and ("PROVIDER" in heading) != ("CUSTOMER" in heading):
            return "provider" if "PROVIDER" in heading else "customer"
    return None


def _soften_targets(statements: list[Statement]) -> None:
    """ "These times are targets only" takes back the figures before it, or those of the clause that it names."""
    for place, statement in enumerate(statements):
        if "ONLY_TARGETS" not in statement.tags:
            continue
        softened = [target for link in statement.links if link.kind == "clause" for target in link.targets]
        if not softened and place and not statement.in_margin:
            last = statements[place - 1]
            softened = [s for s in statements[max(0, place - 15) : place] if _same_passage(s, last, statement)]
        measure = "DATE" if "ONLY_TARGET_DATES" in statement.tags else "DURATION"
        for target in softened:
            for tag in target.tags.get(measure, ()):
                for token in range(tag.start, tag.end):
                    if target.stances[token].force in ("must", "states"):
                        target.stances[token] = target.stances[token]._replace(force="efforts")


def _same_passage(statement: Statement, last: Statement, disclaimer: Statement) -> bool:
    if last.block == disclaimer.block or not (last.row or last.lead):
        return statement.block == last.block
    return statement.row if last.row else statement.lead is last.lead
