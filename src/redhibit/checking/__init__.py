"""Statements and the library to findings."""
