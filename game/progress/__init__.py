"""The Tour, the daily deal, trophies and statistics, all worked out from the stored matches."""
