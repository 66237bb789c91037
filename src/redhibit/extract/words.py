"""Text to tokens, normalised beside the text so that quotes keep the drafter's spelling."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, partial

from redhibit.model.statement import Token

PROVIDER, CUSTOMER, REFERENCE, EXHIBIT = "§provider", "§customer", "§reference", "§exhibit"
REDACTED, PLACEHOLDER, URL, EMAIL, ITEM = "§redacted", "§placeholder", "§url", "§email", "§item"
POSSESSIVE = "'s"
CODE_MARK = "#"
"""Marks the digits of a name, so that "H100 GPUs" is not a hundred GPUs."""

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}
_SMALL = rf"(?:{'|'.join(_NUMBER_WORDS)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_SPELLED = rf"(?:(?:{'|'.join(_TENS.split())})[\s-]+{_SMALL}|{_SMALL})"
_FIGURE = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED = str.maketrans(f"{_RAISED}⁺⁻", "0123456789+-", "⁽⁾")

DRAFTING_NOTE = re.compile(r"(?i)\[\s*(?:\w+(?:[’']s)? )?(?:note|comment)(?: to \w+)?:[^\]]*\]\.?")
"""A negotiator's aside binds nobody."""
_STRUCK_WORDS = re.compile(r"""(?<=words )["“][^"”]{2,200}["”](?= (?:is|are) (?:deleted|struck|removed) from)""")
_SPECIAL_WORDS = {*_NUMBER_WORDS, *"per percent percentum cannot cant tba tbc tbd".split()}
_NOT_SPECIAL = "".join(
    rf"(?<!\b(?:{'|'.join(word for word in sorted(_SPECIAL_WORDS) if len(word) == length)}))"
    for length in sorted(set(map(len, _SPECIAL_WORDS)))
)
_TOKEN = re.compile(
    rf"""
    \ ?\b(?P<plain>[a-z]++(?=[\s,;)]|[.:]?(?:\s|$)){_NOT_SPECIAL})  # most words, so tried first
    | (?P<stop>[,;:)])
    | (?![\s.](?![-–(]))(?:
      (?P<url>(?:https?://|www\.)[^\s<>"”)]*[^\s<>"”).,;:])
    | (?P<email>\b[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+)
    | (?P<redacted>\[\s*(?:\*[\s*]*|redacted)\]|\*{{3,}})
    | (?P<placeholder>
          \[\s*(?:[●•■◆_.…?]|x{{2,}}|tb[acd]\b|to\ be\b|insert\b|enter\b|specify\b|date\b|name\b|number\b|amount\b
                 |drafting\ note|note\ to\ draft|fill\b|\#)[^\]]{{0,300}}\]
        | \[\s*\]|_{{3,}}|●(?<!^●)|\{{[\w .-]{{1,60}}\}}|\btb[acd]\b)
    | (?P<item>(?<![\w)])\((?:[a-h]|[ivx]{{1,4}}|first|second|third|fourth|fifth|sixth)\))
    | (?P<repeated>\b(?=[efnostz]){_SMALL}(?:[\s-]+(?:{_SMALL}|{_SCALE}|(?:and|point|half|tenths?|quarters?)\b))*
          (?:\s+(?:percent|per\ cent|(?:u\.?s\.?\ )?dollars|pounds|euros))?\s*\((?=[$£€]?\s?\d[\d,.]*\s?%?\)))
    | (?P<echo>(?<=[\d%hdt])\ \((?:{_SMALL}|first|second|third)(?:[\s-]+(?:{_SMALL}|{_SCALE}|and|point|per\ ?cent))*\))
    | (?P<spelled>\b(?=[efnostz]){_SPELLED}(?:\s+{_SCALE}(?:\s+(?:and\s+)?{_SPELLED})?)*)
    | (?P<power>(?<![\d.])(?:10|2)[⁺⁻]?[{_RAISED}]{{1,2}}(?![{_RAISED}]))
    | (?P<figure>{_FIGURE})
    | (?P<percent>\bper\s?cent(?:um)?\b)
    | (?P<negative>\b(?:can[’']?t|cannot|won[’']t|shan[’']t|[a-z]+n[’']t)\b)
    | (?P<clitic>(?<=\w)[’'](?:s|ll|re|ve|d)\b)
    | (?P<option>(?<=\d\ )-[a-z](?=\s))  # "-f 2 -g 8" in a command holds no speed of 2G
    | (?P<word>[ckm]?m[²³]|[^\W\d_{_RAISED}]+)
    | (?P<dash>\s[-–]\s|—)
    | (?P<mark>[($£€¥₹₪%/×=<>≥≤+&✓✔☑☒÷]))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_GLUED = re.compile(r"[A-Za-z](?<!USD)(?<!EUR)(?<!GBP)(?<![\d ][xX])(?<!\bto)(?<!\bnet)-?$")
_RAND = re.compile(r"\bR\d[\d ]*[,.]\d\d\b")
"""R42,00 is money; R5 is a row."""
_CLOSING = re.compile(r"[$£€]?\s?\d[\d,.]*\s?%?\)")
_FIXED = {"url": URL, "email": EMAIL, "redacted": REDACTED, "placeholder": PLACEHOLDER, "item": ITEM}
_FIXED |= {"percent": "%", "dash": ","}
_CLITICS = {"s": POSSESSIVE, "ll": "will", "re": "are", "ve": "have", "d": "would"}
_NEGATED_VERBS = {"ca": "can", "wo": "will", "sha": "shall"}
_token = partial(tuple.__new__, Token)
"""Twice as fast as `Token()`, which is called for every word."""


def tokenize(text: str, marks: Iterable[Token] = ()) -> list[Token]:
    """Split `text`. Each of `marks` (a party, a cross-reference) stands in for the characters that it covers."""
    tokens: list[Token] = []
    position = 0
    asides = (DRAFTING_NOTE, _STRUCK_WORDS) if "[" in text or "words " in text else ()
    notes = (Token("", *note.span()) for pattern in asides for note in pattern.finditer(text))
    for mark in sorted((*notes, *marks), key=lambda mark: mark.start):
        if mark.start >= position:
            tokens += _scan(text, position, mark.start) + [mark] * bool(mark.form)
            position = mark.end
    return tokens + _scan(text, position, len(text))


def forms_of(phrase: str) -> list[str]:
    """For a phrase of the library, most of which are plain words."""
    parts = phrase.split()
    plain = all(part.isalpha() and part not in _SPECIAL_WORDS for part in parts)
    return parts if plain else [token.form for token in tokenize(phrase)]


def _scan(text: str, start: int, end: int) -> list[Token]:
    tokens: list[Token] = []
    spelled_from = closing = -1
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup or ""
        found, (first, last) = match[kind], match.span(kind)
        if kind in ("plain", "word"):
            tokens.append(_token((found.lower(), first, last, found[0].isupper())))
            continue
        if kind == "echo":
            continue
        if kind == "repeated":
            # "fifteen (15)" is one number: the figures stand for the words as well.
            spelled_from = first
            closing = bracket.end() if (bracket := _CLOSING.match(text, last)) else -1
            continue
        if last == closing:
            tokens[-1] = tokens[-1]._replace(end=last)
            continue
        if spelled_from >= 0:
            first, spelled_from = spelled_from, -1
        if kind == "figure" and _GLUED.search(text, max(0, first - 5), first) and not _RAND.match(text, first - 1):
            tokens.append(Token(CODE_MARK + found, first, last))
        elif kind == "negative":
            verb = re.sub(r"n?[’']?t$|not$", "", found.lower())
            tokens += [Token(_NEGATED_VERBS.get(verb, verb), first, last), Token("not", last, last)]
        else:
            tokens.append(Token(_form(kind, found), first, last))
    return tokens


def _form(kind: str, found: str) -> str:
    if kind == "spelled":
        return str(_spelled_value(found))
    if kind == "clitic":
        return _CLITICS[found[1:].lower()]
    if kind == "power":
        base = found.rstrip(f"{_RAISED}⁺⁻")
        return f"{Decimal(base) ** int(found[len(base) :].translate(LOWERED)):f}"
    if kind == "figure":
        return found.replace(",", "")
    return _FIXED.get(kind, found.lower().replace("×", "x"))


def _spelled_value(words: str) -> int:
    total = group = 0
    for word in re.findall(r"[a-z]+", words.lower()):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        else:
            group += _NUMBER_WORDS.get(word, 0)
    return total + group


def is_number(form: str) -> bool:
    return form[0].isdecimal() and form.count(".") < 2


def number_in(tokens: list[Token]) -> Decimal | None:
    """The first figure among `tokens`, with a following "million" or "bn" applied."""
    scales = _SCALES | {"k": 1_000, "m": 1_000_000, "mm": 1_000_000, "bn": 1_000_000_000}
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if is_number(token.form):
            return Decimal(token.form) * (scales.get(following.form, 1) if following else 1)
    return None


_IRREGULAR = {
    form: forms.split()[0]
    for forms in (
        "pay paid, keep kept, hold held, take took taken, give gave given, run ran, meet met, fall fell fallen, "
        "lose lost, bring brought, send sent, write wrote written, make made, buy bought, sell sold, find found, "
        "withdraw withdrew withdrawn, begin began begun, choose chose chosen, freeze froze frozen, get got, "
        "go goes went gone going, bear borne, show shown, tell told, build built, lay laid, say said, see seen, "
        "agree agreed, guarantee guaranteed, bind bound, win won, break broke broken, undergo undergone, "
        "withhold withheld, steal stolen, prepay prepaid, repay repaid, rerun reran, license licence licences"
    ).split(", ")
    for form in forms.split()[1:]
}
# Stripping an ending would turn each of these into another word.
_KEPT = {
    form: forms.split()[0]
    for forms in (
        "note notes noted noting, plane planes, bare, site sites sited, building buildings, its, has, was, does, "
        "the, be, being, less, news, thing things, spare spares, nothing, during, evening, ceiling, sole, owing"
    ).split(", ")
    for form in forms.split()
}


_STEMMING = [
    (endings, re.compile(pattern), replacement)
    for endings, pattern, replacement in (
        (("ies", "ied"), r"(?<=..)ie[sd]$", "y"),
        (("s",), r"(?<=..)(?<!s)(?<!ou)(?<!tu)(?<!si)s$", ""),
        (("ed", "ing"), r"(?<=..)(?<!e)ed$|(?<=..)ing$", ""),
        (("e",), r"(?<=..)e$", ""),
        (tuple(letter * 2 for letter in "bdgmnprtl"), r"(?<=..)([bdgmnprt])\1$|(?<=....)(l)l$", r"\1\2"),
        (("tr",), r"tr$", "ter"),
        ((), r"(?<=...)is(?=$|ation)", "iz"),
        ((), r"(?<=...)our", "or"),
    )
]


def is_participle(form: str) -> bool:
    return form.endswith(("ed", "ing")) or (form in _IRREGULAR and not form.startswith("licen"))


@cache
def stem(form: str) -> str:
    """One spelling for a word's inflections, British and American. It need not be a word."""
    if form in _KEPT:
        return _KEPT[form]
    word = _IRREGULAR.get(form, form.removeprefix(CODE_MARK))
    if not word.isalpha() or len(word) < 3:
        return word
    for endings, pattern, replacement in _STEMMING:
        if not endings or word.endswith(endings):
            word = pattern.sub(replacement, word)
    return word
