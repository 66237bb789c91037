"""Labelled deals: a folder with a deal's files and a labels.json.

labels.json lists the files under "contract" and "informal", and gives
"labels": {id: {"status": ..., "at": ["msa.md:10-12"]}}. An id without a label is missing, or clear.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from redhibit.extract import extract_deal
from redhibit.library import load_library
from redhibit.model.statement import Deal
from redhibit.packet import read_packet

SHORTEST_MATCH = 8


def letters(text: str) -> str:
    text = re.sub(r"\]\([^)\s]*\)|</?[a-zA-Z][^>\n]*>|&#?\w+;", "", text)
    return re.sub(r"[\W_]+", "", text).lower()


def labelled_passages(folder: Path, places: list[str]) -> Iterator[str]:
    for place in places:
        name, span = place.rsplit(":", 1)
        bounds = [int(number) for number in span.split("-")]
        lines = (folder / name).read_text(encoding="utf-8", errors="replace").split("\n")
        yield letters(" ".join(lines[bounds[0] - 1 : bounds[-1]]))


def is_among(quote: str, passages: list[str]) -> bool:
    own = letters(quote)
    return any(min(len(own), len(other)) >= SHORTEST_MATCH and (own in other or other in own) for other in passages)


def read_labelled(folder: Path) -> tuple[Deal, dict[str, Any]]:
    key = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    packet = read_packet([folder / name for name in key["contract"]], [folder / name for name in key["informal"]])
    return extract_deal(packet.documents, load_library()), key["labels"]
