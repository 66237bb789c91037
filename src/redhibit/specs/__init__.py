"""The deal spec: the one set of values that every exhibit is written from."""
