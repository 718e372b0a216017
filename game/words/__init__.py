"""Values in, whole sentences out, through one message catalogue."""
