"""Small Word files, built from markup."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:r="{_OFFICE}/relationships" xmlns:m="{_OFFICE}/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" '
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"'
)


def docx(body, links=None, **parts):
    """`parts` are the contents of styles, numbering, footnotes or endnotes; `links` maps ids to addresses."""
    related = [_relationship(kind, kind, f"{kind}.xml") for kind in parts]
    related += [_relationship(key, "hyperlink", to, 'TargetMode="External"') for key, to in (links or {}).items()]
    word_type = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{word_type}.{kind}+xml"/>'
        for name, kind in {"document": "document.main", **{kind: kind for kind in parts}}.items()
    )
    files = {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f"{types}</Types>",
        "_rels/.rels": _relationships([_relationship("main", "officeDocument", "word/document.xml")]),
        "word/_rels/document.xml.rels": _relationships(related),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
    }
    files |= {f"word/{kind}.xml": f"<w:{kind} {NAMESPACES}>{xml}</w:{kind}>" for kind, xml in parts.items()}
    return zipped(files)


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _relationship(key, kind, target, extra=""):
    return f'<Relationship Id="{key}" Type="{_OFFICE}/relationships/{kind}" Target={quoteattr(target)} {extra}/>'


def _relationships(entries):
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(entries)}</Relationships>'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*content, properties=""):
    """Each item of `content` is markup, or plain text for one run."""
    runs = "".join(item if item.startswith("<") else run(item) for item in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def styled(name, text):
    return paragraph(text, properties=f'<w:pStyle w:val="{name}"/>')


def in_list(list_id, depth=0):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'


def item(list_id, depth=0, text="Text", properties=""):
    return paragraph(*filter(None, [text]), properties=in_list(list_id, depth) + properties)


def level(depth, pattern, style="decimal", extra="", start=1):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/>{extra}'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def abstract(number, *content):
    return f'<w:abstractNum w:abstractNumId="{number}">{"".join(content)}</w:abstractNum>'


def instance(list_id, abstract_id, overrides=""):
    return f'<w:num w:numId="{list_id}"><w:abstractNumId w:val="{abstract_id}"/>{overrides}</w:num>'


def style(key, properties="", based_on=None, name=None, look=""):
    base = f'<w:basedOn w:val="{based_on}"/>' if based_on else ""
    return (
        f'<w:style w:styleId="{key}"><w:name w:val="{name or key}"/>{base}'
        f"<w:pPr>{properties}</w:pPr><w:rPr>{look}</w:rPr></w:style>"
    )


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def row(*cells, properties=""):
    return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(cells)}</w:tr>"


def table(*rows):
    return f"<w:tbl>{''.join(rows)}</w:tbl>"


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def code(text):
    return f"<w:r><w:instrText>{escape(text)}</w:instrText></w:r>"


def field(instruction, result):
    return mark("begin") + code(instruction) + mark("separate") + run(result) + mark("end")


def picture(width_inches, height_inches):
    size = f'cx="{int(width_inches * 914400)}" cy="{int(height_inches * 914400)}"'
    return f"<w:r><w:drawing><wp:inline><wp:extent {size}/><a:blip/></wp:inline></w:drawing></w:r>"


def with_parts(data, files, **links):
    """The file with more parts. `links` maps the ids that its text uses to a kind and a target."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    related = "".join(_relationship(key, *link) for key, link in links.items())
    parts["word/_rels/document.xml.rels"] = parts["word/_rels/document.xml.rels"].replace("</Rel", related + "</Rel")
    suffixes = {name.rpartition(".")[2] for name in files} - {"rels"}
    kinds = {"html": "text/html", "xml": "application/xml"}
    types = "".join(f'<Default Extension="{s}" ContentType="{kinds.get(s, "text/plain")}"/>' for s in sorted(suffixes))
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("<Default", types + "<Default", 1)
    return zipped(parts | files)
