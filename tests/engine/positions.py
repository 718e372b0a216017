"""Matches set up with chosen cards, and moves made by naming them."""

from game.coach.practice.staging import Stock
from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Show
from game.engine.cards import without
from game.engine.dealer import chance_action
from game.engine.match import apply
from game.engine.record import replay
from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player
from game.engine.solver import best_arrangement
from game.engine.view import Phase

WINNING = "AS 2S 3S 4S 5H 6H 8H 7H 9D 10D JD QD KD"
CLOSED, OPEN = Draw(Pile.CLOSED), Draw(Pile.OPEN)


def dealt(*hands, table="7C 10C 5C", rules=CLASSIC, format=Format.POOL_101):
    """`table` is the turned card, the open card, then the top of the closed deck."""
    stock = Stock(rules)
    cards, on_table = [stock.take(hand) for hand in hands], stock.take(table)
    players = [Player(str(seat)) for seat in range(len(hands))]
    return replay(stock.record(players, cards, on_table, format=format))


def hand(match):
    return match.deal.hands[match.turn]


def named(match, name):
    return next(card for card in hand(match) if str(card) == name)


def at_best(match, cards):
    return best_arrangement(cards, match.deal.wild, match.rules).grouping


def passes(match):
    """Draw, and throw the same card."""
    match = apply(match, CLOSED)
    return apply(match, Discard(hand(match)[-1]))


def declares(match):
    """Draw, and put the same card face down; the losers show at their best."""
    match = apply(match, CLOSED)
    card = hand(match)[-1]
    match = apply(match, Declare(card, at_best(match, without(hand(match), card))))
    while match.phase is Phase.DECLARE:
        match = apply(match, Show(at_best(match, hand(match))))
    return match


def next_deal(match):
    return apply(match, chance_action(match, 1))


def all_drop(match):
    while match.phase is Phase.DRAW:
        match = apply(match, Drop())
    return match


def reshuffled(match):
    while match.phase is not Phase.RESHUFFLE:
        match = passes(match)
    return apply(match, chance_action(match, 1))
