"""The Tour: its stops, their matches, and the goals that earn stars."""
