"""Measure `nearby` on labelled deals: python scripts/ranker_accuracy.py DEAL_FOLDER..."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from labelled import is_among, labelled_passages, read_labelled
from redhibit.analysis import Analysis
from redhibit.checking.hits import Passages
from redhibit.checking.nearby import CLOSE_CALL_NOTE, MOST_NEARBY, Neighbours
from redhibit.library import load_library


def outcomes(folder: Path) -> Iterator[tuple[str, bool]]:
    deal, labels = read_labelled(folder)
    library = load_library()
    tagged = {"as shipped": Passages(deal.statements), "ranker alone": Passages(())}
    orders = {name: Neighbours(deal, library, passages) for name, passages in tagged.items()}
    for finding in Analysis(deal, library).result().findings:
        entry = library.entries[finding.id]
        if entry.is_flag or entry.members:
            continue
        label = labels.get(entry.id, {"status": "missing"})
        present = label["status"] in ("met", "partial")
        if present and (wanted := list(labelled_passages(folder, label.get("at", [])))):
            for name, neighbours in orders.items():
                for cut, floor in (("", {"floor": float("-inf")}), (", shown", {})):
                    best = islice(neighbours.closest(entry, **floor), MOST_NEARBY)
                    right = [is_among(statement.text, wanted) for statement, _ in best]
                    yield f"{name}{cut}: top 1", any(right[:1])
                    yield f"{name}{cut}: top 3", any(right)
        if finding.status == "missing":
            close = CLOSE_CALL_NOTE in finding.note
            yield "reported missing: close call", close
            if label["status"] != "unsure":
                yield f"{'wrongly' if present else 'rightly'} reported missing: close call", close
                yield f"{'wrongly' if present else 'rightly'} reported missing: a passage shown", bool(finding.nearby)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    folders = parser.parse_args().folders
    if unlabelled := [folder for folder in folders if not (folder / "labels.json").is_file()]:
        parser.error(f"{unlabelled[0]}: has no labels.json")
    tally = defaultdict(list)
    for folder in folders:
        for figure, holds in outcomes(folder):
            tally[figure].append(holds)
    for figure, results in sorted(tally.items()):
        print(f"{figure:45} {sum(results) / len(results):.3f}  ({sum(results)}/{len(results)})")


if __name__ == "__main__":
    main()
