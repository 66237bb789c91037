"""The text of a run. `RunOrigin.offset` counts in this text, so a writer must split runs by it too."""

from collections.abc import Iterator

from redhibit.model.document import TICKED, UNTICKED
from redhibit.model.symbols import UNKNOWN, in_font, symbol
from redhibit.word.markup import MC, W14, Element, W, child, integer, shown_branch, switch, value

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_PROPERTIES = W + "rPr"
_NOT_CONTENT = {_PROPERTIES, MC + "AlternateContent"}


def run_children(run: Element) -> Iterator[Element]:
    for item in run:
        if item.tag not in _NOT_CONTENT:
            yield item
        elif item.tag != _PROPERTIES and (branch := shown_branch(item)) is not None:
            yield from run_children(branch)


def item_text(item: Element, font: str | None = None) -> str:
    """What one child of a run adds to its text. The font changes glyphs, never the length."""
    if item.tag == W + "t":
        text = (item.text or "").replace("\n", " ").replace("\r", " ")
        return in_font(text, font)
    if item.tag == W + "sym":
        try:
            return symbol(int(item.get(W + "char", ""), 16), item.get(W + "font"))
        except (ValueError, OverflowError):
            return UNKNOWN
    if item.tag == W + "fldChar":
        return _form_value(child(item, "ffData"))
    return _CHARACTERS.get(item.tag, "")


def run_text(run: Element) -> str:
    return "".join(item_text(item) for item in run_children(run))


def box_of(control: Element, shown: str) -> str | None:
    """The state of a tick box control, whichever signs it is set to show. None for other controls."""
    box = control.find(f"{W}sdtPr/{W14}checkbox")
    if box is None:
        return None
    if shown in (TICKED, UNTICKED):
        return shown
    state = box.find(W14 + "checked")
    return TICKED if state is not None and state.get(W14 + "val", "1") in ("1", "true") else UNTICKED


def _form_value(form: Element | None) -> str:
    """Check boxes and drop-down lists of the older kind keep their value here, not in a field result."""
    if (box := child(form, "checkBox")) is not None:
        checked = switch(box, "checked")
        return TICKED if (switch(box, "default") if checked is None else checked) else UNTICKED
    if (choices := child(form, "ddList")) is not None:
        entries = dict(enumerate(entry.get(W + "val", "") for entry in choices.iterchildren(W + "listEntry")))
        return entries.get(integer(value(choices, "result") or value(choices, "default")) or 0, "")
    return ""
