"""Two rounds of a contract become their changes: which were tracked, which were silent, and what each does."""

from redhibit._compare.loading import Side, is_packet, read_side
from redhibit._compare.packets import Packets
from redhibit._compare.pairing import pair_files
from redhibit._compare.versions import Source

__all__ = ["Packets", "Side", "Source", "is_packet", "pair_files", "read_side"]
