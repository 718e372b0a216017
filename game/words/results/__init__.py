"""Scores and results in words."""
