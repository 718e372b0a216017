"""Scores, and what a deal does to them, in each format."""

from game.engine.rules import Format
from game.engine.scoreboard import Result
from game.words.catalogue import say, say_count


def score_text(score: int, format: Format) -> str:
    return f"{score:+}" if format is Format.POINTS and score else str(score)


def score_unit(format: Format) -> str:
    """The unit shown in small print by a score: "of 101", "chips" or "net"."""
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
    """A change in score. It is signed except in a pool, where scores only rise."""
    return f"{change:+}" if change and not format.limit else str(change)


def change_unit(change: int, format: Format) -> str:
    """The word shown under a deal's change in score: "points", "collected" or "paid"."""
    if format.limit or not change:
        return say_count("point", "points", change)
    return say("collected") if change > 0 else say("paid")


def result_sentence(result: Result, seat: int, name: str) -> str:
    """What a deal did to a seat's score, where no figure at the seat shows it."""
    format, change = result.deal.format, result.deal.score_changes[seat]
    told = f"{abs(change)} {change_unit(change, format)}"
    if result.is_out(seat):
        return say("{name}: {change}, and out of the match", name=name, change=told)
    total = score_with_unit(result.scores[seat], format)
    return say("{name}: {change}, now {total}", name=name, change=told, total=total)
