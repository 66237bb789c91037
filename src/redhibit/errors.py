"""The one error that users see."""


class InputError(Exception):
    """Bad input. The message names the file and the cause, and is fit to show as it is."""
