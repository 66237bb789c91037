"""Reads the economics out of a draft. Each reader reports what it sees, and `draft` settles the conflicts."""
