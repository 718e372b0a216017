"""The app and its installers."""

NAME = "Indian Rummy"
PACKAGE = "indian-rummy"
