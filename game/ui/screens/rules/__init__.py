"""The screens that show and change the rules."""
