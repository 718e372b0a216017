"""Draws the player's own hand: its cards, its trays and the button above the selection."""
