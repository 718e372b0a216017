"""The title screen, and the dialogs of starting and quitting."""
