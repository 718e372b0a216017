"""Advice as values, reviews, lessons and puzzles."""
