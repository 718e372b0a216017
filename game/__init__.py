"""13-card Indian rummy."""

__version__ = "1.1.0"
