"""Views to test the analysis, the bots and the coach on."""

from functools import cache

from msgspec.structs import replace

from game.cli.arena.contest import Contest
from game.engine.cards import HAND_SIZE
from game.engine.notation import parse_cards
from game.engine.record import states
from game.engine.rules import CLASSIC, CLUB, Format
from game.engine.view import Did, Event, Phase, Status, View

NAMES = ("You", "Ada", "Bo", "Dev", "Esha", "Jas")
ONE_AWAY = "4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C 8H"
HOPELESS = "KS KS 10S 4S QH QH 9H 2H JC 8C AD 10D 5D"


def card(text):
    return parse_cards(text)[0]


def view_with(hand, open_card="JD", **changes):
    """Seat 0's first turn of two, sevens wild. A fourteenth card has just been drawn blind."""
    *cards, offered, turned = parse_cards(f"{hand} {open_card} 7C")
    drawn = cards[-1] if len(cards) > HAND_SIZE else None
    view = View(
        rules=CLASSIC,
        format=Format.POINTS,
        seat=0,
        hand=tuple(cards),
        drawn=drawn,
        turned=turned,
        open_pile=(offered,),
        closed_count=78 - bool(drawn),
        phase=Phase.DISCARD if drawn else Phase.DRAW,
        turn=0,
        turns=0,
        statuses=(Status.PLAYING,) * 2,
        events=(Event(0, Did.DREW),) if drawn else (),
        scores=(0, 0),
        deal_number=1,
    )
    return replace(view, **changes)


def after_rival_took(view, taken):
    """The same view when seat 1 has played first, taking `taken` and throwing the open card."""
    turn = Event(1, Did.TOOK, card(taken)), Event(1, Did.DISCARDED, view.open_pile[-1])
    return replace(view, events=(*turn, *view.events), turns=1)


@cache
def recorded(*names, deal=0, rules=CLASSIC):
    contest = Contest(names, seed=0, rules=rules)
    return contest.play_game(deal)[0]


@cache
def played_positions():
    """Matches awaiting a draw or a discard, from games at several tables."""
    records = (
        *(recorded("beginner", "master", deal=deal) for deal in range(3)),
        recorded("bo", "dev", "esha", rules=CLUB),
    )
    return [
        match
        for record in records
        for match in states(record)
        if match.phase in (Phase.DRAW, Phase.DISCARD)
    ]
