"""Replaying a finished deal, with the coach's review."""
