"""The table's status lines and notices. `reader` is the person's seat, which is called "You"."""

from collections.abc import Sequence

from game.engine.actions import Draw, Pile
from game.engine.cards import Cards, Wild
from game.engine.legality import refusal
from game.engine.rules import MAX_POINTS
from game.engine.scoreboard import NoRejoin, Player, Scoreboard, people_among
from game.engine.view import Did, Event, Phase, Status, View
from game.message import later
from game.storage.players import told_apart
from game.storage.settings import UNNAMED
from game.words.cards import card_text, cards_text, wild_text
from game.words.catalogue import say, say_count, sentences
from game.words.characters import name_of

SEAT_STATUS = {Status.DROPPED: later("Dropped"), Status.WRONG: later("Wrong declaration")}


def reader_at(players: Sequence[Player], seat: int | None) -> int | None:
    """The seat to call "You" on a screen that all may read: none, if several people play."""
    return seat if len(people_among(players)) < 2 else None


def seat_names(players: Sequence[Player], seat: int | None) -> list[str]:
    """Each seat's name for labels. "You" cannot fill a sentence's `{name}`: the verb differs."""
    names, people = [name_of(player) for player in players], people_among(players)
    if len(people) < 2:
        return [say("You") if each == seat else name for each, name in enumerate(names)]
    typed = ["" if names[each] == UNNAMED else names[each] for each in people]
    for each, name in zip(people, told_apart(typed, unnamed_template()), strict=True):
        names[each] = name
    return names


def unnamed_template() -> str:
    return say("Player {number}", number="{number}")


def own_name(typed: str) -> str:
    return typed.strip() or say("You")


def status_line(view: View, names: Sequence[str]) -> str:
    mine, mover = view.turn == view.seat, names[view.turn]
    if view.phase is Phase.RESHUFFLE:
        return say("Shuffling the open pile into a new closed deck")
    if view.phase not in (Phase.DRAW, Phase.DISCARD):
        return _status_after_last_move(view, names)
    if mine and view.phase is Phase.DRAW and refusal(view, Draw(Pile.OPEN)):
        return say("Your turn: draw from the closed deck")
    if mine and view.phase is Phase.DRAW:
        return say("Your turn: draw from either pile")
    if mine:
        return say("Your turn: discard a card")
    if view.statuses[view.seat] is Status.PLAYING:
        return say("{name} is playing: you can regroup your cards", name=mover)
    return say("{name} is playing: watch, or skip to the result", name=mover)


def _status_after_last_move(view: View, names: Sequence[str]) -> str:
    last = view.events[-1]
    showing = view.phase is Phase.DECLARE and view.turn == view.seat
    if last.did is not Did.DECLARED:
        if showing:
            return say("The deal is over: group your cards, then press Show")
        return say("The deal is over")
    if last.seat == view.seat:
        return say("You declared")
    if showing:
        return say("{name} declared: group your cards, then press Show", name=names[last.seat])
    return say("{name} declared", name=names[last.seat])


def points_at_stake(view: View) -> str:
    """What a player who has dropped or declared wrongly pays for the deal."""
    points = view.penalty_paid_by(view.seat) or 0
    if view.statuses[view.seat] is Status.DROPPED:
        return say_count("Dropped: {count} point", "Dropped: {count} points", points)
    return say_count(
        "Wrong declaration: {count} point", "Wrong declaration: {count} points", points
    )


def toss_text(toss: Cards, first: int, names: Sequence[str], reader: int | None) -> str:
    name, mine = names[first], first == reader
    if not toss:
        return say("You play first") if mine else say("{name} plays first", name=name)
    card = card_text(toss[first])
    if mine:
        return say("You win the toss with {card}", card=card)
    return say("{name} wins the toss with {card}", name=name, card=card)


def event_notice(event: Event, names: Sequence[str], reader: int | None) -> str:
    """The notice for a drop or a wrong declaration. Other events are animated, and give ""."""
    mine = event.seat == reader
    if event.did is Did.DROPPED:
        return say("You dropped") if mine else say("{name} dropped", name=names[event.seat])
    if event.did is not Did.DECLARED_WRONGLY:
        return ""
    if mine:
        return say("Wrong declaration: You pay {points}", points=MAX_POINTS)
    return say("Wrong declaration: {name} pays {points}", name=names[event.seat], points=MAX_POINTS)


def joker_seen_notice(name: str) -> str:
    return say("{name} has a pure sequence, and has seen the joker", name=name)


def own_joker_seen_notice(pure: Cards, wild: Wild) -> str:
    return say(
        "Your pure sequence {cards} shows you the joker: {wild}",
        cards=cards_text(pure),
        wild=wild_text(wild),
    )


def rejoin_offer(score: int | None) -> str:
    return say("You are out, but may rejoin once, on {score} points.", score=score)


def why_out(board: Scoreboard, seat: int) -> str:
    """Tell the player that they have reached the pool's limit, and why they cannot rejoin."""
    why, ceiling = board.why_no_rejoin(seat), board.rules.rejoin_ceiling(board.format)
    return sentences(
        say("You are out, on {score} points.", score=board.scores[seat]),
        why is NoRejoin.ALREADY_USED and say("You have had your one rejoin."),
        why is NoRejoin.SCORES_TOO_HIGH
        and say("No rejoin while anyone is above {score}.", score=ceiling),
    )
