"""The text of the coach's hints, lessons and reviews."""
