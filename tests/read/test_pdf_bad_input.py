import random
import zlib

import pytest

from redhibit.errors import InputError
from redhibit.model.document import Document
from redhibit.read.pdf import integrity as limits
from redhibit.read.pdf import read_pdf
from redhibit.read.pdf.image import read_image
from support.pdf_fixtures import DUTY, FEES, Pdf, texts_of
from support.programs import require

WHOLE = Pdf().paragraph(DUTY).data()


def with_content(packed, picture=b"/Width 1 /Height 1"):
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R"
        b" /Resources << /XObject << /P 5 0 R >> >> >>",
        b"<< /Filter /FlateDecode /Length %d >>\nstream\n%s\nendstream" % (len(packed), packed),
        b"<< /Subtype /Image %s /ColorSpace /DeviceGray /BitsPerComponent 8 /Length 1 >>\nstream\n0\nendstream"
        % picture,
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<< /Root 1 0 R >>\n%%EOF\n"


SENTENCE = zlib.compress(b"BT /F1 10 Tf 72 700 Td (Provider shall refund the fees.) Tj ET")
BAD = {
    "empty": (b"", "is not a PDF"),
    "truncated": (WHOLE[:300], "cut short"),
    "cut in its index": (WHOLE[:-40], "cut short"),
    "cut in an appended edit": (WHOLE + b"9 0 obj\n<< /Length 90 >>\nstream\nBT", "cut short"),
    "no objects": (b"%PDF-1.7\n%%EOF", "damaged"),
    "encrypted": (Pdf(encrypt="x").lines("A").data(), "password"),
    "a damaged page": (with_content(SENTENCE[:30] + b"\xff\xff" + SENTENCE[32:]), "damaged"),
    "huge unpacked": (
        with_content(zlib.compress(b" " * (limits.BYTES_IN_A_STREAM + 1))),
        "bytes on a page when unpacked",
    ),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_files(case):
    data, cause = BAD[case]
    with pytest.raises(InputError, match=f"^msa.pdf: .*{cause}"):
        read_pdf("msa.pdf", data)


def test_a_huge_page_that_is_packed_as_text():
    pdf = Pdf(pageCompression=1).paragraph(DUTY)
    pdf.canvas.addLiteral(" " * limits.BYTES_IN_A_STREAM)
    data = pdf.data()
    assert b"/ASCII85Decode /FlateDecode" in data
    with pytest.raises(InputError, match="bytes on a page when unpacked"):
        read_pdf("msa.pdf", data)


@pytest.mark.parametrize("filters", [b"/FlateDecode", b"[/ASCII85Decode /FlateDecode]"])
def test_an_empty_stream_is_not_damage(filters):
    empty = b"9 0 obj\n<< /Filter %s /Length 0 >>\nstream\r\n\r\nendstream\nendobj\n%%%%EOF\n" % filters
    assert texts_of(read_pdf("msa.pdf", WHOLE + empty)) == [DUTY]


def test_bytes_after_the_end_are_not_damage():
    assert texts_of(read_pdf("msa.pdf", with_content(SENTENCE) + b"\0" * 5000)) == ["Provider shall refund the fees."]


@pytest.mark.parametrize(
    ("limit", "message"),
    [("PAGES", "more than 2 pages"), ("CHARACTERS_ON_A_PAGE", "characters on page 1")],
)
def test_limits(limit, message, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match=message):
        read_pdf("msa.pdf", Pdf().paragraph(DUTY).page().page().paragraph(FEES).data())


def test_too_many_scanned_pages():
    require("tesseract")
    pdf = Pdf()
    for _ in range(limits.PAGES_TO_OCR + 1):
        pdf.picture(0, 0, 612, 792).page()
    with pytest.raises(InputError, match="more than 500 pages that need OCR"):
        read_pdf("msa.pdf", pdf.data())


def test_too_large_a_scan():
    require("tesseract")
    data = with_content(zlib.compress(b"612 0 0 792 0 0 cm /P Do"), b"/Width 40000 /Height 40000")
    with pytest.raises(InputError, match="more than 150,000,000 pixels on page 1"):
        read_pdf("msa.pdf", data)


@pytest.mark.parametrize("start", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"II*\x00"])
def test_a_damaged_image(start):
    with pytest.raises(InputError, match=r"^page: is a damaged image"):
        read_image("page", start + b"\x01" * 40)


@pytest.mark.parametrize("seed", range(4))
def test_damaged_bytes_give_a_document_or_an_input_error(seed, monkeypatch):
    monkeypatch.setenv("PATH", "")
    pdf = Pdf(pageCompression=0, invariant=1).lines("1. Service", bold=True).paragraph(DUTY).picture(72, 500, 400, 200)
    table = [["Task", "Owner"], ["Drain", "Provider, within\none hour"], ["Return", "Both"]]
    whole = pdf.table(table).page().table(table, down=False).table(table, across=False, down=False).data()
    digits = [index for index, byte in enumerate(whole) if chr(byte).isdigit()]
    chance = random.Random(seed)
    outcomes = set()
    for _ in range(100):
        data = bytearray(whole)
        for _ in range(chance.choice([1, 3, 20])):
            at = chance.choice([chance.randrange(len(data)), chance.choice(digits)])
            patch = chance.choice([b"", b"0", b"-", b"99999999999", b"9" * 45 + b".0", chance.randbytes(3)])
            data[at : at + chance.choice([1, 1, 4, 60])] = patch
        try:
            outcomes.add(type(read_pdf("msa.pdf", bytes(data))))
        except InputError as error:
            assert str(error).startswith("msa.pdf: ")
            outcomes.add(InputError)
    assert outcomes == {Document, InputError}
