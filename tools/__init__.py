"""Scripts that make the art, take the pictures and measure the game."""
