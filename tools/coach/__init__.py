"""Checks on what the coach says."""
