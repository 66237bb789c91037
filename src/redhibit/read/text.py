"""Plain text: hard-wrapped, one paragraph to a line, or a filing that holds whole pages on one line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from redhibit.files.limits import bound_source
from redhibit.model.document import Block, Document
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.structure.boxes import BOX, leading_box
from redhibit.read.structure.labels import BULLET, SPELLED, is_label, leading_label
from redhibit.read.structure.wording import NOTE_MARK, is_title
from redhibit.read.tables import is_rule, table_at
from redhibit.vocabulary import Words

_CLOSED = re.compile(r"(?:[.:;!?][\"”’')\]*_]*|[;,] (?:and|or|and/or|plus))$")
_CITING = Words(r"(?i)\b(?:<cites>|version|§)$")
_DANGLING = re.compile(r"(?:\b(?:the|an?|of|to|in|by|for|with|and|or|any|that|than|shall|will|not|under|within)|,)$")
_SPELLED_NUMBER = re.compile(
    rf"\b(?:{'|'.join(SPELLED)}|(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)$", re.IGNORECASE
)
_FIELD = re.compile(r"[A-Z][\w -]{0,20}:(?: |$)")
_ATTACHMENT = Words(r"(?i)<exhibit> \w{1,4}\b")
_WIDEST_WRAP = 135


def wrap_width(lines: Sequence[str]) -> int | None:
    """The column at which the text was hard-wrapped, or None if each line is a paragraph."""
    broken = sorted(
        len(line.rstrip())
        for line, following in pairwise(lines)
        if len(line.strip()) > 25 and following.lstrip()[:1].islower() and not is_closed(line.rstrip())
    )
    if not broken:
        return None
    width = broken[len(broken) * 9 // 10]
    overlong = sum(len(line) > width + 25 and "|" not in line for line in lines)
    return width if width <= _WIDEST_WRAP and overlong * 2 < len(broken) else None


def is_closed(text: str) -> bool:
    return bool(_CLOSED.search(NOTE_MARK.sub("", text[-20:])))


def continues(previous: str, line: str, width: int | None) -> bool:
    """Whether `line` carries on the paragraph whose last line so far is `previous`."""
    before, after = previous.strip().strip("*_"), line.strip()
    if BULLET.match(after) or _opens_an_option(before, after):
        return False
    after = after.lstrip("*_")
    if not before or not after:
        return False
    full = width is not None and len(previous.rstrip()) + 1 + len(after.split(None, 1)[0]) > width * 0.88
    dangling = bool(_DANGLING.search(before[-20:]))
    if label := leading_label(after.replace("**", "")):
        if _CITING.search(before[-20:]) or (_SPELLED_NUMBER.search(before[-20:]) and re.match(r"\(\d", after)):
            return True
        # A wrap can put "(30) days" or the "(b)" of a list inside a sentence at the start of a line.
        rest = after[label.end() :]
        inline = not rest[:1].isupper() or (dangling and label["worded"] is not None)
        return full and inline and not is_closed(before)
    if is_closed(before):
        return full and not (_FIELD.match(after) or _ATTACHMENT.match(after) or _is_banner(after, before))
    if after[0].islower() or after[0] in ",;)":
        return True
    if _FIELD.match(after) and not dangling:
        return False
    if dangling and len(before) > 25:
        return True
    return full and not (is_title(before) and not after.isupper() and before.isupper())


def _opens_an_option(before: str, after: str) -> bool:
    """A wrap can put the blank of "located at [ ] and" at the start of a line."""
    after = after.lstrip("*_")
    return bool(leading_box(after) and not leading_label(after)) and bool(
        leading_box(before) or not _DANGLING.search(before[-20:])
    )


def _is_banner(line: str, before: str) -> bool:
    return line.isupper() and not before.isupper() and is_title(line) and len(line) < 45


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
