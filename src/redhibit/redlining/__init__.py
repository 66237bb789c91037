"""Findings become a plan of edits, then the seller's draft with tracked changes and our own table of issues."""
