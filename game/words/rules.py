"""The formats and house rules in words."""

from msgspec.structs import replace

from game.engine.rules import CLASSIC, CLUB, HOME, LEAST_LOSS, MAX_POINTS, MAX_TURNS, Format, Rules
from game.message import later
from game.words.catalogue import say, say_as, sentences

PRESET_NAMES = {"classic": later("Classic"), "club": later("Club"), "home": later("Home")}
_RULES_NAMES = {
    CLASSIC: later("Classic rules"),
    CLUB: later("Club rules"),
    HOME: later("Home rules"),
}

AIM = later(
    "Be the first to put all thirteen cards into groups, and declare. You need two sequences, one "
    "of them pure. The other groups may be sequences or sets."
)
IMPURE = later(
    "Cards of one suit in a row, with jokers standing for any of them. An ace is low or high, but "
    "no sequence wraps round it."
)
CLOSED_JOKER = later(
    "The card that makes the wild rank lies face down. You see it, alone, once your thirteen cards "
    "hold a pure sequence: at the deal, or after your discard. An eye marks who has seen. A "
    "declaration is judged with the true wild rank, seen or not, and a loser who has not seen pays "
    "for wild cards at face value."
)


def rules_name(rules: Rules) -> str:
    if rules == replace(HOME, decks=3):
        return say("Home rules, three decks")
    return say(_RULES_NAMES[rules]) if rules in _RULES_NAMES else say("House rules")


def format_name(format: Format) -> str:
    if format.limit:
        return say("Pool {limit}", limit=format.limit)
    if format.deals:
        return say("{deals} Deals", deals=format.deals)
    return say_as("the format", "Points")


def format_text(format: Format) -> str:
    if format.limit:
        return say(
            "Points add up. Reach {limit} and you are out; the last one left wins.",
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
        "{decks} decks and {jokers} printed jokers; thirteen cards each. One card is set aside, "
        "and every card of its rank is wild (aces, if it is a printed joker). Wild cards and "
        "printed jokers are all jokers: each can stand for any card.",
        decks=rules.decks,
        jokers=rules.decks * rules.jokers_per_deck,
    )


def turn_text(rules: Rules) -> str:
    return sentences(
        say("Draw the top card of the closed deck or of the open pile."),
        say("Then discard one card, or put one face down and declare."),
        rules.discarded_joker_is_dead
        and (
            say("A discarded printed joker cannot be taken.")
            if rules.closed_joker
            else say("A discarded joker cannot be taken.")
        ),
        rules.no_throw_back
        and say("A card taken from the open pile, or its twin, cannot be discarded in that turn."),
        say("A deal that reaches {turns} turns is void, and is dealt again.", turns=MAX_TURNS),
    )


def pure_text(rules: Rules) -> str:
    return sentences(
        say("Three or more cards of one suit in a row."),
        say("It holds no joker."),
        rules.wild_in_pure and say("A wild card in its own place is no joker."),
    )


def tanala_text(rules: Rules) -> str:
    return sentences(
        say("Exactly three identical cards are a pure sequence. No joker may stand in."),
        not rules.has_tanalas and say("It takes three decks, and these rules have two."),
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
        say("Nothing is free until there are two sequences.")
        if rules.all_need_two_sequences
        else rules.sets_wait and say("Sets are free only once there are two sequences."),
        say("No hand costs more than {points}.", points=MAX_POINTS),
        rules.valid_loser_pays
        and say("A loser whose hand is valid pays {points}.", points=LEAST_LOSS),
        rules.no_turn_pays_half and say("A loser who had no turn pays half."),
    )


def match_text(rules: Rules, format: Format, may_end_level: bool) -> str:
    return sentences(
        format_text(format),
        bool(format.deals and not may_end_level) and say("Tied leaders play on."),
        bool(rules.rejoining and format.limit)
        and say(
            "A player who is out may rejoin once, at the highest remaining score plus 1, while "
            "two or more remain and none is above {ceiling}.",
            ceiling=rules.rejoin_ceiling(format),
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
            first=rules.drop_cost(format, has_drawn=False),
            later=rules.drop_cost(format, has_drawn=True),
        ),
        bool(format.deals) and say("With two players there is no dropping."),
    )
