"""Synthesises the game's sounds. Run `python -m tools.make_sounds` to rewrite them."""
