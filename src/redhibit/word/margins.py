"""Headers and footers."""

import re
from typing import Literal

from redhibit.word.markup import Element, R, W, switch
from redhibit.word.package import Package

Side = Literal["header", "footer"]

_SIDES: tuple[Side, ...] = ("header", "footer")
_RUNNING = re.compile(r"\s*(?:PAGE|NUMPAGES|SECTIONPAGES|DATE|TIME|SAVEDATE|PRINTDATE|FILENAME|STYLEREF)\b", re.I)


def margin_parts(package: Package, *, shown: bool = False) -> dict[str, Side]:
    """The parts that some section uses, headers first. A file keeps those of first and even pages when not `shown`."""
    off = set()
    if shown and not switch(package.companion("settings"), "evenAndOddHeaders"):
        off.add("even")
    if shown and not any(switch(section, "titlePg") for section in package.body.iter(W + "sectPr")):
        off.add("first")
    links = package.relationships(package.main)
    return {
        link.target: side
        for side in _SIDES
        for reference in package.body.iter(f"{W}{side}Reference")
        if (link := links.get(reference.get(R + "id", "")))
        and not link.external
        and reference.get(W + "type") not in off
    }


def blank_running_fields(root: Element) -> None:
    """Empty the page numbers and the like. Word works them out afresh, so what is stored is nobody's wording."""
    codes: list[str] = []
    for item in root.iter(W + "fldChar", W + "instrText", W + "t"):
        kind = item.get(W + "fldCharType")
        if kind == "begin":
            codes.append("")
        elif kind == "end" and codes:
            codes.pop()
        elif item.tag == W + "instrText" and codes:
            codes[-1] += item.text or ""
        elif item.tag == W + "t":
            simple = [field.get(W + "instr", "") for field in item.iterancestors(W + "fldSimple")]
            if any(_RUNNING.match(code) for code in (*codes, *simple)):
                item.text = ""
