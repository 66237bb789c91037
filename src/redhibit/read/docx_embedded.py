"""What the files inside a Word file add to it: text where the page shows it, and otherwise attachments."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from email import message_from_bytes, policy
from pathlib import PurePosixPath

from redhibit.errors import InputError
from redhibit.files.limits import MAX_CHARACTERS, MAX_TEXT_FILE_BYTES, MAX_UNPACKED_BYTES, Archive, within
from redhibit.files.text import decode
from redhibit.model.document import Attached, Block, Document, Span
from redhibit.read.builder import web_addresses
from redhibit.read.html import read_html
from redhibit.read.sheets.document import read_workbook
from redhibit.read.text import read_text
from redhibit.word.embedded import Embedded, unpacked
from redhibit.word.package import Package
from redhibit.word.walker import Paragraph

_MIME = re.compile(rb"\s*(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,20}?(?:mime-version|content-type):", re.IGNORECASE)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".emf", ".wmf", ".bin", ".vsdx")


class Inclusions:
    """Adds to `document` all but the blocks, which the caller puts in their place."""

    def __init__(
        self, document: Document, package: Package, tables: int, read_word: Callable[[Package], Document] | None
    ) -> None:
        """Without `read_word`, as in a file that is itself imported, a Word file is attached rather than opened."""
        self._document, self._package, self._tables, self._read_word = document, package, tables, read_word
        self._seen: dict[str, Document | None] = {}
        self._bytes = self._characters = 0
        self.unread: Counter[str] = Counter()

    def blocks(self, embedded: Embedded, host: Paragraph) -> list[Block]:
        if embedded.part not in self._seen:
            self._seen[embedded.part] = self._open(embedded)
        if (inner := self._seen[embedded.part]) is None:
            return []
        self._characters += sum(len(block.text) for block in inner.blocks)
        within(self._document.name, self._characters, MAX_CHARACTERS, "characters")
        first = self._tables
        self._tables += max((block.cell.table + 1 for block in inner.blocks if block.cell), default=0)
        return [
            replace(
                block,
                spans=[Span(0, len(block.text))] if block.text else [],
                cell=replace(block.cell, table=first + block.cell.table) if block.cell else host.cell,
                kind="footnote" if host.note else block.kind,
            )
            for block in inner.blocks
        ]

    def _open(self, embedded: Embedded) -> Document | None:
        kind = "embedded document" if embedded.shown_as == "text" else "embedded object"
        file, data = unpacked(self._package, embedded.part) or ("", b"")
        if not data or (embedded.shown_as != "text" and file.lower().endswith(_PICTURES)):
            self.unread[kind] += 1
            return None
        document, name = self._document, f"{self._document.name}/{file}"
        try:
            inner = self._read(name, data, embedded)
        except InputError:
            self.unread[kind] += 1
            return None
        if inner is None:
            if any(other.name == name for other in document.attached):
                path = PurePosixPath(name)
                name = str(path.with_stem(f"{path.stem} ({len(self._seen) + 1})"))
            document.attached.append(Attached(name, data))
            return None
        document.warnings += inner.warnings
        document.links += web_addresses(inner.links)
        document.attached += inner.attached
        document.unread |= inner.unread
        return inner

    def _read(self, name: str, data: bytes, embedded: Embedded) -> Document | None:
        """None for a file to attach."""
        if embedded.shown_as == "icon" or data.startswith((b"%PDF-", b"{\\rtf", b"\xd0\xcf")):
            return None
        if data.startswith(b"PK\x03\x04"):
            archive = Archive(name, data, "an Office file")
            self._bytes += archive.unpacked_bytes
            within(name, self._bytes, MAX_UNPACKED_BYTES, "bytes when unpacked")
            if "xl/workbook.xml" in archive:
                return read_workbook(archive, embedded=True)
            return self._read_word(Package(name, data)) if self._read_word and embedded.shown_as == "text" else None
        if embedded.shown_as != "text":
            return None
        within(name, len(data), MAX_TEXT_FILE_BYTES, "bytes")
        if _MIME.match(data[:5000]):
            body = message_from_bytes(data.lstrip(), policy=policy.default).get_body(("html", "plain"))
            payload = None if body is None else body.get_payload(decode=True)
            if body is None or not isinstance(payload, bytes):
                raise InputError(f"{name}: has no readable text")
            text, is_html = decode(name, payload, body.get_content_charset()), body.get_content_subtype() == "html"
        else:
            text = decode(name, data)
            is_html = not name.lower().endswith(".txt") and bool(re.search(r"</\w+>|<br\b|<p>", text, re.IGNORECASE))
        if is_html and re.search(r"<(?:pkg:package|w:wordDocument|w:document)\b", text[:5000]):
            raise InputError(f"{name}: is Word XML")
        return (read_html if is_html else read_text)(name, text)
