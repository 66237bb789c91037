"""The parts of a Word file and the relationships between them."""

import posixpath
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from redhibit.errors import InputError
from redhibit.files.limits import MAX_PARAGRAPHS, OLE_SIGNATURE, Archive, within
from redhibit.word.bindings import CORE_PROPERTIES, EXTENDED_PROPERTIES, refresh_controls
from redhibit.word.markup import Element, M, R, W, child

STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": M[1:-1].encode(),
}
_STORIES = {W + name for name in ("document", "hdr", "ftr", "footnotes", "endnotes")}
_STORE_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/customXml}itemID"


@dataclass(frozen=True, slots=True)
class Relationship:
    kind: str
    """The last word of the relationship's type: "styles", "hyperlink"."""
    target: str
    """A part name, or an address when `external`."""
    external: bool


class Package:
    """A .docx as Word opens it, with bound controls showing their data. Parts are named as in the zip."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        if data.startswith(OLE_SIGNATURE) and "EncryptedPackage".encode("utf-16-le") not in data:
            raise InputError(f"{name}: is in the old .doc format; save it as .docx")
        self.archive = Archive(name, data, "a Word file")
        self._trees: dict[str, Element] = {}
        self.main = self.related("", "officeDocument") or "word/document.xml"
        body = child(self.tree(self.main), "body")
        if body is None:
            raise InputError(f"{name}: is not a Word file: it holds no document text")
        self.body = body

    def tree(self, part: str | None) -> Element | None:
        """The root element of a part, parsed once, or None if there is no such part."""
        if part is None or part not in self.archive:
            return None
        if part not in self._trees:
            self._trees[part] = self._parse(part)
        return self._trees[part]

    def read(self, part: str) -> bytes | None:
        """The content of a part that is not XML, or None if it is absent, too large or damaged."""
        try:
            return self.archive.read(part)
        except InputError:
            return None

    def relationships(self, part: str) -> dict[str, Relationship]:
        folder, file = posixpath.split(part)
        root = self.tree(posixpath.join(folder, "_rels", f"{file}.rels"))
        found = {}
        for entry in () if root is None else root:
            target, external = entry.get("Target", ""), entry.get("TargetMode") == "External"
            if not external:
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            found[entry.get("Id", "")] = Relationship(entry.get("Type", "").rpartition("/")[2], target, external)
        return found

    def related(self, part: str, kind: str) -> str | None:
        return next((link.target for link in self.relationships(part).values() if link.kind == kind), None)

    def companion(self, kind: str) -> Element | None:
        """The main part's styles, numbering, settings, footnotes or endnotes."""
        return self.tree(self.related(self.main, kind))

    def _parse(self, part: str) -> Element:
        xml = self.archive.read(part)
        within(self.name, xml.count(b"</w:p>") + xml.count(b"<w:p/>"), MAX_PARAGRAPHS, "paragraphs")
        for strict, transitional in STRICT_NAMESPACES.items():
            xml = xml.replace(strict, transitional)
        root = self.archive.xml(part, xml)
        if b":dataBinding" in xml and root.tag in _STORIES:
            refresh_controls(root, self._stores)
        return root

    @cached_property
    def _stores(self) -> dict[str, Element]:
        parts = {
            CORE_PROPERTIES: self.related("", "core-properties"),
            EXTENDED_PROPERTIES: self.related("", "extended-properties"),
        }
        for name in self.archive.names():
            if re.fullmatch(r"customxml/[^/]+\.xml", name.lower()) and "itemprops" not in name.lower():
                with suppress(InputError):
                    properties = self.tree(self.related(name, "customXmlProps"))
                    key = name if properties is None else properties.get(_STORE_ID, name)
                    parts[key.upper()] = name
        stores = {}
        for key, part in parts.items():
            # Word shows the stored text of a control whose data is damaged.
            with suppress(InputError):
                if part and part in self.archive:
                    stores[key] = self.archive.xml(part)
        return stores
