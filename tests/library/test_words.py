"""The word lists, and what a firm's folder adds to them."""

import re
import zipfile
from importlib import import_module
from pkgutil import walk_packages

import pytest

import redhibit
from redhibit import InputError, vocabulary
from redhibit.vocabulary import FOLDER, Words, shipped_lists
from support.checking import PREAMBLE

LISTS = "".join(path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.yaml")))


@pytest.fixture
def ours(tmp_path):
    def ours(words):
        (tmp_path / "ours").mkdir(exist_ok=True)
        (tmp_path / "ours" / "words.yaml").write_text(f"format: 1\nwords:\n  {words}\n", encoding="utf-8")
        return tmp_path / "ours"

    return ours


@pytest.fixture
def draft(tmp_path):
    def draft(text, name="deal/draft.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return draft


def test_an_exhibit_word_reaches_references_and_headings_for_that_run_alone(ours, draft):
    text = PREAMBLE + "Provider shall deliver the parts in Rider 1 and run the tests in Rider 2.\n\n"
    path = draft(text + "# Rider 1: Parts\n\nProvider shall supply 64 nodes.")
    found = redhibit.check(path, library=ours("exhibit: [rider]")).finding("flag.dangling-reference")
    assert (found.status, found.note) == ("raised", "Not supplied: Rider 2.")
    assert "rider" not in Words("<exhibit>")
    assert redhibit.check(path).finding("flag.dangling-reference").status == "clear"


def test_a_company_suffix_makes_a_legal_name(ours, draft):
    path = draft("# Compute Agreement\n\nProvider: Wisla Obliczenia Sp. z o.o.\n\nProvider shall supply 64 nodes.")
    assert redhibit.check(path).parties.provider is None
    parties = redhibit.check(path, library=ours("company-suffix: Sp. z o.o.")).parties
    assert parties.provider == "Wisla Obliczenia Sp. z o.o."


def test_a_private_title_keeps_a_file_out(ours, draft):
    folder = draft(PREAMBLE + "Provider shall supply 64 nodes.").parent
    draft("# Side Letter\n\nProvider shall hold four spare nodes.", "deal/Steer-Co side letter.md")
    assert redhibit.check(folder).left_out == ()
    left_out = redhibit.check(folder, library=ours("private-title: [Steer-Co]")).left_out
    assert [(file.name, file.role) for file in left_out] == [("Steer-Co side letter.md", "own")]


def test_a_redline_speaks_in_an_added_word(ours, draft, tmp_path):
    path = draft(PREAMBLE.replace("This Agreement", "This Charter") + "Provider shall perform this Charter.")
    redhibit.redline(path, library=ours("agreement: [charter]"), out=tmp_path / "out")
    texts = [zipfile.ZipFile(file).read("word/document.xml").decode() for file in (tmp_path / "out").rglob("*.docx")]
    assert max(re.sub("<[^>]+>", "", text).count("this Charter") for text in texts) > 1


def test_a_comparison_reports_an_added_qualifier(ours, draft):
    old = draft(PREAMBLE + "Provider shall replace a failed node within four hours.", "old.md")
    new = draft(PREAMBLE + "Provider shall ordinarily replace a failed node within four hours.", "new.md")
    changes = redhibit.compare(old, new, library=ours("qualifier: [ordinarily]")).changes
    assert "Qualifier added: “ordinarily”." in [effect.text for change in changes for effect in change.effects]


def test_a_bill_of_materials_is_read_under_added_headers(ours, draft, tmp_path):
    path, bom = draft(PREAMBLE + "Provider shall supply it."), draft("Bauteil,Menge\nRechenknoten,72\n", "bom.csv")
    with pytest.raises(InputError, match="has no header row"):
        redhibit.spec(path, bom=bom, out=tmp_path / "deal.yaml")
    library = ours("{bom-name: Bauteil, bom-quantity: Menge, part-node: Rechenknoten}")
    spec = redhibit.spec(path, bom=bom, library=library, out=tmp_path / "deal.yaml")
    assert re.search(r"node\w*: 72\b", spec.path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("phrase", "other"), [("a.*", "abc"), ("(x+)+y", "xxy"), ("a|b", "a"), ("c <exhibit>", "c annex")]
)
def test_a_firms_phrase_is_never_an_expression(phrase, other):
    with vocabulary.one_run():
        vocabulary.extend({"statute": [phrase]})
        assert phrase in Words("<statute>")
        assert other not in Words("<statute>")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("exibit: [rider]", 'words.yaml:3: words.exibit: no such word list. Did you mean "exhibit"?'),
        ("exhibit: ['/rider.*/']", "words.yaml:3: words.exhibit.0: give a plain word or phrase"),
        ("exhibit: ['']", "words.yaml:3: words.exhibit.0: give a plain word or phrase"),
    ],
)
def test_a_fault_names_its_line(ours, draft, words, message):
    with pytest.raises(InputError, match=re.escape(message)):
        redhibit.check(draft(PREAMBLE), library=ours(words))


def test_a_misspelt_name_in_the_source_fails_at_once():
    with pytest.raises(LookupError, match="no such word list: exibit"):
        Words(r"(?P<word><exibit>)")


def test_each_list_is_defined_once_and_says_what_it_is_for():
    assert re.findall(r"^  # .+\n  ([\w-]+):$", LISTS, re.MULTILINE) == list(shipped_lists())
    assert len(re.findall(r"^  [\w-]+:", LISTS, re.MULTILINE)) == len(shipped_lists())


def test_each_list_is_used_and_takes_a_firms_phrase():
    modules = [
        import_module(found.name) for found in walk_packages(redhibit.__path__, "redhibit.") if "__" not in found.name
    ]
    used = repr([vars(module) for module in modules]) + LISTS
    assert [name for name in shipped_lists() if f"<{name}>" not in used] == []
    with vocabulary.one_run():
        vocabulary.extend(dict.fromkeys(shipped_lists(), ("Our Own-Word",)))
        assert [name for name in shipped_lists() if "our own word" not in Words(f"<{name}>")] == []
