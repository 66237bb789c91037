"""The file that goes out. It holds only parts of known kinds that its pages use, and is checked once it is finished."""

import posixpath
from collections.abc import Callable

from lxml import etree

from redhibit.errors import InputError
from redhibit.word.edit.embedded import plain_chunk, plain_picture, plain_workbook
from redhibit.word.edit.marks import DEEPEST, without_marks, word_marks
from redhibit.word.edit.scrubbing import scrub_markup, scrub_text, unseen_content
from redhibit.word.markup import Element, R, W, drop, drop_from_runs, local_name
from redhibit.word.package import TYPES, Package, Relationship, links_part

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
        scrub_text(self._package)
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
            scrub_markup(root := self._package.root(name))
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
                    return plain_workbook(name, content, whole=citing.get("DrawAspect") == "Icon")
                inner = Packer(name, content, self._depth + 1)
                content = inner.to_bytes()
                self.left_out += inner.left_out
                return content
            except InputError:
                if link.kind == "aFChunk":
                    raise
        if link.kind == "aFChunk":
            return plain_chunk(self._package.name, content)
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
    found += [f"hidden text in {part}" for part in package.stories() if unseen_content(package, part)]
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
