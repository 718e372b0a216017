"""Draws what the coach adds to the table: pointers, needed cards and suggested groups."""
