"""Email, as .eml or as Outlook's .msg: the subject as a heading, then the body with its quoted replies."""

import codecs
import io
import mimetypes
import re
import struct
from collections.abc import Iterable
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from pathlib import PurePosixPath

from redhibit.errors import InputError
from redhibit.files.limits import MAX_HEADER, MAX_LINES, MAX_TEXT_FILE_BYTES, bound_source, within
from redhibit.files.text import decode
from redhibit.model.document import Attached, Document
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.html import add_html
from redhibit.read.text import add_text

_HEADER = re.compile(rb"([!-9;-~]+):|[ \t]|From ")
# The time to parse a header grows with the square of its length.
_PARSED_HEADER = re.compile(rb"(?im)^(?:subject|from|content-[a-z-]{1,30}):.*(?:\n[ \t].*)*+")
_TRANSPORT_HEADERS = {"mime-version", "message-id", "received", "content-type", "return-path"}
_QUOTE_MARKS = re.compile(r"(?: ?>(?![=\d]))+ ?")
_SIGNATURE_TYPES = ("pkcs7-signature", "pgp-signature", "vcard", "x-vcard", "x-pkcs7-signature")
_SMALLEST_PICTURE_BYTES = 10_000
_PROPERTY = "__substg1.0_"
_SUBJECT, _PLAIN_BODY, _HTML_BODY, _RICH_BODY, _FILE_BYTES = "0037", "1000", "1013", "10090102", "37010102"
_FILE_NAMES, _FILE_TYPE, _CONTENT_ID = ("3707", "3704"), "370E", "3712"
_SENDER_NAMES, _SENDER_ADDRESSES, _HEADERS = ("0C1A", "0042"), ("5D02", "5D01", "0C1F", "0065"), "007D"
"""Outlook's property ids, from MS-OXPROPS."""


def _source(name: str, data: bytes) -> bytes:
    """Still bytes, as each part has a charset of its own. Only an editor saves a whole message as UTF-16."""
    source = decode(name, data).encode() if b"\x00" in data[:200] else data.removeprefix(codecs.BOM_UTF8)
    return re.sub(rb"(?<!\r)\r++\n|\r", b"\n", source)


def is_email(name: str, data: bytes, *, expected: bool) -> bool:
    """A letter of agreement may also open with From and To, so only an .eml is taken on those alone."""
    names = set()
    for line in _source(name, data).lstrip(b"\n")[:50_000].split(b"\n"):
        if not (header := _HEADER.match(line)):
            break
        names.add((header[1] or b"").decode().lower())
    if expected:
        return bool(names & {"from", "to", "subject", *_TRANSPORT_HEADERS})
    return "from" in names and bool(names & _TRANSPORT_HEADERS)


def read_email(name: str, data: bytes) -> Document:
    source = _source(name, data)
    source = re.sub(rb"\n[ \t]+\n", b"\n\n", source, count=1) if b"\n\n" not in source else source
    within(name, source.count(b"\n"), MAX_LINES, "lines")
    parsed = (len(header) for header in _PARSED_HEADER.findall(source))
    within(name, max(parsed, default=0), MAX_HEADER, "characters in one header")
    reading = DocumentBuilder(name)
    attached: list[EmailMessage] = []
    message = message_from_bytes(source.lstrip(b"\n"), policy=policy.default)
    body_line = source.count(b"\n", 0, source.find(b"\n\n", len(source) - len(source.lstrip(b"\n")))) + 3
    _add_subject(reading, str(message.get("Subject", "")))
    _add_part(reading, message, attached, 1 if message.is_multipart() else body_line)
    files = ((part.get_filename(), part.get_content_type(), _payload(part)) for part in attached)
    sender = next((str(value) for key, value in message.raw_items() if key.lower() == "from"), "")
    return _document(reading, sender, files)


def read_outlook(name: str, data: bytes) -> Document:
    """The properties are taken from their streams, since exporters often leave the table of them empty."""
    from olefile import OleFileIO

    within(name, len(data), MAX_TEXT_FILE_BYTES, "bytes")
    streams: dict[tuple[str, ...], dict[str, bytes]] = {(): {}}
    try:
        with OleFileIO(io.BytesIO(data)) as container:
            paths = [path for path in container.listdir() if path[-1].startswith(_PROPERTY)]
            within(name, sum(map(container.get_size, paths)), MAX_TEXT_FILE_BYTES, "bytes when unpacked")
            for *storage, stream in paths:
                tag = stream.removeprefix(_PROPERTY).upper()
                streams.setdefault(tuple(storage), {})[tag] = container.openstream([*storage, stream]).read()
    except (OSError, ValueError, IndexError, struct.error) as error:
        raise InputError(f"{name}: is a damaged Outlook message; save it again, or as .eml") from error

    reading, files = DocumentBuilder(name), []
    for storage_path, properties in sorted(streams.items()):  # The message, then the messages that it forwards.
        if not storage_path or storage_path[-1].startswith(_PROPERTY):
            _add_outlook_body(reading, properties)
        elif _FILE_BYTES in properties:
            kind = _text(name, properties, _FILE_TYPE)
            if not (kind.startswith("image/") and _text(name, properties, _CONTENT_ID)):
                files.append((_text(name, properties, *_FILE_NAMES), kind, properties[_FILE_BYTES]))
    # Exchange gives a directory path as the sender, and keeps the address apart.
    sender = f"{_text(name, streams[()], *_SENDER_NAMES)} <{_text(name, streams[()], *_SENDER_ADDRESSES)}>"
    if header := re.search(r"(?im)^from:(.*(?:\n[ \t].*)*)", _text(name, streams[()], _HEADERS)):
        sender = header[1]
    return _document(reading, sender, files)


def _add_outlook_body(reading: DocumentBuilder, properties: dict[str, bytes]) -> None:
    subject, html, plain = (_text(reading.name, properties, tag) for tag in (_SUBJECT, _HTML_BODY, _PLAIN_BODY))
    within(reading.name, len(subject), MAX_HEADER, "characters in one header")
    bound_source(reading.name, html or plain)
    _add_subject(reading, subject)
    if html:
        add_html(reading, html, 1)
    elif plain or _RICH_BODY not in properties:
        add_text(reading, _unquoted_lines(plain))
    else:
        raise InputError(f"{reading.name}: has its body in rich text alone; save it as .eml")


def _text(name: str, properties: dict[str, bytes], *ids: str) -> str:
    """The first of those properties that is there, in Unicode, in eight bits, or as bytes."""
    kinds = (("001F", "utf-16-le"), ("001E", None), ("0102", None))
    found = ((properties[id + kind], charset) for id in ids for kind, charset in kinds if id + kind in properties)
    return next(filter(None, (decode(name, data, charset) for data, charset in found)), "")


def _document(reading: DocumentBuilder, sender: str, parts: Iterable[tuple[str | None, str, bytes]]) -> Document:
    """The sender chose the names of the attached `parts`, so they may be absent, repeated, or whole paths."""
    files: dict[str, Attached] = {}
    for number, (filename, kind, data) in enumerate(parts, 1):
        given = "".join(filter(str.isprintable, re.split(r"[/\\]", filename or "")[-1])).strip(". ")
        file = PurePosixPath(given[-150:] or f"unnamed-{number}")
        suffix = file.suffix or mimetypes.guess_extension(kind) or ""
        name = f"{reading.name}/{file.stem}{suffix}"
        if name.casefold() in files:
            name = f"{reading.name}/{file.stem} ({number}){suffix}"
        files[name.casefold()] = Attached(name, data)
    document = reading.document("eml")
    document.informal, document.sender, document.attached = True, sender, list(files.values())
    return document


def _add_subject(reading: DocumentBuilder, text: str) -> None:
    subject = Paragraph()
    subject.add(text, None)
    if subject:
        heading = subject.block()
        heading.kind, heading.level = "heading", 0
        reading.blocks.append(heading)


def _add_part(reading: DocumentBuilder, part: EmailMessage, attached: list[EmailMessage], first_line: int = 1) -> None:
    kind = part.get_content_type()
    children = [child for child in part.get_payload() if isinstance(child, EmailMessage)] if part.is_multipart() else []
    is_file = part.is_attachment() or part.get_filename() is not None
    if kind == "message/rfc822":
        for child in children:
            _add_subject(reading, str(child.get("Subject", "")))
            _add_part(reading, child, attached)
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
        add_html(reading, decode(reading.name, _payload(part), part.get_content_charset()), first_line)
    elif (kind == "text/plain" or kind.startswith("multipart/")) and not is_file:
        flowed = str(part.get_param("format", "")).lower() == "flowed"
        drop_space = str(part.get_param("delsp", "")).lower() == "yes"
        body = decode(reading.name, _payload(part), part.get_content_charset())
        add_text(reading, [""] * (first_line - 1) + _unquoted_lines(body, flowed, drop_space))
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


def _unquoted_lines(body: str, flowed: bool = False, drop_space: bool = False) -> list[str]:
    lines: list[str] = []
    depth, soft = 0, False
    for line in body.split("\n"):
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
