"""Scripts that train and measure the bots and the coach."""
