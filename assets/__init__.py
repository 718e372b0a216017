"""The art and sound, as a package so that they install with the game."""
