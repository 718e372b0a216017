"""`rummy arena`: measure bots against each other."""

from game.cli.arena.command import run

__all__ = ["run"]
