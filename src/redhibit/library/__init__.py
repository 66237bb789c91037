"""Loads and validates the clause library."""

from redhibit.library.load import Library, load_library

__all__ = ["Library", "load_library"]
