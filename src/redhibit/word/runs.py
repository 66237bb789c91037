"""The text of a run. `RunOrigin.offset` counts in this text, so a writer must split runs by it too."""

import re
from collections.abc import Iterator

from redhibit.model.document import RAISED, TICKED, UNTICKED
from redhibit.word.markup import MC, W14, Element, W, child, integer, shown_branch, switch, value

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_PROPERTIES = W + "rPr"
_NOT_CONTENT = {_PROPERTIES, MC + "AlternateContent"}
_UNKNOWN = "\ufffd"
_SYMBOL = {
    **dict(zip(range(0x20, 0x40), " !∀#∃%&∋()∗+,−./0123456789:;<=>?", strict=True)),
    **dict(zip(range(0x41, 0x5B), "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip(range(0x61, 0x7B), "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(range(0xB0, 0xBD), "°±″≥×∝∂•÷≠≡≈…", strict=True)),
    **dict(zip(b"[]_~\xa0\xa2\xa3\xa5\xab\xac\xae\xbe\xd6\xd7\xe5", "[]_~€′≤∞↔←→—√·∑", strict=True)),
    **dict(zip(b"\xd2\xd3\xd4\xe2\xe3\xe4", "®©™®©™", strict=True)),
}
_DINGBATS = {
    "wingdings": dict(zip(b" lnopqrx\x9f\xa7\xa8\xd8\xe0\xe8\xfb\xfc\xfd\xfe", " ●■☐☐☐☐☒•▪☐➢→→✗✓☒☒", strict=True)),
    "wingdings 2": dict(zip(b" *05OPQRST\x98\x99\xa3", " ☐☐☐✗✓☒☒☒☒●○☐", strict=True)),
    "webdings": dict(zip(b" acgr", " ✓☐■✗", strict=True)),
}
_RAISED_LETTERS = str.maketrans("abcdefghijklmnoprstuvwxyz", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LONE_LETTER = re.compile(r"(?<![a-z])[a-z](?![a-z])")
_WORD = re.compile(r"[^\W\d]{3}")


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
            return _symbol(int(item.get(W + "char", ""), 16), item.get(W + "font"))
        except (ValueError, OverflowError):
            return _UNKNOWN
    if item.tag == W + "fldChar":
        return _form_value(child(item, "ffData"))
    return _CHARACTERS.get(item.tag, "")


def run_text(run: Element) -> str:
    return "".join(item_text(item) for item in run_children(run))


def in_font(text: str, font: str | None) -> str:
    """What a font of symbols shows for these characters."""
    return "".join(_symbol(ord(character), font) for character in text) if _glyphs(font) else text


def raised(text: str) -> str:
    """Raised type. Words in it are small print, and their figures are figures."""
    if _WORD.search(text):
        return text
    # A lone letter is a note mark or a power, and "$5m" would be a sum. The two letters of "3rd" stay.
    return _LONE_LETTER.sub(lambda letter: letter[0].translate(_RAISED_LETTERS), text).translate(RAISED)


def box_of(control: Element, shown: str) -> str | None:
    """The state of a tick box control, whichever signs it is set to show. None for other controls."""
    box = control.find(f"{W}sdtPr/{W14}checkbox")
    if box is None:
        return None
    if shown in (TICKED, UNTICKED):
        return shown
    state = box.find(W14 + "checked")
    return TICKED if state is not None and state.get(W14 + "val", "1") in ("1", "true") else UNTICKED


def _glyphs(font: str | None) -> dict[int, str] | None:
    name = (font or "").lower()
    return _SYMBOL if name == "symbol" else _DINGBATS.get(name)


def _symbol(code: int, font: str | None) -> str:
    private = 0xF000 <= code <= 0xF0FF
    glyphs = _glyphs(font)
    if glyphs and (private or code <= 0xFF):
        return glyphs.get(code & 0xFF, _UNKNOWN)
    return _UNKNOWN if private or code < 0x20 or 0xD800 <= code <= 0xDFFF else chr(code)


def _form_value(form: Element | None) -> str:
    """Check boxes and drop-down lists of the older kind keep their value here, not in a field result."""
    if (box := child(form, "checkBox")) is not None:
        checked = switch(box, "checked")
        return TICKED if (switch(box, "default") if checked is None else checked) else UNTICKED
    if (choices := child(form, "ddList")) is not None:
        entries = dict(enumerate(entry.get(W + "val", "") for entry in choices.iterchildren(W + "listEntry")))
        return entries.get(integer(value(choices, "result") or value(choices, "default")) or 0, "")
    return ""
