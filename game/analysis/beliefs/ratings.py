"""How strong each built-in bot is, as `python -m tools.bots.ratings` measures it.

A lead of 400 means winning a two-player deal ten times for each loss.
"""

RATINGS = {
    "beginner": 1000,
    "casual": 1059,
    "skilled": 1127,
    "expert": 1209,
    "master": 1269,
    "gopal": 1024,
    "hema": 1025,
    "bo": 1060,
    "dev": 1081,
    "chitra": 1154,
    "farid": 1138,
    "ada": 1176,
    "esha": 1216,
    "jas": 1246,
    "meera": 1256,
    "mindist": 1233,
}
STRANGER = RATINGS["skilled"]
"""What a person or an unknown bot is taken to be."""


def rating_of(bot: str | None) -> int:
    return RATINGS.get(bot or "", STRANGER)
