"""The Tour, the daily deal and trophies in words."""
