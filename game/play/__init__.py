"""The game as one person plays it, without a window."""
