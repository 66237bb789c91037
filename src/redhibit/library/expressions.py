"""The regular expressions of the library's wording. Those from a user's file run under a time limit."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from redhibit.errors import InputError

SECONDS = 5.0
"""For all the searches of one expression together. A sound one needs microseconds."""

# `re` cannot be interrupted from a thread, and `regex` would change what users' expressions mean.
# So they run in a process that ends itself, even if we have been killed meanwhile.
_SEARCH = """
import faulthandler, json, re, sys, time
pattern, text, seconds = json.load(sys.stdin)
faulthandler.dump_traceback_later(seconds, exit=True)
began = time.process_time()
found = [(m.start(), *m.span("at" if "at" in m.re.groupindex else 0)) for m in re.finditer(pattern, text, re.I)]
json.dump([found, time.process_time() - began], sys.stdout)
"""


@dataclass(slots=True)
class Compiled:
    pattern: str
    file: str | None
    """None for those that we ship."""
    spent: float = 0

    def __bool__(self) -> bool:
        return bool(self.pattern)

    def matches(self, text: str) -> list[tuple[int, int, int]]:
        """Where each match begins, then the start and end of its group `at`, or of all of it. Case is ignored."""
        if self.file is None:
            found = re.finditer(self.pattern, text, re.IGNORECASE)
            return [(match.start(), *match.span("at" if "at" in match.re.groupindex else 0)) for match in found]
        job = json.dumps([self.pattern, text, max(SECONDS - self.spent, 0.01)]).encode()
        done = subprocess.run([sys.executable, "-I", "-S", "-c", _SEARCH], input=job, capture_output=True)
        if done.returncode:
            raise InputError(
                f"{self.file}: the regular expression '{self.pattern}' took over {SECONDS:g} seconds and was stopped. "
                "Simplify it: a repeat inside a repeat is the usual cause"
            )
        spans, seconds = json.loads(done.stdout)
        self.spent += seconds
        return [(begins, start, end) for begins, start, end in spans]


def _compiled(value: object, info: ValidationInfo) -> Compiled:
    """The context of the validation is the user's file."""
    if isinstance(value, Compiled):
        return value
    if not isinstance(value, str):
        raise ValueError("must be a regular expression, as text")
    pattern = " ".join(value.split())
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"is not a regular expression: {error}") from error
    return Compiled(pattern, info.context and str(info.context))


Expression = Annotated[Compiled, PlainValidator(_compiled), PlainSerializer(lambda compiled: compiled.pattern)]
