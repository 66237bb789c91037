"""The file that goes out: only what its pages show, in parts of known kinds, and checked once it is finished."""

import io
import posixpath
import quopri
import re
from collections.abc import Callable
from copy import copy

from lxml import etree

from redhibit.errors import InputError
from redhibit.files.limits import Archive
from redhibit.word import (
    ADDED,
    MC,
    REMOVED,
    Element,
    M,
    R,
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
from redhibit.word.drawings import DRAWINGS
from redhibit.word.fields import complex_fields
from redhibit.word.package import MARGIN_REFERENCES, TYPES, Package, Relationship, links_part
from redhibit.word.revisions import DEEPEST, remove_comments, without_marks, word_marks
from redhibit.word.styles import unseen_runs

_PNG_NOTES = {b"tEXt", b"zTXt", b"iTXt", b"eXIf"}
_JPEG_NOTES = {0xE1, 0xEC, 0xED, 0xFE}
"""The segments for Exif and XMP, for picture information, for Photoshop, and for comments."""
_WEB_NOTES = re.compile(rb"<!--.*?-->|<title\b.*?</title>|<meta\s+name\b[^>]*>", re.IGNORECASE | re.DOTALL)
_MAY_HIDE = re.compile(
    rb"<(?:ins|del|title)\b|<!--|\shidden[\s>=]|display:\s*none|visibility:\s*hidden|mso-(?:hide|comment)"
    rb"|content-type:\s*text/[^\n]*\s+content-transfer-encoding:\s*base64"
    rb"|\\(?:v|revised|deleted|annotation|info|userprops|docvar)\b",
    re.IGNORECASE,
)
_LOOK = ("font", "fill", "border", "alignment", "number_format")


def plain_picture(content: bytes) -> bytes:
    """The same pixels, without the captions, authors and places that a camera or an editor stores beside them."""
    if content.startswith(b"\xff\xd8"):
        kept, place = [content[:2]], 2
        while content[place : place + 1] == b"\xff" and content[place + 1 : place + 2] not in (b"", b"\xda", b"\xff"):
            end = place + 2 + int.from_bytes(content[place + 2 : place + 4], "big")
            kept += [content[place:end]] * (content[place + 1] not in _JPEG_NOTES)
            place = end
        return b"".join(kept) + content[place:]
    if content.startswith(b"\x89PNG"):
        kept, place = [content[:8]], 8
        while place < len(content):
            end = place + 12 + int.from_bytes(content[place : place + 4], "big")
            kept += [content[place:end]] * (content[place + 4 : place + 8] not in _PNG_NOTES)
            place = end
        return b"".join(kept)
    return content


def _plain_workbook(name: str, content: bytes, *, whole: bool) -> bytes:
    """A new workbook of the values in sight. Unless `whole`, only of the sheet and range that the page shows."""
    import openpyxl
    from openpyxl.worksheet.cell_range import CellRange

    archive = Archive(name, content, "an Excel workbook")
    source = archive.workbook()
    try:
        window = None if whole else archive.xml("xl/workbook.xml").find("{*}oleSize")
        shown = None if window is None else CellRange(window.get("ref", ""))
    except (ValueError, TypeError) as error:
        raise InputError(f"{name}: is damaged") from error
    target = openpyxl.Workbook()
    target.remove(target.worksheets[0])
    for sheet in source.worksheets:
        if sheet.sheet_state != "visible" or not (whole or sheet is source.active):
            continue
        new = target.create_sheet(sheet.title)
        spans = (range(c.min or 0, (c.max or 0) + 1) for c in sheet.column_dimensions.values() if c.hidden)
        hidden_columns = {column for span in spans for column in span}
        for letter, column in sheet.column_dimensions.items():
            new.column_dimensions[letter].width = column.width
        for (row, number), cell in sheet._cells.items():
            in_sight = number not in hidden_columns and not sheet.row_dimensions[row].hidden
            if in_sight and (shown is None or shown.issuperset(CellRange(cell.coordinate))):
                copied = new.cell(row, number, cell.value)
                copied.data_type = cell.data_type
                for setting in _LOOK:
                    setattr(copied, setting, copy(getattr(cell, setting)))
        for merged in sheet.merged_cells.ranges:
            new.merge_cells(merged.coord)
    if not target.worksheets:
        raise InputError(f"{name}: has no sheet in sight")
    target.properties.creator = None
    output = io.BytesIO()
    target.save(output)
    return output.getvalue()


def _plain_chunk(name: str, content: bytes) -> bytes:
    """Web or RTF text that Word merges into the page on opening. It is the contract's text, so it cannot be dropped."""
    content = _WEB_NOTES.sub(b"", content)
    if content.startswith(b"PK") or _MAY_HIDE.search(quopri.decodestring(content).replace(b"\0", b"") + content):
        raise InputError(
            f"{name}: holds imported text that may carry hidden text, comments or properties, so nothing was written. "
            "Open it in Word and save it, which makes that text its own"
        )
    return content


_STANDING = {
    *"officeDocument styles numbering settings fontTable theme footnotes endnotes".split(),
    *"comments commentsExtended commentsIds commentsExtensible chartStyle chartColorStyle themeOverride".split(),
}
"""The kinds of part that are used without being cited."""
_CITED_XML = {
    *"header footer chart chartEx chartUserShapes".split(),
    *"diagramData diagramLayout diagramQuickStyle diagramColors diagramDrawing".split(),
}
_CITED_FILES = {"image", "hdphoto", "font", "package", "oleObject", "aFChunk"}
_WEB = ("http:", "https:", "mailto:", "tel:", "www.", "#")
_CITING = (R, "{urn:schemas-microsoft-com:office:office}relid")
_WHOLE_WITHOUT_LINK = {"hyperlink", "blip", "svgBlip", "imagedata", "fill"}
_SETTINGS = set(
    """zoom displayBackgroundShape embedTrueTypeFonts embedSystemFonts saveSubsetFonts mirrorMargins gutterAtTop
    alignBordersAndEdges bordersDoNotSurroundHeader bordersDoNotSurroundFooter trackRevisions defaultTabStop
    autoHyphenation consecutiveHyphenLimit hyphenationZone doNotHyphenateCaps defaultTableStyle evenAndOddHeaders
    bookFoldRevPrinting bookFoldPrinting bookFoldPrintingSheets doNotShadeFormData noPunctuationKerning
    characterSpacingControl printTwoOnOne strictFirstAndLastChars noLineBreaksAfter noLineBreaksBefore footnotePr
    endnotePr compat mathPr themeFontLang clrSchemeMapping decimalSymbol listSeparator""".split()
)
"""Those that lay the pages out. The rest can lock the file, hide our changes, or hold paths and variables."""


class Packer:
    def __init__(self, name: str, data: bytes, depth: int = 0) -> None:
        self._package, self._depth = Package(name, data), depth
        self._kept: dict[str, bytes | None] = {}
        self.left_out = 0
        """How many embedded files could not be cleaned, so that only their picture goes."""

    def to_bytes(self) -> bytes:
        _scrub_text(self._package)
        settings = self._package.companion("settings")
        drop(*(setting for setting in (() if settings is None else settings) if local_name(setting) not in _SETTINGS))
        self._follow("", None)
        self._keep_xml(self._package.main)
        self._package.set_type(self._package.main, "document.main")
        names = {f"/{name.lower()}" for name in self._kept}
        suffixes = {name.rpartition(".")[2] for name in names} | {"xml", "rels"}
        types = self._package.root(TYPES)
        used = names | suffixes
        drop(*(each for each in types if (each.get("PartName") or each.get("Extension", "")).lower() not in used))
        return self._package.to_bytes({TYPES: None, **self._kept})

    def _keep_xml(self, name: str) -> None:
        if name not in self._kept:
            self._kept[name] = None
            _scrub_markup(root := self._package.root(name))
            self._follow(name, root)

    def _follow(self, name: str, root: Element | None) -> None:
        links = self._package.relationships(name)
        kept = {key for key, link in links.items() if link.kind in _STANDING and self._keep(link, None)}
        for item in [] if root is None else list(root.iter(etree.Element)):
            for attribute, key in item.items():
                if not (key and str(attribute).startswith(_CITING)):
                    continue
                if (link := links.get(str(key))) and self._keep(link, item):
                    kept.add(str(key))
                    kept |= self._drawings_of(link, links)
                elif local_name(item) in _WHOLE_WITHOUT_LINK:
                    del item.attrib[attribute]
                else:
                    is_ink = item.tag.endswith("}contentPart")
                    drop_from_runs([next(item.iterancestors(W + "r"), item) if is_ink else item])
        if kept:
            listed = self._package.root(links_part(name))
            drop(*(entry for entry in listed if entry.get("Id") not in kept))
            self._kept[links_part(name)] = None

    def _drawings_of(self, link: Relationship, links: dict[str, Relationship]) -> set[str]:
        """A diagram's data cites its drawing by a relationship of the part that shows it."""
        data = self._package.tree(link.target) if link.kind == "diagramData" else None
        cited = () if data is None else (item.get("relId", "") for item in data.iter("{*}dataModelExt"))
        return {key for key in cited if key in links and self._keep(links[key], None)}

    def _keep(self, link: Relationship, citing: Element | None) -> bool:
        if link.kind == "hyperlink":
            return link.target.lower().startswith(_WEB) or (not link.external and "#" in link.target)
        if link.external or link.target not in self._package.archive:
            return False
        if link.kind in _STANDING | _CITED_XML:
            self._keep_xml(link.target)
        elif link.kind in _CITED_FILES and citing is not None and link.target not in self._kept:
            content = self._cleaned(link, citing)
            if content is not None:
                self._kept[link.target] = content
        return link.target in self._kept

    def _cleaned(self, link: Relationship, citing: Element) -> bytes | None:
        content = self._package.archive.read(link.target)
        name = f"{self._package.name}/{posixpath.basename(link.target)}"
        if link.kind in ("image", "hdphoto", "font"):
            return plain_picture(content)
        if citing.tag.endswith("}externalData"):
            # A chart keeps the figures that it draws. Its workbook can hold any others.
            return None
        if content.startswith(b"PK") and self._depth < DEEPEST:
            try:
                if link.target.lower().endswith(".xlsx"):
                    return _plain_workbook(name, content, whole=citing.get("DrawAspect") == "Icon")
                inner = Packer(name, content, self._depth + 1)
                content = inner.to_bytes()
                self.left_out += inner.left_out
                return content
            except InputError:
                if link.kind == "aFChunk":
                    raise
        if link.kind == "aFChunk":
            return _plain_chunk(self._package.name, content)
        self.left_out += 1
        return None


def pages_only(name: str, data: bytes) -> bytes:
    """Only what the pages show, with nobody's comments or tracked changes."""
    rejected = without_marks(Package(name, data), lambda author: True)
    return Packer(name, rejected).to_bytes()


def vet(name: str, data: bytes, withheld: Callable[[str], bool]) -> None:
    """Read a finished file as the other side could, and refuse it if that finds more than its pages show."""
    package = Package(name, data)
    found = [f"a {mark.kind} by {mark.author}" for mark in word_marks(package) if withheld(mark.author)]
    found += [f"hidden text in {part}" for part in package.stories() if _unseen_content(package, part)]
    known = {TYPES.lower()}
    for part in ("", *package.archive.names()):
        known.add(links_part(part).lower())
        for link in package.relationships(part).values():
            # The only properties are those that we give a file of our own.
            if link.kind in {*_STANDING, *_CITED_XML, *_CITED_FILES, "core-properties"} and not link.external:
                known.add(link.target.lower())
            elif link.kind != "hyperlink":
                found.append(f"a link to {link.target}")
    found += [f"the part {part}" for part in package.archive.names() if part.lower() not in known]
    if found:
        raise InputError(
            f"{name}: would have gone out with {found[0]}, so nothing was written. Remove that in Word, and run again"
        )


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


def _scrub_text(package: Package) -> None:
    """Takes out of the text what the pages do not show."""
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
    for kind in ("footnote", "endnote"):
        cited = {item.get(W + "id") for root in stories.values() for item in root.iter(f"{W}{kind}Reference")}
        notes = (note for root in stories.values() for note in root.iterchildren(W + kind))
        drop(*(note for note in notes if note.get(W + "id") not in cited and note.get(W + "type") in (None, "normal")))
    remove_comments(package, lambda comment: False)
    for root in stories.values():
        _mend(root)


def _scrub_markup(root: Element) -> None:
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


def _unseen_content(package: Package, part: str) -> list[Element]:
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
