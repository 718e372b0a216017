"""Kings, queens and jacks."""
