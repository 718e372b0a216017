"""The formats and house rules in words."""

from game.engine.rules import (
    CLASSIC,
    CLUB,
    LEAST_LOSS,
    MAX_POINTS,
    MAX_TURNS,
    Format,
    Rules,
)
from game.message import later
from game.words.catalogue import say, sentences

FORMAT_NAMES = {
    Format.POOL_101: later("Pool 101"),
    Format.POOL_201: later("Pool 201"),
    Format.POINTS: later("Points"),
    Format.DEALS_2: later("2 Deals"),
    Format.DEALS_3: later("3 Deals"),
    Format.DEALS_6: later("6 Deals"),
}
PRESET_NAMES = {"classic": later("Classic"), "club": later("Club")}
_RULES_NAMES = {CLASSIC: later("Classic rules"), CLUB: later("Club rules")}

# By field of Rules: its name, and a line that explains it.
HOUSE_RULES = {
    "decks": (later("Decks"), later("How many 52-card decks are shuffled together.")),
    "jokers_per_deck": (
        later("Printed jokers per deck"),
        later("These are jokers as well as the wild rank."),
    ),
    "wild_in_pure": (
        later("A wild card can be itself"),
        later("In its own place it keeps a sequence pure. Off: no joker at all."),
    ),
    "sets_need_two_sequences": (
        later("Sets need two sequences"),
        later("With a pure sequence alone, only that sequence is free."),
    ),
    "long_sets": (later("Long sets"), later("Jokers may extend a set past four cards.")),
    "discarded_joker_is_dead": (
        later("Discarded jokers are dead"),
        later("None can be taken, except the first open card on the first turn."),
    ),
    "judged_as_grouped": (
        later("Hands are judged as grouped"),
        later("Not at their best. Losers may regroup before they show."),
    ),
    "valid_loser_pays": (
        later("A valid loser pays {points}", points=LEAST_LOSS),
        later("For a hand that was valid when someone else declared."),
    ),
    "no_turn_pays_half": (
        later("No turn, half the points"),
        later("A loser who never drew pays half, and at least {points}.", points=LEAST_LOSS),
    ),
    "dropping": (
        later("Dropping"),
        later("Before drawing, a player may leave the deal for a fixed cost."),
    ),
    "rejoining": (
        later("Rejoining a pool"),
        later("Once, at the highest score plus 1, while no one is near the limit."),
    ),
}


AIM = later(
    "Be the first to put all thirteen cards into groups, and declare. You need two sequences, one "
    "of them pure. The other groups may be sequences or sets."
)
IMPURE = later(
    "The same, with jokers standing for any of the cards. An ace is low or high, but no sequence "
    "wraps round it."
)


def rules_name(rules: Rules) -> str:
    return say(_RULES_NAMES[rules]) if rules in _RULES_NAMES else say("House rules")


def format_text(format: Format) -> str:
    if format.limit:
        return say(
            "Points add up. Reach {limit} and you are out; the last one in wins.",
            limit=format.limit,
        )
    if format.deals:
        return say(
            "{deals} deals, from {chips} chips each. "
            "A deal's winner collects the others' points. Most chips wins.",
            deals=format.deals,
            chips=format.starting_score,
        )
    return say("Each deal's winner collects the others' points. Play as long as you like.")


def deal_text(rules: Rules) -> str:
    return say(
        "{decks} decks and {jokers} printed jokers; thirteen cards each. One card is turned up, "
        "and every card of its rank is wild (aces, if it is a printed joker). Wild cards and "
        "printed jokers are all jokers: each can stand for any card.",
        decks=rules.decks,
        jokers=rules.decks * rules.jokers_per_deck,
    )


def turn_text(rules: Rules) -> str:
    return sentences(
        say("Draw the top card of the closed deck or of the open pile."),
        say("Then discard one card, or put one face down and declare."),
        rules.discarded_joker_is_dead and say("A discarded joker cannot be taken."),
        say("A deal that reaches {turns} turns is void, and is dealt again.", turns=MAX_TURNS),
    )


def pure_text(rules: Rules) -> str:
    return sentences(
        say("Three or more cards of one suit in a row."),
        say("A wild card in its own place is no joker.")
        if rules.wild_in_pure
        else say("It holds no joker."),
    )


def set_text(rules: Rules) -> str:
    return sentences(
        say("Three or four of one rank, no suit twice. Jokers may stand in."),
        rules.long_sets and say("Jokers may make it longer."),
    )


def declaring_text(rules: Rules) -> str:
    return sentences(
        say(
            "A hand is valid when all thirteen cards are in groups, with at least two sequences, "
            "one of them pure."
        ),
        say("Cards are judged as you grouped them.")
        if rules.judged_as_grouped
        else say("Cards are judged by their best arrangement."),
        say("A valid declaration scores 0 and ends the deal."),
        say("A wrong one costs {points} and puts you out of the deal.", points=MAX_POINTS),
    )


def scoring_text(rules: Rules) -> str:
    return sentences(
        say(
            "The others pay for their cards outside groups: A, K, Q and J are 10, numbers their "
            "face, jokers 0. Without a pure sequence every card is charged."
        ),
        rules.sets_need_two_sequences and say("Sets are free only once there are two sequences."),
        say("No hand costs more than {points}.", points=MAX_POINTS),
        rules.valid_loser_pays
        and say("A loser whose hand is valid pays {points}.", points=LEAST_LOSS),
        rules.no_turn_pays_half and say("A loser who had no turn pays half."),
    )


def match_text(rules: Rules, format: Format) -> str:
    return sentences(
        format_text(format),
        bool(format.deals) and say("Tied leaders play on."),
        bool(rules.rejoining and format.limit)
        and say(
            "A player who is out may rejoin once, at the highest remaining score plus 1, while "
            "two or more remain and none is above {ceiling}.",
            ceiling=format.rejoin_ceiling,
        ),
        say("A toss picks who plays first; after that the first turn passes round."),
    )


def dropping_text(rules: Rules, format: Format) -> str:
    if not rules.dropping:
        return say("There is no dropping: every hand is played out.")
    return sentences(
        say(
            "On your turn, before drawing, you may drop out of the deal: {first} points before "
            "your first draw, {later} later.",
            first=format.drop_cost(False),
            later=format.drop_cost(True),
        ),
        bool(format.deals) and say("With two players there is no dropping."),
    )
