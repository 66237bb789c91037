"""A Word file's paragraphs in reading order, with all tracked changes accepted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from redhibit.model.document import Cell, RunOrigin
from redhibit.model.symbols import raised
from redhibit.word import ADDED, ON, REMOVED, Element, M, R, W, ancestor, child, children, integer, is_removed, value
from redhibit.word.drawings import DRAWINGS, Embedded, embedded_in, text_boxes, unread_kind
from redhibit.word.fields import Fields, blank_running_fields, box_of, is_counter, link_of
from redhibit.word.numbering import Label, Numbering, format_number
from redhibit.word.package import Package
from redhibit.word.runs import RUN_PROPERTIES, item_text, linear
from redhibit.word.styles import Look, ParagraphFormat, Sight, Styles
from redhibit.word.tables import place_cells

_SKIPPED = {*REMOVED, W + "pPr", W + "rPr", W + "sdtPr", W + "sdtEndPr", W + "tcPr", W + "sectPr"}
_NOTE_REFERENCES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}
_NOTE_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_LEAST_LIFT = 4
"""Half points. Converters from PDF nudge ordinary text by less."""


class Piece(NamedTuple):
    text: str
    origin: RunOrigin | None
    """None for what no `w:r` holds: an equation, a box as a bullet, the number of a field."""


@dataclass(slots=True)
class Paragraph:
    pieces: list[Piece] = field(default_factory=list)
    label: Label | None = None
    outline: int | None = None
    contents: bool = False
    cell: Cell | None = None
    note: bool = False
    embedded: Embedded | None = None
    """A file that stands here, in place of any text."""

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])


@dataclass(slots=True)
class Story:
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)
    """Struck-through text, one entry for each paragraph that has any."""
    hidden: list[str] = field(default_factory=list)
    tables: int = 0
    unread: Counter[str] = field(default_factory=Counter)
    """How many there are of "picture", "embedded object" and "embedded document"."""


class _Part:
    def __init__(self, package: Package, name: str, styles: Styles) -> None:
        self.name, root = name, package.root(name)
        self.sight = Sight(package, root, styles)
        self.runs = {run: index for index, run in enumerate(package.runs(name))}
        self.fields = Fields(root)
        self.relationships = package.relationships(name)
        notes = root.iterchildren(W + "footnote", W + "endnote")
        self.unread_notes = {note.get(W + "id"): note for note in notes}


class _Place(NamedTuple):
    part: _Part
    cell: Cell | None = None
    contents: bool = False
    note: bool = False


@dataclass(slots=True)
class _Draft:
    """A paragraph being gathered. It outlives a `w:p` whose mark is deleted or hidden."""

    paragraph: Paragraph = field(default_factory=Paragraph)
    run_in: bool = False
    struck: str = ""
    hidden: str = ""
    boxes: list[Element] = field(default_factory=list)
    notes: list[Element] = field(default_factory=list)
    objects: list[Embedded] = field(default_factory=list)
    counters: list[tuple[int, str]] = field(default_factory=list)
    """The code of each field that counts, and the piece that waits for its number."""
    size: int = 0
    """Of the latest text on the baseline."""

    def add_counter(self, code: str) -> None:
        self.counters.append((len(self.paragraph.pieces), code))
        self.paragraph.pieces.append(Piece("", None))

    def leaves_out(self, text: str, look: Look, *, unseen: bool) -> bool:
        if unseen:
            self.hidden += text
        elif look.strike or look.double_strike:
            self.struck += text
        return unseen or look.strike or look.double_strike

    def as_shown(self, text: str, look: Look) -> str:
        if look.superscript or (look.lift >= _LEAST_LIFT and look.size < self.size):
            return raised(text)
        self.size = look.size
        return text


class Walker:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package.companion("styles"))
        self._numbering = Numbering(package.companion("numbering"))
        self._reading = Story()
        self._note_parts: dict[str, _Part] = {}
        self._note_counts: Counter[str] = Counter()
        self._waiting_notes: list[Element] = []
        for kind in _NOTE_FORMATS:
            name = package.related(package.main, f"{kind}s")
            if name and name in package.archive:
                self._note_parts[kind] = _Part(package, name, self._styles)

    def body(self) -> Story:
        return self._read(self._package.main, self._package.body)

    def margin(self, part: str) -> Story:
        """A header or a footer. Its page numbers are emptied in the package."""
        blank_running_fields(root := self._package.root(part))
        return self._read(part, root)

    def _read(self, part: str, container: Element) -> Story:
        self._reading = Story()
        self._story(container, _Place(_Part(self._package, part, self._styles)))
        return self._reading

    def _story(self, container: Element, place: _Place) -> None:
        """The body, a cell, a text box or a note."""
        draft = _Draft()
        for item, in_contents in _block_items(container):
            if item.tag == W + "p":
                draft.paragraph.contents |= in_contents
                if self._paragraph(item, draft, place):
                    draft = self._finish(draft, place)
            elif item.tag == W + "altChunk":
                if embedded := embedded_in(item, place.part.relationships):
                    draft.objects.append(embedded)
                    draft = self._finish(draft, place)
                else:
                    self._reading.unread["embedded document"] += 1
            elif cells := place_cells(item, self._reading.tables):
                self._reading.tables += 1
                draft = self._finish(draft, place)
                for element, cell in cells:
                    self._story(element, _Place(place.part, cell, place.contents or in_contents, place.note))
                self._add_notes(place)
        self._finish(draft, place)

    def _paragraph(self, element: Element, draft: _Draft, place: _Place) -> bool:
        """Add a `w:p` to the draft, and say whether its mark ends the paragraph."""
        properties = child(element, "pPr")
        form = place.part.sight.format(element, properties)
        self._inline(element, form, draft, place.part)
        if len(draft.paragraph.text) == 1 and (holder := ancestor(element, W + "sdt")) is not None:
            _settle_box(holder, draft.paragraph.pieces, 0)
        ends = self._mark(properties, form, draft)
        paragraph = draft.paragraph
        for position, (index, code) in enumerate(draft.counters):
            label = self._numbering.next_field(code, form, under_label=bool(paragraph.label) and not position)
            if paragraph.label or any(piece.text.strip() for piece in paragraph.pieces[:index]):
                paragraph.pieces[index] = Piece(label.text, None)
            else:
                paragraph.label = label
        draft.counters.clear()
        return ends

    def _mark(self, properties: Element | None, form: ParagraphFormat, draft: _Draft) -> bool:
        mark, paragraph = self._styles.run(child(properties, "rPr"), form), draft.paragraph
        if mark.removed:
            return False
        if draft.run_in or (mark.hidden and not paragraph.text.strip()):
            return not mark.hidden
        if not paragraph.pieces and child(properties, "sectPr") is not None:
            # Word shows this as a bare section break, and gives it no number.
            return True
        paragraph.label = self._numbering.next_label(form)
        paragraph.contents |= form.contents
        paragraph.outline = None if mark.hidden else form.outline
        draft.run_in = mark.hidden
        return not mark.hidden

    def _inline(self, parent: Element, form: ParagraphFormat, draft: _Draft, part: _Part) -> None:
        for item in children(parent, _SKIPPED):
            if item.tag == W + "r":
                self._run(item, form, draft, part)
            elif item.tag in (M + "oMath", M + "oMathPara"):
                if text := linear(item, lambda run: self._math_text(run, form, draft, part)):
                    draft.paragraph.pieces.append(Piece(text, None))
            elif item.tag == W + "fldSimple" and is_counter(item.get(W + "instr", "")):
                draft.add_counter(item.get(W + "instr", ""))
            else:
                before = len(draft.paragraph.pieces)
                self._inline(item, form, draft, part)
                if item.tag == W + "sdt":
                    _settle_box(item, draft.paragraph.pieces, before)
                if len(draft.paragraph.pieces) > before:
                    link = part.relationships.get(item.get(R + "id", ""))
                    self._add_link(link.target if link and link.external else link_of(item.get(W + "instr", "")))

    def _math_text(self, run: Element, form: ParagraphFormat, draft: _Draft, part: _Part) -> str:
        """Word puts a tracked change inside the run of an equation, around its properties and text."""
        holder = next(run.iterchildren(*ADDED), run)
        text = "".join(item.text or "" for item in holder.iterchildren(M + "t", W + "t"))
        look = self._styles.run(child(holder, "rPr"), form)
        gone = is_removed(holder) or draft.leaves_out(text, look, unseen=part.sight.misses(holder, look, form))
        return "" if gone else text

    def _run(self, run: Element, form: ParagraphFormat, draft: _Draft, part: _Part) -> None:
        look = self._styles.run(child(run, "rPr"), form)
        if look.removed:
            return
        unseen = part.sight.misses(run, look, form)
        offset = 0
        for item in children(run, RUN_PROPERTIES):
            tag, text = item.tag, item_text(item, look.font)
            if tag == W + "instrText":
                part.fields.add_code(item.text or "")
            elif part.fields.hide_text or draft.leaves_out(text, look, unseen=unseen):
                pass
            elif text:
                origin = RunOrigin(part.name, part.runs[run], offset)
                draft.paragraph.pieces.append(Piece(draft.as_shown(text, look), origin))
                draft.paragraph.contents |= part.fields.in_contents
            elif tag in _NOTE_REFERENCES:
                draft.notes.append(item)
            elif tag in DRAWINGS:
                draft.boxes.extend(text_boxes(item))
                if tag != W + "drawing" and (embedded := embedded_in(item, part.relationships)):
                    draft.objects.append(embedded)
                elif kind := unread_kind(item):
                    self._reading.unread[kind] += 1
            elif (base := child(item, "rubyBase")) is not None:
                self._inline(base, form, draft, part)
            if tag == W + "fldChar":
                code = part.fields.pass_mark(item) or ""
                self._add_link(link_of(code))
                if is_counter(code) and not part.fields.in_code and not unseen:
                    draft.add_counter(code)
            offset += len(text)

    def _add_link(self, address: str | None) -> None:
        if address:
            self._reading.links.append(address)

    def _finish(self, draft: _Draft, place: _Place) -> _Draft:
        paragraph = draft.paragraph
        paragraph.cell, paragraph.note = place.cell, place.note
        paragraph.contents |= place.contents
        if paragraph.label and paragraph.label.box and paragraph.text.strip():
            paragraph.pieces.insert(0, Piece(f"{paragraph.label.box} ", None))
        if paragraph.pieces or paragraph.label:
            self._reading.paragraphs.append(paragraph)
        self._reading.paragraphs += (Paragraph(cell=place.cell, note=place.note, embedded=e) for e in draft.objects)
        if draft.struck.strip():
            self._reading.struck.append(draft.struck)
        if draft.hidden.strip() and not paragraph.contents:
            self._reading.hidden.append(draft.hidden)
        self._waiting_notes += draft.notes
        self._add_notes(place)
        for box in draft.boxes:
            self._story(box, place)
        return _Draft()

    def _add_notes(self, place: _Place) -> None:
        """A note follows the paragraph or the table that refers to it, so that it is cited with that clause."""
        if place.cell or place.note:
            return
        references, self._waiting_notes = self._waiting_notes, []
        for reference in references:
            kind = _NOTE_REFERENCES[reference.tag]
            part = self._note_parts.get(kind)
            if part is None or (note := part.unread_notes.pop(reference.get(W + "id"), None)) is None:
                continue
            first = len(self._reading.paragraphs)
            self._story(note, _Place(part, note=True))
            if reference.get(W + "customMarkFollows") not in ON:
                settings = self._package.body.find(f"{W}sectPr/{W}{kind}Pr")
                number = (integer(value(settings, "numStart")) or 1) + self._note_counts[kind]
                self._note_counts[kind] += 1
                for paragraph in self._reading.paragraphs[first : first + 1]:
                    paragraph.label = Label(format_number(number, value(settings, "numFmt") or _NOTE_FORMATS[kind]), 0)


def _settle_box(control: Element, pieces: list[Piece], first: int) -> None:
    """`pieces[first:]` are what the control shows."""
    shown = "".join(piece.text for piece in pieces[first:])
    if box := box_of(control, shown):
        pieces[first:] = [Piece(box, pieces[first].origin if shown else None)]


def _block_items(parent: Element, contents: bool = False) -> Iterator[tuple[Element, bool]]:
    """Paragraphs, tables and embedded documents out of their wrappers, and whether one was a contents page."""
    for item in children(parent, _SKIPPED):
        if item.tag in (W + "p", W + "tbl", W + "altChunk"):
            yield item, contents
        else:
            gallery = value(item, "sdtPr", "docPartObj", "docPartGallery")
            yield from _block_items(item, contents or gallery == "Table of Contents")
