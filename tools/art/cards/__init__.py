"""Card backs, and the faces that are no court card."""
