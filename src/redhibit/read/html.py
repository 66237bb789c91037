"""HTML: a saved web page, a filing, an email body, or a table embedded in Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lxml import etree

from redhibit.errors import InputError
from redhibit.files.limits import MAX_COLUMNS, MAX_LINES, within
from redhibit.model.document import TICKED, UNTICKED, Cell, Document
from redhibit.read.builder import DocumentBuilder, Paragraph
from redhibit.read.html_style import Appearance, StyleSheet
from redhibit.read.structure.labels import BULLET, is_label, leading_label
from redhibit.read.text import add_text, continues
from redhibit.values.numbers import to_roman
from redhibit.word import Element

_UNSEEN_TAGS = {"title", "script", "style", "template", "noscript", "nav", "select", "textarea"}
_MENU_ROLES = {"navigation", "banner", "contentinfo", "menu", "menubar", "search"}
_MENU_CLASSES = {
    *("nav", "navbar", "navigation", "menu", "breadcrumb", "breadcrumbs", "sidebar", "skip-link"),
    *("site-header", "site-footer", "cookie-banner", "cookie-consent", "cookie-notice", "headerlink"),
}
_LIST_TYPES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
    "decimal": "1",
    "none": "none",
}
_FOLD = re.compile(r"accordion|collaps|tab-pane|tab-?content|faq", re.IGNORECASE)
_WIDEST_SPAN = 100


def _classes(element: Element) -> set[str]:
    return set(f"{element.get('class') or ''} {element.get('id') or ''}".lower().split())


def _is_furniture(element: Element) -> bool:
    """Menus and the like. Suspect parts are kept if they hold prose."""
    if element.tag in _UNSEEN_TAGS:
        return True
    if element.get("role") in _MENU_ROLES or _classes(element) & _MENU_CLASSES:
        return _longest_text(element) < 25 or bool(_classes(element) & {"cookie-banner", "cookie-consent"})
    if element.tag in ("header", "footer", "aside") and next(element.iterancestors("main", "article"), None) is None:
        has_links = element.find(".//a") is not None
        return has_links and element.find(".//h1") is None and _longest_text(element) < 25
    return False


def _folds(root: Element) -> set[Element]:
    """The panels that a click opens. A folded clause still binds."""
    opened = {
        key
        for element in root.iter("*")
        for attribute in ("aria-controls", "data-target", "data-bs-target")
        for key in (element.get(attribute) or "").replace("#", "").split()
    }
    return {
        element
        for element in root.iter("*")
        if element.get("id") in opened
        or element.get("role") == "tabpanel"
        or element.get("hidden") == "until-found"
        or _FOLD.search(element.get("class") or "")
    }


def box_of(element: Element) -> str | None:
    """The state of a tick box or a radio button. None for anything else."""
    if element.tag == "input" and (element.get("type") or "").strip().lower() in ("checkbox", "radio"):
        return UNTICKED if element.get("checked") is None else TICKED
    if element.get("role") in ("checkbox", "radio") and element.find(".//input") is None:
        return TICKED if element.get("aria-checked") == "true" else UNTICKED
    return None


def _longest_text(element: Element) -> int:
    return max((len(text.split()) for text in element.itertext()), default=0)


def _text(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def _integer(element: Element, attribute: str, default: int) -> int:
    value = (element.get(attribute) or "").strip()
    return int(value) if re.fullmatch(r"[0-9]{1,4}", value) else default


def _item_labels(list_: Element) -> dict[Element, str | None]:
    """The label of each item: None for a bullet, and "" where the list shows none or the label is typed."""
    styled = re.search(r"list-style(?:-type)?\s*:\s*([a-z-]+)", list_.get("style", "").lower())
    kind = (_LIST_TYPES.get(styled[1]) if styled else None) or list_.get("type") or "1"
    labels: dict[Element, str | None] = {}
    value = _integer(list_, "start", 1)
    for item in list_.iterchildren("li"):
        value = _integer(item, "value", value)
        if kind == "none" or leading_label(next((str(text) for text in item.itertext() if text.strip()), "").strip()):
            labels[item] = ""
        elif list_.tag == "ul":
            labels[item] = None
        else:
            labels[item] = f"{_counter(value, kind)}."
        value += 1
    return labels


def _counter(value: int, kind: str) -> str:
    if value < 1 or kind not in ("a", "A", "i", "I"):
        return str(value)
    if kind in "iI":
        shown = to_roman(value)
    else:
        shown = ""
        while value:
            value, digit = divmod(value - 1, 26)
            shown = chr(ord("a") + digit) + shown
    return shown.upper() if kind.isupper() else shown


def _table_cells(table: Element, new_table: Callable[[], int]) -> dict[Element, Cell]:
    """Each cell's place on the grid; nothing for a table that only lays out the page."""
    rows = [
        (row, list(row.iterchildren("td", "th")))
        for part in table
        for row in ([part] if part.tag == "tr" else part.iterchildren("tr"))
    ]
    if _is_layout(table, [cells for _, cells in rows]):
        return {}
    number = new_table()
    grid = {}
    taken_until: dict[int, int] = {}
    for row_number, (row, cells) in enumerate(rows):
        in_head = next(row.iterancestors()).tag == "thead"
        header = in_head or all(cell.tag == "th" or not _text(cell) for cell in cells)
        column = 0
        for cell in cells:
            while taken_until.get(column, 0) > row_number:
                column += 1
            left = len(rows) - row_number
            height = min(_integer(cell, "rowspan", 1) or left, left)
            width = min(_integer(cell, "colspan", 1) or 1, _WIDEST_SPAN)
            grid[cell] = Cell(number, row_number, column, height, width, header)
            taken_until.update(dict.fromkeys(range(column, column + width), row_number + height))
            column += width
            if column > MAX_COLUMNS and _text(cell):
                return grid  # The document will be refused, and placing the rest takes rows times columns.
    return grid


def _is_layout(table: Element, rows: list[list[Element]]) -> bool:
    if table.get("role") == "presentation":
        return True
    if any(cell.tag == "th" for cells in rows for cell in cells):
        return False
    if next(table.iterdescendants("table", "h1", "h2"), None) is not None and len(rows) < 4:
        return True
    filled = [[text for cell in cells if (text := _text(cell))] for cells in rows]
    return all(
        len(texts) < 2 or (len(texts) == 2 and (is_label(texts[0]) or BULLET.match(texts[0] + " "))) for texts in filled
    )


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
    sheets = ((each.get("media") or "all", re.sub("<!--|-->", "", each.text or "")) for each in root.iter("style"))
    styles = (sheet or StyleSheet(f"@media {media}{{{css}}}" for media, css in sheets)).styles(root)
    # A script shows the page once it has loaded, and a click shows a folded panel.
    if any(name in style for style in styles.values() for name in _HIDING):
        for element in (root, *root.iterchildren("body"), *_folds(root)):
            styles[element] = {name: each for name, each in styles.get(element, {}).items() if name not in _HIDING}
    if any("stylesheet" in (link.get("rel") or "").lower() for link in root.iter("link")):
        styles.setdefault(root, {})["background-image"] = "unknown"
        # Any class may stand for a colour in the sheet that was not saved with the page.
        for element in root.iter("*"):
            if element.get("class") and "background-color" not in styles.get(element, {}):
                styles.setdefault(element, {})["background-image"] = "unknown"
    return styles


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
        if _is_furniture(element):
            return False
        # A page that draws its own tick boxes hides the real ones.
        if (box := box_of(element)) and not (outer.look.gone or look.struck):
            if self.before_break is not None:
                self._close()
            self.paragraph.add(f" {box} ", self.line)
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
            self.cells.update(_table_cells(element, self.reading.new_table))
        elif tag in ("ol", "ul"):
            self.labels.update(_item_labels(element))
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
            parts.append(self._typed(child, look.under(self.styles.get(child, {}))))
            parts.append(look.live(child.tail or "", self.reading))
        return "".join(parts)

    def _note_picture(self, element: Element) -> None:
        sizes = [re.fullmatch(r"(\d{1,5})(?:px)?", element.get(side) or "") for side in ("width", "height")]
        known = [int(size[1]) for size in sizes if size]
        if known and (max(known) < _SMALLEST_PICTURE or min(known) < 20):
            return
        if element.tag == "svg" and not known and element.find(".//text") is None:
            return
        if not {"logo", "icon"} & _classes(element):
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
