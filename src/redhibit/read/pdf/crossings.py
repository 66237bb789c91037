"""Words crossed out with a pen: a slanted line along them, or a slash, a cross or a Z over whole lines."""

from redhibit.read.pdf.layout import Box, Stroke, Word, rows_of

_MOST_STROKES = 100
"""More are a drawing."""
_MOST_OF_A_LINE = 0.6


def drop_crossed(words: list[Word], strokes: list[Stroke]) -> list[Word]:
    if not strokes or len(strokes) > _MOST_STROKES:
        return words
    rows = rows_of(words)
    crossed = {id(word) for stroke in strokes for word in _crossed(rows, stroke, _has_partner(stroke, strokes))}
    return [word for word in words if id(word) not in crossed]


def _has_partner(stroke: Stroke, strokes: list[Stroke]) -> bool:
    """Whether it is half of a cross."""
    box = Box.around(stroke)
    heart = Box(
        box.left + box.width / 3, box.top + box.height / 3, box.right - box.width / 3, box.bottom - box.height / 3
    )
    return any(other.falls != stroke.falls and heart.holds(*Box.around(other).middle) for other in strokes)


def _crossed(rows: list[list[Word]], stroke: Stroke, paired: bool) -> list[Word]:
    box = Box.around(stroke)
    spanned: list[tuple[list[Word], list[Word]]] = []
    hits = 0
    for row in rows:
        inside = [word for word in row if box.left <= word.middle[0] <= box.right]
        hit = [word for word in inside if _passes_through(stroke, word)]
        hits += bool(hit)
        if hit or any(box.holds(*word.middle) for word in inside):
            spanned.append((row, inside))
    # An arrow, a chart's line and the diagonal of a table's corner pass between words.
    if not hits or (hits <= len(spanned) / 2 and not paired) or box.width < box.height / 4:
        return []
    whole = len(spanned) > 1 and box.width > _MOST_OF_A_LINE * max(row[-1].right - row[0].left for row, _ in spanned)
    return [word for row, inside in spanned for word in (row if whole else inside)]


def _passes_through(stroke: Stroke, word: Word) -> bool:
    (left, start), (right, end) = sorted(stroke)
    if left == right:
        return False
    heights = [
        start + (end - start) * (x - left) / (right - left) for x in (max(left, word.left), min(right, word.right))
    ]
    return min(heights) < word.baseline - 0.15 * word.size and max(heights) > word.baseline - 0.55 * word.size
