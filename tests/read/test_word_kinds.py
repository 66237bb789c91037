"""Word's relatives, and files as other word processors write them."""

import io
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import docx
import pytest

import redhibit
from redhibit.errors import InputError
from redhibit.files.limits import Archive
from redhibit.read import office, parse_document
from redhibit.word.package import STRICT_NAMESPACES
from support import tracked
from support import word_fixtures as w
from support.programs import require

MAIN = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
RTF = rb"{\rtf1\ansi Provider shall act.\par}"


def contract(days=30):
    document = docx.Document()
    document.add_heading("Compute Agreement")
    document.add_paragraph('This Agreement is between Alpha Compute, Inc. ("Provider") and Beta, Inc. ("Customer").')
    document.add_paragraph("Provider shall supply 512 GPUs.", "List Number")
    paragraph = document.add_paragraph(f"Customer shall pay within {days} days.", "List Number")
    paragraph.add_run(" Or never.").font.hidden = True
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def rewritten(data, changes):
    archive = Archive("a.docx", data, "a Word file")
    parts = {name: archive.read(name) for name in archive.names()}
    for old, new in changes.items():
        parts = {name: content.replace(old, new) for name, content in parts.items()}
    return w.zipped(parts)


def saved_as(kind, folder):
    if kind in ("doc", "rtf", "odt"):
        require("soffice")
        (folder / "source.docx").write_bytes(contract())
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        subprocess.run(["soffice", profile, "--headless", "--convert-to", kind, "source.docx"], cwd=folder, check=True)
        return (folder / f"source.{kind}").read_bytes()
    changes = {
        "docx": {usual: strict for strict, usual in STRICT_NAMESPACES.items()},
        "docm": {MAIN: b"application/vnd.ms-word.document.macroEnabled.main+xml"},
        "dotx": {MAIN: MAIN.replace(b"document.main", b"template.main")},
    }
    return rewritten(contract(), changes[kind])


def lines(document):
    return [(block.number, block.text) for block in document.blocks]


@pytest.mark.parametrize("kind", [pytest.param("docx", id="strict"), "docm", "dotx", "doc", "rtf", "odt"])
def test_read_redlined_and_compared_as_a_docx_is(tmp_path, kind):
    path = tmp_path / f"msa.{kind.upper()}"
    path.write_bytes(saved_as(kind, tmp_path))
    document = parse_document("misnamed.txt", path.read_bytes())
    assert lines(document) == lines(parse_document("a.docx", contract()))
    assert document.warnings == ["misnamed.txt: hidden text in 1 paragraph was left out"]

    done = redhibit.redline(path, out=tmp_path / "out", author="Us")
    marked = done.redlines[0].path.read_bytes()
    assert any("LibreOffice converted" in warning for warning in done.warnings) == (kind in ("doc", "rtf", "odt"))
    assert MAIN in Archive("a.docx", marked, "a Word file").read("[Content_Types].xml")
    original, marked = (rewritten(data, STRICT_NAMESPACES) for data in (document.word_file, marked))
    assert tracked.changed(marked, "Us", "ins")
    tracked.assert_only_tracked(rewritten(original, {b" Or never.": b""}), marked, "Us")

    (tmp_path / "next.docx").write_bytes(contract(days=10))
    assert len(redhibit.compare(path, tmp_path / "next.docx").changes) == 1


def test_google_docs_and_pages_markup():
    """Google wraps runs in tagged controls, turns properties off with 0 and writes decimals; Pages breaks lines."""
    off = '<w:strike w:val="0"/><w:dstrike w:val="0"/><w:vanish w:val="0"/><w:rtl w:val="0"/>'
    control = '<w:sdt><w:sdtPr><w:tag w:val="goog_rdk_0"/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>'
    body = w.paragraph(control.format(w.run("Provider shall act.", off)), properties=w.in_list(1))
    body += w.paragraph(w.run("Fees are\u2028fixed."), properties='<w:outlineLvl w:val="9"/>' + w.in_list(0))
    body += control.format(w.table(w.row(w.cell("Uptime", '<w:tcW w:w="4680.0"/>'), w.cell("99.9%"))))
    numbering = w.abstract(1, w.level(0, "%1.")) + w.instance(1, 1)
    document = parse_document("a.docx", w.docx(body, numbering=numbering))
    read = [(number, " ".join(text.split())) for number, text in lines(document)]
    assert read == [("1.", "Provider shall act."), (None, "Fees are fixed."), (None, "Uptime"), (None, "99.9%")]
    assert not document.warnings


def test_without_libreoffice(monkeypatch):
    monkeypatch.setattr(office.shutil, "which", lambda program, path=None: None)
    with pytest.raises(InputError, match=r"^a\.doc: .*need LibreOffice; install it, or save it as \.docx"):
        parse_document("a.doc", RTF)


def test_a_conversion_that_does_not_end(monkeypatch):
    require("soffice")
    monkeypatch.setattr(office, "TIMEOUT_SECONDS", 0)
    with pytest.raises(InputError, match=r"^a\.rtf: LibreOffice took over"):
        parse_document("a.rtf", RTF)


@pytest.mark.parametrize("encoding", ["utf-16-le", "cp1252"])
def test_a_table_lost_in_conversion_is_a_warning(monkeypatch, encoding):
    source = "Tests\rBurn-in\x0772 hours\x07\x07".encode(encoding)
    monkeypatch.setattr(office, "_convert", lambda *_: w.docx(w.paragraph("Burn-in72 hours")))
    document = office.read_converted("a.doc", source, "doc")
    assert document.unread and "ran the cells of a table together" in document.warnings[0]
    monkeypatch.setattr(office, "_convert", lambda *_: w.docx(w.table(w.row(w.cell("Burn-in"), w.cell("72 hours")))))
    assert not office.read_converted("a.doc", source, "doc").warnings


def test_a_cut_off_rtf_file():
    with pytest.raises(InputError, match=r"^a\.rtf: is damaged"):
        parse_document("a.rtf", RTF[:-9])


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def parse_request(self):
            self.server.asked.append(self.raw_requestline)
            return False

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked = []
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


def linking_files(address, local):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "text", "manifest")
    )
    spaces += (
        ' xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"'
    )
    sections = "".join(
        f'<text:section text:name="s{number}"><text:section-source xlink:href="{link}" text:filter-name="Text"/>'
        "<text:p>Stored words.</text:p></text:section>"
        for number, link in enumerate((f"{address}/a.txt", local))
    )
    picture = f'<text:p><draw:frame><draw:image xlink:href="{address}/a.png"/></draw:frame></text:p>'
    kind = "application/vnd.oasis.opendocument.text"
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{path}" manifest:media-type="{media}"/>'
        for path, media in (("/", kind), ("content.xml", "text/xml"))
    )
    body = f"<office:body><office:text>{sections}{picture}</office:text></office:body>"
    yield w.zipped(
        {
            "mimetype": kind,
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}>{entries}</manifest:manifest>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
    field = rf'{{\field{{\*\fldinst INCLUDEPICTURE "{address}/b.png" \\d}}{{\fldrslt }}}}'
    yield rf"{{\rtf1\ansi Stored words.\par {field}\par}}".encode()


def test_links_are_not_followed(tmp_path, server):
    require("soffice")
    (tmp_path / "private.txt").write_text("Private words.")
    for data in linking_files(f"http://127.0.0.1:{server.server_port}", (tmp_path / "private.txt").as_uri()):
        assert {block.text for block in parse_document("a.odt", data).blocks} == {"Stored words."}
        assert server.asked == []
