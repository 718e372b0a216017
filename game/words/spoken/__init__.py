"""The words that are spoken and never drawn."""
