"""A screen as words and controls in reading order, which speech and the large view both use."""
