"""The Python API: one function for each command. The command line and the page both call it."""
