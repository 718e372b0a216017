"""Matches, hands and moves to test and measure with."""
