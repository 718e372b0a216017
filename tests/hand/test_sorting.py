import pytest

from game.engine.cards import flatten
from game.engine.groups import Kind, judge, kind_of
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.hand.arrange import arranged
from game.hand.grouping import MAX_GROUPS, HandTarget, moved
from game.hand.sorting import by_suit, only_jokers, sorted_next, tidied
from tests.hand.hands import grouped, random_hands, written


def test_sort_leaves_finished_groups_alone_and_takes_suit_and_rank_in_turn():
    groups = grouped("AS 9H 7D | KS KH KC | 2H 4S | 6D JK 4D")
    by_suits = sorted_next(groups, 7, CLASSIC)
    by_ranks = sorted_next(by_suits, 7, CLASSIC)
    assert written(by_suits) == "KS KH KC | 6D JK 4D | AS 4S | 2H 9H | 7D"
    assert written(by_ranks) == "KS KH KC | 6D JK 4D | 2H 4S 9H AS | 7D"
    assert sorted_next(by_ranks, 7, CLASSIC) == by_suits


def test_sort_gathers_all_the_spare_jokers():
    groups = grouped("7S 7H JK | 2H 7D")
    assert written(sorted_next(groups, 7, CLASSIC)) == "2H | 7S 7H 7D JK"


@pytest.mark.parametrize(
    "suit", ["5S QS KS AS", "AS 2S 3S 9S", "3S KS AS", "AS 2S QS", "2S QS KS AS", "AS 2S KS AS"]
)
def test_an_ace_lies_where_it_is_of_most_use(suit):
    assert written(by_suit(parse_cards(suit)[::-1], 7)) == suit


def test_before_the_wild_card_is_cut_only_printed_jokers_are_apart():
    assert written(by_suit(parse_cards("JK 7H 2S 8H"), wild=0)) == "2S | 7H 8H | JK"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("9H JH 10H", "9H 10H JH"),
        ("AH QH KH", "QH KH AH"),
        ("3H AH 2H", "AH 2H 3H"),
        ("6H 8H 7H", "6H 7H 8H"),
        ("9H JH JK", "9H JK JH"),
        ("JK 9H JH", "9H JK JH"),
        ("JK 9H JH 10H", "JK 9H 10H JH"),
        ("9H JH 10H JK", "9H 10H JH JK"),
        ("7S 9H QH JK 10H", "7S 9H 10H JK QH"),
        ("KH AH JK", "JK KH AH"),
        ("JK AH 2H", "AH 2H JK"),
    ],
)
def test_tidying_puts_a_finished_sequence_in_order(before, after):
    assert written(tidied(grouped(before), 7, CLASSIC)) == after


@pytest.mark.parametrize(
    "group",
    ["JK 9H 10H", "9H 10H JK", "JH 10H 9H", "AH JK QH", "KD JK KS", "QH 9H 10H", "JK 7S 7H"],
)
def test_tidying_leaves_all_else_alone(group):
    assert written(tidied(grouped(group), 7, CLASSIC)) == group


def test_sort_and_tidy_keep_every_card_and_every_finished_group():
    for rng, cards, wild, rules in random_hands(400):
        groups = moved(arranged((cards,), wild, rules), (rng.choice(cards),), HandTarget(0, 0))
        groups = tuple(tuple(rng.sample(group, len(group))) for group in groups)
        tidy = tidied(groups, wild, rules)
        assert list(map(sorted, tidy)) == list(map(sorted, groups))
        assert tidied(tidy, wild, rules) == tidy
        for _ in range(3):
            after = sorted_next(groups, wild, rules)
            assert sorted(flatten(after)) == sorted(cards) and len(after) <= MAX_GROUPS
            assert judge(after, wild, rules).count <= judge(groups, wild, rules).count
            finished = tuple(
                group
                for group in groups
                if kind_of(group, wild, rules) is not Kind.LOOSE and not only_jokers(group, wild)
            )
            assert after[: len(finished)] == finished
            groups = after
