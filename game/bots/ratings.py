"""How strong each built-in bot is, as `python -m tools.bots.ratings` measures it.

A lead of 400 means winning a two-player deal ten times for each loss.
"""

RATINGS = {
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
