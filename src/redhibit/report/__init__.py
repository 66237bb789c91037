"""The review report. `build` decides what is said, as a `view.Report`; `terminal`, `word` and `html` typeset it."""
