"""What is kept on disk: saved matches, the history and settings."""
