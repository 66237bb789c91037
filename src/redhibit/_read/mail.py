"""Email: the subject as a heading, then the body with its quoted replies."""

import codecs
import mimetypes
import re
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from pathlib import PurePosixPath

from redhibit._limits import MAX_HEADER, MAX_LINES, within
from redhibit._model.document import Attached, Document
from redhibit._read.builder import Paragraph, Reading
from redhibit._read.encoding import decode_as
from redhibit._read.html import add_html
from redhibit._read.text import add_text

_HEADER = re.compile(r"([!-9;-~]+):|[ \t]|From ")
# The time to parse a header grows with the square of its length.
_PARSED_HEADER = re.compile(rb"(?im)^(?:subject|content-[a-z-]{1,30}):.*(?:\n[ \t].*)*+")
_TRANSPORT_HEADERS = {"mime-version", "message-id", "received", "content-type", "return-path"}
_QUOTE_MARKS = re.compile(r"(?: ?>(?![=\d]))+ ?")
_SIGNATURE_TYPES = ("pkcs7-signature", "pgp-signature", "vcard", "x-vcard", "x-pkcs7-signature")
_SMALLEST_PICTURE_BYTES = 10_000


def is_email(text: str, *, expected: bool) -> bool:
    """A letter of agreement may also open with From and To, so only an .eml is taken on those alone."""
    names = set()
    for line in text.lstrip("\n")[:50_000].split("\n"):
        if not (header := _HEADER.match(line)):
            break
        names.add((header[1] or "").lower())
    if expected:
        return bool(names & {"from", "to", "subject", *_TRANSPORT_HEADERS})
    return "from" in names and bool(names & _TRANSPORT_HEADERS)


def read_email(name: str, data: bytes, text: str) -> tuple[Document, list[Attached]]:
    """`text` is `data` decoded, for a message that an editor saved again as UTF-16."""
    source = text.encode() if b"\x00" in data[:200] else data.removeprefix(codecs.BOM_UTF8)
    source = re.sub(rb"(?<!\r)\r++\n|\r", b"\n", source)
    source = re.sub(rb"\n[ \t]+\n", b"\n\n", source, count=1) if b"\n\n" not in source else source
    within(name, source.count(b"\n"), MAX_LINES, "lines")
    parsed = (len(header) for header in _PARSED_HEADER.findall(source))
    within(name, max(parsed, default=0), MAX_HEADER, "characters in one header")
    reading = Reading(name)
    attached: list[EmailMessage] = []
    message = message_from_bytes(source.lstrip(b"\n"), policy=policy.default)
    body_line = source.count(b"\n", 0, source.find(b"\n\n", len(source) - len(source.lstrip(b"\n")))) + 3
    _add_message(reading, message, attached, 1 if message.is_multipart() else body_line)
    document = reading.document("eml")
    document.informal = True
    return document, _named(name, attached)


def _named(email: str, parts: list[EmailMessage]) -> list[Attached]:
    """The sender chose the names, so they may be absent, repeated, or whole paths."""
    files: dict[str, Attached] = {}
    for number, part in enumerate(parts, 1):
        given = "".join(filter(str.isprintable, re.split(r"[/\\]", part.get_filename() or "")[-1])).strip(". ")
        file = PurePosixPath(given[-150:] or f"unnamed-{number}")
        suffix = file.suffix or mimetypes.guess_extension(part.get_content_type()) or ""
        name = f"{email}/{file.stem}{suffix}"
        if name.casefold() in files:
            name = f"{email}/{file.stem} ({number}){suffix}"
        files[name.casefold()] = Attached(name, _payload(part))
    return list(files.values())


def _add_message(reading: Reading, message: EmailMessage, attached: list[EmailMessage], first_line: int = 1) -> None:
    subject = Paragraph()
    subject.add(str(message.get("Subject", "")), None)
    if subject:
        heading = subject.block()
        heading.kind, heading.level = "heading", 0
        reading.blocks.append(heading)
    _add_part(reading, message, attached, first_line)


def _add_part(reading: Reading, part: EmailMessage, attached: list[EmailMessage], first_line: int = 1) -> None:
    kind = part.get_content_type()
    children = [child for child in part.get_payload() if isinstance(child, EmailMessage)] if part.is_multipart() else []
    is_file = part.is_attachment() or part.get_filename() is not None
    if kind == "message/rfc822":
        for child in children:
            _add_message(reading, child, attached)
    elif kind == "multipart/alternative" and children:
        # The HTML form keeps tables and lists that the plain form flattens.
        for child in sorted(children, key=lambda child: child.get_content_type() in ("text/plain", "text/calendar")):
            count = len(reading.blocks)
            _add_part(reading, child, attached)
            if len(reading.blocks) > count:
                break
    elif children:
        for child in children:
            _add_part(reading, child, attached)
    elif kind == "text/html" and not is_file:
        add_html(reading, _body(part), first_line)
    elif (kind == "text/plain" or kind.startswith("multipart/")) and not is_file:
        add_text(reading, [""] * (first_line - 1) + _unquoted_lines(part))
    elif not _is_trimming(part):
        attached.append(part)


def _is_trimming(part: EmailMessage) -> bool:
    """A digital signature, a business card, a small logo, or a picture that the HTML body already accounts for."""
    if part.get_content_maintype() == "image" and not part.is_attachment():
        return "Content-ID" in part or len(_payload(part)) < _SMALLEST_PICTURE_BYTES
    return part.get_content_subtype() in _SIGNATURE_TYPES


def _payload(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(part: Message) -> str:
    return decode_as(_payload(part), part.get_content_charset()).replace("\r\n", "\n")


def _unquoted_lines(part: Message) -> list[str]:
    flowed = str(part.get_param("format", "")).lower() == "flowed"
    drop_space = str(part.get_param("delsp", "")).lower() == "yes"
    lines: list[str] = []
    depth, soft = 0, False
    for line in _body(part).split("\n"):
        marks = _QUOTE_MARKS.match(line)
        previous_depth, depth = depth, marks[0].count(">") if marks else 0
        line = line[marks.end() :] if marks else line
        if soft and depth == previous_depth:
            lines[-1] = (lines[-1][:-1] if drop_space else lines[-1]) + line
        else:
            if depth != previous_depth and line.strip() and lines and lines[-1].strip():
                lines.append("")  # Another writer is speaking.
            lines.append(line)
        soft = flowed and line.endswith(" ") and line != "-- "
    return lines
