"""The desktop interface: the window, the event loop, the card table and the other screens."""
