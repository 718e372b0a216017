"""Challenges in words."""

from collections.abc import Sequence

from game.engine.record import Record
from game.engine.rules import Format
from game.engine.scoreboard import Player, place_among
from game.message import Message, later
from game.progress.contest import Attempt
from game.storage.saved_match import Entrant, entrant_of
from game.storage.settings import UNNAMED
from game.storage.summary import Summary
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import day_text
from game.words.results.scores import score_with_unit
from game.words.rules import rules_name
from game.words.rules_in_brief import rules_in_brief

MOST_NAMED = 4


def friend_name(player: Player) -> str:
    is_unnamed = player.name.strip() in ("", UNNAMED)
    return say("A friend") if is_unnamed else name_of(player)


def refusal(cause: Message) -> Message:
    return later("That message cannot be used: {cause}.", cause=cause)


def partial_refusal(cause: Message) -> Message:
    return later("One code in that message cannot be used: {cause}.", cause=cause)


def invitation_title(attempts: Sequence[Attempt]) -> str:
    return say("A challenge from {name}", name=friend_name(attempts[0].record.players[0]))


def invitation_text(attempts: Sequence[Attempt]) -> str:
    """Who sent a challenge, its terms and the score to beat. It tells of no card."""
    record, day = attempts[0]
    entrants = [entrant_of(each.record) for each in attempts]
    scores = _scores_text(entrants)
    start = record.format.starting_score
    end = start + max(sum(each.nets) for each in entrants)
    target = sentences(
        say("The score to beat: {scores}.", scores=scores),
        say("So from {start} chips, you must finish with more than {end}.", start=start, end=end),
    )
    terms = sentences(
        day is not None and say("It is the daily deal of {day}.", day=day_text(day)),
        say("You get the same three deals against {name}.", name=name_of(record.players[1])),
        attempt_note(),
    )
    brief = rules_in_brief(record.rules, record.format, 2, left_out=["dropping"])
    return "\n\n".join([target, terms, sentences(f"{rules_name(record.rules)}:", *brief)])


def _scores_text(entrants: Sequence[Entrant]) -> str:
    best_first = sorted(entrants, key=lambda each: -sum(each.nets))[:MOST_NAMED]
    return ", ".join(f"{friend_name(each.player)} ({sum(each.nets):+})" for each in best_first)


def target_text(friends: Sequence[Entrant], format: Format) -> str:
    """The best friend's result in chips, as the table counts."""
    best = max(friends, key=lambda each: sum(each.nets))
    chips = score_with_unit(format.starting_score + sum(best.nets), format)
    return say("To beat: {score} ({name})", score=chips, name=friend_name(best.player))


def margin_text(name: str, lead: int) -> str:
    if not lead:
        return say("With the same cards, {name} scored just the same.", name=name)
    if lead > 0:
        return say("With the same cards, you beat {name} by {lead}.", name=name, lead=lead)
    return say("With the same cards, {name} beat you by {lead}.", name=name, lead=-lead)


def joined_text(before: Sequence[Record], after: Sequence[Record]) -> str:
    if new := after[len(before) :]:
        names = ", ".join(friend_name(record.players[0]) for record in new[:MOST_NAMED])
        return say("Added to the list: {names}.", names=names)
    return say("That result was already in the list.")


def attempt_note() -> str:
    return say("One attempt, with no hints. A deal's loser pays its winner: most chips wins.")


def message_text(attempt: Attempt, code: str, friends: Sequence[Record]) -> str:
    """The message to send. The code has a line to itself, so that no stop or quote touches it."""
    fields = {"net": f"{attempt.net:+}", "name": name_of(attempt.record.players[1])}
    result = say("Indian Rummy: I scored {net} in three deals against {name}.", **fields)
    ask = say("Can you beat that with the same cards?")
    if friends:
        ask = say(
            "Other scores with the same cards: {scores}.",
            scores=_scores_text([*map(entrant_of, friends)]),
        )
    how = say("Copy this whole message, then open Challenges in the game and paste it.")
    return f"{sentences(result, ask, how)}\n{code}"


def other_bots_note(records: Sequence[Record]) -> str:
    names = ", ".join(friend_name(record.players[0]) for record in records[:MOST_NAMED])
    return say(
        "{rival} played differently against {names}, whose version of the game has other bots.",
        rival=name_of(records[0].players[1]),
        names=names,
    )


def people_text(match: Summary) -> str:
    names = ", ".join(friend_name(friend.player) for friend in match.friends[:MOST_NAMED])
    return say("With {names}", names=names) if names else say("Your challenge")


def standing_text(match: Summary) -> tuple[str, str]:
    """The player's result in a challenge, and a note on where it stands."""
    if not match.is_over:
        return say("Unfinished") if match.progress[1] > len(match.friends) else say(
            "Not played yet"
        ), ""
    nets = match.friend_nets
    place = say(
        "Place {place} of {players}", place=place_among(match.net, nets), players=len(nets) + 1
    )
    return f"{match.net:+}", place if nets else say("No reply yet")
