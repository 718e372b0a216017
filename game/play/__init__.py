"""The live match: its record, its rivals and its pace."""
