"""The error and the exit status with which a command can fail."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


class BadInput(Exception):
    """Ends the command with this message as one line on standard error, and exit status 2."""
