"""HTML: a saved web page, a filing, an email body, or a table embedded in Markdown."""

import re
from dataclasses import dataclass

from lxml import etree

from redhibit.errors import InputError
from redhibit.files.limits import MAX_LINES, within
from redhibit.model.document import TICKED, UNTICKED, Cell, Document
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.html_layout import box_of, classes, folds, is_furniture, item_labels, table_cells
from redhibit.read.html_style import Appearance, StyleSheet
from redhibit.read.lines import continues
from redhibit.read.text import add_text
from redhibit.word.markup import Element

_HEADINGS = {f"h{rank + 1}": rank for rank in range(6)}
_BLOCK_TAGS = {
    *_HEADINGS,
    *("p", "div", "li", "ol", "ul", "dl", "dt", "dd", "table", "tr", "td", "th", "caption", "blockquote", "pre"),
    *("section", "article", "main", "header", "footer", "aside", "address", "center", "hr", "body", "form"),
    *("figure", "figcaption", "details", "summary", "fieldset", "legend"),
}
_HIDING = ("display", "visibility", "opacity", "overflow")
_SMALLEST_PICTURE = 100


def read_html(name: str, text: str) -> Document:
    reading = DocumentBuilder(name)
    add_html(reading, text)
    return reading.document("html")


def add_html(reading: DocumentBuilder, text: str, first_line: int = 1, sheet: StyleSheet | None = None) -> None:
    """`sheet` is that of the page which the text is a part of."""
    within(reading.name, text.count("<"), MAX_LINES, "tags")
    within(reading.name, text.count("\n"), MAX_LINES, "lines")
    # The parser drops whatever follows a closing tag of the page, where a browser shows it.
    text = re.sub(r"</(?:body|html)\s*>", "", text, flags=re.IGNORECASE)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, no_network=True)
    root = etree.fromstring(text.encode(errors="replace"), parser) if text.strip() else None
    if any("depth" in error.message for error in parser.error_log):
        raise InputError(f"{reading.name}: its HTML is nested too deeply to read; print it to PDF")
    if root is not None:
        etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
        _HtmlReader(reading, first_line, _styles(root, sheet)).read(root)


def _styles(root: Element, sheet: StyleSheet | None) -> dict[Element, dict[str, str]]:
    sources = (f"@media {each.get('media') or 'all'}{{{_bare(each.text)}}}" for each in root.iter("style"))
    styles = (sheet or StyleSheet(sources)).styles(root)
    # A script shows the page once it has loaded, and a click shows a folded panel.
    if any(name in style for style in styles.values() for name in _HIDING):
        for element in (root, *root.iterchildren("body"), *folds(root)):
            styles[element] = {name: each for name, each in styles.get(element, {}).items() if name not in _HIDING}
    if any("stylesheet" in (link.get("rel") or "").lower() for link in root.iter("link")):
        styles.setdefault(root, {})["background-image"] = "unknown"
        # Any class may stand for a colour in the sheet that was not saved with the page.
        for element in root.iter("*"):
            if element.get("class") and "background-color" not in styles.get(element, {}):
                styles.setdefault(element, {})["background-image"] = "unknown"
    return styles


def _bare(css: str | None) -> str:
    return re.sub("<!--|-->", "", css or "")


@dataclass(frozen=True, slots=True)
class _Context:
    """What an element passes down to the text inside it."""

    heading: int | None = None
    list_depth: int = 0
    look: Appearance = Appearance()  # noqa: RUF009
    cell: Cell | None = None


class _HtmlReader:
    def __init__(self, reading: DocumentBuilder, first_line: int, styles: dict[Element, dict[str, str]]) -> None:
        self.reading = reading
        self.styles = styles
        self.line = self.first_line = first_line
        self.contexts = [_Context()]
        self.paragraph = Paragraph()
        self.before_break: str | None = None
        self.last_text = ""
        self.item_due = False
        self.label_due: str | None = None
        self.labels: dict[Element, str | None] = {}
        self.cells: dict[Element, Cell] = {}

    def read(self, root: Element) -> None:
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "start":
                if not self._enter(element):
                    walk.skip_subtree()
                continue
            if element.tag in _BLOCK_TAGS:
                self._close()
            if element.tag == "li":
                self.item_due = False
            self.contexts.pop()
            self._add(element.tail)
        self._close()

    def _enter(self, element: Element) -> bool:
        """Open the element, and say whether its children are to be read."""
        tag, outer = element.tag, self.contexts[-1]
        look = outer.look.under(self.styles.get(element, {}))
        self.line = self.first_line - 1 + (element.sourceline or 1)  # type: ignore[operator]
        if tag in _BLOCK_TAGS:
            self._close()
        self.contexts.append(
            _Context(
                _HEADINGS.get(tag, outer.heading),
                outer.list_depth + (tag in ("ol", "ul")),
                look,
                self.cells.get(element, outer.cell),
            )
        )
        if is_furniture(element):
            return False
        # A page that draws its own tick boxes hides the real ones.
        if (box := box_of(element)) and not (outer.look.gone or look.struck):
            self._add_box(box)
        if look.gone or look.struck:
            self.reading.note_left_out("".join(map(str, element.itertext())), struck=not look.gone)
            return False
        if tag == "pre" and outer.cell is None:
            add_text(self.reading, [""] * (self.line - 1) + self._typed(element, look).split("\n"))
            return False
        if tag in ("img", "svg", "iframe", "embed", "object"):
            self._note_picture(element)
            return False
        if tag == "table":
            self.cells.update(table_cells(element, self.reading.new_table))
        elif tag in ("ol", "ul"):
            self.labels.update(item_labels(element))
        elif tag == "li":
            self.item_due, self.label_due = True, self.labels.get(element)
        elif tag == "a":
            self.reading.note_link(element.get("href") or "")
        elif tag == "br":
            self._break_line()
        self._add(element.text)
        return True

    def _typed(self, element: Element, look: Appearance) -> str:
        """The text of a `pre`, with its lines."""
        parts = [look.live(element.text or "", self.reading)]
        for child in element:
            parts += (
                self._typed(child, look.under(self.styles.get(child, {}))),
                look.live(child.tail or "", self.reading),
            )
        return "".join(parts)

    def _add_box(self, box: str) -> None:
        if self.before_break is not None:
            self._close()
        self.paragraph.add(f" {box} ", self.line)

    def _note_picture(self, element: Element) -> None:
        sizes = [re.fullmatch(r"(\d{1,5})(?:px)?", element.get(side) or "") for side in ("width", "height")]
        known = [int(size[1]) for size in sizes if size]
        if known and (max(known) < _SMALLEST_PICTURE or min(known) < 20):
            return
        if element.tag == "svg" and not known and element.find(".//text") is None:
            return
        if not {"logo", "icon"} & classes(element):
            self.reading.note_image(element.get("src") or element.get("data") or "", element.get("alt") or "")

    def _break_line(self) -> None:
        if self.before_break is not None:
            self._close()
        elif self.paragraph:
            self.before_break = self.last_text
            self.paragraph.add(" ", self.line)

    def _add(self, text: str | None) -> None:
        if not text:
            return
        look = self.contexts[-1].look
        text = look.live(text, self.reading)
        if text.strip():
            opens_option = text.lstrip()[0] in (TICKED, UNTICKED)
            if self.before_break is not None and (opens_option or not continues(self.before_break, text, width=None)):
                self._close()
            self.before_break, self.last_text = None, text
        for offset, piece in enumerate(text.split("\n")):
            self.line += bool(offset)
            self.paragraph.add(" " + piece if offset else piece, self.line, bold=look.bold)

    def _close(self) -> None:
        self.before_break = None
        if not self.paragraph:
            return
        block, context = self.paragraph.block(), self.contexts[-1]
        self.paragraph = Paragraph()
        block.cell = context.cell
        if self.item_due:
            block.number, block.bullet = self.label_due or None, self.label_due is None
            block.level, self.item_due = max(context.list_depth - 1, 0), False
        if context.heading is not None and context.cell is None:
            block.kind, block.level = "heading", context.heading
        self.reading.blocks.append(block)
