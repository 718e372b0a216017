"""Codes that carry a contest from one friend to another."""
