"""A draft with a different secret in each place that its pages do not show, and a search for those secrets."""

import io
import re
import zipfile

import openpyxl
from PIL import Image, PngImagePlugin

from support import word_fixtures as w

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
MICROSOFT = "http://schemas.microsoft.com/office"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_PREFIXES = dict(re.findall(r'xmlns:(\w+)="([^"]*)"', w.NAMESPACES)) | {
    "w14": f"{MICROSOFT}/word/2010/wordml",
    "w15": f"{MICROSOFT}/word/2012/wordml",
    "cid": f"{MICROSOFT}/word/2016/wordml/cid",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
}
NAMESPACES = "".join(f'xmlns:{prefix}="{uri}" ' for prefix, uri in _PREFIXES.items()) + 'mc:Ignorable="w14 w15 cid"'
OPENING = (
    "GPU Cluster Services Agreement",
    'This Agreement is between Norvik Compute, Inc. ("Provider") and Alder Labs, Inc. ("Customer").',
    '1.1 Provider shall supply a reserved GPU cluster of compute nodes (the "Cluster") to Customer.',
)
CLAUSES = (
    "Service credits are Customer's sole and exclusive remedy for downtime.",
    "Provider may move the Cluster to another data center.",
)
SELLER = "Norvik Legal"
HIDDEN = "<w:vanish/>"


def readable(data):
    """Every name and byte of a file and of the files in it, and its text with the tags taken out."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        text = data.replace(b"\0", b"").decode("utf-8", "replace")
        return text + re.sub(r"<[^<>]*>", "", text)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        inside = (name + readable(archive.read(name)) for name in archive.namelist())
        return archive.comment.decode() + "\n".join(inside)


def sent(out):
    files = [path for path in (out / "to-provider").rglob("*") if path.is_file()]
    assert files
    return "\n".join(str(path.relative_to(out)) + readable(path.read_bytes()) for path in files)


class Secrets(dict):
    """By place. Looking a place up makes its secret."""

    def __init__(self, chance):
        self.chance = chance

    def __missing__(self, place):
        self[place] = "Zq" + "".join(self.chance.choices("bcdfghjkmnpvwx", k=10))
        return self[place]

    def runs(self, place, properties=""):
        """Split at a random letter, as Word splits words."""
        secret, cut = self[place], self.chance.randint(1, 11)
        return w.run(f" {secret[:cut]}", properties) + w.run(f"{secret[cut:]} ", properties)

    def found_in(self, text):
        folded = text.casefold()
        return sorted(place for place, secret in self.items() if secret.casefold() in folded)


class Draft:
    """A Word package under construction."""

    def __init__(self):
        self.files, self._links, self._types, self._ids = {}, {"": [], "word/document.xml": []}, [], 100

    def by(self, author):
        self._ids += 1
        return f'w:id="{self._ids}" w:author="{author}" w:date="2027-01-04T09:00:00Z"'

    def link(self, kind, target, source="word/document.xml", external=False):
        links = self._links.setdefault(source, [])
        kind = kind if "/" in kind else f"{OFFICE}/relationships/{kind}"
        mode = ' TargetMode="External"' * external
        links.append(f'<Relationship Id="rId{len(links) + 1}" Type="{kind}" Target="{target}"{mode}/>')
        return f"rId{len(links)}"

    def add(self, name, content, kind=None, content_type="application/xml", source="word/document.xml"):
        self.files[name] = content
        self._types.append(f'<Override PartName="/{name}" ContentType="{content_type}"/>')
        return kind and self.link(kind, name.removeprefix("word/") if name.startswith("word/") else f"/{name}", source)

    def part(self, kind, content, tag=None, name=None, link=None):
        tag = tag or f"w:{kind}"
        xml = f"<{tag} {NAMESPACES}>{content}</{tag}>"
        return self.add(f"word/{name or kind}.xml", xml, link or kind, f"{WORD_TYPE}.{kind}+xml")

    def to_bytes(self, body):
        xml = f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"
        self.add("word/document.xml", xml, content_type=f"{WORD_TYPE}.document.main+xml")
        self.link("officeDocument", "word/document.xml", "")
        package = "http://schemas.openxmlformats.org/package/2006"
        for source, links in self._links.items():
            folder, _, file = source.rpartition("/")
            listed = f'<Relationships xmlns="{package}/relationships">{"".join(links)}</Relationships>'
            self.files[f"{folder}/_rels/{file}.rels".lstrip("/")] = listed
        default = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        types = f'<Types xmlns="{package}/content-types">{default}{"".join(self._types)}</Types>'
        return w.zipped({"[Content_Types].xml": types, **self.files})


def text_box(content):
    shape = f'<v:shape style="width:200pt;height:40pt"><v:textbox><w:txbxContent>{content}</w:txbxContent></v:textbox>'
    return f"<w:r><w:pict>{shape}</v:shape></w:pict></w:r>"


def planted_draft(secrets):
    """The seller's own comment and insertion are the only markup that is not secret."""
    draft, s = Draft(), secrets
    us = f"Counsel {s['author']}"

    def unseen(where):
        inserted = f"<w:ins {draft.by(us)}>{s.runs(f'insertion in {where}')}</w:ins>"
        return inserted + s.runs(f"hidden run in {where}", HIDDEN)

    on_disk = draft.link("hyperlink", f"file:///C:/{s['linked path']}.docx", external=True)
    inline = [
        unseen("body"),
        s.runs("run hidden by its style", '<w:rStyle w:val="Aside"/>'),
        s.runs("white run", '<w:color w:val="FFFFFF"/>'),
        s.runs("tiny run", '<w:sz w:val="2"/>'),
        f"<w:ins {draft.by(us)}><w:del {draft.by(SELLER)}>"
        f"<w:r><w:delText>{s['insertion that was deleted']}</w:delText></w:r></w:del></w:ins>",
        f"<w:ins {draft.by(SELLER)}>{w.run(' Taxes are extra.')}{s.runs('hidden run in theirs', HIDDEN)}</w:ins>",
        w.run(" ", f"<w:b/><w:rPrChange {draft.by(us)}><w:rPr/></w:rPrChange>"),
        w.field(f'DOCVARIABLE "{s["field code"]}"', " "),
        w.mark("begin") + w.code(f'SET ceiling "{s["field with no result"]}"') + w.mark("end"),
        f'<w:hyperlink r:id="{on_disk}" w:tooltip="{s["tip"]}">{w.run(" See the policy.")}</w:hyperlink>',
        f'<w:sdt><w:sdtPr><w:alias w:val="{s["control title"]}"/><w:tag w:val="{s["control tag"]}"/></w:sdtPr>'
        f"<w:sdtContent>{w.run(' ')}</w:sdtContent></w:sdt>",
        f"<!-- {s['XML comment']} -->",
        text_box(w.paragraph("Draft", unseen("text box"))),
        '<w:r><w:footnoteReference w:id="1"/></w:r><w:r><w:endnoteReference w:id="1"/></w:r>',
        f'<w:ins {draft.by(us)}><w:r><w:footnoteReference w:id="2"/></w:r></w:ins>',
        *_comments(draft, s, us),
        *_objects(draft, s),
    ]
    s.chance.shuffle(inline)
    cells = "<w:tblGrid><w:gridCol/></w:tblGrid>" + w.row(w.cell(w.paragraph("Support", unseen("cell"))))
    new_row = w.row(w.cell(w.paragraph(s.runs("inserted row"))), properties=f"<w:ins {draft.by(us)}/>")
    blocks = [
        *(w.paragraph(f"1.{n} {clause}", *inline[n % 2 :: 2]) for n, clause in enumerate(CLAUSES, 2)),
        w.table(f'<w:tblPr><w:tblDescription w:val="{s["table description"]}"/></w:tblPr>', cells, new_row),
        w.paragraph(
            f"<w:ins {draft.by(us)}>{w.run('Customer shall pay $2.63 per GPU-hour.')}</w:ins>",
            properties=f"<w:rPr><w:ins {draft.by(us)}/></w:rPr>",
        ),
        w.paragraph("1.4 Notices must be in writing."),
    ]
    for kind in ("footnote", "endnote"):
        notes = (w.paragraph("As listed.", unseen(kind)), w.paragraph(s.runs(f"{kind} that nothing shown cites")))
        draft.part(f"{kind}s", "".join(f'<w:{kind} w:id="{n}">{p}</w:{kind}>' for n, p in enumerate(notes, 1)))
    margins = ""
    for side, tag in (("header", "w:hdr"), ("footer", "w:ftr")):
        for pages in ("default", "first", "even"):
            content = w.paragraph("Norvik", unseen(side) if pages == "default" else s.runs(f"{pages} {side}"))
            key = draft.part(side, content, tag, f"{side}-{pages}")
            margins += f'<w:{side}Reference w:type="{pages}" r:id="{key}"/>'
    draft.part("header", w.paragraph(s.runs("header of no section")), "w:hdr", "header-old")
    aside = f'<w:style w:type="character" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr>{HIDDEN}</w:rPr></w:style>'
    draft.part("styles", aside)
    _beside_the_text(draft, s)
    section = f"<w:sectPr>{margins}<w:sectPrChange {draft.by(us)}><w:sectPr/></w:sectPrChange></w:sectPr>"
    return draft.to_bytes("".join([*map(w.paragraph, OPENING), *blocks, section]))


def _comments(draft, s, us):
    """Ours with their reply, and theirs with ours."""
    thread = [(us, s["comment"], None), (SELLER, s["reply to ours"], 1), (SELLER, "Firm.", None), (us, s["reply"], 3)]
    comments = threads = ids = ""
    for n, (author, text, parent) in enumerate(thread, 1):
        content = f'<w:p w14:paraId="0000000{n}">{w.run(text)}{s.runs(f"hidden run in comment {n}", HIDDEN)}</w:p>'
        comments += f'<w:comment w:id="{n}" w:author="{author}">{content}</w:comment>'
        answers = f'w15:paraIdParent="0000000{parent}"' if parent else ""
        threads += f'<w15:commentEx w15:paraId="0000000{n}" {answers}/>'
        ids += f'<cid:commentId cid:paraId="0000000{n}" cid:durableId="1000000{n}"/>'
        yield (
            f'<w:commentRangeStart w:id="{n}"/><w:commentRangeEnd w:id="{n}"/>'
            f'<w:r><w:commentReference w:id="{n}"/></w:r>'
        )
    draft.part("comments", comments)
    draft.part("commentsExtended", threads, "w15:commentsEx", link=f"{MICROSOFT}/2011/relationships/commentsExtended")
    draft.part("commentsIds", ids, "cid:commentsIds", link=f"{MICROSOFT}/2016/09/relationships/commentsIds")
    person = f'<w15:person w15:author="{us}"><w15:presenceInfo w15:providerId="AD" w15:userId="{s["account"]}"/>'
    draft.part("people", f"{person}</w15:person>", "w15:people", link=f"{MICROSOFT}/2011/relationships/people")


def _objects(draft, s):
    caption, image = PngImagePlugin.PngInfo(), io.BytesIO()
    caption.add_text("Comment", s["caption in a picture"])
    Image.new("RGB", (8, 8), "navy").save(image, "PNG", pnginfo=caption)
    picture = draft.add("word/media/image1.png", image.getvalue(), "image", "image/png")
    yield (
        '<w:r><w:drawing><wp:inline><wp:extent cx="90000" cy="90000"/>'
        f'<wp:docPr id="1" name="{s["picture name"]}" descr="{s["alt text"]}"/><a:graphic>'
        '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr>'
        f'<pic:cNvPr id="0" name="{s["picture file"]}.png"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>'
        f'<a:blip r:embed="{picture}"/></pic:blipFill><pic:spPr/></pic:pic></a:graphicData></a:graphic>'
        "</wp:inline></w:drawing></w:r>"
    )
    book, workbook = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Spare nodes", 4, s["hidden column"]])
    book.active.column_dimensions["C"].hidden = True
    book.active["A1"].comment = openpyxl.comments.Comment(s["note on a cell"], "CFO")
    book.create_sheet("Model").append([s["hidden sheet"]])
    book["Model"].sheet_state = "hidden"
    book.properties.creator = s["workbook property"]
    book.save(workbook)
    inner = w.paragraph("Parts are listed here.", s.runs("hidden run in an embedded file", HIDDEN))
    inner += w.paragraph(f'<w:ins w:id="1" w:author="CFO">{s.runs("insertion in an embedded file")}</w:ins>')
    files = {
        "sheet.xlsx": ("package", workbook.getvalue()),
        "annex.docx": ("package", w.docx(inner)),
        "oleObject1.bin": ("oleObject", s["object of another kind"].encode("utf-16-le")),
    }
    for n, (name, (kind, content)) in enumerate(files.items()):
        key = draft.add(f"word/embeddings/{name}", content, kind, "application/octet-stream")
        yield (
            f'<w:r><w:object><v:shape id="icon{n}" style="width:20pt;height:20pt" alt="{s[f"alt text {n}"]}">'
            f'<v:imagedata r:id="{picture}"/></v:shape>'
            f'<o:OLEObject Type="Embed" ShapeID="icon{n}" DrawAspect="Icon" r:id="{key}"/></w:object></w:r>'
        )


def _beside_the_text(draft, s):
    template = draft.link("attachedTemplate", f"file:///C:/{s['template']}.dotx", "word/settings.xml", external=True)
    draft.part(
        "settings",
        '<w:writeProtection w:recommended="1"/><w:removePersonalInformation/><w:removeDateAndTime/>'
        f'<w:attachedTemplate r:id="{template}"/><w:mailMerge><w:mainDocumentType w:val="formLetters"/>'
        f'<w:dataType w:val="native"/><w:query w:val="{s["mail merge"]}"/></w:mailMerge><w:revisionView w:markup="0"/>'
        '<w:documentProtection w:edit="readOnly" w:enforcement="1"/>'
        f'<w:docVars><w:docVar w:name="ceiling" w:val="{s["variable"]}"/></w:docVars>',
    )
    package = "http://schemas.openxmlformats.org/package/2006/relationships/metadata"
    for name, kind, source in (
        ("docProps/core.xml", f"{package}/core-properties", ""),
        ("docProps/app.xml", "extended-properties", ""),
        ("docProps/custom.xml", "custom-properties", ""),
        ("docProps/thumbnail.xml", f"{package}/thumbnail", ""),
        ("docMetadata/LabelInfo.xml", f"{MICROSOFT}/2020/02/relationships/classificationlabels", ""),
        ("customXml/item1.xml", "customXml", "word/document.xml"),
        ("word/glossary/document.xml", "glossaryDocument", "word/document.xml"),
        ("word/vbaProject.bin", f"{MICROSOFT}/2006/relationships/vbaProject", "word/document.xml"),
        ("word/media/unused.png", "image", "word/document.xml"),
        ("word/addin.xml", "https://example.com/relationships/addin", "word/document.xml"),
        (f"word/{s['name of an orphan part']}.xml", None, None),
    ):
        draft.add(name, f"<note>{s[name if kind else 'orphan part']}</note>", kind, source=source)
