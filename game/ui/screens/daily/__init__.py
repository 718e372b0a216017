"""The daily deal's screens."""
