"""An explanation in a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from redhibit.model.explanation import ExampleRun, ExplainedElement, Explanation, Role
from redhibit.model.finding import Evidence, Finding
from redhibit.report.terminal import plain, styled
from redhibit.report.wording import citation, decision_text, pending_text, status_cell
from redhibit.values.numbers import counted

_ROLES: dict[Role, str] = {"core": "Core: ", "further": "Further: "}
_MOST_WAYS = 3


def print_explanation(console: Console, explanation: Explanation) -> None:
    for warning in explanation.warnings:
        console.print(plain(f"Warning: {warning}", "yellow"))
    gate = f", gate “{explanation.gate}”" if explanation.gate else ""
    console.print(plain(explanation.title, "bold"), plain(f"({explanation.id}, {explanation.severity}{gate})", "dim"))
    console.print(plain(f"{explanation.why}\nAsk: {explanation.ask}\n\n{explanation.rule}"))
    if not explanation.enabled:
        console.print(plain("Switched off in your library, so no draft is checked for it.", "yellow"))
    if finding := explanation.finding:
        console.print(Text.assemble(("\nIn this draft: ", "bold"), styled(status_cell(finding))))
        for line in filter(None, (pending_text(finding), finding.note, decision_text(finding))):
            _print(console, plain(line), 2)
    for element in explanation.elements:
        _print_element(console, element)
    if finding:
        _print_the_rest(console, finding, explanation.elements)
    if explanation.examples:
        _print_examples(console, explanation.examples)


def _print_element(console: Console, element: ExplainedElement) -> None:
    outcome = {True: ": found", False: ": not found", None: ""}[element.found]
    name = _ROLES.get(element.role, "") + element.name
    console.print(Text.assemble(plain(f"\n{name[:1].upper()}{name[1:]}", "bold"), outcome))
    if element.role != "further" and not element.found:
        for place, way in enumerate(element.ways[:_MOST_WAYS]):
            _print(console, plain(f"{'Or' if place else 'Needs'} {way}.", "dim"), 2)
        if more := len(element.ways[_MOST_WAYS:]):
            _print(console, plain(f"And {counted(more, 'other way')}, which --format json lists.", "dim"), 2)
    for passage in element.counted:
        _print_passage(console, "Counted", "green", passage)
    for miss in element.close:
        _print_passage(console, f"Close, but {miss.reason}", "yellow", miss.passage)


def _print_the_rest(console: Console, finding: Finding, elements: tuple[ExplainedElement, ...]) -> None:
    shown = {p for element in elements for p in (*element.counted, *(miss.passage for miss in element.close))}
    for title, passages in (("Also quoted", finding.evidence), ("Closest other passages", finding.nearby)):
        if rest := [passage for passage in passages if passage not in shown]:
            console.print(plain(f"\n{title if shown or passages is finding.nearby else 'Quoted'}", "bold"))
        for passage in rest:
            _print(console, plain(f"{citation(passage)}: “{passage.quote}”"), 2)


def _print_examples(console: Console, examples: tuple[ExampleRun, ...]) -> None:
    console.print(plain("\nExamples", "bold"))
    for example in examples:
        right = example.got == example.expected
        label = example.expected if right else f"WRONG: should be {example.expected}, is {example.got}"
        _print(console, Text.assemble((f"{label}: ", "green" if right else "bold red"), plain(example.text)), 2)
    passed = sum(example.got == example.expected for example in examples)
    console.print(plain(f"{passed} of {counted(len(examples), 'example')} got the expected status."))


def _print_passage(console: Console, label: str, style: str, passage: Evidence) -> None:
    _print(console, plain(label, style), 2)
    _print(console, Text.assemble(plain(f"{citation(passage)}: ", "dim"), plain(f"“{passage.quote}”")), 4)


def _print(console: Console, text: Text, indent: int) -> None:
    console.print(Padding(text, (0, 0, 0, indent), expand=False))
