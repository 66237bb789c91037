"""The words of a report, as each renderer gives them."""

import io

import lxml.html
from rich.console import Console

from redhibit.report.html import to_html
from redhibit.report.review import review_report
from redhibit.report.terminal import print_blocks
from redhibit.report.word import to_docx
from support.word_checks import docx_text

MEDIA = ("terminal", "screen", "paper")


def terminal_text(blocks):
    console = Console(file=io.StringIO(), width=400)
    print_blocks(blocks, console)
    return console.file.getvalue()


def report_text(report, medium):
    if medium == "terminal":
        return terminal_text(report.blocks)
    if medium == "screen":
        return lxml.html.fromstring(to_html(report)).body.text_content()
    return docx_text(to_docx(report))


def review_text(result, medium):
    return report_text(review_report(result, medium), medium)
