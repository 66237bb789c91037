"""The markup inside a Markdown paragraph: emphasis, links, images, entities and stray HTML tags."""

import re
from collections.abc import Mapping
from typing import Any

from lxml import etree
from lxml.html.defs import empty_tags
from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference

from redhibit.files.limits import MAX_NESTING
from redhibit.model.document import Block
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.html_layout import box_of
from redhibit.read.html_style import Appearance, StyleSheet
from redhibit.read.lines import is_closed
from redhibit.word.markup import Element

# Redaction marks, signature lines and "8*80GB" are text, though Markdown would read emphasis into them.
_LITERAL = re.compile(r"\[[* ]{1,40}\]|(?<![\\_])_{3,}|(?<=\d)\*(?=\w)|(?<=\w)\*(?=\d)|(?<![^\s$])\*{3,}(?![^\s%.,;])")
_MASK = str.maketrans("*_", "\ufdd0\ufdd1")
_UNMASK = str.maketrans("\ufdd0\ufdd1", "*_")
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?:\s+(?:[\w-]+=|(?:hidden|checked|disabled)\b)[^>]*|\s*/?)>", re.IGNORECASE)
# In a draft, "<Address>" and "<title>" are blanks to fill in.
_MARKUP_TAGS = html_tags - {"address", "title", "code", "time", "link", "option", "object"} | {"mark", "figure"}
_BREAKING_TAGS = {"br", "p", "li", "div", "tr"}
_PARSER = MarkdownIt("commonmark").enable("strikethrough").disable("autolink")


class InlineReader:
    def __init__(self, reading: DocumentBuilder, link_targets: dict[str, str], sheet: StyleSheet) -> None:
        self._reading, self._sheet = reading, sheet
        self._open: list[tuple[str, Appearance]] = []
        self._references = {normalizeReference(key): {"href": url, "title": ""} for key, url in link_targets.items()}

    def blocks(self, source: str, line: int) -> list[Block]:
        """One block, or several where <br> divides the text."""
        source = _LITERAL.sub(lambda match: match[0].translate(_MASK), source.strip().removesuffix("\\"))
        paragraphs = [Paragraph()]
        bold = broken = False
        self._open = [(name, look) for name, look in self._open if name in ("div", "section")]
        last = ""
        for token in _PARSER.parseInline(source, {"references": self._references})[0].children or ():
            tag = _TAG.fullmatch(token.content) if token.type == "html_inline" else None
            name = tag[2].lower() if tag and tag[2].lower() in _MARKUP_TAGS else token.tag
            opens = not tag[1] if tag else token.nesting > 0
            words = token.content.translate(_UNMASK) if not name or token.type == "code_inline" else ""
            attributes: Mapping[Any, Any] = {**token.attrs, "alt": token.content}
            if name and (tag or name == "s"):
                element = self._pass_tag(name, token.content or "<s>", opens=opens)
                attributes = {} if element is None else dict(element.items())
                words = f" {box} " if element is not None and (box := box_of(element)) else ""
            if token.type in ("softbreak", "hardbreak"):
                paragraphs[-1].add(" ", line)
                line += 1
            elif name in ("strong", "b"):
                bold = opens
            elif name == "a":
                self._reading.note_link(attributes.get("href", ""))
            elif name == "img":
                self._reading.note_image(attributes.get("src", ""), attributes.get("alt", ""))
            elif name in _BREAKING_TAGS:
                broken = True
                paragraphs[-1].add(" ", line)
            elif words := self._look.live(words, self._reading):
                if words.strip():
                    if broken and (is_closed(last) or not words.lstrip()[0].islower()):
                        paragraphs.append(Paragraph())
                    broken, last = False, words.rstrip()
                paragraphs[-1].add(words, line, bold=bold)
        return [paragraph.block() for paragraph in paragraphs if paragraph]

    @property
    def _look(self) -> Appearance:
        return self._open[-1][1] if self._open else Appearance()

    def _pass_tag(self, name: str, source: str, *, opens: bool) -> Element | None:
        """Gives the element that the tag opens."""
        if not opens:
            places = [place for place, (opened, _) in enumerate(self._open) if opened == name]
            del self._open[places[-1] if places else len(self._open) :]
            return None
        root = etree.fromstring(source.translate(_UNMASK).encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
        if root is None or (element := next(root.iter(name), None)) is None:
            return None
        if name not in empty_tags and len(self._open) < MAX_NESTING:
            self._open.append((name, self._look.under(self._sheet.styles(root).get(element, {}))))
        return element
