"""What an offer really costs, in decimal arithmetic with every step shown."""

from redhibit.diligence.economics.costing import Costing, Figure, Outage, show_money
from redhibit.diligence.economics.currency import convert
from redhibit.diligence.economics.draft import Drafted, economics_from_draft
from redhibit.diligence.economics.model import Economics
from redhibit.diligence.economics.terms import ExchangeRate
from redhibit.diligence.economics.work import work_out

__all__ = [
    "Costing",
    "Drafted",
    "Economics",
    "ExchangeRate",
    "Figure",
    "Outage",
    "convert",
    "economics_from_draft",
    "show_money",
    "work_out",
]
