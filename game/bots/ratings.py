"""How strong each built-in bot is, as `python -m tools.bots.ratings` measures it.

A lead of 400 means winning a two-player deal ten times for each loss.
"""

RATINGS = {
    "beginner": 1000,
    "casual": 1068,
    "skilled": 1125,
    "expert": 1178,
    "master": 1236,
    "gopal": 1024,
    "hema": 1057,
    "bo": 1081,
    "dev": 1104,
    "chitra": 1140,
    "farid": 1147,
    "ada": 1190,
    "esha": 1200,
    "jas": 1226,
    "meera": 1247,
    "mindist": 1190,
}
