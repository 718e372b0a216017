"""The exercises that lessons and puzzles are made of."""
