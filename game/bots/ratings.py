"""How strong each built-in bot is, as `python -m tools.bots.ratings` measures it.

A lead of 400 means winning a two-player deal ten times for each loss.
"""

RATINGS = {
    "beginner": 1000,
    "casual": 1053,
    "skilled": 1105,
    "expert": 1154,
    "master": 1204,
    "gopal": 1017,
    "hema": 1062,
    "bo": 1070,
    "dev": 1089,
    "chitra": 1113,
    "farid": 1119,
    "ada": 1167,
    "esha": 1174,
    "jas": 1193,
    "meera": 1221,
    "mindist": 1153,
}
