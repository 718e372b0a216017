"""What is certain after each discard: the distance from valid, the helpful draws, the points."""
