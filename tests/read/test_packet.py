import pytest

from redhibit.errors import InputError
from redhibit.packet import read_packet
from redhibit.read import parse_document, read_document


def write(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"Exhibit {name[0]}: Duties\n\nProvider shall act on {name}.")
    return [folder / name for name in names]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.md", b" \n", "is empty"),
        ("a.txt", bytes(range(256)), "binary"),
        ("a.html", b"<script>x()</script>", "no readable text"),
        ("a.md", b"![scan](page.png)", "images"),
        ("a.xyz", b"a,b", "not supported"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "save it as .docx"),
        ("a.pdf", b"Access denied", "not a PDF"),
    ],
)
def test_bad_files(name, data, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        parse_document(name, data)


def test_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"gone\.md: no such file"):
        read_document(tmp_path / "gone.md")


def test_content_decides_the_format():
    assert parse_document("terms.doc", b"<!DOCTYPE html><p>It is so.").format == "html"


def test_folder(tmp_path):
    write(tmp_path, "b.md", "a.txt", ".hidden.md", "~$a.docx", "deal.yaml", "prices.xls")
    seen = []
    documents = read_packet([tmp_path], on_file=seen.append).documents
    assert [d.name for d in documents] == [path.name for path in seen] == ["a.txt", "b.md"]
    (warning,) = [warning for document in documents for warning in document.warnings]
    assert "prices.xls: was not read" in warning


def test_file_named_twice_is_read_once_and_informal_wins(tmp_path):
    msa, deck = write(tmp_path, "msa.md", "deck.md")
    documents = read_packet([msa, tmp_path], informal=[deck]).documents
    assert [(d.name, d.informal) for d in documents] == [("msa.md", False), ("deck.md", True)]


def test_namesakes_get_distinct_names(tmp_path):
    assert [d.name for d in read_packet(write(tmp_path, "east/a.md", "west/a.md")).documents] == [
        "east/a.md",
        "west/a.md",
    ]


def test_packet_needs_a_contract(tmp_path):
    with pytest.raises(InputError, match=r"note\.eml: no contract document"):
        read_packet(write(tmp_path, "note.eml"))
