"""The portraits, in each mood."""
