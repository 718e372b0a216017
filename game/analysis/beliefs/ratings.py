"""The rating that each built-in bot had when the networks were trained.

These are inputs of the networks, so they change only with new training. The ratings that players
see are in `game.bots.ratings`.
"""

TRAINED_RATINGS = {
    "beginner": 1000,
    "casual": 1072,
    "skilled": 1143,
    "expert": 1205,
    "master": 1260,
    "gopal": 1024,
    "hema": 1022,
    "bo": 1067,
    "dev": 1101,
    "chitra": 1157,
    "farid": 1127,
    "ada": 1209,
    "esha": 1199,
    "jas": 1242,
    "meera": 1266,
    "mindist": 1227,
}
DEFAULT_RATING = TRAINED_RATINGS["skilled"]
"""The rating assumed for a person or an unknown bot."""


def rating_of(bot: str | None) -> int:
    return TRAINED_RATINGS.get(bot or "", DEFAULT_RATING)
