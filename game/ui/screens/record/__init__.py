"""The player's record: Statistics, Mistakes, History and Trophies, as tabs of one screen."""
