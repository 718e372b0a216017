"""Checks of the shared table and of challenges' codes."""
