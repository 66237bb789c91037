"""The pattern language, on a library of a few concepts."""

import pytest

from redhibit.extract.tagger import Tagger
from redhibit.extract.words import tokenize
from redhibit.library import Library
from redhibit.library.schema import LibraryFile
from redhibit.model.statement import Tag

NODE = {"say": ["node|server", "compute unit"], "but_not": "server farm"}


def tags(text, given=None, **fields):
    library = Library()
    library.add(LibraryFile.model_validate({"format": 1, **fields}))
    return Tagger(library).tag(tokenize(text), given)


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("fail", "It fails, or failed", ["fails", "failed"]),
        ("failed", "It fails, or failed", ["failed"]),
        ("=fails", "It fails, or failed", ["fails"]),
        ("^street", "Mill Street, not the street", ["Street"]),
        ("out_of_service", "taken out of services", ["out of services"]),
        ("drain the? NODE", "drain nodes and drain the compute unit", ["drain nodes", "drain the compute unit"]),
        ("drain .. NODE", "drain each of the nodes", ["drain each of the nodes"]),
        ("drain .. NODE", "drain each one of the nodes", []),
        ("drain ... NODE", "drain it; the node", []),
        ("drain .... NODE", "drain it; the node", ["drain it; the node"]),
        ("drain NODE", "nodes drain", []),
        ("NODE", "a server in a server farm", ["server"]),
        ("NUMBER|CODE NODE", "64 nodes, H100 servers, [***] nodes", ["64 nodes", "100 servers", "[***] nodes"]),
        (["hot|\n  cold spare", "standby"], "a cold spare on standby", ["cold spare", "standby"]),
        ({"any_of": ["hot", "cold"]}, "hot or cold", ["hot", "cold"]),
    ],
)
def test_what_a_pattern_matches(pattern, text, found):
    tokens = tokenize(text)
    matches = tags(text, concepts={"NODE": NODE, "RULE": {"say": pattern}}).get("RULE", [])
    assert [text[tokens[tag.start].start : tokens[tag.end - 1].end] for tag in matches] == found


def test_a_given_concept_fills_a_slot_and_the_marked_word_is_the_head():
    concepts = {"NODE": NODE, "RULE": "NODE is @drained"}
    assert tags("Widget is drained", {"NODE": [Tag(0, 1, 0)]}, concepts=concepts)["RULE"] == [Tag(0, 3, 2)]


def test_an_exception_is_tagged_beside_its_rule_and_plain_words_are_not():
    finders = {"x": {"say": "drain it", "unless": "hot coolant"}}
    assert tags("drain it of hot coolant", finders=finders).keys() == {"START", "END", "drain it", "hot coolant"}
