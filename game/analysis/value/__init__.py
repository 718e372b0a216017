"""What each move is worth, in expected points."""
