"""Fonts, scripts, lines of text and the clipboard."""
