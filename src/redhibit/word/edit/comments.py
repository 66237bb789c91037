"""Margin comments: adding ours, and removing others whole."""

from collections.abc import Callable

from lxml import etree

from redhibit.word.edit.tracking import Tracker, Words, new_run
from redhibit.word.markup import W14, Element, W, add, drop, drop_from_runs
from redhibit.word.package import Package

_W15 = "{http://schemas.microsoft.com/office/word/2012/wordml}"
_ANCHORS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")


def add_comment(package: Package, tracker: Tracker, text: str) -> tuple[Element, Element, Element]:
    """Gives the start of its range, the end, and the run that refers to it."""
    comment = tracker.mark("comment")
    comment.set(W + "initials", "".join(name[0] for name in comment.get(W + "author", "").split())[:9])
    add(add(paragraph := add(comment, "p"), "r"), "annotationRef")
    paragraph.append(new_run(Words(text), None))
    package.ensure_companion("comments").append(comment)
    opening, closing, mark = (etree.Element(tag, {W + "id": comment.get(W + "id", "")}) for tag in _ANCHORS)
    (reference := etree.Element(W + "r")).append(mark)
    return opening, closing, reference


def remove_comments(package: Package, unwanted: Callable[[Element], bool]) -> None:
    """With their replies, their anchors and all that is kept about them. So too any whose place in the text is gone."""
    anchors = [item for root in package.stories().values() for item in root.iter(*_ANCHORS)]
    placed = {anchor.get(W + "id") for anchor in anchors if anchor.tag == W + "commentReference"}
    comments, threads, ids, extras = (
        [] if (root := package.companion(kind)) is None else list(root.iterchildren(etree.Element))
        for kind in ("comments", "commentsExtended", "commentsIds", "commentsExtensible")
    )
    answers = {entry.get(_W15 + "paraId"): entry.get(_W15 + "paraIdParent") for entry in threads}
    kept = {
        comment: {key for p in comment.iter(W + "p") if (key := p.get(W14 + "paraId"))}
        for comment in comments
        if not unwanted(comment)
    }

    def parents(comment: Element) -> set[str]:
        return {parent for key in kept[comment] if (parent := answers.get(key))}

    while True:
        keys = set[str]().union(*kept.values())
        loose = [c for c in kept if not parents(c) <= keys or not (parents(c) or c.get(W + "id") in placed)]
        if not loose:
            break
        for comment in loose:
            del kept[comment]
    drop(*(comment for comment in comments if comment not in kept))
    numbers = {comment.get(W + "id") for comment in kept}
    ranges = [{anchor.get(W + "id") for anchor in anchors if anchor.tag == tag} for tag in _ANCHORS[:2]]
    halves = ranges[0] ^ ranges[1]
    drop_from_runs(
        anchor
        for anchor in anchors
        if anchor.get(W + "id") not in numbers or (anchor.get(W + "id") in halves and anchor.tag in _ANCHORS[:2])
    )
    drop(*(entry for entry in (*threads, *ids) if _attribute(entry, "paraId") not in keys))
    lasting = {_attribute(entry, "durableId") for entry in ids if entry.getparent() is not None}
    drop(*(entry for entry in extras if _attribute(entry, "durableId") not in lasting))


def _attribute(entry: Element, name: str) -> str | None:
    return entry.get(f"{{{etree.QName(entry).namespace}}}{name}")
