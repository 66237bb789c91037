"""Papers that are versions of one another, and which of them is the current one."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import combinations
from pathlib import PurePath

from redhibit.errors import InputError
from redhibit.model.document import Document
from redhibit.packet.signs import Signs, plain
from redhibit.values import values_in
from redhibit.vocabulary import Words

_STAGE = Words(r"\b<stage>\b")
_VERSION = Words(r"(?i)(?<![a-z])<version>[ ._-]?(\d{1,3}(?:\.\d+)*)(?!\d)")
_LETTERED_VERSION = re.compile(r"\b(?:Rev(?:ision|\.)?|Version|Draft) ([A-H])\b")
_DAY = re.compile(r"(?<!\d)(20\d\d)[-_. ]?([01]\d)[-_. ]?([0-3]\d)(?!\d)")
_DRAFTED = Words(r"(?i)\b<drafted-on>\b(?: of| dated| on)?:? ([\w ,-]{8,24})")
_OLD = Words(r"\b<old-version>\b")
_SIGNED = Words(r"\b<signed-version>\b")
_REFERENCE = Words(r"(?i)\b<numbered-paper>(?: form)?\W{0,3}(?:no|number|id|ref\w*|#)\W{0,4}([\w/-]*\d[\w/-]*)")
_TOKEN = re.compile(r"(?<![\w)])[-+](?=[$€£]?\d)|\w+(?:[-.,:/]\d+)*|[%$€£<>≤≥±×☐☒]")
_DASHES = str.maketrans("−–‑", "---")
_OPENING = 600
"""Characters."""
_PREAMBLE = 3
"""Paragraphs."""
_SHARED_UNDER_ONE_TITLE, _SHARED_UNDER_TWO = 0.4, 0.7


class _Version:
    def __init__(self, signs: Signs) -> None:
        self.signs, self.document, self.file_name = signs, signs.document, signs.file_name
        self.title = " ".join(_STAGE.sub("", signs.title).split())
        self.opening = signs.text[:_OPENING]

    @cached_property
    def phrases(self) -> set[int]:
        """Of its clauses. Every paper of a deal may open with the same title and parties."""
        blocks = self.document.blocks
        first = next((at for at, block in enumerate(blocks) if block.number), 0)
        start = first if first < len(blocks) / 2 or first <= _PREAMBLE else 0
        words = plain(" ".join(block.text for block in blocks[start:])).split()
        return set(map(hash, zip(words, words[1:], words[2:], words[3:], strict=False)))

    @property
    def labels(self) -> set[str]:
        """What tells Order 1 from Order 2, and Exhibit A from Exhibit B."""
        marks = re.findall(r"\b(?:\w*\d\w*|[b-z]|[ivx]+|first|second|third|one|two|three)\b", self.title)
        return {*marks, *_REFERENCE.findall(self.opening)[:1]}


def superseded(papers: Iterable[Signs], chosen: Collection[str]) -> Iterator[tuple[Document, str]]:
    """Each paper that another replaces, and why.

    `chosen` names those that the user called contract. Two such papers are not versions, however alike they are.
    """
    versions = map(_Version, papers)
    undecided = (pair for pair in combinations(versions, 2) if any(each.document.name not in chosen for each in pair))
    pairs = [pair for pair in undecided if _are_versions(*pair)]
    gone: set[_Version] = set()
    for one, other in pairs:
        if not {one, other} & gone and (found := _older(one, other, chosen)):
            gone.add(found[0])
            yield found[0].document, found[1]
    for one, other in pairs:
        if not {one, other} & gone:
            raise InputError(
                f"{one.file_name} and {other.file_name}: are versions of one paper, and neither is marked as current. "
                f'If {one.file_name} is the earlier, add --role "{one.document.name}=superseded"'
            )


def _are_versions(one: _Version, other: _Version) -> bool:
    if one.labels and other.labels and one.labels != other.labels:
        return False
    shared = len(one.phrases & other.phrases)
    sizes = max(1, len(one.phrases)), max(1, len(other.phrases))
    if one.title and one.title == other.title:
        stems = {_STAGE.sub("", each.signs.name).strip() for each in (one, other)}
        is_whole = one.signs.is_whole_agreement and "restated" in one.signs.title + other.signs.title
        return is_whole or len(stems) == 1 or shared / min(sizes) > _SHARED_UNDER_ONE_TITLE
    # An amendment or a restated exhibit repeats much of a longer paper, so here both must be mostly the same.
    return shared / max(sizes) > _SHARED_UNDER_TWO


def _older(one: _Version, other: _Version, chosen: Collection[str]) -> tuple[_Version, str] | None:
    for current, rest in ((one, other), (other, one)):
        if current.document.name in chosen:
            return rest, f"it is another version of {current.document.name}"
    editable, rest = sorted(
        (one, other), key=lambda each: (each.document.format != "docx", not each.document.word_file)
    )
    kept = editable.document.name
    difference = _first_difference(editable.document, rest.document)
    if not (difference or rest.document.unread or editable.document.unread):
        return rest, f"it has the same words as {kept}"
    restated = [each for each in (one, other) if "restated" in each.signs.title]
    if len(restated) == 1:
        return other if restated[0] is one else one, f"{restated[0].document.name} restates it"
    ages = zip(_ages(one), _ages(other), strict=True)
    orders = {first < second for first, second in ages if first and second and first != second}
    if len(orders) == 1:
        older, newer = (one, other) if orders.pop() else (other, one)
        return older, f"it is an earlier version of {newer.document.name}"
    is_export = PurePath(one.file_name).with_suffix("") == PurePath(other.file_name).with_suffix("")
    if not orders and is_export and editable.document.format == "docx" != rest.document.format:
        return rest, f"it differs from {kept}, which was checked instead{difference}"
    return None


def _ages(version: _Version) -> Iterator[tuple[int, ...]]:
    """Signs of age, each empty if the paper does not show it. They settle the order only if none disagrees."""
    name, opening = version.file_name, version.opening
    for number in map(_VERSION.search, (name, opening)):
        yield tuple(map(int, number[1].split("."))) if number else ()
    yield (ord(letter[1]),) if (letter := _LETTERED_VERSION.search(opening)) else ()
    yield tuple(map(int, day.groups())) if (day := _DAY.search(name)) else ()
    values = values_in(drafted[1]) if (drafted := _DRAFTED.search(opening)) else []
    drafted_on = next((value.day for value in values if value.kind == "date"), None)
    yield (drafted_on.toordinal(),) if drafted_on else ()
    yield (bool(_SIGNED.search(plain(name))) - bool(_OLD.search(plain(name))),)


def _first_difference(kept: Document, other: Document) -> str:
    ours, theirs = _tokens(kept), _tokens(other)
    if "".join(ours) == "".join(theirs) and [*filter(str.isdigit, ours)] == [*filter(str.isdigit, theirs)]:
        return ""
    at = next((at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), None)
    at = min(len(ours), len(theirs)) if at is None else at
    there, here = (" ".join(tokens[max(0, at - 3) : at + 4]) for tokens in (theirs, ours))
    return f" (first at “{there}”, against “{here}”)"


def _tokens(document: Document) -> list[str]:
    """Case tells GB from Gb, but a heading may be in capitals in one format alone."""
    text = " ".join(f"{(block.number or '').strip('().')} {block.text}" for block in document.blocks)
    tokens: list[str] = _TOKEN.findall(text.translate(_DASHES))
    return [token if re.fullmatch(r"\d*[kKmMGTP]i?[bBW](?:ps)?", token) else token.casefold() for token in tokens]
