"""The margin in which Word prints deletions, formatting changes and comments. None of it is the contract's text."""

import re

from redhibit.read.pdf.layout import Box, Word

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


def markup_margin(words: list[Word], frames: list[Box], width: float, height: float) -> Box | None:
    """`frames` are the rounded outlines and the shaded areas: a table that lists what was "Deleted:" has neither."""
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
