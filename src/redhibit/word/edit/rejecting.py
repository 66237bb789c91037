"""Whose comments and tracked changes a Word file holds, and the file without those of some authors."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from lxml import etree

from redhibit.errors import InputError
from redhibit.model.marks import Mark, author_name
from redhibit.word.edit.comments import remove_comments
from redhibit.word.edit.pruning import drop, unwrap
from redhibit.word.edit.saving import Parts
from redhibit.word.markup import MC, W14, Element, W, child
from redhibit.word.package import Package

DEEPEST = 3
"""How many Word files, one inside the other, are opened. One that lies deeper is never sent."""
_ADDING = (W + "ins", W + "moveTo", W + "cellIns", W14 + "conflictIns")
_REMOVING = (W + "del", W + "moveFrom", W14 + "conflictDel")
_FORMATS = tuple(f"{W}{name}Change" for name in "rPr pPr sectPr tblPr tblPrEx trPr tcPr".split())
_OWN_HISTORY = {*_ADDING, *_REMOVING, W + "cellDel", W + "cellMerge"}
_LEADING = {W + "headerReference", W + "footerReference"}
_TRAILING = {W + "rPr", W + "sectPr"}
_RESTORED = {W + "delText": W + "t", W + "delInstrText": W + "instrText"}
_NEW_CONTROL = (W + "customXmlInsRangeStart", W + "customXmlMoveToRangeStart")
_BLOCKS = (W + "p", W + "tbl", W + "sdt", W + "customXml", W + "altChunk")
_CONTENT = (W + "r", "{*}oMath")


def word_marks(package: Package, depth: int = 0) -> list[Mark]:
    marks: list[Mark] = []
    repeated: list[Mark] = []
    for root in Parts(package).stories().values():
        for item in _signed(root):
            mark = Mark(_author(item), "comment" if item.tag == W + "comment" else "tracked change")
            # A text box is stored twice, and a move has a range around it.
            again = item.tag.endswith("RangeStart") or next(item.iterancestors(MC + "Fallback", *_FORMATS), None)
            (marks if again is None else repeated).append(mark)
    marks += [mark for inner in _inner_files(package, depth).values() for mark in word_marks(inner, depth + 1)]
    return marks + sorted(set(repeated) - set(marks))


def without_marks(package: Package, unwanted: Callable[[str], bool], depth: int = 0) -> bytes:
    """The changes of each unwanted author are rejected, and their comments removed."""
    parts = Parts(package)
    roots = parts.stories().values()
    changes = {root: [c for c in _signed(root) if c.tag != W + "comment" and unwanted(_author(c))] for root in roots}
    changed_controls = {sdt for found in changes.values() for item in found for sdt in item.iterancestors(W + "sdt")}
    for root, found in changes.items():
        _reject(root, found)
    _unbind(changed_controls, [control for root in roots for control in root.iter(W + "sdt")])
    remove_comments(parts, lambda comment: unwanted(_author(comment)))
    inner = {name: without_marks(file, unwanted, depth + 1) for name, file in _inner_files(package, depth).items()}
    return parts.to_bytes(dict.fromkeys(package.archive.names()) | inner)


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


def _signed(root: Element) -> Iterator[Element]:
    known = {*_OWN_HISTORY, *_FORMATS, W + "comment", W + "numberingChange"}
    return (item for item in root.iter(etree.Element) if item.tag in known or item.get(W + "author") is not None)


def _author(item: Element) -> str:
    return author_name(item.get(W + "author"))


def _reject(root: Element, changes: list[Element]) -> None:
    joined = []
    ends = {(item.tag, item.get(W + "id")): item for item in root.iter(W + "*") if item.tag.endswith("RangeEnd")}
    for item in sorted(changes, key=lambda change: (change.tag not in _FORMATS, change.tag.endswith("RangeStart"))):
        if (holder := item.getparent()) is None:
            continue
        if item.tag in _FORMATS:
            _restore_format(holder, item)
        elif item.tag.endswith("RangeStart"):
            end = ends.get((item.tag.replace("RangeStart", "RangeEnd"), item.get(W + "id")))
            if end is not None and item.tag in _NEW_CONTROL:
                _unwrap_control(item, end)
            drop(item, end)
        elif item.tag in _REMOVING:
            unwrap(item)
        elif item.tag not in _ADDING or next(item.iterancestors(*_FORMATS), None) is not None:
            drop(item)
        elif holder.tag == W + "numPr":
            drop(holder)
        elif holder.tag in (W + "trPr", W + "tcPr"):
            drop(holder.getparent())
        elif holder.tag == W + "rPr" and (owner := holder.getparent()) is not None:
            drop(item if owner.tag == W + "pPr" else owner)
            joined += [owner.getparent()] * (owner.tag == W + "pPr")
        else:
            drop(item)
    for item in list(root.iter(*_RESTORED)):
        if next(item.iterancestors(*_REMOVING), None) is None:
            item.tag = _RESTORED[item.tag]
    _settle_tables(root)
    for paragraph in joined:
        if paragraph is not None and paragraph.tag == W + "p":
            _join_to_next(paragraph)


def _restore_format(properties: Element, change: Element) -> None:
    """The stored properties leave out a section's headers, a paragraph's mark, and changes of other kinds."""
    earlier = [old for stored in change for old in stored if old.tag not in {*_OWN_HISTORY, *_LEADING, *_TRAILING}]
    leading = _LEADING | (_OWN_HISTORY if properties.tag == W + "rPr" else set())
    before = [item for item in properties if item.tag in leading]
    after = [item for item in properties if item.tag in (_TRAILING | _OWN_HISTORY) - leading]
    properties[:] = before + earlier + after


def _unwrap_control(start: Element, end: Element) -> None:
    """Such a range lies around the tag that opens the control."""
    control = next(end.iterancestors(W + "sdt"), None)
    if control is not None and control.getparent() is start.getparent():
        drop(child(control, "sdtPr"), child(control, "sdtEndPr"))
        for wrapper in (*control.findall(W + "sdtContent"), control):
            unwrap(wrapper)


def _settle_tables(root: Element) -> None:
    for holder, needed in (("tr", "tc"), ("tbl", "tr")):
        drop(*(item for item in root.iter(W + holder) if item.find(f".//{W}{needed}") is None))
    # A change of column widths names no author, so it goes with the last of its table's changes.
    for change in list(root.iter(W + "tblGridChange")):
        grid, table = list(change.iterancestors())[:2]
        if next(_signed(table), None) is None:
            grid[:] = list(change.iter(W + "gridCol")) or grid.findall(W + "gridCol")


def _join_to_next(paragraph: Element) -> None:
    """Its mark is gone. As in Word, the mark that is left gives the joined paragraph its format."""
    following = next(paragraph.itersiblings(*_BLOCKS), None)
    if following is not None and following.tag == W + "p":
        place = int(child(following, "pPr") is not None)
        following[place:place] = [item for item in paragraph if item.tag != W + "pPr"]
        drop(paragraph)
    elif next(paragraph.iter(*_CONTENT), None) is None:
        before = next(paragraph.itersiblings(*_BLOCKS, preceding=True), None)
        if following is not None or (before is not None and before.tag == W + "p"):
            drop(paragraph)
