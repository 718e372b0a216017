"""The rules: cards, groups, deals and matches as immutable values."""
