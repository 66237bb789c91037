"""Compare findings with labels: python scripts/accuracy.py [--misses] DEAL_FOLDER...

--misses prints only the statuses and owners that differ, in the form of tests/deals/known-misses.txt.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from labelled import is_among, labelled_passages, read_labelled
from redhibit.analysis import Analysis
from redhibit.library import load_library
from redhibit.model.finding import Finding


class Comparison(NamedTuple):
    folder: Path
    found: Finding
    label: dict[str, Any]


def compare(folder: Path) -> list[Comparison]:
    deal, labels = read_labelled(folder)
    library = load_library()
    comparisons = []
    for found in Analysis(deal, library).result().findings:
        entry = library.entries[found.id]
        label = labels.get(found.id, {"status": "clear" if entry.is_flag else "missing"})
        if label["status"] != "unsure" and not entry.members:
            comparisons.append(Comparison(folder, found, label))
    return comparisons


def misses(comparisons: list[Comparison]) -> Iterator[str]:
    for folder, found, label in comparisons:
        if found.status != label["status"]:
            yield f"{folder.name} {found.id}: labelled {label['status']}, found {found.status}"
        elif label.get("owner", found.owner) != found.owner:
            yield f"{folder.name} {found.id}: labelled {label['owner']}, found {found.owner}"


def measures(comparison: Comparison) -> Iterator[tuple[str, bool]]:
    folder, found, label = comparison
    pair = (label["status"], found.status)
    agree = pair[0] == pair[1]
    for positive, name in (("met", "met"), ("raised", "flag")):
        for side, measure in zip(pair, ("recall", "precision"), strict=True):
            if side == positive:
                yield f"{name}-{measure}", agree
    if found.status == "met":
        yield "no-false-pass", label["status"] != "missing"
    if {"met", "partial"}.intersection(pair):
        yield "status", agree
    if agree and "owner" in label:
        yield "owner", found.owner == label["owner"]
    if agree and "kinds" in label:
        yield "kinds", set(found.kinds) == set(label["kinds"])
    if agree and found.status not in ("missing", "clear") and label.get("at"):
        passages = list(labelled_passages(folder, label["at"]))
        yield "evidence", any(is_among(quote.quote, passages) for quote in found.evidence)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    comparisons = [comparison for folder in arguments.folders for comparison in compare(folder)]
    if arguments.misses:
        print(*misses(comparisons), sep="\n")
        return
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for name, holds in (pair for comparison in comparisons for pair in measures(comparison)):
        outcomes[name].append(holds)
    for name, results in sorted(outcomes.items()):
        print(f"{name:15} {sum(results) / len(results):.3f}  ({sum(results)}/{len(results)})")


if __name__ == "__main__":
    main()
