"""Paints the room. Run `python -m tools.room` to rewrite assets/rooms."""
