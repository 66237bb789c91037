"""Markdown. Blocks are found line by line, since a Markdown parser would renumber or swallow the drafter's labels."""

import re

from redhibit.files.limits import bound_source
from redhibit.model.document import TICKED, UNTICKED, Block, Document
from redhibit.model.symbols import BOXES
from redhibit.read.builder import DocumentBuilder
from redhibit.read.html import add_html
from redhibit.read.html_style import StyleSheet
from redhibit.read.lines import continues, wrap_width
from redhibit.read.markdown_inline import InlineReader
from redhibit.read.structure.boxes import leading_box
from redhibit.read.structure.labels import BULLET, leading_label
from redhibit.read.tables import is_rule, table_at

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?=[\w-]+:)(?:(?:[\w-]+:.*|[ \t#-].*|)\n)+?(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_TEMPLATE_TAG = re.compile(r"\{% ?(?:end)?(?:hint|tabs?|content-ref|code|embed)\b[^\n%]*%\}|\[![A-Z]+\]")
_QUOTE_MARKS = re.compile(r"^ {0,3}(?:>(?![=\d]) ?)+")
_LINK_DEFINITION = re.compile(r" {0,3}\[([^\]^][^\]]*)\]: +<?((?:https?:|mailto:|[./#])[^\s>]*)>?(?: +[\"'(].*)?\s*")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+|$|(?<=##)|(?=[A-Z][A-Za-z]{2}))")
_UNDERLINE = re.compile(r" {0,3}(?:={2,}|-{2,})\s*")
_BREAK = re.compile(r"\s*(?:(?:\* *){3,}|___|(?:```|~~~)[`~]*[\w -]*)\s*")
_FOOTNOTE = re.compile(r"\[\^([^\]]+)\]: *")
_TASK = re.compile(r"^([ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+)\[([ xX])\](?=[ \t]+\S)")
_OPTION = re.compile(rf"\s*(?:[{BOXES}]|<input\b)", re.IGNORECASE)
_STYLE = re.compile(r"<style\b[^<>]*>([^<]*)</style>", re.IGNORECASE)
_HTML_BLOCK = re.compile(r"\s*<(table|[ou]l|dl|p|h[1-6]|script|style|pre)[\s>]", re.IGNORECASE)


def read_markdown(name: str, text: str) -> Document:
    bound_source(name, text)
    for unseen in (_FRONT_MATTER, _COMMENT, _TEMPLATE_TAG):
        text = unseen.sub(lambda match: "\n" * match[0].count("\n"), text)
    return _MarkdownReader(name, [_QUOTE_MARKS.sub("", line) for line in text.split("\n")]).read()


class _MarkdownReader:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.reading = DocumentBuilder(name)
        self.lines = lines
        targets = {}
        for index, line in enumerate(lines):
            if definition := _LINK_DEFINITION.fullmatch(line):
                targets[definition[1]] = definition[2]
                self.reading.note_link(definition[2])
                lines[index] = ""
            elif task := _TASK.match(line):
                lines[index] = task[1] + (UNTICKED if task[2] == " " else TICKED) + line[task.end() :]
        self.sheet = StyleSheet(_STYLE.findall("\n".join(lines)))
        self.inline = InlineReader(self.reading, targets, self.sheet)
        self.width = wrap_width(lines)
        self.indents: list[int] = []

    def read(self) -> Document:
        index = 0
        while index < len(self.lines):
            index = self._read_block(index)
        return self.reading.document("md")

    def _read_block(self, start: int) -> int:
        line = self.lines[start]
        if not line.strip() or is_rule(line) or _BREAK.fullmatch(line):
            return start + 1
        if heading := _HEADING.match(line):
            words = re.sub(r" (?:#+|\{#[\w-]+\})$", "", line[heading.end() :].rstrip())
            self._add_heading(words, start, len(heading[1]) - 1)
            return start + 1
        if element := _HTML_BLOCK.match(line):
            return self._read_html(start, element[1].lower())
        if table := table_at(self.lines, start):
            table.add_to(self.reading, self.inline.blocks)
            return table.end
        underline = self.lines[start + 1] if start + 1 < len(self.lines) else ""
        if _UNDERLINE.fullmatch(underline) and not BULLET.match(line.lstrip()):
            self._add_heading(line, start, 0 if "=" in underline else 1)
            return start + 2
        return self._read_paragraph(start)

    def _add_heading(self, words: str, index: int, level: int) -> None:
        self.indents.clear()
        for block in self.inline.blocks(words, index + 1):
            block.kind, block.level = "heading", level
            self.reading.blocks.append(block)

    def _read_html(self, start: int, tag: str) -> int:
        end, depth = start, 0
        while end < len(self.lines):
            line = self.lines[end].lower()
            if end > start and (_HEADING.match(line) or (tag == "p" and not line.strip())):
                break
            depth += len(re.findall(rf"<{tag}\b", line)) - line.count(f"</{tag}>")
            end += 1
            if depth <= 0:
                break
        add_html(self.reading, "\n".join(self.lines[start:end]), start + 1, self.sheet)
        return end

    def _read_paragraph(self, start: int) -> int:
        end = start + 1
        while end < len(self.lines) and self._carries_on(end):
            end += 1
        source = "\n".join(line.strip() for line in self.lines[start:end])
        marker = BULLET.match(source) or _FOOTNOTE.match(source)
        blocks = self.inline.blocks(source[marker.end() if marker else 0 :], start + 1)
        if blocks and marker and marker.re is _FOOTNOTE:
            blocks[0].kind, blocks[0].number = "footnote", marker[1]
        elif blocks:
            blocks[0].bullet = marker is not None
            self._set_level(blocks[0], self.lines[start].expandtabs(4))
        self.reading.blocks += blocks
        return end

    def _carries_on(self, index: int) -> bool:
        line = self.lines[index]
        if is_rule(line) or _BREAK.fullmatch(line) or _HEADING.match(line) or _HTML_BLOCK.match(line):
            return False
        if _FOOTNOTE.match(line) or _OPTION.match(line) or table_at(self.lines, index):
            return False
        previous = self.lines[index - 1]
        inside_bold = previous.count("**") % 2 == 1 and line.count("**") % 2 == 1
        return inside_bold or continues(previous, line, self.width)

    def _set_level(self, block: Block, line: str) -> None:
        indent = len(line) - len(line.lstrip())
        if not (block.bullet or leading_label(block.text) or leading_box(block.text)):
            if not indent:
                self.indents.clear()
            return
        while self.indents and self.indents[-1] > indent - 2:
            self.indents.pop()
        block.level = len(self.indents)
        self.indents.append(indent)
