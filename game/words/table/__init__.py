"""The text shown at the table during a deal."""
