"""Times the commands on a long contract, beside baselines that are measured in the same run.

usage: python scripts/benchmark.py [--runs N] [--skip-tenfold]

The PDF rows need LibreOffice. Each figure is the fastest of the runs, as a whole process.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import redhibit
from redhibit.read import parse_document
from redhibit.redlining.marking import reconstruct

WORDS = 54_000
DEALS = "alder birch dogwood ginkgo hazel juniper kapok maple oak pine rowan spruce".split()
WORD_FLOOR = """
import sys, docx, spacy
from docx.oxml.ns import qn
tokenize = spacy.blank("en")
for paragraph in docx.Document(sys.argv[1]).element.body.iter(qn("w:p")):
    tokenize(paragraph.text)
"""
PDF_BASELINE = """
import sys, pdfplumber
with pdfplumber.open(sys.argv[1]) as pdf:
    for page in pdf.pages:
        page.extract_text()
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def long_contract(words: int) -> list[str]:
    folder = Path(__file__).parents[1] / "tests" / "deals"
    files = [path for deal in DEALS for path in sorted((folder / deal).glob("*.md"))]
    paragraphs = []
    for paragraph in cycle(part for path in files for part in path.read_text(encoding="utf-8").split("\n\n")):
        paragraphs.append(paragraph)
        words -= sum(word != "|" for word in paragraph.split())
        if words <= 0:
            break
    return paragraphs


def write_word(path: Path, paragraphs: list[str]) -> Path:
    path.write_bytes(reconstruct(parse_document("contract.md", "\n\n".join(paragraphs).encode()), "Letter")[0])
    return path


def rounds(folder: Path, words: int) -> tuple[Path, Path]:
    """A draft, and a next round in which one paragraph in fifty has lost a "shall"."""
    old = long_contract(words)
    new = [text if place % 50 else text.replace(" shall ", " may ", 1) for place, text in enumerate(old)]
    return write_word(folder / f"old-{words}.docx", old), write_word(folder / f"new-{words}.docx", new)


def cost_of(arguments: Sequence[object]) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def measure(runs: int, *processes: Sequence[object]) -> list[Cost]:
    """The processes take turns, so that a busy minute slows them all alike."""
    turns = [[cost_of(arguments) for arguments in processes] for _ in range(runs)]
    return [min(costs) for costs in zip(*turns, strict=True)]


def show(name: str, cost: Cost, baseline: Cost | None = None, most: float = 0) -> None:
    against = f"{cost.seconds / baseline.seconds:5.2f} times its baseline (at most {most})" if baseline else ""
    print(f"{name:<34}{cost.seconds:7.1f} s {cost.mebibytes:6.0f} MiB  {against}", flush=True)


def commands(folder: Path, old: Path, new: Path) -> dict[str, tuple[object, ...]]:
    return {
        "check": ("-m", "redhibit", "check", old, "--format", "json"),
        "redline": ("-m", "redhibit", "redline", old, "--out", folder / old.stem),
        "compare": ("-m", "redhibit", "compare", old, new, "--format", "json"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-tenfold", action="store_true")
    options = parser.parse_args()
    # As an installed package is, whatever the environment says about bytecode.
    compileall.compile_dir(Path(redhibit.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder, runs = Path(name), options.runs
        old, new = rounds(folder, WORDS)
        on_word = commands(folder, old, new)
        floor, *own = measure(runs, ("-c", WORD_FLOOR, old), *on_word.values())
        costs = dict(zip(on_word, own, strict=True))
        show("spaCy and python-docx alone", floor)
        for command, cost in costs.items():
            show(f"{command}, Word", cost, floor if command == "check" else None, 2.5)
        if shutil.which("soffice"):
            convert = [
                "soffice",
                f"-env:UserInstallation={(folder / 'profile').as_uri()}",
                "--headless",
                "--convert-to",
            ]
            subprocess.run([*convert, "pdf", "--outdir", folder, old], check=True, capture_output=True)
            pdf = old.with_suffix(".pdf")
            plumber, check = measure(runs, ("-c", PDF_BASELINE, pdf), commands(folder, pdf, pdf)["check"])
            show("pdfplumber's extract_text alone", plumber)
            show("check, PDF", check, plumber, 0.5)
        if not options.skip_tenfold:
            for command, arguments in commands(folder, *rounds(folder, 10 * WORDS)).items():
                show(f"{command}, ten times the text", cost_of(arguments), costs[command], 10)


if __name__ == "__main__":
    main()
