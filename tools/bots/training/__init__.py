"""The steps of training the networks."""
