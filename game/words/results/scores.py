"""Scores, and what a deal does to them, in each format."""

from game.engine.rules import Format
from game.words.catalogue import say, say_count


def score_text(score: int, format: Format) -> str:
    return f"{score:+}" if format is Format.POINTS and score else str(score)


def score_unit(format: Format) -> str:
    """The small print under or beside a score."""
    if format.limit:
        return say("of {limit}", limit=format.limit)
    return say("chips") if format.deals else say("net")


def score_with_unit(score: int, format: Format) -> str:
    if format.limit:
        return say("{score} of {limit}", score=score, limit=format.limit)
    if format.deals:
        return say_count("{count} chip", "{count} chips", score)
    return say("{score} net", score=score_text(score, format))


def change_text(change: int, format: Format) -> str:
    """Signed where scores go both ways."""
    return f"{change:+}" if change and not format.limit else str(change)


def change_unit(change: int, format: Format) -> str:
    """The small print under what a deal did to a score."""
    if format.limit or not change:
        return say_count("point", "points", change)
    return say("collected") if change > 0 else say("paid")
