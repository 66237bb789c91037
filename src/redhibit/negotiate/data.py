"""A comparison as JSON."""

import json
from dataclasses import asdict

from redhibit.model.comparison import Comparison


def comparison_json(comparison: Comparison) -> str:
    content = {"schema": 1, **asdict(comparison), "written": [str(path) for path in comparison.written]}
    return json.dumps(content, indent=2) + "\n"
