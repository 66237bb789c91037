"""The one parser and the one printer of numbers, money, percentages, dates, durations and units.

`values_in` reads a document's prose, the `parse_` functions read what a user typed into one field, and `str` or a
`show_` function prints.
"""

from redhibit.values.dates import parse_date, show_date
from redhibit.values.money import Money, Rate, currency_code, parse_money, parse_rate, show_money
from redhibit.values.numbers import parse_percent, parse_positive, parse_quantity, parse_ratio, parse_whole, show_number
from redhibit.values.prose import Style, Written, values_in
from redhibit.values.units import Duration, Measure, parse_duration

__all__ = [
    "Duration",
    "Measure",
    "Money",
    "Rate",
    "Style",
    "Written",
    "currency_code",
    "parse_date",
    "parse_duration",
    "parse_money",
    "parse_percent",
    "parse_positive",
    "parse_quantity",
    "parse_rate",
    "parse_ratio",
    "parse_whole",
    "show_date",
    "show_money",
    "show_number",
    "values_in",
]
