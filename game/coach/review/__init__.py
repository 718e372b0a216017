"""The coach's verdicts on deals that have been played."""
