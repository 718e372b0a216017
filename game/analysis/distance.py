"""The public home of `distance`."""

from game.analysis.exact.distance import distance

__all__ = ["distance"]
