"""Small PDFs with every line placed by the test. Distances are points from the top left of a Letter page."""

import io
from itertools import pairwise

import pypdfium2 as pdfium
from PIL import Image
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792
DUTY = (
    "Provider shall replace each failed node within four hours after it is detected, and shall return the node to "
    "service only after it has passed the acceptance tests that applied when the cluster was first delivered to "
    "Customer at the site."
)
FEES = (
    "Customer shall pay the fees for each month in which the cluster was available, less any credit that has accrued "
    "under the service levels, within thirty days after it receives a correct invoice."
)


class Pdf:
    def __init__(self, **options):
        self.canvas = Canvas(io.BytesIO(), pagesize=(WIDTH, HEIGHT), **options)
        self.y = 100

    def put(self, text, x, y, size=10, bold=False):
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self.canvas.drawString(x, HEIGHT - y, text)
        return self

    def lines(self, *lines, x=72, gap=8, size=10, bold=False):
        for line in lines:
            self.put(line, x, self.y, size, bold)
            self.y += size * 1.2
        self.y += gap
        return self

    def paragraph(self, text, x=72, width=468, **options):
        return self.lines(*wrap(text, width), x=x, **options)

    def rule(self, left, top, right, bottom):
        self.canvas.line(left, HEIGHT - top, right, HEIGHT - bottom)
        return self

    def table(self, rows, edges=(72, 220, 540), across=True, down=True):
        """A cell of None is merged into the one on its left; "\\n" breaks a cell's line."""
        for row in rows:
            top = self.y
            self.y += 8 + 12 * max((text or "").count("\n") + 1 for text in row)
            for text, (left, _) in zip(row, pairwise(edges), strict=True):
                for index, line in enumerate((text or "").split("\n")):
                    self.put(line, left + 4, top + 13 + 12 * index)
                if down and text is not None:
                    self.rule(left, top, left, self.y)
            if down:
                self.rule(edges[-1], top, edges[-1], self.y)
            if across:
                self.rule(edges[0], top, edges[-1], top).rule(edges[0], self.y, edges[-1], self.y)
        self.y += 30
        return self

    def box(self, left, top, right, bottom, colour=(1, 1, 1), alpha=1):
        self.canvas.saveState()
        self.canvas.setFillColorRGB(*colour, alpha)
        self.canvas.rect(left, HEIGHT - bottom, right - left, bottom - top, stroke=0, fill=1)
        self.canvas.restoreState()
        return self

    def annotate(self, kind, left, top, right, bottom, **entries):
        """Lists of numbers among the entries are in the PDF's own coordinates, from the bottom left."""
        entries |= {"Type": pdfdoc.PDFName("Annot"), "Subtype": pdfdoc.PDFName(kind)}
        entries["Rect"] = [left, HEIGHT - bottom, right, HEIGHT - top]
        arrays = {key: pdfdoc.PDFArray(value) for key, value in entries.items() if isinstance(value, list)}
        self.canvas._addAnnotation(pdfdoc.PDFDictionary(entries | arrays))
        return self

    def picture(self, x, y, width, height):
        self.canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), x, HEIGHT - y - height, width, height)
        return self

    def paste(self, image, x=0, y=0, width=WIDTH, height=HEIGHT):
        self.canvas.drawImage(ImageReader(image), x, HEIGHT - y - height, width, height)
        return self

    def invisible(self, *lines, x=72):
        text = self.canvas.beginText(x, HEIGHT - self.y)
        text.setFont("Helvetica", 10, 12)
        text.setTextRenderMode(3)
        text.textLines(list(lines))
        self.canvas.saveState()
        self.canvas.drawText(text)
        self.canvas.restoreState()
        self.y += 12 * len(lines) + 8
        return self

    def photograph(self, dpi=200):
        """The first page as a scanner would see it."""
        document = pdfium.PdfDocument(self.data())
        image = document[0].render(scale=dpi / 72, grayscale=True).to_pil().convert("L")
        document.close()
        return image

    def page(self):
        self.canvas.showPage()
        self.y = 100
        return self

    def data(self):
        return self.canvas.getpdfdata()


def wrap(text, width=468):
    return simpleSplit(text, "Helvetica", 10, width)


def after(text, x=72):
    """Where the text ends."""
    return x + pdfmetrics.stringWidth(text, "Helvetica", 10)


def texts_of(document):
    return [block.text for block in document.blocks]


def rows_of(document):
    found = {}
    for block in document.blocks:
        if block.cell:
            found.setdefault((block.cell.table, block.cell.row), []).append(block.text)
    return found
