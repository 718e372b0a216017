"""Matches that bots play with nobody watching."""
