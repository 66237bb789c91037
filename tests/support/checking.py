"""Check contract text without touching the disk."""

from redhibit.analysis import Analysis
from redhibit.extract import extract_deal
from redhibit.library import load_library
from redhibit.read import parse_document

PREAMBLE = (
    "# Compute Agreement\n\n"
    'This Agreement is between Example Compute, Inc. ("Provider") and Example Labs, Inc. ("Customer").\n\n'
)


def deal_of(text, *, preamble=PREAMBLE, others=None, **options):
    """`others` maps further file names to their text."""
    files = {"agreement.md": preamble + text, **(others or {})}
    documents = [parse_document(name, content.encode()) for name, content in files.items()]
    return extract_deal(documents, load_library(), **options)


def checked(text, **options):
    return Analysis(deal_of(text, **options), load_library()).result()


def finding(id, text, **options):
    return checked(text, **options).finding(id)
