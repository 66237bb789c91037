"""The cost chart, laid out once as boxes and lines. Word takes them as shapes, and HTML as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from textwrap import wrap

from redhibit.diligence.economics.costing import Costing
from redhibit.diligence.memo.costs import rounded
from redhibit.diligence.memo.wording import clip, listed
from redhibit.diligence.offers import Field, Offer
from redhibit.report.blocks import Block, Chart, Points
from redhibit.word.compose import Box, Figure, Line, Run

_WIDTH, _NAMES, _VALUES = 480, 120, 105
_BAR, _GAP, _LEGEND, _UNKNOWN = 20, 10, 22, 14
_NAME_CHARACTERS = 26
# Dark to light, so that they stay apart in greyscale.
_FILLS = ("2F4A6D", "7F9CC0", "D5DEEA")
_AXIS = "555E6B"


@dataclass(frozen=True, slots=True)
class _Bar:
    name: str
    parts: tuple[Decimal, ...]
    """One for each entry of the legend. None is negative."""
    label: str
    open_ended: bool = False
    """Some costs are unknown, so the bar shows a floor."""


def cost_chart(field: Field) -> Block:
    title, costings = "What a GPU-hour really costs", field.costings
    if not field.in_one_currency:
        return Points(title, (), "There is no chart, because the offers are in different currencies.")
    if all(costing.per_contracted_hour.value is None for costing in costings.values()):
        return Points(title, (), "There is no chart, because no survivor's cost is known.")
    # One measure for every bar, or an offer with no stated utilization would look cheap.
    used = all(c.per_used_hour.value is not None for c in costings.values() if c.per_contracted_hour.value is not None)
    legend = ["Headline rate", "Other charges and rises", "Hours paid for but idle"][: 3 if used else 2]
    bars = [_bar(offer, costings[offer.name], used) for offer in field.survivors]
    caption = f"Cost per {'used' if used else 'contracted'} GPU-hour over the whole term, for the survivors only."
    if field.obstacles:
        caption += " The offers are not like for like."
    if field.rates:
        caption += f" Converted at {clip(listed(field.rates), 80)}."
    return Chart(title, _figure(legend, bars), caption)


def _bar(offer: Offer, costing: Costing, used: bool) -> _Bar:
    figure = costing.per_used_hour if used else costing.per_contracted_hour
    if figure.value is None or costing.per_contracted_hour.value is None:
        return _Bar(offer.name, (), "unknown", open_ended=True)
    contracted = min(costing.per_contracted_hour.value, figure.value)
    headline = contracted
    if costing.monthly_fee.value is not None and costing.gpu_count:
        hours = offer.record.economics.hours_per_month or Decimal(730)
        headline = min(contracted, costing.monthly_fee.value / costing.gpu_count / hours)
    parts = (headline, contracted - headline, figure.value - contracted)
    return _Bar(offer.name, parts, rounded(figure), figure.bound == "at least")


def _figure(legend: Sequence[str], bars: Sequence[_Bar]) -> Figure:
    """Stacked bars on one scale that starts at zero."""
    height = _LEGEND + len(bars) * (_BAR + _GAP)
    figure = Figure(_WIDTH, height, "; ".join(f"{bar.name}: {bar.label}" for bar in bars))
    _add_legend(figure, legend, any(bar.open_ended for bar in bars))
    longest = max(sum(bar.parts) for bar in bars)
    scale = (_WIDTH - _NAMES - _VALUES - _UNKNOWN) / float(longest or 1)
    for number, bar in enumerate(bars):
        x, y = float(_NAMES), _LEGEND + _GAP / 2 + number * (_BAR + _GAP)
        name = tuple(Run(line, bold=True) for line in wrap(bar.name, _NAME_CHARACTERS, max_lines=2, placeholder="…"))
        figure.shapes.append(Box(0, y - _GAP / 2, _NAMES - 4, _BAR + _GAP, name, centred=False))
        for part, fill in zip(bar.parts, _FILLS, strict=False):
            if width := float(part) * scale:
                figure.shapes.append(Box(x, y, width, _BAR, fill=fill))
                x += width
        if bar.open_ended:
            figure.shapes.append(Box(x, y, _UNKNOWN, _BAR, (Run("?"),), outline=_AXIS, dashed=True))
            x += _UNKNOWN
        figure.shapes.append(Box(x + 5, y, _VALUES - 5, _BAR, (Run(bar.label, bold=True),), centred=False))
    figure.shapes.append(Line((_NAMES, _LEGEND), (_NAMES, height), _AXIS))
    return figure


def _add_legend(figure: Figure, legend: Sequence[str], open_ended: bool) -> None:
    keys: list[tuple[str, str | None]] = list(zip(legend, _FILLS, strict=False))
    if open_ended:
        keys.append(("Unknown, not to scale", None))
    step = _WIDTH / len(keys)
    for number, (name, fill) in enumerate(keys):
        x = number * step
        figure.shapes.append(Box(x, 4, 9, 9, fill=fill, outline=None if fill else _AXIS, dashed=not fill))
        figure.shapes.append(Box(x + 13, 1, step - 15, 15, (Run(name),), centred=False))
