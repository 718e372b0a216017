"""Fast play of many games, for training and measuring."""
