"""Setting up a free match."""
