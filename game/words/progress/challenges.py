"""Challenges in words."""

from collections.abc import Sequence

from game.engine.record import Record
from game.engine.scoreboard import Player, place_among
from game.message import Message, later
from game.progress.contest import Attempt
from game.storage.settings import UNNAMED
from game.storage.summary import Summary
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import day_text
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
    (record, day), best_first = attempts[0], sorted(attempts, key=lambda each: -each.net)
    scores = ", ".join(
        f"{friend_name(each.record.players[0])} {each.net:+}" for each in best_first[:MOST_NAMED]
    )
    terms = sentences(
        day is not None and say("It is the daily deal of {day}.", day=day_text(day)),
        say("You get the same three deals against {name}.", name=name_of(record.players[1])),
        attempt_note(),
    )
    rules = sentences(
        f"{rules_name(record.rules)}:", *rules_in_brief(record.rules, record.format, 2)
    )
    return "\n".join([say("The score to beat: {scores}", scores=scores), terms, rules])


def attempt_note() -> str:
    return say("You have one attempt, with no hints and no dropping.")


def message_text(attempt: Attempt, code: str, is_a_reply: bool) -> str:
    """The message to send. The code has a line to itself, so that no stop or quote touches it."""
    fields = {"net": f"{attempt.net:+}", "name": name_of(attempt.record.players[1])}
    result = say("Indian Rummy: I scored {net} in three deals against {name}.", **fields)
    ask = say("Can you beat that with the same cards?")
    how = say("Copy this whole message, then open Challenges in the game and paste it.")
    return f"{sentences(result, not is_a_reply and ask, how)}\n{code}"


def other_bots_note(records: Sequence[Record]) -> str:
    names = ", ".join(friend_name(record.players[0]) for record in records[:MOST_NAMED])
    return say(
        "{rival} played differently against {names}, whose version of the game has other bots.",
        rival=name_of(records[0].players[1]),
        names=names,
    )


def terms_text(match: Summary) -> str:
    return f"{name_of(match.players[1])} · {rules_name(match.rules)}"


def standing_text(match: Summary) -> tuple[str, str]:
    """The player's result in a challenge, and a note on where it stands."""
    if not match.is_over:
        return say("Unfinished"), ""
    nets = match.friend_nets
    place = say(
        "Place {place} of {players}", place=place_among(match.net, nets), players=len(nets) + 1
    )
    return f"{match.net:+}", place if nets else say("No reply yet")
