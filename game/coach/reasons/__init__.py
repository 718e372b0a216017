"""The coach's reasons. Each is a fact about named cards that favours the move."""
