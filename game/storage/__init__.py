"""What is kept on disk: saved matches, the history, statistics and settings."""
