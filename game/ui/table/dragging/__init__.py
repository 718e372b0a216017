"""Dragging cards: what is held, and where it would land."""
