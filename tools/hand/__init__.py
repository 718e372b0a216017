"""The audit of all that the table says about the player's hand."""
