"""New paragraphs, modelled on the document's own."""

from collections import Counter
from collections.abc import Sequence

from lxml import etree

from redhibit.model.document import Block
from redhibit.word.edit.tracking import (
    Cutter,
    Tracker,
    Words,
    insert_before,
    live_runs,
    new_run,
    paragraph_of,
    paragraph_properties,
    without_history,
)
from redhibit.word.markup import Element, W, child, contains, integer
from redhibit.word.runs import run_text
from redhibit.word.styles import Styles

_STEP_IN = 567
"""Twips: one centimetre."""
_AFTER_INDENT = (
    "contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId "
    "cnfStyle rPr"
).split()


class NewParagraphs:
    def __init__(self, cutter: Cutter, tracker: Tracker, styles: Styles) -> None:
        self._styles = styles
        self._cutter = cutter
        self._tracker = tracker
        self._added: dict[Element, None] = {}
        self._last_after: dict[Element, Element] = {}

    def is_new(self, paragraph: Element) -> bool:
        return paragraph in self._added

    def body_run(self, block: Block) -> Element:
        """A run with the look that most of the block has after its caption."""
        looks: dict[bytes, Element] = {}
        lengths: Counter[bytes] = Counter()
        for span in block.spans:
            if span.run:
                run = self._cutter.run_at([span], 0)
                look = child(run, "rPr")
                key = b"" if look is None else etree.tostring(look)
                looks.setdefault(key, run)
                lengths[key] += max(span.end - max(span.start, block.caption_end), 0)
        return looks[lengths.most_common(1)[0][0]]

    def add(
        self,
        after: Block,
        like: Block,
        words: Sequence[Words],
        *,
        number: str | None = None,
        caption: str = "",
        inset: bool = False,
        past_included: bool = False,
    ) -> Element:
        """Gives the `w:ins` that holds the text. Paragraphs added after one block stand in the order of adding.

        `number` is typed only if that of `like` is. With `inset` it is always typed, one step further in.
        With `past_included` it goes after the equations, objects and imported text that follow the block.
        """
        opening = self._cutter.run_at(like.spans, 0)
        model = paragraph_of(opening)
        body = self.body_run(like)
        label_run, typed = self._typed_label(model, like)
        paragraph = self._empty_like(model)
        runs = []
        if inset or (like.number and not number and not typed) or like.bullet:
            self._take_out_of_list(paragraph, model, step_in=inset)
        if number and inset:
            runs.append(new_run(Words(f"{number}\t"), body))
        elif number and typed and like.number:
            runs.append(new_run(Words(typed.replace(like.number, number, 1)), label_run))
        if caption:
            runs.append(new_run(Words(caption.rstrip()), opening))
            words = [Words(" "), *words] if words else words
        inserted = self._tracker.mark("ins")
        inserted.extend([*runs, *(new_run(each, body) for each in words)])
        paragraph.append(inserted)

        anchor = _top_level(self._cutter.run_at(after.spans, len(after.text)))
        if past_included:
            anchor = _last_included(anchor)
        if not inset and (spacer := _spacer_before(model)) is not None:
            self._append(anchor, self._empty_like(spacer))
        self._append(anchor, paragraph)
        return inserted

    def settle_final_marks(self) -> None:
        """Word never removes a story's last mark. So that one stays untracked, and the one before ours is new."""
        for anchor, last in self._last_after.items():
            tracked = any(item.get(W + "author") for own in anchor.iterchildren(W + "pPr") for item in own.iter())
            if next(last.itersiblings(W + "p", W + "tbl", W + "sdt"), None) is not None or anchor.tag != W + "p":
                continue
            if not tracked and child(anchor, "pPr", "sectPr") is None:
                properties = paragraph_properties(last)
                etree.strip_elements(properties, W + "ins", with_tail=False)
                change = self._tracker.mark("pPrChange")
                change.append(without_history(paragraph_properties(anchor), "rPr"))
                properties.append(change)
                self._tracker.mark_paragraph(anchor, "ins")

    def _append(self, anchor: Element, paragraph: Element) -> None:
        self._last_after.get(anchor, anchor).addnext(paragraph)
        self._last_after[anchor] = paragraph
        self._added[paragraph] = None

    def _empty_like(self, model: Element) -> Element:
        paragraph = etree.Element(W + "p")
        if (properties := child(model, "pPr")) is not None:
            paragraph.append(without_history(properties, "sectPr", "pageBreakBefore", "framePr", "cnfStyle", "vanish"))
        self._tracker.mark_paragraph(paragraph, "ins")
        return paragraph

    def _take_out_of_list(self, paragraph: Element, model: Element, *, step_in: bool) -> None:
        """So that no later clause is renumbered. A style that numbers gives way to the one that it is based on."""
        properties = paragraph_properties(paragraph)
        etree.strip_elements(properties, W + "numPr", W + "ind", with_tail=False)
        if (style := child(properties, "pStyle")) is not None:
            for name in self._styles.paragraph(properties).styles:
                style.set(W + "val", name)
                if not self._styles.paragraph(properties).list_id:
                    break
            else:
                properties.remove(style)
        indent = child(model, "pPr", "ind")
        left = integer(None if indent is None else indent.get(W + "left") or indent.get(W + "start")) or 0
        sizes = {"left": max(left, _STEP_IN) + _STEP_IN, "hanging": _STEP_IN} if step_in else {"left": left}
        indent = etree.Element(W + "ind", {W + name: str(size) for name, size in sizes.items()})
        insert_before(properties, indent, _AFTER_INDENT)

    def _typed_label(self, model: Element, like: Block) -> tuple[Element | None, str]:
        """The label as it is typed, with the space or tab after it. Empty if Word numbers the paragraph."""
        runs = [run for run in live_runs(model) if run_text(run)]
        text = "".join(map(run_text, runs)).replace("\n", " ")
        label = " ".join(text.split())[: len(like.number or "")]
        if not like.number or label != like.number:
            return None, ""
        rest = text.lstrip()[len(like.number) :]
        gap = rest[: len(rest) - len(rest.lstrip(" \t\xa0-–—:"))]
        return runs[0], text[: len(text) - len(text.lstrip())] + like.number + (gap or " ")


def _top_level(run: Element) -> Element:
    """The paragraph, or the outermost table, that holds the run."""
    return list(run.iterancestors(W + "p", W + "tbl"))[-1]


def _last_included(anchor: Element) -> Element:
    for item in anchor.itersiblings(W + "p", W + "tbl", W + "sdt", W + "altChunk"):
        if any(run_text(run).strip() for run in item.iter(W + "r")):
            break
        if contains(item, W + "altChunk", W + "object", "{*}oMath"):
            anchor = item
    return anchor


def _spacer_before(model: Element) -> Element | None:
    """Some drafts part their clauses with empty paragraphs."""
    before = model.getprevious()
    if before is None or before.tag != W + "p" or any(item.tag != W + "pPr" and len(item) for item in before):
        return None
    return before if child(before, "pPr", "numPr") is None and child(before, "pPr", "sectPr") is None else None
