"""Ligatures that a font maps to the wrong character, as in "noƟce" and "no5ce". The same slip recurs, and so shows."""

import re
from collections import Counter, defaultdict

from redhibit.read.pdf.layout import Page

_LIGATURES = ("ti", "ft", "tt", "fi", "fl", "ff", "tf", "tti", "ffi", "ffl")
_CALIBRI = {"Ɵ": "ti", "Ō": "ft", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf"}
_STEMS = """
    notic notif time until parties entit entire activ article certif continu critic identif initia multip negotia
    particip practic quantit satisf utili warranties liabilities facilities penalties confidential compati estimat
    testing operating existing writing meeting routine still domestic automatic responsibilities
    after software draft shift theft fifteen fifty often left written attach attempt attorney matter letter settle
    better committed permitted submitted omitted setting permitting submitting platform portfolio
    first five final fixed file firm define specific benefit confirm confiden profit certific notific
    flow flaw conflict reflect effect offer staff differ affect office affiliate sufficient efficien traffic offline
"""
_WORDLIKE = re.compile(
    rf"^(?:re|un|non|there|here|down|up|over|any)?(?:{'|'.join(_STEMS.split())})|[acipu]tion|ntion|[aci]tive"
)
_WORD = re.compile(r"""[(“"‘']*(\S+?)[.,;:)”"’']*""")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_ODD = re.compile(r"[^a-zß-ÿ]")
_USUAL_IN_WORDS = re.compile(r"[-–—A-Z./'’&@_,(:+=\xad]")
_SURE_SLIP = re.compile(r"[A-Za-z][a-z]+[^\sA-Za-z][a-z]{2,}")
_LOST = re.compile(r"\b(?:no ?ce|par es|a er|so ?ware|wri ?en|(?:termina|obliga|informa|sec|condi|loca) ?ons?)\b")


def mend_ligatures(pages: list[Page]) -> None:
    """Pages with slips that remain are marked."""
    pages = [page for page in pages if not page.ocr]
    texts = {word.text for page in pages for word in (*page.words, *page.sideways)}
    cores = {text: match[1] for text in texts if (match := _WORD.fullmatch(text))}
    known = {core.lower() for core in cores.values() if core.isascii() and core.isalpha() and core[1:].islower()}
    parts = {part for core in cores.values() for part in (core, *core.split("-")) if not _ORDINAL.fullmatch(part)}
    slips = {part: odd for part in sorted(parts) if (odd := _odd_characters(part))}
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for part, odd in slips.items():
        votes[odd[0]].update(each for each in _LIGATURES if len(odd) == 1 and _fits(part, odd, each, known))
    meant = {odd: found.most_common(1)[0][0] for odd, found in votes.items() if max(found.values(), default=0) > 1}
    if meant.keys() & _CALIBRI.keys() or any("Ɵ" in odd for odd in slips.values()):
        meant |= _CALIBRI
    # One word is enough for a rarer ligature, once the font is known to be at fault.
    meant = {odd: next(iter(found)) for odd, found in votes.items() if found and meant and _is_rare(odd)} | meant
    mended = {part: whole for part, odd in slips.items() if (whole := _mended(part, odd, meant, known)) != part}
    # "Tme" looks like a name.
    capitalised = {part: meant[part[0]] + part[1:] for part in parts if part[:1] in meant and part.istitle()}
    mended |= {part: whole for part, whole in capitalised.items() if whole in known or whole in _STEMS.split()}
    left = Counter(odd for part, odd in slips.items() if part not in mended and _SURE_SLIP.fullmatch(part))
    faulty = {
        odd
        for odd, total in left.items()
        if _is_rare(odd) and not odd.islower() and (meant or (total > 2 and (votes[odd] or not odd.isascii())))
    }
    unmended = {
        part for part, odd in slips.items() if part not in mended and odd in faulty and _SURE_SLIP.fullmatch(part)
    }
    for page in pages:
        page.misspelt = len(set(_LOST.findall(" ".join([word.text for word in page.words])))) > 1
        if not mended and not unmended:
            continue
        for word in (*page.words, *page.sideways):
            core = cores.get(word.text, "")
            page.misspelt |= not unmended.isdisjoint(core.split("-"))
            whole = mended.get(core) or "-".join(mended.get(part, part) for part in core.split("-"))
            word.text = word.text.replace(core, whole)


def _odd_characters(part: str) -> str:
    """Those that are out of place in a word of small letters, without repeats."""
    if part.isascii() and part.isalpha() and part[1:].islower():
        return ""
    body = part[1:] if "A" <= part[:1] <= "Z" else part
    odd = _ODD.findall(body)
    return "".join(dict.fromkeys(odd)) if len(odd) <= 2 <= len(part) - len(odd) else ""


def _is_rare(odd: str) -> bool:
    return not _USUAL_IN_WORDS.search(odd)


def _fits(part: str, odd: str, ligature: str, known: set[str]) -> bool:
    """Whether the ligature makes a word, and is needed to make it."""
    at = part.index(odd, "A" <= part[0] <= "Z")
    whole = (part[:at] + part[at:].replace(odd, ligature)).lower()
    return whole in known or any(match.start() <= at < match.end() for match in _WORDLIKE.finditer(whole))


def _mended(part: str, odd: str, meant: dict[str, str], known: set[str]) -> str:
    start = int("A" <= part[0] <= "Z")
    for character in odd:
        ligature = meant.get(character)
        if character == "\ufffd":  # It stands for every unmapped glyph.
            ligature = next((each for each in _LIGATURES if _fits(part, character, each, known)), None)
        if ligature and (_is_out_of_place(character, part) or _fits(part, character, ligature, known)):
            part = part[:start] + part[start:].replace(character, ligature)
    return part


def _is_out_of_place(character: str, part: str) -> bool:
    """Whether it cannot be meant as itself here, as it is in "InfiniBand", "and/or" and "8x"."""
    if not character.isascii() or character in "-./'_" or "." in part:
        return not character.isascii() and _is_rare(character)
    before = "^[a-z]{2,}" if character.isupper() else "[A-Za-z]"
    return bool(re.search(f"{before}{re.escape(character)}[a-z]{{2}}", part))
