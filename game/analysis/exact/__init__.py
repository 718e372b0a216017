"""What is exact about a hand: its distance, outs and count after each discard."""
