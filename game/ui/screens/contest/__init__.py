"""The screens of the daily deal and of challenges."""
