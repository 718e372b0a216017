"""Draws the end of a deal, and hands that lie face up."""
