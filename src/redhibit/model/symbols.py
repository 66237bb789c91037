"""What the characters of symbol fonts and of raised type show, in whichever format they are set."""

import re
from functools import lru_cache

from redhibit.model.document import RAISED, TICKED, UNTICKED

BOXES = f"{UNTICKED}☑{TICKED}"
SHADOWED = "❑"
"""An empty box where others are ticked, and otherwise a bullet."""
UNKNOWN = "\ufffd"

_SYMBOL = {
    **dict(zip(range(0x20, 0x40), " !∀#∃%&∋()∗+,−./0123456789:;<=>?", strict=True)),
    **dict(zip(range(0x41, 0x5B), "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip(range(0x61, 0x7B), "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(range(0xB0, 0xBD), "°±″≥×∝∂•÷≠≡≈…", strict=True)),
    **dict(zip(b"[]_~\xa0\xa2\xa3\xa5\xab\xac\xae\xbe\xd6\xd7\xe5", "[]_~€′≤∞↔←→—√·∑", strict=True)),
    **dict(zip(b"\xd2\xd3\xd4\xe2\xe3\xe4", "®©™®©™", strict=True)),
}
DINGBATS = {
    "wingdings2": dict(zip(b" *05OPQRSTU\x98\x99\xa3", " ☐☐☐✗✓☒☒☒☒☒●○☐", strict=True)),
    "wingdings3": {},
    "wingdings": dict(zip(b" lnopqrx\x9f\xa7\xa8\xd8\xe0\xe8\xfb\xfc\xfd\xfe", " ●■☐☐❑❑☒•▪☐➢→→✗✓☒☒", strict=True)),
    "webdings": dict(zip(b" acgr", " ✓☐■✗", strict=True)),
    "dingbats": dict(zip(b"345678Hlnopqru", "✓✓✗✗✗✗★●■❑❑❑❑◆", strict=True)),
}
"""By the font's name without spaces. A name comes before any that it contains."""
_RAISED_LETTERS = str.maketrans("abcdefghijklmnoprstuvwxyz", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LONE_LETTER = re.compile(r"(?<![a-z])[a-z](?![a-z])")
_WORD = re.compile(r"[^\W\d]{3}")


def in_font(text: str, font: str | None) -> str:
    """What a font of symbols shows for these characters."""
    return "".join(symbol(ord(character), font) for character in text) if _glyphs(font) else text


def symbol(code: int, font: str | None) -> str:
    private = 0xF000 <= code <= 0xF0FF
    if (glyphs := _glyphs(font)) and (private or code <= 0xFF):
        return glyphs.get(code & 0xFF, UNKNOWN).replace(SHADOWED, UNTICKED)
    return UNKNOWN if private or code < 0x20 or 0xD800 <= code <= 0xDFFF else chr(code)


@lru_cache(maxsize=256)
def _glyphs(font: str | None) -> dict[int, str] | None:
    name = (font or "").lower().replace(" ", "")
    return _SYMBOL if name == "symbol" else DINGBATS.get(name)


def raised(text: str) -> str:
    """Raised type. Words in it are small print, and their figures are figures."""
    if _WORD.search(text):
        return text
    # A lone letter is a note mark or a power, and "$5m" would be a sum. The two letters of "3rd" stay.
    return _LONE_LETTER.sub(lambda letter: letter[0].translate(_RAISED_LETTERS), text).translate(RAISED)
