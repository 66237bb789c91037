"""Checks that read the packet as one deal: its figures, its cash, its order of precedence and its sales talk."""

from collections.abc import Callable

from redhibit.checking.hits import Verdict
from redhibit.checking.packet.cash import payment_at_risk, uncollectable
from redhibit.checking.packet.conflicts import inconsistent
from redhibit.checking.packet.links import terms_by_url
from redhibit.checking.packet.precedence import precedence
from redhibit.checking.packet.promises import sales_only
from redhibit.checking.packet.view import Packet

__all__ = ["PACKET_CHECKS", "Packet", "terms_by_url"]

PACKET_CHECKS: dict[str, Callable[[Packet], Verdict]] = {
    "payment-at-risk": payment_at_risk,
    "uncollectable": uncollectable,
    "precedence": precedence,
    "inconsistent": inconsistent,
    "sales-only": sales_only,
}
