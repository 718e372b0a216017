"""What the table says during a deal."""
