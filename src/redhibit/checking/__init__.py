"""Statements and the library to findings. Nothing here reads or writes a file."""

from redhibit.checking.checker import check_deal

__all__ = ["check_deal"]
