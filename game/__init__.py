"""13-card Indian rummy."""

__version__ = "1.0.0"
