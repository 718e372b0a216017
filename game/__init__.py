"""13-card Indian rummy."""
