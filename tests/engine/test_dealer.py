from collections import Counter
from itertools import permutations
from math import sqrt

from game.engine.actions import Shuffle
from game.engine.dealer import chance_action, shuffled
from game.engine.match import apply, new_match
from game.engine.rules import CLASSIC
from tests.support import random_play


def first_shuffle(number):
    match = new_match(2)
    return chance_action(apply(match, chance_action(match, number)), number).cards


def is_uniform(counts, cells, freedom):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    expected = counts.total() / cells
    statistic = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(statistic - freedom) < 4 * sqrt(2 * freedom)


def test_a_match_number_gives_the_same_cards_in_every_version():
    pinned = "3C.2 6H.1 5C.2 KH.2 AC.2 8C.1 8H.1 10H.1 AC.1 10D.1 9C.2 5S.2"
    assert " ".join(map(repr, first_shuffle(12345)[:12])) == pinned


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter(pair for number in range(2000) for pair in enumerate(first_shuffle(number)))
    assert is_uniform(counts, 106 * 106, 105 * 106)


def test_every_order_is_equally_likely():
    cards = CLASSIC.pack[:5]
    counts = Counter(shuffled(cards, f"{number}/0/shuffle") for number in range(12_000))
    assert set(counts) == set(permutations(cards))
    assert is_uniform(counts, 120, 119)


def test_the_toss_favours_no_seat():
    match = new_match(4)
    counts = Counter(apply(match, chance_action(match, number)).first for number in range(4000))
    assert is_uniform(counts, 4, 3)


def test_play_in_one_deal_never_changes_the_cards_of_the_next():
    def shuffles(rashness):
        actions = (action for action, _ in random_play(3, 4, rashness=rashness))
        return [action for action in actions if isinstance(action, Shuffle)][:2]

    assert shuffles(0.02) == shuffles(0.5)
