"""What a browser works out from HTML: which parts are site furniture, the labels of lists, the grid of a table."""

import re
from collections.abc import Callable

from redhibit.files.limits import MAX_COLUMNS
from redhibit.model.document import TICKED, UNTICKED, Cell
from redhibit.read.structure.labels import BULLET, is_label, leading_label
from redhibit.values.numbers import to_roman
from redhibit.word.markup import Element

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


def classes(element: Element) -> set[str]:
    return set(f"{element.get('class') or ''} {element.get('id') or ''}".lower().split())


def is_furniture(element: Element) -> bool:
    """Menus and the like. Suspect parts are kept if they hold prose."""
    if element.tag in _UNSEEN_TAGS:
        return True
    if element.get("role") in _MENU_ROLES or classes(element) & _MENU_CLASSES:
        return _longest_text(element) < 25 or bool(classes(element) & {"cookie-banner", "cookie-consent"})
    if element.tag in ("header", "footer", "aside") and next(element.iterancestors("main", "article"), None) is None:
        has_links = element.find(".//a") is not None
        return has_links and element.find(".//h1") is None and _longest_text(element) < 25
    return False


def folds(root: Element) -> set[Element]:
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


def item_labels(list_: Element) -> dict[Element, str | None]:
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


def table_cells(table: Element, new_table: Callable[[], int]) -> dict[Element, Cell]:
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
