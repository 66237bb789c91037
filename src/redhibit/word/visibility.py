"""Which runs a reader does not see. Text on a background that cannot be worked out counts as seen."""

from functools import cached_property

from redhibit.word.drawings import DRAWINGS, fill_of, is_backdrop
from redhibit.word.legibility import BLACK, SMALLEST_POINTS, WHITE, Colour, alike, colour_of, shade_of
from redhibit.word.markup import ON, Element, M, W, ancestor, child, contains, integer, switch, value
from redhibit.word.package import Package
from redhibit.word.styles import Look, ParagraphFormat, Styles, TableFormat

_TEXTS = (W + "t", W + "delText", M + "t")
_MORE_THAN_TEXT = (*DRAWINGS, W + "fldChar", W + "footnoteReference", W + "endnoteReference")
_TABLE_LOOK = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100}
_TABLE_LOOK |= {"noHBand": 0x200, "noVBand": 0x400}
_USUAL_TABLE_LOOK = "04A0"


def unseen_runs(package: Package, part: str) -> list[Element]:
    """Each `w:r` of the part that is hidden, the colour of its background, or too small to read."""
    root, styles = package.root(part), Styles(package.companion("styles"))
    sight = Sight(package, root, styles)
    forms = {paragraph: sight.format(paragraph, child(paragraph, "pPr")) for paragraph in root.iter(W + "p")}
    placed = (
        (run, forms[paragraph]) for run in root.iter(W + "r") if (paragraph := ancestor(run, W + "p")) is not None
    )
    return [run for run, form in placed if sight.misses(run, styles.run(child(run, "rPr"), form), form)]


class Sight:
    """Judges the runs of one part."""

    def __init__(self, package: Package, root: Element, styles: Styles) -> None:
        self._package, self._root, self._styles = package, root, styles
        self._backgrounds: dict[tuple[Element | None, Colour], Colour | None] = {}
        self._table_looks: dict[Element | None, Look | None] = {}
        self._cells: dict[Element, TableFormat] = {}

    def format(self, paragraph: Element, properties: Element | None) -> ParagraphFormat:
        if (parent := paragraph.getparent()) not in self._table_looks:
            holder = ancestor(paragraph, W + "tc", W + "txbxContent")
            in_cell = holder is not None and holder.tag == W + "tc"
            self._table_looks[parent] = self._cell(holder).look if holder is not None and in_cell else None
        return self._styles.paragraph(properties, self._table_looks[parent])

    def misses(self, run: Element, look: Look, form: ParagraphFormat) -> bool:
        if look.hidden:
            return True
        if look.size >= 2 * SMALLEST_POINTS and not look.unfilled and not self._blends(run, look, form):
            return False
        # A space parts words, and a picture shows, whatever their colour and size.
        has_words = any((item.text or "").strip() for item in run.iterchildren(*_TEXTS))
        return has_words and not contains(run, *_MORE_THAN_TEXT)

    def _blends(self, run: Element, look: Look, form: ParagraphFormat) -> bool:
        if look.highlight:
            return alike(look.colour or BLACK, look.highlight)
        # Automatic colour turns white on dark shading, though not under a highlight.
        if look.colour is None:
            return False
        key = (run.getparent(), look.colour)
        if key not in self._backgrounds:
            self._backgrounds[key] = self._behind(run, look.colour)
        behind = look.shade or form.shade or self._backgrounds[key]
        return behind is not None and alike(look.colour, behind)

    def _behind(self, run: Element, ink: Colour) -> Colour | None:
        outermost = run
        for holder in run.iterancestors(W + "tc", W + "txbxContent", W + "p"):
            if holder.tag == W + "p":
                outermost = holder
            elif holder.tag == W + "tc":
                if shade := self._cell(holder).shade:
                    return shade
            elif (fill := fill_of(holder)) != "none":
                return colour_of(fill)
        if not alike(ink, self._paper):
            return self._paper
        return None if outermost in self._over_backdrops else self._paper

    @cached_property
    def _paper(self) -> Colour:
        background = child(self._package.tree(self._package.main), "background")
        shown = background is not None and switch(self._package.companion("settings"), "displayBackgroundShape")
        return (colour_of(background.get(W + "color")) if background is not None and shown else None) or WHITE

    @cached_property
    def _over_backdrops(self) -> set[Element]:
        """The paragraphs that share a page with a floating picture or shape, as the white title of a cover does."""
        pages: list[list[Element]] = [[]]
        for paragraph in self._root.iter(W + "p"):
            pages[-1].append(paragraph)
            marks = paragraph.iter(W + "br", W + "lastRenderedPageBreak", W + "sectPr", W + "pageBreakBefore")
            if any(mark.tag != W + "br" or mark.get(W + "type") == "page" for mark in marks):
                pages.append([paragraph])
        backed = [page for page in pages if any(map(_has_backdrop, page))]
        margins = map(self._package.root, self._package.margins())
        if self._root.tag == W + "document" and any(map(_has_backdrop, margins)):
            backed.append(pages[0])
        return {paragraph for page in backed for paragraph in page}

    def _cell(self, cell: Element) -> TableFormat:
        if cell not in self._cells:
            row = next(cell.iterancestors(W + "tr"), cell)
            settings = next(cell.iterancestors(W + "tbl"), cell).find(W + "tblPr")
            style = value(settings, "tblStyle")
            regions = _regions(cell, row, settings) if self._styles.has_regions(style) else ()
            form = self._styles.table(style, regions)
            for properties in (settings, child(row, "tblPrEx"), child(cell, "tcPr")):
                if (shading := child(properties, "shd")) is not None:
                    form = TableFormat(form.look, shade_of(shading) or form.shade)
            self._cells[cell] = form
        return self._cells[cell]


def _has_backdrop(parent: Element) -> bool:
    return any(map(is_backdrop, parent.iter(*DRAWINGS)))


def _regions(cell: Element, row: Element, settings: Element | None) -> tuple[str, ...]:
    """The parts of a table style that apply to a cell, weakest first."""
    look = child(settings, "tblLook")
    stated = {} if look is None else dict(look.items())
    try:
        bits = int(stated.get(W + "val", _USUAL_TABLE_LOOK), 16)
    except ValueError:
        bits = int(_USUAL_TABLE_LOOK, 16)
    on = {name for name, bit in _TABLE_LOOK.items() if stated.get(W + name, "1" if bits & bit else "0") in ON}
    bands, edges = [], []
    for item, side, region, direction in ((cell, "Column", "Col", "Vert"), (row, "Row", "Row", "Horz")):
        parent = item.getparent()
        first = None if parent is None else next(parent.iterchildren(item.tag))
        index = 0 if parent is None or first is None else parent.index(item) - parent.index(first)
        if f"first{side}" in on and index == 0:
            edges.append(f"first{region}")
        elif f"last{side}" in on and next(item.itersiblings(item.tag), None) is None:
            edges.append(f"last{region}")
        elif f"no{direction[0]}Band" not in on:
            width = integer(value(settings, f"tblStyle{region}BandSize")) or 1
            bands.append(f"band{(index - (f'first{side}' in on)) // width % 2 + 1}{direction}")
    return (*bands, *edges)
