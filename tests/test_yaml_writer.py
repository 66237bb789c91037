"""What people type into a YAML file outlasts its rewriting."""

import pytest

from redhibit.files.yaml import FileKind, YamlFile
from redhibit.files.yaml_writer import Comment, comments_in, yaml_text

KIND = FileKind("a test file", "anything")
TYPED = """\
# Ours
format: 1

deal:  # agreed
  ratio: 1:1
  rate: 2.40          # from the call
  rack: "no #4"  # ask
  blank:
  reason: |  # long
    First # of two

    Second

  # The papers
  note: 'it''s: so'
papers:
  - file: a.md
  # The later one
  - file: b.md  # signed
# The end
"""


def rewritten(file, **changes):
    return yaml_text({"format": 1, **file.data, **changes}, comments_in(file), file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_unchanged_file_keeps_its_comments_quotes_and_line_ends(tmp_path, newline, encoding):
    text = TYPED.replace("\n", newline)
    (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    assert rewritten(YamlFile(tmp_path / "a.yaml", KIND)) == text


def test_folded_text_keeps_its_lines():
    file = YamlFile("a.yaml", KIND, "note: >\n  One\n  two\n  \tthree\n")
    assert YamlFile("a.yaml", KIND, rewritten(file)).data == {"note": "One two\n\tthree\n"}


def test_a_comment_follows_its_item_and_outlasts_its_field():
    text = rewritten(YamlFile("a.yaml", KIND, TYPED), deal={"ratio": "2:1"}, papers=[{"file": "b.md"}, {"file": "c"}])
    assert "  # The later one\n  - file: b.md  # signed\n  - file: c\n" in text
    assert "# from the call\n# ask\n" in text


@pytest.mark.parametrize(
    "text",
    ["", "null", "~", "a: b", "a #b", " a ", "a\nb\n", "- a", "*a", "a\u00a0b", "\x85", "\ufeff", "```", "\udc80"],
)
def test_text_stays_text_beside_a_comment(text):
    written = yaml_text({"name": text, "names": [text]}, [Comment(("name",), "# why", 0)])
    assert YamlFile("a.yaml", KIND, written).data == {"name": text, "names": [text]}
