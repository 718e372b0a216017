"""The Tour's screens."""
