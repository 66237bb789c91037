"""The comments and tracked changes of a Word file by author: adding our comments, and removing others' marks."""

from collections.abc import Callable
from contextlib import suppress

from lxml import etree

from redhibit.errors import InputError
from redhibit.model.marks import Mark, author_name
from redhibit.word import W14, Element, W, add, drop, drop_from_runs
from redhibit.word.edit.tracking import Tracker, Words, new_run
from redhibit.word.package import Package
from redhibit.word.revisions import is_repeat, reject, signed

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


DEEPEST = 3
"""How many Word files, one inside the other, are opened. One that lies deeper is never sent."""


def word_marks(package: Package, depth: int = 0) -> list[Mark]:
    marks: list[Mark] = []
    repeated: list[Mark] = []
    for root in package.stories().values():
        for item in signed(root):
            mark = Mark(_author(item), "comment" if item.tag == W + "comment" else "tracked change")
            (repeated if is_repeat(item) else marks).append(mark)
    marks += [mark for inner in _inner_files(package, depth).values() for mark in word_marks(inner, depth + 1)]
    return marks + sorted(set(repeated) - set(marks))


def without_marks(package: Package, unwanted: Callable[[str], bool], depth: int = 0) -> bytes:
    """The changes of each unwanted author are rejected, and their comments removed."""
    roots = package.stories().values()
    changes = [item for root in roots for item in signed(root) if item.tag != W + "comment" and unwanted(_author(item))]
    changed_controls = {control for item in changes for control in item.iterancestors(W + "sdt")}
    reject(changes)
    _unbind(changed_controls, [control for root in roots for control in root.iter(W + "sdt")])
    remove_comments(package, lambda comment: unwanted(_author(comment)))
    inner = {name: without_marks(file, unwanted, depth + 1) for name, file in _inner_files(package, depth).items()}
    return package.to_bytes(dict.fromkeys(package.archive.names()) | inner)


def _inner_files(package: Package, depth: int) -> dict[str, Package]:
    files = {}
    for name in package.archive.names() if depth < DEEPEST else ():
        if not name.lower().endswith((".xml", ".rels")) and (content := package.read(name) or b"").startswith(b"PK"):
            with suppress(InputError):  # Of another kind, or damaged.
                files[name] = Package(f"{package.name}/{name}", content)
    return files


def _unbind(changed: set[Element], controls: list[Element]) -> None:
    """A bound control's data holds the rejected words, and would put them back in it and in its twins."""
    twins: dict[str | None, list[tuple[Element, Element]]] = {}
    for control in controls:
        for binding in control.findall(f"{W}sdtPr/{{*}}dataBinding"):
            twins.setdefault(binding.get(W + "xpath"), []).append((control, binding))
    for bound in twins.values():
        if (restored := next((control for control, _ in bound if control in changed), None)) is None:
            continue
        words = "".join(text.text or "" for text in restored.iter(W + "t"))
        for control, binding in bound:
            drop(binding)
            for place, text in enumerate(() if control in changed else control.iter(W + "t")):
                text.text = "" if place else words


def _author(item: Element) -> str:
    return author_name(item.get(W + "author"))
