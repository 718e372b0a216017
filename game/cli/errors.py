"""How a command ends badly."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


class BadInput(Exception):
    """Ends the command with this message as one line on standard error, and exit status 2."""
