"""Choosing who plays: at this computer, and at a table."""
