"""Turns the mouse, the keys and the buttons into intents."""
