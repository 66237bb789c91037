"""One model of a report (`blocks`), its three renderers (`word`, `html`, `terminal`), and the review's own reports."""
