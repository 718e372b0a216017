"""Each trophy's picture, by its name in the game."""

from tools.art.svg import document
from tools.art.trophies import cups, deeds

TROPHIES = {
    "first-win": cups.first_win,
    "no-joker": deeds.no_joker,
    "edge": deeds.edge,
    "flawless": deeds.flawless,
    "quick": deeds.quick,
    "tanala": deeds.tanala,
    "full-table": deeds.full_table,
    "clean-sweep": deeds.clean_sweep,
    "champion": cups.champion,
    "unaided": deeds.unaided,
    "daily-first": deeds.daily_first,
    "streak": deeds.streak,
    "medal": cups.medal,
}


def trophies() -> dict[str, str]:
    return {name: document(100, 100, draw()) for name, draw in TROPHIES.items()}
