"""What the screens at the end of a match share: standings, stars and trophies that arrive."""
