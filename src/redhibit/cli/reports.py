"""The reports that commands print. Laying them out takes long to import, so a command asks for this when it prints."""

from rich.console import Console

from redhibit.model.comparison import Comparison
from redhibit.model.explanation import Explanation
from redhibit.model.finding import CheckResult
from redhibit.negotiate.terminal import print_redline_report
from redhibit.negotiate.view import build_redline_report
from redhibit.report.build import build_report
from redhibit.report.explanation import print_explanation
from redhibit.report.terminal import print_report, print_summary


def show_summary(result: CheckResult) -> None:
    print_summary(Console(), build_report(result))


def show_report(result: CheckResult) -> None:
    print_report(Console(), build_report(result))


def show_comparison(comparison: Comparison) -> None:
    print_redline_report(Console(), build_redline_report(comparison))


def show_explanation(explanation: Explanation) -> None:
    print_explanation(Console(), explanation)
