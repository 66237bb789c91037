"""Plain text: hard-wrapped, one paragraph to a line, or a filing that holds whole pages on one line."""

import re
from collections.abc import Iterator

from redhibit.files.limits import bound_source
from redhibit.model.document import Block, Document
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.lines import continues, is_closed, wrap_width
from redhibit.read.structure.boxes import BOX, leading_box
from redhibit.read.structure.labels import BULLET, is_label, leading_label
from redhibit.read.structure.wording import is_title
from redhibit.read.tables import is_rule, table_at

_PAGE_MARKER = re.compile(
    r"<PAGE>(?: +\d+)?|[-–\[ ]*page +[\divx]+(?: +of +\d+)?[-–\] ]*|[-–] ?\d{1,3} ?[-–]"
    r"|source: .{1,80}, \d+/\d+/\d{4}",
    re.IGNORECASE,
)
_PAGE_NUMBER = re.compile(r"(?:[A-Z]-)?\d{1,3}|[ivx]{1,4}")
_FILING_TAG = re.compile(r"</?(?:TABLE|CAPTION|S|C|FN|TEXT|DOCUMENT)>")
_UNDERLINING = re.compile(r"(?<!\S)[-=]{3,}(?!\S)")
_STRETCH = re.compile(r"\S+(?:\s{1,2}\S+)*")
_RUN_TOGETHER = 140
"""A line this long was not wrapped, so a wide gap inside it stands for a line break."""


def read_text(name: str, text: str) -> Document:
    reading = DocumentBuilder(name)
    add_text(reading, text.split("\n"))
    return reading.document("txt")


def add_text(reading: DocumentBuilder, lines: list[str]) -> None:
    bound_source(reading.name, "\n".join(lines))
    _TextReader(reading, [_FILING_TAG.sub("", line) for line in lines]).read()


class _TextReader:
    def __init__(self, reading: DocumentBuilder, lines: list[str]) -> None:
        self.reading = reading
        self.lines = lines
        self.width = wrap_width(lines)
        self.paragraph = Paragraph()
        self.previous = ""
        self.indent = 0
        self.bullet_indents: list[int] = []

    def read(self) -> None:
        index = 0
        while index < len(self.lines):
            line = self.lines[index]
            if table := table_at(self.lines, index) if line.strip() else None:
                self._close()
                table.add_to(self.reading, _plain_blocks)
                index = table.end
                continue
            if self._is_page_marker(index):
                # The text on either side stays apart: joined, it would be a quote that the file does not hold.
                self._close()
                for block in _plain_blocks(line, index + 1):
                    block.kind = "label"
                    self.reading.blocks.append(block)
            elif is_rule(line) and len(line.strip()) > 2:
                self._underline(index)
            elif line.strip():
                self._add_line(index)
            index += 1
        self._close()

    def _is_blank(self, index: int) -> bool:
        return not 0 <= index < len(self.lines) or not self.lines[index].strip()

    def _is_page_marker(self, index: int) -> bool:
        line = self.lines[index].strip()
        alone = self._is_blank(index - 1) and self._is_blank(index + 1)
        return bool(_PAGE_MARKER.fullmatch(line) or (alone and _PAGE_NUMBER.fullmatch(line)))

    def _underline(self, index: int) -> None:
        """A rule as long as the line above makes it a heading; a shorter one underlines a caption within it."""
        above, rule = self.lines[index - 1].strip(), self.lines[index].strip()
        if self._is_blank(index - 1):
            self._close()
        elif len(rule) >= len(above) - 6 and self.paragraph:
            alone = self.paragraph.block().text == " ".join(above.split())
            self._close()
            if alone:
                self.reading.blocks[-1].kind = "heading"

    def _add_line(self, index: int) -> None:
        line = self.lines[index]
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        for place, stretch in enumerate(_stretches(line)):
            if place:
                joins = _gap_is_inside_sentence(self.previous, stretch)
            elif self._is_blank(index - 1):
                page_break = self._is_blank(index - 2) and self._is_blank(index - 3)
                joins = _resumes(self.previous, stretch.strip(), page_break)
            else:
                joins = continues(self.previous, stretch, self.width)
            if not joins:
                self._close()
            if not self.paragraph:
                self.indent = indent
            self.paragraph.add(" " + stretch, index + 1)
            self.previous = stretch

    def _close(self) -> None:
        if self.paragraph:
            block = self.paragraph.block()
            if BULLET.match(block.text) or leading_box(block.text):
                while self.bullet_indents and self.bullet_indents[-1] >= self.indent:
                    self.bullet_indents.pop()
                block.level = len(self.bullet_indents)
                self.bullet_indents.append(self.indent)
            else:
                self.bullet_indents.clear()
            self.reading.blocks.append(block)
        self.paragraph, self.previous = Paragraph(), ""


def _stretches(line: str) -> Iterator[str]:
    # Where lines were run together, a caption's underline lands in the middle of the sentence after it.
    first, *others = _UNDERLINING.split(line)
    line = first.rstrip()
    for part in map(str.strip, others):
        line += ("   " if leading_label(part) or is_title(line.strip()) else " ") + part
    if len(line.strip()) > _RUN_TOGETHER or is_title(line.strip()[:60]):
        yield from _STRETCH.findall(line)
    elif line.strip():
        yield line


def _gap_is_inside_sentence(before: str, after: str) -> bool:
    if is_label(before) or BULLET.fullmatch(before + " "):
        return True
    if BOX.fullmatch(before) or before.endswith(("[", "[x", "[X")) or BOX.fullmatch(after):
        return True
    if BULLET.match(after + " ") or is_closed(before):
        return False
    if leading_label(after):
        return continues(before, after, width=len(before))
    return after[0].islower() or not (is_title(before) or before.endswith("_"))


def _resumes(before: str, after: str, page_break: bool) -> bool:
    """After blank lines, only the rest of an unfinished sentence belongs to the paragraph above."""
    unfinished = len(before) > 40 and not is_closed(before.rstrip())
    goes_on = after[0].islower() or (
        page_break and before[-1:].isalpha() and not is_title(before) and not is_title(after)
    )
    return unfinished and goes_on and not leading_label(after) and not (BULLET.match(after) or leading_box(after))


def _plain_blocks(text: str, line: int) -> list[Block]:
    paragraph = Paragraph()
    paragraph.add(text, line)
    return [paragraph.block()] if paragraph else []
