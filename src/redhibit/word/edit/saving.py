"""The parts of a package that is being edited, and writing them as a .docx."""

import io
import posixpath
import zipfile
from collections.abc import Mapping
from itertools import count

from lxml import etree

from redhibit.word.markup import Element, R, W, child
from redhibit.word.package import STRICT_NAMESPACES, Package

TYPES = "[Content_Types].xml"
_TYPES_NAMESPACE = "http://schemas.openxmlformats.org/package/2006/content-types"
_LINKS_NAMESPACE = "http://schemas.openxmlformats.org/package/2006/relationships"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_STORIES = ("footnotes", "endnotes", "comments", "header", "footer", "styles", "numbering")
_BEFORE_TRACKING = (
    "writeProtection view zoom removePersonalInformation removeDateAndTime doNotDisplayPageBoundaries "
    "displayBackgroundShape printPostScriptOverText printFractionalCharacterWidth printFormsData embedTrueTypeFonts "
    "embedSystemFonts saveSubsetFonts saveFormsData mirrorMargins alignBordersAndEdges bordersDoNotSurroundHeader "
    "bordersDoNotSurroundFooter gutterAtTop hideSpellingErrors hideGrammaticalErrors activeWritingStyle proofState "
    "formsDesign attachedTemplate linkStyles stylePaneFormatFilter stylePaneSortMethod documentType mailMerge "
    "revisionView"
).split()


class Parts:
    def __init__(self, package: Package) -> None:
        self.package = package
        self._edited: dict[str, Element] = {}
        self._companions: dict[str, Element] = {}
        self._folder, self._links = posixpath.dirname(package.main), links_part(package.main)

    def changed(self, name: str, tag: str = "", namespace: str = W[1:-1], prefix: str | None = "w") -> Element:
        """The root of a part that will be written again. An absent part starts as an empty `tag`."""
        if name not in self._edited:
            root = self.package.tree(name)
            self._edited[name] = _root(tag, namespace, prefix) if root is None else root
        return self._edited[name]

    def stories(self) -> dict[str, Element]:
        """Every part that can hold text or a tracked change."""
        links = self.package.relationships(self.package.main).values()
        names = [self.package.main, *(link.target for link in links if link.kind in _STORIES and not link.external)]
        for link in links:
            if link.kind.startswith("comments") and link.target in self.package.archive:
                self.changed(link.target)
        return {name: self.changed(name) for name in names if name in self.package.archive}

    def companion(self, kind: str) -> Element:
        if kind not in self._companions:
            name = self.package.related(self.package.main, kind) or self._link_new(kind)
            self._companions[kind] = self.changed(name, kind)
        return self._companions[kind]

    def to_bytes(self, contents: Mapping[str, bytes | None] | None = None) -> bytes:
        """All the parts, or only those named. One that is given no content is written as it now stands."""
        contents = contents or dict.fromkeys([*self.package.archive.names(), *self._edited])
        strict = any(namespace in (self.package.read(self.package.main) or b"") for namespace in STRICT_NAMESPACES)
        edited = {name.lower(): root for name, root in self._edited.items()}
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as target:
            for name, content in {name.lower(): (name, content) for name, content in contents.items()}.values():
                if name.lower() in edited:
                    content = _serialised(edited[name.lower()], strict)
                target.writestr(name, self.package.archive.read(name) if content is None else content)
        return output.getvalue()

    def _link_new(self, kind: str) -> str:
        files = (f"{kind}{number or ''}.xml" for number in count())
        file = next(file for file in files if self.package.read(posixpath.join(self._folder, file)) is None)
        name = posixpath.join(self._folder, file)
        links = self.changed(self._links, "Relationships", _LINKS_NAMESPACE, None)
        taken = {link.get("Id") for link in links}
        key = next(key for number in count(1) if (key := f"rId{number}") not in taken)
        etree.SubElement(links, f"{{{_LINKS_NAMESPACE}}}Relationship", Id=key, Type=f"{R[1:-1]}/{kind}", Target=file)
        self.set_type(name, kind)
        return name

    def set_type(self, name: str, kind: str) -> None:
        types = self.changed(TYPES, "Types", _TYPES_NAMESPACE, None)
        entry = next((each for each in types if each.get("PartName", "").lower() == f"/{name.lower()}"), None)
        if entry is None:
            entry = etree.SubElement(types, f"{{{_TYPES_NAMESPACE}}}Override", PartName=f"/{name}")
        entry.set("ContentType", _WORD_TYPE.format(kind))

    def keep_tracking(self) -> None:
        """So that the other side's next edits are tracked unless they choose otherwise."""
        settings = self.companion("settings")
        if (switch := child(settings, "trackRevisions")) is not None:
            switch.attrib.clear()
            return
        earlier = list(settings.iterchildren(*(W + name for name in _BEFORE_TRACKING)))
        settings.insert(settings.index(earlier[-1]) + 1 if earlier else 0, etree.Element(W + "trackRevisions"))


def links_part(name: str) -> str:
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _root(tag: str, namespace: str, prefix: str | None) -> Element:
    declared = f"xmlns:{prefix}" if prefix else "xmlns"
    return etree.fromstring(f'<{prefix + ":" if prefix else ""}{tag} {declared}="{namespace}"/>')


def _serialised(root: Element, strict: bool) -> bytes:
    xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
    for strict_name, usual_name in STRICT_NAMESPACES.items() if strict else ():
        xml = xml.replace(usual_name, strict_name)
    return xml
