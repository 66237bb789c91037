"""Seeded properties of the readers: no word is lost or moved, and damage never gives anything but an InputError."""

import io
import random
import zipfile
from email.message import EmailMessage
from itertools import pairwise

import pytest
from lxml import etree

from redhibit import InputError
from redhibit.read import parse_document
from redhibit.word import W
from support.word_fixtures import cell, docx, paragraph, row, run, table, zipped

WORDS = ["provider", "shall", "deliver", "nodes", "café", "uptime", "crédit", "fabric", "Customer", "GPU", "99.9%"]
SCRAPS = [
    b"<",
    b">",
    b"</",
    b"&",
    b"&#0;",
    b'"',
    b"|",
    b"**",
    b"\n",
    b"\n\n",
    b"\t",
    b"\x00",
    b"\xff",
    b"=?",
    b"-1",
    b"9" * 12,
]


def outline(rng):
    """Headings, paragraphs and tables. Each word is unique, so a swap or a repeat shows."""
    serial = iter(range(10**6))

    def words(most):
        return ["Term", *(f"{rng.choice(WORDS)}x{next(serial)}" for _ in range(rng.randint(1, most)))]

    parts = [("p", words(30))]
    for kind in rng.choices(["h", "p", "p", "t"], k=rng.randint(1, 10)):
        width = rng.randint(2, 4)
        rows = [[words(3) for _ in range(width)] for _ in range(rng.randint(2, 4))] if kind == "t" else None
        parts.append((kind, rows or words(4 if kind == "h" else 60)))
    return parts


def wrapped(words, width):
    return "\n".join(" ".join(words[start : start + width]) for start in range(0, len(words), width))


def as_markdown(parts, rng, marks=True):
    out = []
    for kind, content in parts:
        if kind == "t":
            lines = ["| " + " | ".join(map(" ".join, cells)) + " |" for cells in content]
            out.append("\n".join([lines[0], "|---" * len(content[0]) + "|", *lines[1:]]))
        elif kind == "h":
            out.append("## " * marks + " ".join(content))
        else:
            shown = [f"**{word}**" if marks and rng.random() < 0.1 else word for word in content]
            out.append(wrapped(shown, rng.choice([6, 100])))
    return "\n\n".join(out).encode()


def as_text(parts, rng):
    return as_markdown(parts, rng, marks=False)


def as_html(parts, rng):
    out = ["<html><body>"]
    for kind, content in parts:
        if kind == "t":
            rows = ("".join(f"<td>{' '.join(words)}</td>" for words in cells) for cells in content)
            out.append("<table>" + "\n".join(f"<tr>{cells}</tr>" for cells in rows) + "</table>")
        else:
            tag = "h2" if kind == "h" else rng.choice(["p", "div"])
            shown = [f"<i>{word}</i>" if rng.random() < 0.2 else word for word in content]
            out.append(f"<{tag}>{wrapped(shown, 7)}</{tag}>")
    return "\n".join(out).encode()


def as_email(parts, rng):
    message = EmailMessage()
    message["From"] = "sales@example.com"
    write, subtype = rng.choice([(as_text, "plain"), (as_html, "html")])
    message.set_content(write(parts, rng).decode(), subtype, cte=rng.choice(["base64", "quoted-printable", "8bit"]))
    return bytes(message)


def as_word(parts, rng):
    def cut_into_runs(words):
        text = " ".join(words)
        cuts = [0, *sorted(rng.sample(range(len(text)), 3)), len(text)]
        runs = [run(text[start:end]) for start, end in pairwise(cuts)]
        return paragraph(
            *(rng.choice(["{}", "<w:ins>{}</w:ins>", "<w:hyperlink>{}</w:hyperlink>"]).format(r) for r in runs)
        )

    return docx(
        "".join(
            table(*(row(*(cell(cut_into_runs(words)) for words in cells)) for cells in content))
            if kind == "t"
            else cut_into_runs(content)
            for kind, content in parts
        )
    )


WRITERS = {"a.md": as_markdown, "a.txt": as_text, "a.html": as_html, "a.eml": as_email, "a.docx": as_word}


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice([0, 1, 1, 20, len(data)])
        data[at:end] = rng.choice([b"", rng.randbytes(1), rng.choice(SCRAPS), data[at // 2 : at]])
    return bytes(data)


def with_shuffled_xml(data, rng):
    """Well-formed still, so that the damage gets past the zip and the parser to the reader."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    root = etree.fromstring(files["word/document.xml"])
    for _ in range(4):
        moved, target = rng.choices(list(root[0].iterdescendants()), k=2)
        if rng.random() < 0.5:
            moved.tag = W + rng.choice(["p", "r", "tc", "tr", "tbl", "del", "sdt", "fldChar", "txbxContent", "pPr"])
        elif moved is not target and moved not in target.iterancestors():
            target.append(moved)
    return zipped(files | {"word/document.xml": etree.tostring(root)})


@pytest.mark.parametrize("name", WRITERS)
def test_every_word_is_kept_in_order_and_spans_point_at_it(name):
    for seed in range(40):
        rng = random.Random(seed)
        parts = outline(rng)
        data = WRITERS[name](parts, rng)
        blocks = parse_document(name, data).blocks
        pieces = [content if kind != "t" else [w for r in content for c in r for w in c] for kind, content in parts]
        assert [word for b in blocks for word in b.text.split()] == [word for p in pieces for word in p], seed

        if name == "a.docx":
            root = etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml"))
            runs = ["".join(element.itertext()) for element in root.iter(W + "r")]
        for block in blocks:
            assert "".join(block.text[span.start : span.end] for span in block.spans) == block.text, seed
            for span in block.spans:
                text = block.text[span.start : span.end]
                if span.run:
                    assert runs[span.run.run][span.run.offset :].startswith(text), seed
                elif name != "a.eml":  # An email's lines are those of its decoded body.
                    line = data.decode().split("\n")[span.line - 1]
                    assert all(word in line for word in text.split()), seed


@pytest.mark.parametrize(("name", "damage"), [*((name, damaged) for name in WRITERS), ("a.docx", with_shuffled_xml)])
def test_damage_gives_a_document_or_an_input_error(name, damage):
    for seed in range(120):
        rng = random.Random(seed)
        data = damage(WRITERS[name](outline(rng), rng), rng)
        try:
            document = parse_document(name, data)
        except InputError as error:
            assert str(error).startswith(f"{name}: "), seed
        else:
            assert all(0 <= s.start <= s.end <= len(b.text) for b in document.blocks for s in b.spans), seed
