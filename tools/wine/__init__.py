"""The Windows version, tried on Linux under Wine."""
