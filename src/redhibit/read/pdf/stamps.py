"""What software printed on a page and nobody agreed to: signing stamps, line numbers and Word's markup balloons."""

import re
from itertools import pairwise

from redhibit.read.pdf.layout import Box, Word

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
    if len(numbers) < 3:
        return words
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


def markup_margin(words: list[Word], frames: list[Box], width: float, height: float) -> Box | None:
    """The margin in which Word prints deletions, formatting changes and comments.

    `frames` are the rounded outlines and the shaded areas: a table that lists what was "Deleted:" has neither.
    """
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


def outside(margin: Box, words: list[Word]) -> list[Word]:
    return [word for word in words if not margin.holds(*word.middle)]
