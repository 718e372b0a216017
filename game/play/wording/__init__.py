"""Every sentence made from the engine's codes, shared by the window and the commands."""
