"""The daily deal in words."""

from datetime import date

from game.progress.contest import compared_nets, contest_place
from game.storage.summary import Summary
from game.words.catalogue import say, say_count, sentences


def place_text(match: Summary) -> str:
    place = contest_place(match)
    if place is None:
        return say("Played")
    return say("Place {place} of {players}", place=place, players=len(compared_nets(match)) + 1)


def streak_text(days: int) -> str:
    return say_count("{count} day in a row", "{count} days in a row", days)


def result_line(day: date, match: Summary, streak: int) -> str:
    """A line about the daily result for the player to share. It reveals no card."""
    return sentences(
        say(
            "Indian Rummy, daily deal of {day}: {net}, place {place} of {players}.",
            day=day,
            net=format(match.net, "+"),
            place=contest_place(match),
            players=len(match.rival_nets) + 1,
        ),
        streak > 1 and f"{streak_text(streak)}.",
    )
