"""Two rounds of a contract become their changes: which were tracked, which were silent, and what each does."""
