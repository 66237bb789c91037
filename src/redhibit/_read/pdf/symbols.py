"""What the characters of symbol fonts stand for. A PDF gives their codes as letters, or in the private use area."""

from functools import lru_cache

from redhibit._model.document import TICKED, UNTICKED

SHADOWED = "❑"
"""An empty box where others are ticked, and otherwise a bullet."""
BOXES = "☐☑☒❏❐❑❒\uf0a8\uf0fe\uf0fd"
MENDED = str.maketrans(
    {"\x02": "-", "\ufffe": "-", "\u2010": "-", "\u2011": "-", "\u200b": "", "\ufeff": ""}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | {"\uf0b7": "•", "\uf0a7": "▪", "\uf0a3": "≤", "\uf0b3": "≥", "\uf0b4": "×", "\uf0b1": "±", "\uf0b0": "°"}
    | {"\uf0a8": "☐", "\uf0fe": "☑", "\uf0fd": "☒", "\uf0fc": "✓", "\uf020": ""}
    | dict.fromkeys("❏❐❒", SHADOWED)
)
"""For any font."""

_FONTS = {
    b"wingdings2": {UNTICKED: "£*", TICKED: "QRSTU", "✓": "P", "✗": "O"},
    b"wingdings3": {},
    b"wingdings": {UNTICKED: "op¨", SHADOWED: "qr", TICKED: "xýþ", "✓": "ü", "✗": "û", "▪": "§", "●": "l", "■": "n"},
    b"dingbats": {SHADOWED: "opqr", "✓": "34", "✗": "5678", "●": "l", "■": "n", "★": "H", "◆": "u"},
}


_STAND_IN = str.maketrans({"\uf06f": UNTICKED, "\uf071": SHADOWED} | dict.fromkeys("\uf052\uf054\uf078", TICKED))
"""LibreOffice draws Wingdings in a font of its own, and keeps the codes."""


@lru_cache(maxsize=256)
def symbols_of(font: bytes) -> dict[int, str] | None:
    """None for a font of letters."""
    name = font.lower().replace(b"#20", b"").translate(None, b" -_")
    if b"opensymbol" in name:
        return _STAND_IN
    meanings = next((found for family, found in _FONTS.items() if family in name), None)
    if meanings is None:
        return None
    return {ord(code) + area: meant for meant, codes in meanings.items() for code in codes for area in (0, 0xF000)}
