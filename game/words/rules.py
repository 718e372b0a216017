"""The formats and house rules in words."""

from game.engine.rules import LEAST_LOSS, MAX_POINTS, MAX_TURNS, PRESETS, Format, Rules

FORMAT_NAMES = {
    Format.POOL_101: "Pool 101",
    Format.POOL_201: "Pool 201",
    Format.POINTS: "Points",
    Format.DEALS_2: "2 Deals",
    Format.DEALS_3: "3 Deals",
    Format.DEALS_6: "6 Deals",
}

# By field of Rules: its name, and a line that explains it.
HOUSE_RULES = {
    "decks": ("Decks", "How many 52-card decks are shuffled together."),
    "jokers_per_deck": ("Printed jokers per deck", "These are jokers as well as the wild rank."),
    "wild_in_pure": (
        "A wild card can be itself",
        "In its own place it keeps a sequence pure. Off: no joker at all.",
    ),
    "sets_need_two_sequences": (
        "Sets need two sequences",
        "With a pure sequence alone, only that sequence is free.",
    ),
    "long_sets": ("Long sets", "Jokers may extend a set past four cards."),
    "discarded_joker_is_dead": (
        "Discarded jokers are dead",
        "None can be taken, except the first open card on the first turn.",
    ),
    "judged_as_grouped": (
        "Hands count as grouped",
        "Not at their best. Losers may regroup before they show.",
    ),
    "valid_loser_pays": (
        f"A valid loser pays {LEAST_LOSS}",
        "For a hand that was valid when someone else declared.",
    ),
    "no_turn_pays_half": (
        "No turn, half the count",
        f"A loser who never drew pays half, and at least {LEAST_LOSS}.",
    ),
    "dropping": ("Dropping", "Before drawing, a player may leave the deal for a fixed cost."),
    "rejoining": (
        "Rejoining a pool",
        "Once, at the highest score plus 1, while no one is near the limit.",
    ),
}


AIM = (
    "Be the first to put all thirteen cards into groups, and declare. You need two sequences, one "
    "of them pure. The other groups may be sequences or sets."
)
IMPURE = (
    "The same, with jokers standing for any of the cards. An ace is low or high, but no sequence "
    "wraps round it."
)


def rules_name(rules: Rules) -> str:
    preset = next((name for name, value in PRESETS.items() if value == rules), "house")
    return f"{preset.capitalize()} rules"


def format_text(format: Format) -> str:
    if format.limit:
        return f"Points add up. Reach {format.limit} and you are out; the last one in wins."
    if format.deals:
        return (
            f"{format.deals} deals, from {format.starting_score} chips each. "
            "A deal's winner collects the others' points. Most chips wins."
        )
    return "Each deal's winner collects the others' points. Play as long as you like."


def deal_text(rules: Rules) -> str:
    return (
        f"{rules.decks} decks and {rules.decks * rules.jokers_per_deck} printed jokers; thirteen "
        "cards each. One card is turned up, and every card of its rank is wild (aces, if it is a "
        "printed joker). Wild cards and printed jokers are all jokers: each can stand for any card."
    )


def turn_text(rules: Rules) -> str:
    text = (
        "Draw the top card of the closed deck or of the open pile. Then discard one card, or put "
        "one face down and declare."
    )
    dead = " A discarded joker cannot be taken." * rules.discarded_joker_is_dead
    return f"{text}{dead} A deal that reaches {MAX_TURNS} turns is void, and is dealt again."


def pure_text(rules: Rules) -> str:
    wild = "A wild card in its own place counts." if rules.wild_in_pure else "It holds no joker."
    return f"Three or more cards of one suit in a row. {wild}"


def set_text(rules: Rules) -> str:
    longer = " Jokers may make it longer." * rules.long_sets
    return f"Three or four of one rank, no suit twice. Jokers may stand in.{longer}"


def declaring_text(rules: Rules) -> str:
    judged = "as you grouped them" if rules.judged_as_grouped else "by their best arrangement"
    return (
        "A hand is valid when all thirteen cards are in groups, with at least two sequences, one "
        f"of them pure. Cards are judged {judged}. A valid declaration scores 0 and ends the deal. "
        f"A wrong one costs {MAX_POINTS} and puts you out of the deal."
    )


def scoring_text(rules: Rules) -> str:
    return (
        "The others count their cards outside groups: A, K, Q and J are 10, numbers their face, "
        "jokers 0. Without a pure sequence the whole hand counts."
        + " Sets are free only once there are two sequences." * rules.sets_need_two_sequences
        + f" No hand costs more than {MAX_POINTS}."
        + f" A loser whose hand is valid pays {LEAST_LOSS}." * rules.valid_loser_pays
        + " A loser who had no turn pays half." * rules.no_turn_pays_half
    )


def match_text(rules: Rules, format: Format) -> str:
    text = format_text(format) + " Tied leaders play on." * bool(format.deals)
    if rules.rejoining and format.limit:
        text += (
            " A player who is out may rejoin once, at the highest remaining score plus 1, while "
            f"two or more remain and none is above {format.rejoin_ceiling}."
        )
    return text + " A toss picks who plays first; after that the first turn passes round."


def dropping_text(rules: Rules, format: Format) -> str:
    if not rules.dropping:
        return "There is no dropping: every hand is played out."
    return (
        f"On your turn, before drawing, you may drop out of the deal: {format.drop_cost(False)} "
        f"points before your first draw, {format.drop_cost(True)} later."
        + " With two players there is no dropping."
        * bool(format.deals)
    )
