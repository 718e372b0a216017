"""The spoken table: what to say of any screen and of the cards, and the voice that says it."""
