from random import Random

import pytest

from game.engine.cards import flatten
from game.engine.groups import judge
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, CLUB
from game.engine.solver import best_arrangement
from game.play.arrange import arranged
from game.storage.match_file import MAX_GROUPS


def names(groups):
    return [" ".join(map(str, group)) for group in groups]


@pytest.mark.parametrize("rules", [CLASSIC, CLUB], ids=["classic", "club"])
def test_arrange_is_a_best_grouping_that_fits_the_table(rules):
    rng = Random(0)
    for _ in range(300):
        cards, wild = tuple(rng.sample(rules.pack, 13)), rng.randint(1, 13)
        groups = arranged(cards, wild, rules)
        assert sorted(flatten(groups)) == sorted(cards) and len(groups) <= MAX_GROUPS
        assert judge(groups, wild, rules).count == best_arrangement(cards, wild, rules).count


def test_arrange_keeps_near_groups_together():
    cards = parse_cards("KD 4H 9C 2C 5H QS KC 6H 3C 10S AD 8H 5D")
    assert names(arranged(cards, 7, CLASSIC))[:4] == ["4H 5H 6H", "2C 3C", "KD AD", "10S QS"]


def test_arrange_sets_apart_the_card_to_declare_with():
    cards = parse_cards("4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C 4C 8H")
    assert names(arranged(cards, 7, CLASSIC))[-1] == "8H"
