"""The text of a run. `RunOrigin.offset` counts in this text, so a writer must split runs by it too."""

import re
from collections.abc import Callable

from redhibit.model.document import RAISED, TICKED, UNTICKED
from redhibit.model.symbols import UNKNOWN, in_font, symbol
from redhibit.word import OFF, REMOVED, Element, M, W, child, children, integer, local_name, switch, value

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
RUN_PROPERTIES = {W + "rPr"}


def item_text(item: Element, font: str | None = None) -> str:
    """What one child of a run adds to its text. The font changes glyphs, never the length."""
    if (tag := item.tag) == W + "t":
        text = (item.text or "").replace("\n", " ").replace("\r", " ")
        return in_font(text, font)
    if tag == W + "sym":
        try:
            return symbol(int(item.get(W + "char", ""), 16), item.get(W + "font"))
        except (ValueError, OverflowError):
            return UNKNOWN
    if tag == W + "fldChar":
        return _form_value(child(item, "ffData"))
    return _CHARACTERS.get(tag, "")


def run_text(run: Element) -> str:
    return "".join(item_text(item) for item in children(run, RUN_PROPERTIES))


def _form_value(form: Element | None) -> str:
    """Check boxes and drop-down lists of the older kind keep their value here, not in a field result."""
    if (box := child(form, "checkBox")) is not None:
        checked = switch(box, "checked")
        return TICKED if (switch(box, "default") if checked is None else checked) else UNTICKED
    if (choices := child(form, "ddList")) is not None:
        entries = dict(enumerate(entry.get(W + "val", "") for entry in choices.iterchildren(W + "listEntry")))
        return entries.get(integer(value(choices, "result") or value(choices, "default")) or 0, "")
    return ""


_TERM = re.compile(r"[^\W_][\w.,]*%?|[^\W\d]+(?: [^\W\d]+)*")
_POWER = re.compile(r"[-+−]?\d+")
_OPERATORS = "=+-−–×*·⋅∙÷<>≤≥≈≠,;:()[]{} "


def linear(equation: Element, text_of: Callable[[Element], str]) -> str:
    """`text_of` gives the live text of a run."""
    return " ".join(_line(equation, text_of).split())


def _line(parent: Element | None, text_of: Callable[[Element], str]) -> str:
    items = [(item, text) for item in (() if parent is None else parent) if (text := _item(item, text_of))]
    line = ""
    for index, (item, text) in enumerate(items):
        following = items[index + 1][1] if index + 1 < len(items) else ""
        # Beside a factor, "1/2x" and "a÷b/c" would say something else.
        touches = line[-1:] not in _OPERATORS.replace("÷", "") or following[:1] not in _OPERATORS
        if item.tag in (M + "f", M + "nary") and touches:
            line += f"({text})"
        else:
            open_ended = item.tag in (M + "sSub", M + "sSup", M + "sSubSup", M + "rad", M + "func")
            line += text + " " * (open_ended and following[:1].isalnum())
    return line


def _item(item: Element, text_of: Callable[[Element], str]) -> str:
    if item.tag in (M + "r", W + "r"):
        return text_of(item)
    name = local_name(item)
    if item.tag in REMOVED or name.endswith("Pr"):
        return ""

    def part(name: str) -> str:
        return _line(item.find(M + name), text_of).strip()

    def setting(key: str, default: str) -> str:
        found = item.find(f"{M}{name}Pr/{M}{key}")
        return default if found is None else found.get(M + "val", "on")

    def each(key: str) -> list[str]:
        return [_line(child, text_of) for child in item.iterchildren(M + key)]

    if item.find(f"{M}{name}Pr/{M}ctrlPr/{W}del") is not None:
        return _line(item, text_of)
    match name:
        case "f":
            top, bottom = part("num"), part("den")
            sign = "¦" if setting("type", "bar") == "noBar" else "/"
            return f"{_whole(top)}{sign}{_whole(bottom)}" if top or bottom else ""
        case "sSub" | "sSup" | "sSubSup":
            return _whole(part("e")) + _scripts(part("sub"), part("sup"))
        case "sPre":
            return f"({_scripts(part('sub'), part('sup'))}){_whole(part('e'))}"
        case "d":
            return setting("begChr", "(") + setting("sepChr", "|").join(each("e")) + setting("endChr", ")")
        case "rad":
            degree = part("deg") if setting("degHide", "0") in OFF else ""
            return f"({part('e')})^(1/{_whole(degree)})" if degree else f"√({part('e')})"
        case "nary":
            return f"{setting('chr', '∫')}{_scripts(part('sub'), part('sup'), raise_figures=False)} ({part('e')})"
        case "func":
            argument = part("e")
            return part("fName") + (argument if _is_bracketed(argument) else f"({argument})")
        case "limLow" | "limUpp":
            return f"{part('e')}{'_' if name == 'limLow' else '^'}{_whole(part('lim'))}"
        case "acc":
            return _whole(part("e")) + setting("chr", "\u0302")
        case "bar":
            return f"{'¯' if setting('pos', 'bot') == 'top' else '▁'}({part('e')})"
        case "m":
            return f"[{'; '.join(each('mr'))}]"
        case "mr":
            return ", ".join(each("e"))
        case "eqArr":
            return "; ".join(each("e")).replace("&", " ")
        case "oMathPara":
            return "; ".join(each("oMath"))
        case "phant" if setting("show", "on") in OFF:
            return ""
    return _line(item, text_of)


def _scripts(below: str, above: str, *, raise_figures: bool = True) -> str:
    text = f"_{_whole(below)}" if below else ""
    if raise_figures and _POWER.fullmatch(above):
        return text + above.translate(RAISED)
    return f"{text}^{_whole(above)}" if above else text


def _whole(text: str) -> str:
    """As one operand. "2x" is two."""
    single = _TERM.fullmatch(text) and not re.match(r"[\d.,]+[^\W\d]", text)
    return text if not text or single or _is_bracketed(text) else f"({text})"


def _is_bracketed(text: str) -> bool:
    depth = 0
    for place, character in enumerate(text, 1):
        depth += (character in "([") - (character in ")]")
        if depth <= 0:
            return place == len(text) > 1
    return False
