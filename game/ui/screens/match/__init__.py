"""A match at the table, and its end."""
