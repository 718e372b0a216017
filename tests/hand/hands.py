"""Groupings written as text, and random ones."""

from random import Random

from game.engine.notation import parse_cards
from tools.samples.at_random import random_rules


def grouped(text):
    cards = iter(parse_cards(text.replace("|", " ")))
    return tuple(tuple(next(cards) for _ in group.split()) for group in text.split("|"))


def written(groups):
    return " | ".join(" ".join(map(str, group)) for group in groups)


def random_hands(count):
    """Yield (rng, cards, wild, rules). Most come from a few ranks, and so are rich in groups."""
    rng = Random(0)
    for _ in range(count):
        rules, wild = random_rules(rng), rng.randint(1, 13)
        start, width = rng.randrange(13), rng.choice((4, 7, 13))
        pack = [c for c in rules.pack if c.is_joker(wild) or (c.rank - start) % 13 < width]
        yield rng, tuple(rng.sample(pack, rng.choice((13, 14)))), wild, rules
