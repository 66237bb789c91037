"""The companies that a packet introduces, each with the short names that it is given."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice

from redhibit.model.document import Document
from redhibit.vocabulary import Words

_WORD = r"(?:[A-ZÀ-Þ0-9][\w&'’.-]*|&|\([A-Z][\w. ]{0,20}\))"
_LEGAL_NAME = Words(
    rf"(?:{_WORD}\s+){{0,6}}{_WORD},?\s+(?=[A-Z]|e?hf|plc|s\.)(?i:<legal-form>)\b\.?"
    r"(?:\s+(?i:<legal-form>)\b\.?(?<![a-z]{2}\b)(?<!\bas))*"
    rf"|(?:{_WORD}\s+){{0,4}}(?=[A-Z])(?i:<institution>)(?:\s+(?i:of|for)(?:\s+the)?(?:\s+{_WORD}){{1,4}})?"
)
_SUFFIXES = Words(r"(?i)(?:,?\s+<legal-form>\b\.?)+$")
_KEEPS_ITS_STOP = Words(r"(?i)\b(?:<dotted-suffix>|\w\.\w)\.$")
_STREET = Words(r" <street-word>\b")
_DESCRIBED = Words("<before-a-description> $")
_NOT_PART_OF_A_NAME = Words(r"(?i)^(?:.*\b<before-a-name>\s+|\w{5,}\.\s+|(?:and|the|for|dear|from|to|\(?\d\)|an?)\s+)+")
_ANY_NAME = Words(
    r"[\s,;:]*(?:\(\d\)\s*)?(?i:and\s+)?(?:\(\d\)\s*)?(?i:the\s+)?([A-Z0-9][^\s:{]* [^:{]{2,90}?)"
    r"(?=,\s+[a-z]|\s+<after-a-name> |,?\s*$)"
)
_LABEL = re.compile(
    r"""(?:^|[.;]\s)(?:[Tt]he )?["“]?([\w ]{2,30}?)(?i: (?:legal )?(?:name|entity))?["”]?(?: \(.*\))?"""
    r"(?::| means| is) (?:the )?$"
)
_PRONOUN_FOR = Words(r"""(?i)["“](we|you)\b[^.;]{0,40}\b(?:<defines>|is|are) $""")
_ARTICLE = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Ee]ach|[Tt]his)$")
_BRACKET = Words(r"""\([^()]{2,160}\)|,? <also-called> (?:the )?["“][^"”]{2,40}["”]""")
_QUOTED = re.compile(r"""["“‘']([A-Za-z][\w &.-]{0,40}?),?["”’']""")
_A_POSSESSION = re.compile(r"""\((?:your|our|its|their) ["“‘']""")
_INTRODUCES = Words(r"(?i)\b<introduces-parties>\b")
_UNQUOTED_TERM = re.compile(r"\((?:the )?([A-Z][a-z]+(?: [A-Z][a-z]+)?)\)")
_ADDRESSES_ANOTHER = Words(r"\.? (?:<addresses-party> )?to ")
_AGREE = re.compile(r"\)[^.()]{0,60} (?:hereby |have )?(?:agree|enter)")
_NOT_A_PARTY = Words("(?i)<no-party>")
_ACTS = Words(r"([A-ZÀ-Þ](?<!\w.)(?:(?<=[A-Z])[a-z]+ [A-ZÀ-Þ])?[^\W\d_]+)\s+<acts>\b")
_OPENING_BLOCKS = 40
_PREAMBLE_BLOCKS = 8


@dataclass(eq=False)
class Entity:
    legal_name: str | None = None
    aliases: list[str] = field(default_factory=list)
    pronouns: dict[str, str] = field(default_factory=dict)
    """ "we" or "you", by document."""
    signatory: bool = False
    brand: str | None = None

    @property
    def names(self) -> list[str]:
        bare = _SUFFIXES.sub("", self.legal_name or "")
        return [name for name in dict.fromkeys([*self.aliases, self.legal_name, bare, self.brand]) if name]


def find_entities(documents: list[Document], roles: dict[str, str], text: str) -> list[Entity]:
    entities: dict[str, Entity] = {}
    for document in documents:
        since_introduction = 99
        for place, line in enumerate(_opening_lines(document)):
            introduces = line.split(":")[0].lower().removeprefix("the ") in roles or (
                place < _PREAMBLE_BLOCKS and (_INTRODUCES.search(line) or _AGREE.search(line))
            )
            since_introduction = 0 if introduces else since_introduction + 1
            introducing = since_introduction <= 2 or line[:4].upper() in ("AND ", "AND:")
            for name, aliases in _introductions(line, roles, introducing):
                key = re.sub(r"\W", "", name).lower()
                key = next((known for known in entities if key in known or known in key), key)
                entity = entities.setdefault(key, Entity(name))
                if entity.aliases and entity.signatory and since_introduction:
                    # Later brackets near a known name define other things: "signed by X (the "Certificate")".
                    aliases = _fitting(aliases, name, roles)
                if not name.isupper() and len(name) >= len(entity.legal_name or ""):
                    entity.legal_name = name
                entity.signatory |= since_introduction <= 3 or any(alias.lower() in roles for alias in aliases)
                for alias in aliases:
                    if alias.lower() in ("we", "you"):
                        entity.pronouns[document.name] = alias.lower()
                    elif alias not in entity.aliases:
                        entity.aliases.append(alias)
    found = list(entities.values())
    for entity in found:
        entity.brand = _brand(entity.legal_name or "", text, roles)
    return found + _never_introduced(found, roles, text)


def _opening_lines(document: Document) -> Iterator[str]:
    """The first paragraphs, a table row as one line."""
    rows = groupby(document.blocks, key=lambda block: (block.cell.table, block.cell.row) if block.cell else id(block))
    for _, blocks in islice(rows, _OPENING_BLOCKS):
        yield ": ".join(block.text.rstrip(":") for block in blocks if block.kind != "heading" or block.cell)[:3000]


def _introductions(line: str, roles: dict[str, str], introducing: bool) -> Iterator[tuple[str, list[str]]]:
    """Each name in the line, with its short names. `introducing`: the line is, or follows, a "between"."""
    start = 0
    inside_names = [range(*name.span()) for name in _LEGAL_NAME.finditer(line)]
    for bracket in _BRACKET.finditer(line):
        if any(bracket.end() in name for name in inside_names):
            continue
        segment = line[start : bracket.start()]
        if opening := _INTRODUCES.search(segment):
            segment = segment[opening.end() :]
        legal = _subject_of_bracket(segment)
        plain = _ANY_NAME.match(segment) if introducing else None
        if not (found := legal[0] if legal else plain[1] if plain else None):
            # A party with no name, as in web terms, still ends the description of the one before it.
            start = bracket.end() if introducing and _QUOTED.search(bracket[0]) else start
            continue
        aliases = _aliases(bracket[0], _tidy(found), roles)
        if not introducing:
            aliases = _fitting(aliases, _tidy(found), roles)
        elif not aliases and (bare := _UNQUOTED_TERM.fullmatch(bracket[0])) and not _NOT_A_PARTY.search(bare[1]):
            aliases = [bare[1]]
        if aliases:
            yield _tidy(found), aliases
        if aliases or _QUOTED.search(bracket[0]):
            start = bracket.end()
    for match in filter(_is_a_name, _LEGAL_NAME.finditer(line)):
        name, before = _tidy(match[0]), line[: match.start()]
        labels = [found[1] for found in (_LABEL.search(before), _PRONOUN_FOR.search(before)) if found]
        aliases = _fitting(labels, name, roles)
        if " " in name and (aliases or _INTRODUCES.search(before) or _ADDRESSES_ANOTHER.match(line, match.end())):
            yield name, aliases


def _subject_of_bracket(segment: str) -> re.Match[str] | None:
    """The first name, since later ones describe it (a parent, a landlord), unless "to" or "and" brings in another."""
    names = list(filter(_is_a_name, _LEGAL_NAME.finditer(segment)))
    others = [name for name in names[1:] if re.search(r" (?:to|and|with) (?:the )?$", segment[: name.start()])]
    return next(iter(others[-1:] or names), None)


def _tidy(name: str) -> str:
    name = _NOT_PART_OF_A_NAME.sub("", " ".join(name.split()))
    return name if _KEEPS_ITS_STOP.search(name) else name.rstrip(".")


def _fitting(aliases: list[str], name: str, roles: dict[str, str]) -> list[str]:
    return [alias for alias in aliases if alias.lower() in (*roles, "we", "you") or _is_short_for(alias, name)]


def _is_short_for(alias: str, name: str) -> bool:
    initials = "".join(word[0] for word in name.split())
    return name.lower().startswith(alias.lower() + " ") or (alias.isupper() and len(alias) > 1 and alias in initials)


def _is_a_name(match: re.Match[str]) -> bool:
    """Not "a Washington Corporation", and not a former name."""
    described = _DESCRIBED.search(match.string, max(0, match.start() - 40), match.start()) or match[0].startswith("A ")
    return " " in match[0] and not (described or _STREET.match(match.string, match.end()))


def _aliases(bracket: str, name: str, roles: dict[str, str]) -> list[str]:
    if _A_POSSESSION.match(bracket):
        return []
    if quoted := _QUOTED.findall(bracket):
        quoted = [re.sub(r"^[Tt]he ", "", alias) for alias in quoted]
        return [alias for alias in quoted if alias.lower() in roles or not _NOT_A_PARTY.search(alias)]
    plain = re.findall(r"[A-Za-z][\w-]*(?: [A-Z][\w-]*)*", re.sub(r"\b(?:the|hereinafter|or|and)\b", ",", bracket))
    return _fitting(plain, name, roles)


def _brand(legal_name: str, text: str, roles: dict[str, str]) -> str | None:
    """The first word of a name, when the text uses it alone for the company."""
    first = legal_name.split()[0].rstrip(",")
    word = rf"[{re.escape(first[:1].upper() + first[:1].lower())}](?<!\w.)(?i:{re.escape(first[1:])})"
    used = first and re.search(rf"{word}(?=['’]s\b|\s+(?:will|shall|may|must)\b)", text)
    return used[0] if used and used[0][0].isupper() and first.lower() not in roles else None


def _never_introduced(known: list[Entity], roles: dict[str, str], text: str) -> list[Entity]:
    """Web terms and service descriptions just start using the seller's name."""
    taken = {name.lower() for entity in known for name in entity.names}
    actors = Counter(re.sub(r"^(?:The|If|When|And|Then) ", "", name) for name in _ACTS.findall(text))
    return [
        Entity(aliases=[name], brand=None if name.lower() in roles else name)
        for name, count in actors.most_common()
        if name.lower() not in taken
        and (roles[name.lower()] == "either" if name.lower() in roles else _is_a_brand(name, count, text))
    ]


def _is_a_brand(name: str, acts: int, text: str) -> bool:
    """One word that acts more than once, is never in lower case, and takes no article."""
    if " " in name or name.endswith("s") or acts + text.count(f"by {name}") < 2:
        return False
    lower = re.escape(name.lower())
    if name.lower().isalpha() and re.search(rf"{lower}(?<![\w./@-]{lower})\b(?![./@-]\w)", text):
        return False
    uses = re.finditer(rf" {re.escape(name)}\b(?! [A-Z])", text)
    return not any(_ARTICLE.search(text, max(0, use.start() - 5), use.start()) for use in uses)
