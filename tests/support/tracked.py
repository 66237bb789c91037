"""Rejects one author's tracked changes as Word would, with none of the product's code."""

import io
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

import ooxml_integrity
from lxml import etree
from openxml_audit import OpenXmlValidator

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
STORIES = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")
_COMMENT_MARKS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")


def part(data, name="word/document.xml"):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return etree.fromstring(archive.read(name)) if name in archive.namelist() else None


def comments(data):
    root = part(data, "word/comments.xml")
    return [] if root is None else [(c.get(W + "author"), c.get(W + "date"), "".join(c.itertext())) for c in root]


def changed(data, author, kind):
    """The text of each of an author's insertions ("ins") or deletions ("del")."""
    roots = [root for name in STORIES if (root := part(data, name)) is not None]
    marks = (mark for root in roots for mark in root.iter(W + kind) if mark.get(W + "author") == author)
    return [text for mark in marks if (text := "".join(mark.itertext()))]


def fingerprint(data, rejecting=None):
    """Every character with its formatting, revisions and wrappers, and every paragraph's properties, in order."""
    root = part(data, "word/comments.xml")
    ours = {c.get(W + "id") for c in (() if root is None else root) if c.get(W + "author") == rejecting}
    items = []
    for root in (root for name in STORIES if (root := part(data, name)) is not None):
        for mark in [mark for mark in root.iter(*_COMMENT_MARKS) if mark.get(W + "id") in ours]:
            mark.getparent().remove(mark)
        items += _items(root, rejecting, ())
    return items


def _items(element, author, context):
    ours = author is not None and element.get(W + "author") == author
    name = etree.QName(element).localname
    if name == "ins" and ours:
        return
    if name in ("t", "delText", "instrText", "delInstrText"):
        yield from ((character, "nstr" in name, context) for character in element.text or "")
        return
    if name == "r":
        context = (*context, _properties(element.find(W + "rPr"), author))
    elif name in ("ins", "del", "moveFrom", "moveTo"):
        context = context if ours else (*context, name, element.get(W + "author"), element.get(W + "date"))
    elif name != "p":
        yield name, {key: value for key, value in element.items() if "rsid" not in key}, context
    for child in element.iterchildren(etree.Element):
        if (name, child.tag) not in (("r", W + "rPr"), ("p", W + "pPr")):
            yield from _items(child, author, context)
    if name == "p":
        mark = element.find(f"{W}pPr/{W}rPr/{W}ins")
        if mark is None or mark.get(W + "author") != author:
            yield "¶", _properties(element.find(W + "pPr"), author)


def _properties(element, author):
    if element is None:
        return ()
    change = element.find(W + "pPrChange")
    if change is not None and change.get(W + "author") == author:
        return _properties(change[0], author) + tuple(item for item in _own(element, author) if item[0] == W + "rPr")
    return _own(element, author)


def _own(element, author):
    kept = (child for child in element if author is None or child.get(W + "author") != author)
    items = ((c.tag, sorted(item for item in c.attrib.items() if item[0] != W + "id"), _own(c, author)) for c in kept)
    return tuple(item for item in items if item[0] != W + "rPr" or item[2])


def faults(data):
    """What either validator finds, and what both miss: nested insertions, and ids used twice."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "checked.docx"
        path.write_bytes(data)
        found = Counter(fault.code for fault in ooxml_integrity.check(path) if fault.severity == ooxml_integrity.ERROR)
        found += Counter(error.description for error in OpenXmlValidator().validate(path).errors)
    roots = [root for name in STORIES if (root := part(data, name)) is not None]
    ids = Counter(mark.get(W + "id") for root in roots for mark in root.iter() if mark.get(W + "author"))
    found["an id is used twice"] += sum(uses - 1 for uses in ids.values())
    for mark in (mark for root in roots for mark in root.iter(W + "ins")):
        around = next(mark.iterancestors(W + "ins", W + "moveTo", W + "del", W + "p"), None)
        found["nested insertion"] += around is not None and around.tag != W + "p"
    return +found


def assert_only_tracked(original, marked, author):
    assert fingerprint(marked, rejecting=author) == fingerprint(original)
    assert [comment for comment in comments(marked) if comment[0] != author] == comments(original)
    new = faults(marked) - faults(original)
    assert not new, new
