"""A figure made of Word's own shapes: sharp at any size, editable, and with labels that are real text."""

from dataclasses import dataclass, field
from xml.sax.saxutils import escape, quoteattr

from redhibit.word.compose.text import Run, xml_safe

_EMU_PER_POINT = 12700
_GROUP = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup"
_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    f'xmlns:wpg="{_GROUP}" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)


@dataclass(frozen=True, slots=True)
class Box:
    """Measures are in points from the top left. Colours are six hex digits; None draws nothing."""

    x: float
    y: float
    width: float
    height: float
    lines: tuple[Run, ...] = ()
    fill: str | None = None
    outline: str | None = None
    dashed: bool = False
    centred: bool = True

    @property
    def top(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y

    @property
    def bottom(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height


@dataclass(frozen=True, slots=True)
class Line:
    start: tuple[float, float]
    end: tuple[float, float]
    colour: str
    dashed: bool = False


@dataclass(slots=True)
class Figure:
    width: float
    height: float
    description: str = ""
    """For a reader who cannot see it."""
    shapes: list[Box | Line] = field(default_factory=list)
    """Later ones cover earlier ones."""


def figure_run(figure: Figure, first_id: int, room: float) -> str:
    """The XML of a run, shrunk to `room` points of width if need be. It uses an id for itself and one per shape."""
    scale = min(1.0, room / figure.width)
    size = f'cx="{_emu(figure.width * scale)}" cy="{_emu(figure.height * scale)}"'
    shapes = "".join(_shape(shape, key, scale) for key, shape in enumerate(figure.shapes, first_id + 1))
    return (
        f'<w:r {_NAMESPACES}><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>'
        f'<wp:docPr id="{first_id}" name="Figure {first_id}" descr={quoteattr(xml_safe(figure.description))}/>'
        f'<a:graphic><a:graphicData uri="{_GROUP}"><wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm><a:off x="0" y="0"/>'
        f'<a:ext {size}/><a:chOff x="0" y="0"/><a:chExt {size}/></a:xfrm></wpg:grpSpPr>{shapes}</wpg:wgp>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def _shape(shape: Box | Line, key: int, scale: float) -> str:
    if isinstance(shape, Line):
        (x1, y1), (x2, y2) = shape.start, shape.end
        frame = _frame(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1), scale, (x2 - x1) * (y2 - y1) < 0)
        kind, look, text = "<wps:cNvCnPr/>", _geometry("line") + _outline(shape.colour, shape.dashed), ""
    else:
        frame = _frame(shape.x, shape.y, shape.width, shape.height, scale)
        kind, look = "<wps:cNvSpPr/>", _geometry("rect") + _fill(shape.fill) + _outline(shape.outline, shape.dashed)
        labels = "".join(_label(line, shape.centred, scale) for line in shape.lines)
        text = labels and f"<wps:txbx><w:txbxContent>{labels}</w:txbxContent></wps:txbx>"
    return (
        f'<wps:wsp><wps:cNvPr id="{key}" name="Shape {key}"/>{kind}<wps:spPr>{frame}{look}</wps:spPr>{text}'
        '<wps:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></wps:bodyPr>'
        "</wps:wsp>"
    )


def _label(run: Run, centred: bool, scale: float) -> str:
    look = "<w:b/>" if run.bold else ""
    look += f'<w:sz w:val="{int(16 * scale)}"/>' if scale < 0.95 else ""
    look += f'<w:highlight w:val="{run.highlight}"/>' if run.highlight else ""
    return (
        f'<w:p><w:pPr><w:pStyle w:val="FigureText"/><w:jc w:val="{"center" if centred else "left"}"/></w:pPr>'
        f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(xml_safe(run.text))}</w:t></w:r></w:p>'
    )


def _frame(x: float, y: float, width: float, height: float, scale: float, rising: bool = False) -> str:
    left, top, across, down = (_emu(measure * scale) for measure in (x, y, width, height))
    return f'<a:xfrm flipH="{int(rising)}"><a:off x="{left}" y="{top}"/><a:ext cx="{across}" cy="{down}"/></a:xfrm>'


def _geometry(name: str) -> str:
    return f'<a:prstGeom prst="{name}"><a:avLst/></a:prstGeom>'


def _fill(colour: str | None) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>' if colour else "<a:noFill/>"


def _outline(colour: str | None, dashed: bool) -> str:
    return f'<a:ln w="8255">{_fill(colour)}<a:prstDash val="{"dash" if dashed else "solid"}"/></a:ln>'


def _emu(points: float) -> int:
    return round(points * _EMU_PER_POINT)
