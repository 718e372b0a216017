"""Draws the table of the large view."""
