"""Runs the game for the tests and the tools, with or without a window."""
