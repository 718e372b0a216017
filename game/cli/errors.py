"""Bad input to a command."""


class BadInput(Exception):
    """Ends the command with this message as one line on standard error, and exit status 2."""
