"""What can be worked out from one seat's view."""
