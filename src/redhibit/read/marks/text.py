"""Comments and changes in HTML and Markdown, as Word, Google Docs, pandoc and CriticMarkup write them.

The source is edited as text, since Markdown mixes HTML with its own markup.
"""

import re
from collections.abc import Callable, Iterator
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from redhibit.model.marks import Mark, author_name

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


class _Stretch(NamedTuple):
    role: str
    author: str
    opening: re.Match[str]
    closing: tuple[int, int]


def sift_text(text: str, unwanted: Callable[[str], bool]) -> tuple[list[Mark], str]:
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


def _stretches(text: str) -> Iterator[_Stretch]:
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
                yield _Stretch(role, _author(about), opening, tag.span())
    # An element that is never closed ends with its paragraph.
    for role, opening in (entry for stack in opened.values() for entry in stack):
        if role:
            found = re.compile(r"</?(?:p|div|li|td|tr|h\d)\b|\n\n|\Z", re.IGNORECASE).search(text, opening.end())
            end = found.start() if found else len(text)
            yield _Stretch(role, _author(opening[0]), opening, (end, end))


def _role(text: str, tag: re.Match[str]) -> str | None:
    if tag[2].lower() == "div" and _GOOGLE_COMMENT.match(text, tag.end()):
        return "comment"
    return next((role for role, pattern in _ROLES.items() if pattern.search(tag[2] + tag[3])), None)


def _author(markup: str) -> str:
    found = _AUTHOR.search(markup)
    return author_name(unescape(unquote(found[1])) if found else None)
