"""Documents to parties, defined terms and statements. The only stage that uses spaCy."""

from redhibit.extract.deal import extract_deal

__all__ = ["extract_deal"]
