"""Each house rule in words, with a small example."""

from typing import NamedTuple

from game.engine.rules import LEAST_LOSS
from game.message import Message, later


class HouseRule(NamedTuple):
    name: Message
    note: Message
    cards: str = ""
    """The example's cards, written like `4H 5H 6H | KD KC`. Sevens are wild."""
    when_off: Message | None = None
    """The example's caption with the rule off. If None, the groups' labels show the effect."""
    when_on: Message | None = None


_CARDS = {
    "decks": HouseRule(
        later("Decks"), later("How many 52-card decks are shuffled together."), "8D"
    ),
    "jokers_per_deck": HouseRule(
        later("Printed jokers per deck"), later("These are jokers as well as the wild rank."), "JK"
    ),
    "closed_joker": HouseRule(
        later("The closed joker"),
        later("The wild rank is a secret. A pure sequence earns you a look."),
        "7C",
        later("Everyone sees that sevens are wild."),
        later("It lies face down."),
    ),
}
_GROUPS = {
    "wild_in_pure": HouseRule(
        later("A wild card can be itself"),
        later("As its own rank and suit, it may be part of a pure sequence."),
        "6H 7H 8H",
    ),
    "tanala": HouseRule(
        later("Tanalas"),
        later("Three identical cards are a pure sequence. It takes three decks."),
        "8D 8D 8D",
    ),
    "long_sets": HouseRule(
        later("Long sets"), later("Jokers may extend a set past four cards."), "5S 5H 5C 5D JK"
    ),
    "judged_as_grouped": HouseRule(
        later("Hands are judged as grouped"),
        later("Nobody arranges your cards for you. Losers may regroup first."),
        "4C 5C KD | 6C",
        later("The clubs are put together for you: 10 points."),
        later("Shown like this, all four are loose: 25 points."),
    ),
}
_TURNS = {
    "discarded_joker_is_dead": HouseRule(
        later("Discarded jokers are dead"),
        later("None can be taken, except the first open card on the first turn."),
        "JK",
        later("Once it is thrown, the next player may take it."),
        later("Once it is thrown, it stays on the open pile."),
    ),
    "no_throw_back": HouseRule(
        later("No throwing back"),
        later("A card taken from the open pile, or its twin, stays for that turn."),
        "9H 9H",
        later("Take 9♥, and you may discard it at once."),
        later("Take 9♥, and some other card must go."),
    ),
    "dropping": HouseRule(
        later("Dropping"),
        later("Before drawing, a player may leave the deal for a fixed cost."),
        "KS 9H 4D",
        later("Even a poor hand is played out."),
        later("A poor hand can be given up cheaply."),
    ),
}
_DROP_COSTS = {
    "first_drop": HouseRule(
        later("First drop"), later("The points for dropping before your first draw.")
    ),
    "later_drop": HouseRule(
        later("Later drop"), later("The points for dropping once you have drawn.")
    ),
}
"""These two share one row of the House rules screen, under the rule for dropping."""
_POINTS = {
    "sets_need_two_sequences": HouseRule(
        later("Sets need two sequences"),
        later("With a pure sequence alone, only that sequence is free."),
        "4H 5H 6H | 9S 9D 9C",
    ),
    "all_need_two_sequences": HouseRule(
        later("Everything needs two sequences"),
        later("Without a second sequence the whole hand is charged, the pure one too."),
        "4H 5H 6H | 9S 9D 9C",
    ),
    "valid_loser_pays": HouseRule(
        later("A valid loser pays {points}", points=LEAST_LOSS),
        later("For a hand that was valid when someone else declared."),
        "4H 5H 6H | JS QS KS",
        later("All in groups, but too late: nothing to pay."),
        later("All in groups, but too late: {points} points.", points=LEAST_LOSS),
    ),
    "no_turn_pays_half": HouseRule(
        later("No turn, half the points"),
        later("A loser who never drew pays half, and at least {points}.", points=LEAST_LOSS),
        "10D KC",
        later("Caught with these before your first turn: 20 points."),
        later("Caught with these before your first turn: 10 points."),
    ),
    "rejoining": HouseRule(
        later("Rejoining a pool"),
        later("Once, at the highest score plus 1, while no one is near the limit."),
        "KH QC",
        later("In Pool 101, these take you from 90 to 110: you are out."),
        later("Out on 110, with the others on 40 and 60: back in on 61."),
    ),
}

RULE_GROUPS = {
    "cards": (later("The cards"), _CARDS),
    "groups": (later("Groups"), _GROUPS),
    "turns": (later("A turn"), _TURNS),
    "points": (later("Points"), _POINTS),
}
HOUSE_RULES = _CARDS | _GROUPS | _TURNS | _DROP_COSTS | _POINTS
"""The text of every house rule, keyed by the name of its field in `Rules`."""
