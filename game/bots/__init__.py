"""Players that take a view and return an action."""
