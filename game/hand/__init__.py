"""The player's cards as they have grouped them, and the commands that regroup them."""
