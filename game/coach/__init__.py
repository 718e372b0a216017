"""The coach's hints, verdicts, reviews, lessons and puzzles, as values rather than text."""
