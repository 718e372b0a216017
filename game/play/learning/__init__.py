"""Lessons and practice puzzles."""
