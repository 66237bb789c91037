"""The documents as they may go out: without the comments and tracked changes of authors whom the user did not choose.

This comes before the analysis, so that what is withheld can become no value, quote or comment of ours. HTML and
Markdown are edited as text, since Markdown mixes HTML with its own markup.
"""

import quopri
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from html import unescape
from urllib.parse import unquote

from redhibit.errors import InputError
from redhibit.files.text import decode
from redhibit.model.document import Document
from redhibit.model.marks import Mark, Sending, author_name, listing, tally
from redhibit.read import parse_file
from redhibit.word.package import Package
from redhibit.word.revisions import without_marks, word_marks

_TAG = re.compile(r"""<(/?)([a-z][\w:-]*)((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>""", re.IGNORECASE)
_VOID = {"br", "hr", "img", "input", "meta", "link", "col", "wbr"}
_CLASS = r"""\b(?:class|role)=(?:["'](?:[^"']*\s)?)?(?:{})(?![\w-])"""
_ROLES = {
    role: re.compile(pattern, re.IGNORECASE)
    for role, pattern in {
        "added": rf"^ins\b|{_CLASS.format('insertion|inserted')}",
        "removed": rf"^del\b|{_CLASS.format('deletion|deleted')}",
        "comment": rf"^comment\b|mso-element:\s*comment(?![\w-])|{_CLASS.format('comment|comment-start|msocomtxt')}",
        "pointer": rf"""{_CLASS.format("msocomanchor")}|href=["']#cmnt\d""",
    }.items()
}
_GOOGLE_COMMENT = re.compile(r"""\s*<p[^<>]*>\s*<a\s[^<>]*href=["']#cmnt_ref""")
_AUTHOR = re.compile(
    r"""(?:\bcite=["']mailto:|(?:author|data-user(?:name)?)=["']|mso-comment-author:\s*(?:"|&quot;)?)"""
    r"""((?:(?!&quot;)[^"<>;]|(?<=&amp);)*?)(?="|&quot;|;|'(?:\s|/?>|$)|$)""",
    re.IGNORECASE,
)
_CRITIC = re.compile(
    r"\{\+\+(?:(?!\{\+\+).)*?\+\+\}|\{--(?P<removed>(?:(?!\{--).)*?)--\}|\{>>(?P<comment>(?:(?!\{>>).)*?)<<\}"
    r"|\{~~(?P<old>[^~]*)~>[^~]*~~\}"
    r"|\[(?P<words>(?:\\.|[^\[\]\\])*)\]\{\.(?P<role>insertion|deletion|comment-start)(?P<about>[^{}]*)\}",
    re.DOTALL,
)
_STRUCK = re.compile(r"(?<![{~])~~([^~\n]+)~~|<(s|strike)>(.{0,5000}?)</\2>", re.IGNORECASE)


def _sift_text(text: str, unwanted: Callable[[str], bool]) -> tuple[list[Mark], str]:
    """Every mark, and the text without those of the unwanted authors."""
    marks: list[Mark] = []
    cuts: list[tuple[int, int]] = []
    if re.search(r"<ins\b", text, re.IGNORECASE):
        # Beside insertions, what is struck through is what they replace.
        text = _STRUCK.sub(r"<del>\1\3</del>", text)
    for role, author, opening, closing in _stretches(text):
        if role != "pointer":
            marks.append(Mark(author, "comment" if role == "comment" else "tracked change"))
            if not unwanted(author):
                continue
        cuts += [opening.span(), closing] if role == "removed" else [(opening.start(), closing[1])]
    pieces, place = [], 0
    for start, end in sorted(cuts):
        pieces.append(text[place:start])
        place = max(place, end)

    def settled(found: re.Match[str]) -> str:
        is_comment = found["comment"] is not None or found["role"] == "comment-start"
        marks.append(Mark(_author(found["about"] or ""), "comment" if is_comment else "tracked change"))
        if unwanted(marks[-1].author):
            return found["removed"] or found["old"] or (found["words"] if found["role"] == "deletion" else "")
        return found[0]

    return marks, _CRITIC.sub(settled, "".join(pieces) + text[place:])


def _stretches(text: str) -> Iterator[tuple[str, str, re.Match[str], tuple[int, int]]]:
    """The role, the author, the opening tag and the place of the closing tag of each marked element."""
    opened: dict[str, list[tuple[str | None, re.Match[str]]]] = {}
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        stack = opened.setdefault(name, [])
        if not tag[1] and name not in _VOID and not tag[3].endswith("/"):
            stack.append((_role(text, tag), tag))
        elif tag[1] and stack:
            role, opening = stack.pop()
            if role:
                about = text[opening.start() : tag.start()] if role == "comment" else opening[0]
                yield role, _author(about), opening, tag.span()
    # An element that is never closed ends with its paragraph.
    for role, opening in (entry for stack in opened.values() for entry in stack):
        if role:
            found = re.compile(r"</?(?:p|div|li|td|tr|h\d)\b|\n\n|\Z", re.IGNORECASE).search(text, opening.end())
            end = found.start() if found else len(text)
            yield role, _author(opening[0]), opening, (end, end)


def _role(text: str, tag: re.Match[str]) -> str | None:
    if tag[2].lower() == "div" and _GOOGLE_COMMENT.match(text, tag.end()):
        return "comment"
    return next((role for role, pattern in _ROLES.items() if pattern.search(tag[2] + tag[3])), None)


def _author(markup: str) -> str:
    found = _AUTHOR.search(markup)
    return author_name(unescape(unquote(found[1])) if found else None)


_PRINTED = Mark("Printed markup", "tracked change")


def marks_of(document: Document) -> list[Mark]:
    return _sift(document, lambda author: False)[0] + [_PRINTED] * document.printed_markup


@dataclass(slots=True)
class Clearing:
    sending: Sending
    as_given: list[Document] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    """By document, what was taken out of it."""

    def __call__(self, documents: list[Document]) -> list[Document]:
        self.as_given = documents
        for document in documents:
            _refuse_marked_imports(document)
        sifted = {document.name: _sift(document, self.sending.withholds) for document in documents}
        found = {each.name: sifted[each.name][0] + [_PRINTED] * each.printed_markup for each in documents}
        self._check_choice({name: marks for name, marks in found.items() if marks})
        cleared: list[Document] = []
        gone: set[str] = set()
        for document in documents:
            marks, data = sifted[document.name]
            if document.name not in gone:
                cleared.append(document if data is None else self._read_again(document, marks, data))
                gone |= {file.name for file in document.attached} - {file.name for file in cleared[-1].attached}
        return cleared

    def _check_choice(self, found: dict[str, list[Mark]]) -> None:
        asked = {each.name: found[each.name] for each in self.as_given if each.name in found and not each.informal}
        if asked and not self.sending.names:
            raise InputError(
                f"the draft holds comments or tracked changes, so nothing was written:\n{listing(asked)}\n"
                "Say whose may go to the provider: --send-markup AUTHOR (once for each), --send-markup all or "
                "--send-markup none. Anyone else's comments are removed, and their changes rejected."
            )
        if strangers := self.sending.strangers(mark.author for marks in found.values() for mark in marks):
            held = f"The files hold:\n{listing(found)}" if found else "The files hold none by anyone."
            raise InputError(f'--send-markup: no comment or tracked change is by "{strangers[0]}". {held}')
        for name, marks in asked.items():
            if _PRINTED in marks and self.sending.withholds(_PRINTED.author):
                raise InputError(
                    f"{name}: was printed with its tracked changes showing, and those cannot be rejected in a print. "
                    f'Give the Word file, or send its insertions with --send-markup "{_PRINTED.author}"'
                )

    def _read_again(self, document: Document, marks: Sequence[Mark], data: bytes) -> Document:
        withheld = tally(mark for mark in marks if self.sending.withholds(mark.author))
        what = "; ".join(f"{counts} by {author}" for author, counts in withheld.items())
        try:
            fresh = parse_file(document.name, data)
        except InputError as error:
            raise InputError(f"{error}, once it is without {what}") from error
        self.notes[document.name] = note = f"{document.name}: was checked and marked up without {what}"
        return replace(
            fresh,
            format=document.format,
            informal=document.informal,
            role=document.role,
            sha256=document.sha256,
            unread=document.unread or fresh.unread,
            warnings=list(dict.fromkeys([*document.warnings, *fresh.warnings, note])),
        )


def _sift(document: Document, unwanted: Callable[[str], bool]) -> tuple[list[Mark], bytes | None]:
    """Its marks, and the file without the unwanted ones if that differs."""
    if document.word_file or document.format == "docx":
        package = Package(document.name, document.word_file or document.source)
        marks = word_marks(package)
        return marks, without_marks(package, unwanted) if any(unwanted(mark.author) for mark in marks) else None
    if document.format == "pdf" and b"%PDF-" in document.source[:1024]:
        from redhibit.read.pdf.annotations import sift_pdf

        return sift_pdf(document.source, unwanted)
    if document.format in ("html", "md") and document.source:
        marks, text = _sift_text(decode(document.name, document.source), unwanted)
        return marks, text.encode("utf-8-sig", "replace") if any(unwanted(mark.author) for mark in marks) else None
    return [], None


def _refuse_marked_imports(document: Document) -> None:
    """Web or RTF text that Word merges into the page on opening. Until it has, markup there cannot be rejected."""
    if document.format != "docx" or document.informal:
        return
    package = Package(document.name, document.source)
    for link in package.relationships(package.main).values():
        content = (package.read(link.target) or b"") if link.kind == "aFChunk" else b""
        text = "" if content.startswith(b"PK") else (content + quopri.decodestring(content)).decode("latin-1")
        if "\\revised" in text or _sift_text(text.replace("\0", ""), lambda author: False)[0]:
            raise InputError(
                f"{document.name}: holds imported text with comments or tracked changes, so nothing was written. "
                "Open it in Word and save it, which makes that text its own"
            )
