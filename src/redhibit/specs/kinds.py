"""The kinds of field in a spec. Each knows how it is read, how it is shown, and what a good value looks like."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import core_schema

from redhibit import values

_UNKNOWN = re.compile(r"\[?(?:tb[acd]|unknown|[?_●•*. ]*)\]?|\[●.*\]", re.IGNORECASE)
Pairs = tuple[tuple[str, str], ...]


def one_line(text: str) -> str:
    """Keeps the zero-width joiners, which are part of the spelling of Persian and Indic names."""
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace() or c in "\u200c\u200d").split())


@dataclass(frozen=True, slots=True)
class Kind:
    """`parse(show(value))` gives the value back, which is why a written spec loads unchanged."""

    example: str
    parse: Callable[[str], object]
    show: Callable[[Any], str] = str
    many: bool = False
    """A YAML list will do as well as text with commas."""
    choices: tuple[str, ...] = ()

    def read(self, given: object) -> object:
        if given is None:
            return None
        if self.many and isinstance(given, list | tuple) and all(isinstance(item, str) for item in given):
            given = ", ".join(given)
        if isinstance(given, list | tuple | dict):
            raise ValueError("needs one value. Put text in quotes if it starts with [ or { or holds a colon")
        text = one_line(self._typed(given))
        if _UNKNOWN.fullmatch(text):
            return None
        try:
            return self.parse(text)
        except ValueError as error:
            raise ValueError(f'"{text[:60]}" {error}. Write it like this: {self.example}') from None

    def _typed(self, given: object) -> str:
        if isinstance(given, str):
            return given
        try:
            return self.show(given)
        except (AttributeError, TypeError, ValueError):
            return str(given)

    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self.read,
            serialization=core_schema.plain_serializer_function_ser_schema(self.show, when_used="unless-none"),
        )


def asks(what: str, example: str | None = None, *, default: str | None = None, optional: bool = False) -> Any:
    """`what` is printed in the blank, where the provider reads it. An `optional` value never leaves a blank."""
    return Field(None, json_schema_extra={"asks": what, "example": example, "default": default, "optional": optional})


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@dataclass(frozen=True, slots=True)
class KeyedKind(Kind):
    def read(self, given: object) -> object:
        if isinstance(given, dict):
            given = tuple((key, ", ".join(map(str, v)) if isinstance(v, list) else v or "") for key, v in given.items())
        if isinstance(given, tuple) and all(isinstance(pair, tuple) for pair in given):
            given = _show_pairs(given)
        return Kind.read(self, given)


def keyed(keys: Sequence[str], parse_value: Callable[[str], str], example: str) -> KeyedKind:
    def parse(text: str) -> Pairs:
        found: dict[str, str] = {}
        for entry in filter(str.strip, re.split(r";|,(?= ?[\w. -]+:)", text)):
            typed, colon, value = entry.partition(":")
            key = re.sub("[ -]", "_", typed.strip().lower().rpartition(".")[2])
            if not colon or key not in keys:
                raise ValueError(f'names "{typed.strip()}", which is not one of {", ".join(keys)}')
            if key in found:
                raise ValueError(f'names "{key}" twice')
            found[key] = parse_value(value.strip())
        return tuple((key, found[key]) for key in keys if key in found)

    return KeyedKind(example, parse, _show_pairs)


def _show_pairs(pairs: Pairs) -> str:
    return "; ".join(f"{key}: {value}" for key, value in pairs)


def one_of(*choices: str, **aliases: str) -> Kind:
    known = {choice.lower(): choice for choice in choices} | aliases

    def parse(text: str) -> str:
        if (words := text.lower().replace("-", " ")) not in known:
            raise ValueError("is not one of the choices")
        return known[words]

    return Kind(" or ".join(choices), parse, choices=choices)


def _whole(example: int, unit: str, units: dict[str, int], least: int = 1) -> Kind:
    def show(number: int) -> str:
        return f"{number:,} {unit.removesuffix('s') if number == 1 and unit == 'months' else unit}".strip()

    return Kind(show(example), lambda text: values.parse_whole(text, units, least), show)


def _measure(example: int, unit: str, units: dict[str, int]) -> Kind:
    return Kind(f"{example} {unit}", lambda text: values.parse_positive(text, units), lambda size: f"{size:,} {unit}")


def _parse_labels(text: str) -> tuple[str, ...] | None:
    return tuple(label.strip() for label in text.split(",") if label.strip()) or None


_THINGS = {"(?i:gpus?|nodes?|servers?|links?|ports?|switch(?:es)?|faults?|times?|retries|retests?)": 1}

Words = Annotated[str | None, Kind("", str)]
Labels = Annotated[tuple[str, ...] | None, Kind("A, B, C", _parse_labels, ", ".join, many=True)]
Count = Annotated[int | None, _whole(8, "", _THINGS)]
CountOrZero = Annotated[int | None, _whole(4, "", _THINGS, least=0)]
Months = Annotated[int | None, _whole(36, "months", {"(?i:months?)": 1, "(?i:years?)": 12})]
Gigabytes = Annotated[int | None, _whole(80, "GB", {"(?i:gb)": 1})]
Gibibytes = Annotated[int | None, _whole(8, "GiB", {"(?i:g|gib)": 1})]
# Case matters in these two: a byte is eight bits.
GigabitsPerSecond = Annotated[int | None, _whole(400, "Gb/s", {"G|[Gg]b(?:it)?(?:/s|ps)|GbE": 1, "Tb(?:/s|ps)": 1000})]
GigabytesPerSecond = Annotated[Decimal | None, _measure(400, "GB/s", {"GB(?:/s|ps)": 1, "TB(?:/s|ps)": 1000})]
Kilowatts = Annotated[Decimal | None, _measure(900, "kW", {"(?i:kw)": 1, "MW": 1000})]
Percent = Annotated[Decimal | None, Kind("99.5%", values.parse_percent, "{}%".format)]
Amount = Annotated[values.Money | None, Kind("USD 1,250,000", values.parse_money)]
UnitPrice = Annotated[values.Rate | None, Kind("$2.35 per GPU-hour", values.parse_rate)]
Period = Annotated[values.Duration | None, Kind("4 hours", values.parse_duration)]
Ratio = Annotated[str | None, Kind("2:1", values.parse_ratio)]
Day = Annotated[date | None, Kind("3 May 2027", values.parse_date, values.show_date)]
Scheduler = Annotated[Literal["Slurm", "Kubernetes"] | None, one_of("Slurm", "Kubernetes", k8s="Kubernetes")]
Paper = Annotated[Literal["Letter", "A4"] | None, one_of("Letter", "A4")]
Owner = Annotated[Literal["provider", "customer"] | None, one_of("provider", "customer")]
Cooling = Annotated[Literal["air", "liquid"] | None, one_of("air", "liquid")]
Title = Annotated[Literal["owned", "leased", "allocated"] | None, one_of("owned", "leased", "allocated")]
Invoicing = Annotated[
    Literal["in arrears", "in advance"] | None,
    one_of("in arrears", "in advance", arrears="in arrears", advance="in advance"),
]


def _parse_start(text: str) -> str | date:
    return text.lower() if text.lower() in ("acceptance", "delivery", "signature") else values.parse_date(text)


def _show_start(start: str | date) -> str:
    return values.show_date(start) if isinstance(start, date) else start


BillingStart = Annotated[
    Literal["acceptance", "delivery", "signature"] | date | None,
    Kind("acceptance, delivery, signature or a date such as 3 May 2027", _parse_start, _show_start),
]
