"""Draws every card, portrait and icon as SVG. Run `python -m tools.art` to rewrite them."""
