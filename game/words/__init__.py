"""Turns the game's values into whole sentences in the player's language."""
