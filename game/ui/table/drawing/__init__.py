"""Draws the table from its state and its layout."""
