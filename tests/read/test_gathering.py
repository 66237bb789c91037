"""Which of the files in a folder or an email are read, and which of those bind."""

import hashlib
from email.message import EmailMessage

import pytest

import redhibit
from redhibit.errors import InputError
from redhibit.packet import read_packet
from support import word_fixtures as w

TERMS = [
    "Compute Agreement",
    'This Agreement is between Example Compute, Inc. ("Provider") and Example Labs, Inc. ("Customer").',
    "1. Provider shall supply 512 GPUs.",
]
TEXT = "\n\n".join(TERMS).encode()
WORD = w.docx("".join(map(w.paragraph, TERMS)))
PARTS = b"Part,Quantity\nH100 server,64\n"


def email(*attached):
    message = EmailMessage()
    message["From"], message["Subject"] = "sales@example.com", "Papers"
    message.set_content("Here they are.")
    for name, data in attached:
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return bytes(message)


def write(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def read(files, informal=()):
    documents = read_packet(files, informal).documents
    return {d.name: not d.informal for d in documents}, "\n".join(text for d in documents for text in d.warnings)


def test_an_attached_contract_binds_and_sales_papers_do_not(tmp_path):
    attached = [("../Draft 3.docx", WORD), ("proposal.md", b"# Proposal and terms"), ("sla.pdf", b"%PDF-1.4 cut")]
    binds, warnings = read(write(tmp_path, {"a.eml": email(*attached)}))
    assert binds == {"a.eml": False, "a.eml/Draft 3.docx": True, "a.eml/proposal.md": False}
    assert "a.eml/sla.pdf: the attachment was not read: " in warnings


def test_beside_a_contract_an_attachment_binds_nobody_and_a_copy_is_read_once(tmp_path):
    earlier = ("msa.txt", TEXT.replace(b"512", b"256"))
    binds, warnings = read(write(tmp_path, {"a.eml": email(("final.docx", WORD), earlier), "msa.docx": WORD}))
    assert binds == {"a.eml": False, "a.eml/msa.txt": False, "msa.docx": True}
    assert warnings.startswith("a.eml/msa.txt: was read as binding nobody")


def test_nothing_binds_in_an_email_given_as_informal(tmp_path):
    with pytest.raises(InputError, match="no contract document"):
        read([], write(tmp_path, {"a.eml": email(("msa.docx", WORD))}))


def test_attachments_of_attachments_and_namesakes(tmp_path):
    inner = email(("msa.txt", TEXT), ("msa.txt", b"Exhibit A: Parts\n\nThere are 64 servers."))
    binds, _ = read(write(tmp_path, {"a.eml": email(("b.eml", inner))}))
    assert [name for name in binds if binds[name]] == ["a.eml/b.eml/msa.txt", "a.eml/b.eml/msa (2).txt"]


def test_an_attached_contract_is_recorded_and_redlined(tmp_path):
    files = write(tmp_path, {"a.eml": email(("msa.docx", WORD))})
    redhibit.record(files, out=tmp_path / "offer.yaml")
    record = (tmp_path / "offer.yaml").read_text()
    assert all(hashlib.sha256(data).hexdigest() in record for data in (WORD, files[0].read_bytes()))
    assert [each.path.name for each in redhibit.redline(files, out=tmp_path / "out").redlines] == ["msa.redline.docx"]


def test_a_copy_under_another_name_and_a_lock_file(tmp_path):
    binds, warnings = read(write(tmp_path, {"MSA.DOCX": WORD, "final.pdf": WORD, "~$MSA.DOCX": b"\x05owner"}))
    assert (binds, warnings) == ({"MSA.DOCX": True}, "final.pdf: is a copy of MSA.DOCX, so it was read once")


@pytest.mark.parametrize(
    ("text", "names", "warning"),
    [(TEXT, ["msa.docx"], "the same words"), (TEXT.replace(b"512", b"5.12"), ["msa.docx"], "differs from")],
)
def test_two_files_with_one_stem(tmp_path, text, names, warning):
    binds, warnings = read(write(tmp_path, {"msa.txt": text, "msa.docx": WORD}))
    assert list(binds) == names and warning in warnings


def test_a_sheet_in_a_folder_needs_a_tie_to_the_contract(tmp_path):
    sheets = {"bom.csv": PARTS, "exhibit_b.csv": PARTS + b"Switch,8", "rates.csv": b"GPU,$2", "model.xlsx": b"PK"}
    write(tmp_path, {"msa.txt": TEXT + b" The fees are in rates.csv.", **sheets})
    binds, warnings = read([tmp_path])
    assert list(binds) == ["exhibit_b.csv", "msa.txt", "rates.csv"]
    assert "bom.csv: was left out" in warnings and "model.xlsx: was not read" in warnings
    assert "bom.csv" not in read([tmp_path, tmp_path / "bom.csv"])[0]


def test_our_working_papers_in_a_folder_are_not_the_contract(tmp_path):
    files = write(tmp_path, {"msa.docx": WORD})
    papers = redhibit.review(files, out=tmp_path / "out").internal
    write(tmp_path, {path.name: path.read_bytes() for path in papers})
    record = tmp_path / "offer.yaml"
    redhibit.record(files, out=record, request=tmp_path / "asks.docx", tracker=tmp_path / "order tracker.xlsx")
    redhibit.memo(record, out=tmp_path)
    assert read([tmp_path])[0] == {"msa.docx": True}
