"""What is on a page and is not its body: headers, footers, page and line numbers, signing stamps, and footnotes."""

import re
from collections import defaultdict
from itertools import pairwise
from unicodedata import normalize

from redhibit.read.pdf.layout import EXHIBIT, Box, Line, Page, Table, Word

_ID = r"[0-9A-Za-z]{8}[-0-9A-Za-z_]{7,}"
_STAMP = re.compile(
    rf"(?:docusign envelope|envelope|doc(?:ument)?|zoho sign document|authentisign|signnow e-signature) id: {_ID}"
    rf"|(?:adobe (?:acrobat )?sign transaction number|document ref): {_ID}",
    re.IGNORECASE,
)
_SIGNATURE_ID = re.compile(r"[0-9A-F]{15}\.\.\.")
_FEWEST_LINE_NUMBERS = 5
_COMMENT = r"(?:Comment(?:ed|é|ado|aire|ario)?|Kommentiert|Kommentar) \[[^\]]{1,20}\] ?:"
_SURE = re.compile(rf"{_COMMENT}|Formatted: (?:Font|Indent|Highlight|Normal|List|Space)|Field Code Changed|Moved .+\]")
_OPENING = re.compile(
    rf"{_SURE.pattern}|Formatted\b|(?:Inserted|Deleted|Merged|Split) Cells|Style Definition"
    r"|(?:Deleted|Inserted|Gelöscht|Formatiert|hat gelöscht|Supprimé|a supprimé|Mis en forme|Eliminado|Con formato) ?:"
)
_FIRST_WORD = re.compile(
    r"Comment|Komment|Format|Field|Moved|Inser|Delet|Merged|Split|Style|Gelö|Suppr|Mis$|Elimi|Con$"
)
_LONGEST_OPENING = 4
_PADDING = 8


def drop_stamps(words: list[Word]) -> list[Word]:
    """A stamp is often printed over the page's own header, so it has to go before words are put into lines."""
    stamped: set[int] = set()
    for index, word in enumerate(words):
        if word.text in ("ID:", "Ref:", "Number:"):
            for start in range(max(index - 4, 0), index):
                if _STAMP.fullmatch(" ".join(each.text for each in words[start : index + 2])):
                    stamped.update(range(start, index + 2))
        elif word.text == "by:" and index and words[index - 1].text == "DocuSigned":
            stamped.update((index - 1, index))
        elif len(word.text) == 18 and _SIGNATURE_ID.fullmatch(word.text):
            stamped.add(index)
    return [word for index, word in enumerate(words) if index not in stamped] if stamped else words


def drop_line_numbers(words: list[Word], width: float) -> list[Word]:
    numbers = [word for word in words if len(word.text) < 5 and word.text.isdecimal()]
    for side in (
        [word for word in numbers if word.right < 0.18 * width],
        [word for word in numbers if word.left > 0.85 * width],
    ):
        if len(side) < 3:
            continue
        outermost = min(side, key=lambda word: min(word.left, width - word.right))
        reach = 0.6 * outermost.size
        column = [word for word in side if word.left < outermost.right + reach and word.right > outermost.left - reach]
        taken = set(map(id, column))
        rest = [word for word in words if id(word) not in taken]
        if _counts_lines(sorted(column, key=lambda word: word.baseline), rest):
            words = rest
    return words


def _counts_lines(column: list[Word], rest: list[Word]) -> bool:
    """Clause numbers and a table's item numbers count too, but skip the lines that wrap."""
    steps = [int(after.text) - int(before.text) for before, after in pairwise(column)]
    step = max(set(steps), key=steps.count, default=0)
    if step not in (1, 5, 10) or steps.count(step) < 0.8 * len(steps):
        return False
    if len(column) < (_FEWEST_LINE_NUMBERS if step == 1 else 3):
        return False
    left, right = min(word.left for word in column), max(word.right for word in column)
    top, bottom = column[0].baseline - 3, column[-1].baseline + 3
    # A table's heading, or the prose around it, stands in the same strip as its first column.
    if not rest or sum(word.left < right + 2 and word.right > left - 2 for word in rest) > (len(column) > 15):
        return False
    beside = sorted((word for word in rest if top < word.baseline < bottom), key=lambda word: word.baseline)
    if sum(word.text.isalpha() and word.text.islower() for word in beside) < 0.35 * len(beside):
        return False  # A schedule's months or items, not lines of prose.
    starts: list[Word] = []
    for word in beside:
        if not starts or word.baseline - starts[-1].baseline > 0.5 * word.size:
            starts.append(word)
        elif word.left < starts[-1].left:
            starts[-1] = word
    if step > 1:
        return len(starts) > 0.5 * step * len(steps)
    wrapped = sum(
        any(abs(word.baseline - number.baseline) < 3 for number in column) for word in starts if word.text[0].islower()
    )
    return wrapped > 0 or len(column) > 1.2 * len(starts) or len(column) >= 25


def markup_margin(words: list[Word], frames: list[Box], page: Page) -> Box | None:
    """The margin in which Word prints deletions, formatting changes and comments.

    `frames` are the rounded outlines and the shaded areas: a table that lists what was "Deleted:" has neither.
    """
    width, height = page.width, page.height
    for index, word in enumerate(words):
        on_right = word.left > 0.6 * width
        if not (on_right or word.left < 0.1 * width) or not _FIRST_WORD.match(word.text):
            continue
        opening = " ".join(each.text for each in words[index : index + _LONGEST_OPENING])
        if not _OPENING.match(opening):
            continue
        around = [box for box in frames if box.holds(*word.middle) and box.width < 0.4 * width]
        if around:
            frame = max(around, key=lambda box: box.width)
        elif on_right and _SURE.match(opening):
            frame = Box(word.left - _PADDING, 0, width, height)
        else:
            continue
        margin = Box(frame.left, 0, width, height) if on_right else Box(0, 0, frame.right, height)
        edge = frame.left if on_right else frame.right
        first = min((each for each in words if margin.holds(*each.middle)), key=lambda each: each.baseline)
        opened = _SURE.match(opening) or first.baseline > word.baseline - word.size or _FIRST_WORD.match(first.text)
        if opened and not any(each.left < edge - 1 and each.right > edge + 1 for each in words):
            return margin
    return None


def leads_to(margin: Box, line: Box) -> bool:
    """Whether the line belongs to a balloon, or joins one to its place in the text. It strikes nothing out."""
    return margin.grown(3 * _PADDING).meets(line) and (margin.meets(line.grown(3)) or line.width > 6 * _PADDING)


_MARGIN = 0.14
_MOST_LINES = 6
_TITLE_SIZE = 15
_NUMBER = re.compile(r"\d{1,9}")
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:page[ |]*)?(?:(?:[a-z]{1,3} ?[-–] ?)?\d{1,3}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[-–—\]) ]*"
    r"|\d+ ?\| ?p ?a ?g ?e",
    re.IGNORECASE,
)
_PAGE_OF = re.compile(r"\bpage[ |]+\d+(?: of \d+)?$|^page \d+ of \d+\b", re.IGNORECASE)
_PAGE_IN_TEXT = re.compile(r"[-–—|· ]*\bpage[ |]+\d+(?: of \d+)?\b[-–—|· ]*", re.IGNORECASE)
_GAP = 9
_MARK = re.compile(r"[⁰¹²³⁴-⁹]+")
_MARK_AFTER_WORD = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[^\W\d][.,;:)”\"]))[⁰¹²³⁴-⁹]+")


class _Candidate:
    """A line or a whole table in the top or bottom margin."""

    def __init__(self, item: Line | Table, page: Page) -> None:
        self.item, self.page = item, page
        if isinstance(item, Line):
            self.text, self.top, self.bottom = item.text, item.baseline - item.size, item.baseline
        else:
            self.text = " ".join(line.text for line in item.lines)
            self.top, self.bottom = item.box.top, item.box.bottom
        self.at_top = self.top < page.height / 2
        self.depth = self.bottom if self.at_top else page.height - self.top
        self.numbers = [int(number) for number in _NUMBER.findall(self.text)]
        self.key = (self.at_top, "".join(_NUMBER.sub("#", self.text).split()))

    def is_apart_from(self, other: "_Candidate") -> bool:
        return max(other.top - self.bottom, self.top - other.bottom) > _GAP

    def repeats(self, other: "_Candidate") -> bool:
        """Whether the other stands in the same place on another page, and differs only by a page number."""
        step = other.page.number - self.page.number
        if not step or abs(other.depth - self.depth) > 4 or len(self.numbers) != len(other.numbers):
            return False
        if self.text != other.text and self.at_top and EXHIBIT.match(self.text) and self.numbers[0] != other.numbers[0]:
            return False
        return all(theirs - ours in (0, step) for ours, theirs in zip(self.numbers, other.numbers, strict=True))


def drop_furniture(pages: list[Page]) -> list[str]:
    """Gives the text of each header and footer that it drops."""
    texts = []
    stacks = [stack for page in pages for stack in _margins(page)]
    alike = defaultdict(list)
    for stack, _ in stacks:
        for candidate in stack:
            alike[candidate.key].append(candidate)
    for stack, apart in stacks:
        dropped = []
        for index, candidate in enumerate(stack):
            if _is_furniture(candidate, alike[candidate.key], len(pages), index < apart):
                dropped.append(candidate)
            elif index >= apart:
                break
        texts.append(_drop(dropped))
    return texts


def drop_floating_furniture(pages: list[Page], body_size: float) -> list[str]:
    """A footer that follows the text wherever that ends, as in a printed web page, or that a shrunk page moved in."""
    texts: list[str] = []
    shrunk = any(page.balloons for page in pages)
    for at_top in (False, True):
        for _ in range(2):  # The page number may stand apart from the rest.
            groups = [group for page in pages if (group := _outermost(page, at_top))]
            alike = defaultdict(list)
            for group in groups:
                alike[tuple(candidate.key[1] for candidate in group)].append(group)
            for same in alike.values():
                counted = _counts_pages(same)
                unchanged = len({tuple(candidate.text for candidate in group) for group in same}) == 1
                small = all(isinstance(each.item, Line) and each.item.size < 0.95 * body_size for each in same[0])
                usual = len(same) >= max(2, 0.6 * len(pages))
                if at_top and (EXHIBIT.match(same[0][-1].text) or not (counted or shrunk)):
                    continue
                constant = usual and unchanged
                if (counted and (usual or len(same) > 2)) or (constant and (small or _interrupt(same, pages))):
                    texts += map(_drop, same)
    return texts


def _outermost(page: Page, at_top: bool) -> list[_Candidate]:
    """The first or last lines of a page, if a gap sets them apart from others."""
    lines = page.lines[: _MOST_LINES + 1] if at_top else page.lines[: -_MOST_LINES - 2 : -1]
    stack = [_Candidate(line, page) for line in lines]
    for count, (outer, inner) in enumerate(pairwise(stack), 1):
        if outer.is_apart_from(inner):
            beyond = any((table.box.top < outer.top) == at_top for table in page.tables)
            return [] if beyond else stack[:count]
    return []


def _counts_pages(groups: list[list[_Candidate]]) -> bool:
    """Whether they differ only by a page number."""
    numbered = any(_PAGE_NUMBER.fullmatch(each.text) or _PAGE_OF.search(each.text) for each in groups[0])
    counting = 0
    for before, after in pairwise(groups):
        pairs = zip(before, after, strict=True)
        steps = {new - old for ours, theirs in pairs for old, new in zip(ours.numbers, theirs.numbers, strict=False)}
        counting += steps - {0} == {after[0].page.number - before[0].page.number}
    return numbered and counting > (len(groups) - 1) / 2


def _interrupt(groups: list[list[_Candidate]], pages: list[Page]) -> bool:
    """Whether one of them stands in the middle of a sentence that goes on overleaf."""
    for group in groups:
        page = group[0].page
        above, overleaf = page.lines[-len(group) - 1], pages[page.number].lines if page.number < len(pages) else []
        opening = overleaf[0] if overleaf else None
        if opening and above.text[-1].isalpha() and opening.text[0].islower() and not group[-1].text[0].islower():
            return not opening.labelled and all(len(each.text.split()) < 12 for each in group)
    return False


def _drop(candidates: list[_Candidate]) -> str:
    """Gives their text, without the page number."""
    texts = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.top):
        page = candidate.page
        if isinstance(candidate.item, Line):
            page.lines.remove(candidate.item)
        else:
            page.tables.remove(candidate.item)
        if not _PAGE_NUMBER.fullmatch(candidate.text):
            text = _PAGE_IN_TEXT.sub(" ", candidate.text)
            texts += re.sub(rf"^{page.number} |[-–—|/· ]* {page.number}$", "", text).split()
    return " ".join(texts)


def _margins(page: Page) -> list[tuple[list[_Candidate], int]]:
    """For each margin, its items from the edge inwards, and how many of them a gap sets apart from the body."""
    items: list[Line | Table] = [*page.lines, *page.tables]
    ordered = sorted((_Candidate(item, page) for item in items), key=lambda candidate: candidate.top)
    margins = []
    for at_top, inwards in ((True, ordered), (False, ordered[::-1])):
        stack: list[_Candidate] = []
        apart = 0
        for candidate, inner in zip(inwards[:_MOST_LINES], [*inwards[1:], None], strict=False):
            if candidate.at_top != at_top or candidate.depth > page.height * _MARGIN:
                break
            stack.append(candidate)
            if inner is None or candidate.is_apart_from(inner):
                apart = len(stack)
        margins.append((stack, apart))
    return margins


def _is_furniture(candidate: _Candidate, alike: list[_Candidate], pages: int, apart: bool) -> bool:
    text = candidate.text
    if apart and (_PAGE_NUMBER.fullmatch(text) or (_PAGE_OF.search(text) and len(text) < 100)):
        return True
    others = [other.page.number for other in alike if candidate.repeats(other)]
    if not others:
        return False
    # A running header may be the only place that gives a title or names an exhibit, so its first appearance stays.
    titular = EXHIBIT.match(text) or (isinstance(candidate.item, Line) and candidate.item.size >= _TITLE_SIZE)
    if candidate.at_top and titular and min(others) > candidate.page.number:
        below = [line for line in candidate.page.lines[:5] if line is not candidate.item]
        return any(line.text.lower().startswith(text.lower()) for line in below)
    if len(others) + 1 >= max(3, pages * 0.6):
        return True
    near = any(abs(number - candidate.page.number) <= 2 for number in others)
    return apart and near and (candidate.depth < 72 or len(others) > 1)


def set_notes_aside(page: Page, body_size: float) -> None:
    """Move footnotes out of the flow, and their marks off words. One on a figure stays, as it may be an exponent."""
    marked = [word for line in page.all_lines() for word in line.words if not word.text.isascii()]
    marks = {normalize("NFKC", mark) for word in marked for mark in _MARK.findall(word.text)}
    start = len(page.lines)
    for index in range(len(page.lines) - 1, 0, -1):
        line = page.lines[index]
        if line.size > body_size + 0.1 or line.baseline < page.height / 2:
            break
        if _note_mark(line) in marks and (line.size < body_size - 0.4 or line.words[0].size < line.size - 0.4):
            start = index
    notes, page.lines = page.lines[start:], page.lines[:start]
    page.notes[:0] = notes
    explained = {_note_mark(line) for line in notes}
    for word in marked:
        word.text = _MARK_AFTER_WORD.sub(lambda m: "" if normalize("NFKC", m[0]) in explained else m[0], word.text)


def _note_mark(line: Line) -> str:
    match = _NUMBER.match(line.text)
    return match[0] if match else ""
