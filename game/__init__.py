"""13-card Indian rummy."""

__version__ = "1.2.0"
