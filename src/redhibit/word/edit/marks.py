"""Whose comments and tracked changes a Word file holds, and the file without those of some authors."""

from collections.abc import Callable
from contextlib import suppress

from redhibit.errors import InputError
from redhibit.model.marks import Mark, author_name
from redhibit.word.edit.comments import remove_comments
from redhibit.word.markup import Element, W, drop
from redhibit.word.package import Package
from redhibit.word.revisions import is_repeat, reject, signed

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
