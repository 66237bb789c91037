"""Takes out of a Word file's text what its pages do not show."""

import re

from lxml import etree

from redhibit.word.drawings import DRAWINGS
from redhibit.word.edit.marks import remove_comments
from redhibit.word.fields import complex_fields
from redhibit.word.markup import (
    ADDED,
    MC,
    REMOVED,
    Element,
    M,
    W,
    add,
    ancestor,
    child,
    drop,
    drop_from_runs,
    local_name,
    switch,
    unwrap,
)
from redhibit.word.package import MARGIN_REFERENCES, Package
from redhibit.word.visibility import unseen_runs

_KEPT_IN_UNSEEN_RUNS = (W + "rPr", W + "commentReference", W + "annotationRef", W + "fldChar")
_LAYOUT_FIELD = re.compile(
    r"""\s*(?:=|(?:PAGE|NUMPAGES|SECTION|SECTIONPAGES|REF|PAGEREF|NOTEREF|TOC|SEQ|STYLEREF|LISTNUM|AUTONUM\w*|DATE|TIME
    |FORMTEXT|FORMCHECKBOX|FORMDROPDOWN|SYMBOL|EQ|ADVANCE|MACROBUTTON|GOTOBUTTON|INDEX|TOA|SHAPE|_Ref\d+)\b
    |HYPERLINK\s+(?:\\l|"?(?:https?:|mailto:|tel:|www\.)))""",
    re.IGNORECASE | re.VERBOSE,
)
"""Any other field's code may hold a path, a property or words that are not shown. Its result stays, as plain text."""
_LIST_ENTRY = re.compile(r'\s*(?:TC|XE)\s+"[\d.\s]*([^"]*)"(?:\s*\\\w(?:\s+"?\w"?)?)*\s*', re.IGNORECASE)
_TOOLTIP = re.compile(r'\\o\s+"[^"]*"')
_UNSHOWN = (
    *(W + name for name in "rsid tblCaption tblDescription permStart permEnd smartTagPr customXmlPr divId".split()),
    *(W + name for name in "helpText statusText entryMacro exitMacro alias tag lock placeholder".split()),
    *("{*}dataBinding", "{*}webExtensionLinked", "{*}webExtensionCreated", "{*}signatureline"),
)
_DESCRIBED = {"docPr", "cNvPr"}
_DESCRIPTIONS = {"descr", "title", "alt", "althref", "href", "tooltip", "gfxdata"}
_NOTES = ("footnote", "endnote")


def scrub_text(package: Package) -> None:
    stories = package.stories()
    drop(*set(package.body.iter(*MARGIN_REFERENCES)) - set(package.shown_margin_references()))
    for name, root in stories.items():
        for item in list(root.iter("{*}docPr", "{urn:schemas-microsoft-com:vml}*")):
            if item.get("hidden") in ("1", "true") or re.search(r"visibility:\s*hidden", item.get("style", "")):
                _drop_hidden_shape(item)
        # A picture that goes can leave white text with nothing behind it.
        while _drop_unseen(package, name, root):
            pass
        _unlink_fields(root)
    for kind in _NOTES:
        cited = {item.get(W + "id") for root in stories.values() for item in root.iter(f"{W}{kind}Reference")}
        notes = (note for root in stories.values() for note in root.iterchildren(W + kind))
        drop(*(note for note in notes if note.get(W + "id") not in cited and note.get(W + "type") in (None, "normal")))
    remove_comments(package, lambda comment: False)
    for root in stories.values():
        _mend(root)


def scrub_markup(root: Element) -> None:
    """Alternative text, tips, editing history, locks and links to data, in any part."""
    etree.strip_elements(root, *_UNSHOWN, with_tail=False)
    etree.strip_tags(root, W + "smartTag", W + "customXml")
    for item in root.iter(etree.Element):
        for key in list(item.attrib):
            name = str(key).rpartition("}")[2]
            if name.startswith("rsid") or name in _DESCRIPTIONS:
                del item.attrib[key]
        if local_name(item) in _DESCRIBED and item.get("name"):
            # Word names a picture after the file that it came from.
            item.set("name", f"Shape {item.get('id', '')}")


def unseen_content(package: Package, part: str) -> list[Element]:
    return [item for run in unseen_runs(package, part) for item in run if item.tag not in _KEPT_IN_UNSEEN_RUNS]


def _drop_unseen(package: Package, part: str, root: Element) -> bool:
    runs = set(unseen_runs(package, part))
    doomed = {item for run in runs for item in run if item.tag not in _KEPT_IN_UNSEEN_RUNS}
    for field in complex_fields(root):
        if any(item.getparent() in runs for item in field.workings):
            doomed.update(field.workings)
    doomed.update(run for run in root.iter(M + "r") if switch(child(run, "rPr"), "vanish"))
    wrappers = {wrapper for item in doomed for wrapper in item.iterancestors(*ADDED, *REMOVED, W + "fldSimple")}
    drop_from_runs(doomed)
    drop(*(wrapper for wrapper in wrappers if wrapper.find(".//{*}r") is None))
    return bool(doomed)


def _drop_hidden_shape(item: Element) -> None:
    holder = ancestor(item, *DRAWINGS)
    if holder is None or (not item.tag.endswith("docPr") and item.getparent() is not holder):
        drop(item)
    elif (branch := holder.getparent()) is not None and branch.tag == MC + "Choice":
        drop(branch.getparent())
    else:
        drop(holder)


def _unlink_fields(root: Element) -> None:
    for field in complex_fields(root):
        if not _may_stay(field.code, field.workings[0]):
            drop_from_runs(field.workings)
        elif "HYPERLINK" in field.code.upper() and _TOOLTIP.search(field.code):
            first, *rest = (item for item in field.workings if item.tag.endswith("nstrText"))
            first.text = _TOOLTIP.sub("", field.code)
            drop_from_runs(rest)
    for simple in list(root.iter(W + "fldSimple")):
        if not _may_stay(code := simple.get(W + "instr", ""), simple):
            drop(child(simple, "fldData"))
            unwrap(simple)
        elif "HYPERLINK" in code.upper():
            simple.set(W + "instr", _TOOLTIP.sub("", code))


def _may_stay(code: str, place: Element) -> bool:
    if entry := _LIST_ENTRY.fullmatch(code):
        shown = "".join(text.text or "" for p in place.iterancestors(W + "p") for text in p.iter(W + "t"))
        return all(word in shown.casefold() for word in re.findall(r"\w+", entry[1].casefold()))
    return bool(_LAYOUT_FIELD.match(code))


def _mend(root: Element) -> None:
    starts, ends = (list(root.iter(W + name)) for name in ("bookmarkStart", "bookmarkEnd"))
    whole = {start.get(W + "id") for start in starts} & {end.get(W + "id") for end in ends}
    drop(*(item for item in (*starts, *ends) if item.get(W + "id") not in whole))
    # A link or a field with no text left would still hold its address.
    drop(*(link for link in root.iter(W + "hyperlink") if not len(link)))
    for holder in root.iter(W + "tc", W + "txbxContent", W + "hdr", W + "ftr", W + "footnote", W + "endnote"):
        if holder.find(f".//{W}p") is None:
            add(holder, "p")
