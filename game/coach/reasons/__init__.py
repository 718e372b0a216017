"""Picks the coach's move, and finds the facts that speak for or against it."""
